package checker

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file turns the states and actions of a trace, which may be any text, into the numbers of a
// table's rows and columns.

// maxEntries bounds the table of a trace with no level. It is that of the largest map.
const maxEntries = world.MaxStates * world.Directions

var errTooManyEntries = fmt.Errorf("its states and actions make a table of more than the limit of %s entries; "+
	"if its states are real numbers, put them into bins, as with Watch's state=", english.Count(maxEntries))

// numbering gives numbers to the states of a trace, or to its actions.
type numbering struct {
	// noun is "state" or "action".
	noun string
	// inLevel finds one of the level's by its name. It is nil if no level was named. Each new text
	// then gets the next number.
	inLevel func(name string) (number int, found bool)
	// numbers has each text that has been met.
	numbers map[string]int
	// names has the text of each number, if no level was named.
	names []string
}

// newNumberings takes the maps of the trace's level, or nil.
func newNumberings(worlds []*world.World) (states, actions *numbering) {
	states = &numbering{noun: "state", numbers: map[string]int{}}
	actions = &numbering{noun: "action", numbers: map[string]int{}}
	if worlds != nil {
		states.inLevel = stateFinder(worlds[0].Description)
		actions.inLevel = func(name string) (int, bool) {
			action := slices.IndexFunc(worlds[0].ActionNames(), func(own string) bool { return strings.EqualFold(own, name) })
			return action, action >= 0
		}
	}
	return states, actions
}

// number returns the number of a state or an action, as the author wrote it.
func (n *numbering) number(text string) (int, error) {
	number, known := n.numbers[text]
	if known {
		return number, nil
	}
	number, isWhole := parseWhole(text)
	switch {
	case n.inLevel == nil && isWhole:
		number = n.add(strconv.Itoa(number)) // so that 3.0 is the same as 3
	case n.inLevel == nil:
		number = n.add(text)
	case !isWhole:
		number, known = n.inLevel(text)
		if !known {
			return 0, fmt.Errorf("%.30q is no %s of this level; use its numbers or its names, or name no level", text, n.noun)
		}
	}
	if len(n.numbers) < maxEntries {
		n.numbers[strings.Clone(text)] = number // the text is a piece of a much longer one
	}
	return number, nil
}

// add returns the number of a name, which is the next one if the name is new.
func (n *numbering) add(name string) int {
	number, known := n.numbers[name]
	if known {
		return number
	}
	name = strings.Clone(name)
	n.numbers[name] = len(n.names)
	n.names = append(n.names, name)
	return len(n.names) - 1
}

// name returns a number as the author wrote it, fit to stand in a sentence.
func (n *numbering) name(number int) string {
	if n.inLevel != nil {
		return strconv.Itoa(number)
	}
	return fmt.Sprintf("%.60s", words.OneLine(n.names[number]))
}

// parseWhole reads a whole number, which may be written as 3.0 or as Python's True.
func parseWhole(text string) (number int, ok bool) {
	if truth := slices.Index([]string{"False", "True"}, text); truth >= 0 {
		return truth, true
	}
	value, ok := sheet.ParseNumber(text)
	if !ok || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
		return 0, false
	}
	return int(value), true
}

// stateFinder finds a level's state by the name that the level gives it, or by a tuple of its
// parts, such as the (3, 0) of a row and a column.
func stateFinder(level world.Description) func(string) (int, bool) {
	var byName map[string]int // made on first use, as most traces have only numbers
	return func(name string) (int, bool) {
		if byName == nil {
			byName = map[string]int{}
			for state := range world.StateCount(level.Parts()) {
				byName[level.OwnName(state)] = state
			}
		}
		state, found := byName[name]
		if found {
			return state, true
		}
		var parts []int
		for _, text := range strings.FieldsFunc(name, func(char rune) bool { return strings.ContainsRune("()[], ", char) }) {
			part, isWhole := parseWhole(text)
			if !isWhole {
				return 0, false
			}
			parts = append(parts, part)
		}
		return level.StateOf(parts)
	}
}

// authorsNumber returns the number by which the author's program knows one of the table's actions.
// It is what numpy's argmax would give.
func (r *Replay) authorsNumber(action int) int {
	if r.ActionOrder != nil {
		return slices.Index(r.ActionOrder, action)
	}
	if r.worlds != nil {
		return action
	}
	number, err := strconv.Atoi(r.actionNames.names[action])
	if err != nil {
		return action // it has a name, and the order in which names were met is the best guess
	}
	return number
}
