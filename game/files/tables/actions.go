package tables

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/sheet"
)

// This file works out which of a world's actions is meant by a name in somebody's Q-table. (A
// world is a level's states, actions and rewards.) Such a name is called a key, whether it
// heads a column or is the key of a Python dict, and it may be text or a number.

// directionSynonyms are the other names that people give to the four directions.
var directionSynonyms = map[string][]string{
	"left":  {"l", "west", "w", "←"},
	"down":  {"d", "south", "s", "↓"},
	"right": {"r", "east", "e", "→"},
	"up":    {"u", "north", "n", "↑"},
}

// fillerWords stand beside an action's name without changing which action it is.
var fillerWords = []string{"q", "action", "move", "value"}

// bareName returns only the letters that matter in a name: "Q(Left)", "q_left" and "0: LEFT"
// are all "left".
func bareName(name string) string {
	separatesWords := func(char rune) bool {
		return !unicode.IsLetter(char) && !strings.ContainsRune("←↓→↑", char)
	}
	bare := ""
	for _, word := range strings.FieldsFunc(strings.ToLower(name), separatesWords) {
		if !slices.Contains(fillerWords, word) {
			bare += word
		}
	}
	return bare
}

// digitsIn returns a name's digits, without the rest.
func digitsIn(name string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsDigit(char) {
			return char
		}
		return -1 // which makes Map drop the character
	}, name)
}

// actionNamed returns the action that a key names, whether as the world does or more loosely.
func (r *reader) actionNamed(key any) (action int, ok bool) {
	if action, ok := r.actionNames.find(key); ok {
		return action, true
	}
	name, isText := key.(string)
	if !isText || len(name) > maxNameLength {
		return 0, false
	}
	bare := bareName(name)
	if bare == "" {
		return 0, false
	}
	for action, own := range r.world.Actions() {
		ownBare := bareName(own.Name)
		// Digits count only where the world's name has some, as "Machine 2" does.
		ownDigits := digitsIn(own.Name)
		sameDigits := ownDigits == "" || ownDigits == digitsIn(name)
		if bare == ownBare && sameDigits {
			return action, true
		}
		if slices.Contains(directionSynonyms[ownBare], bare) {
			return action, true
		}
	}
	return 0, false
}

// allNameActions reports whether every one of some keys is an action's name.
func (r *reader) allNameActions(keys []any) bool {
	for _, key := range keys {
		if _, ok := r.actionNamed(key); !ok {
			return false
		}
	}
	return true
}

// actionOf returns the action that a key stands for, by name or by number. A world that a user
// wrote may have actions named "1" or "10", so a number could be either. It is taken as a name
// only if allNames says that it and all the keys beside it are names.
func (r *reader) actionOf(key any, allNames bool) (int, error) {
	if allNames || !isNumeric(key) {
		if action, ok := r.actionNamed(key); ok {
			r.table.Order = checker.OrderNamed
			return action, nil
		}
	}
	numbers := wholeNumbers(key)
	if len(numbers) == 1 && numbers[0] < r.actions { // it is one number, and no tuple
		return numbers[0], nil
	}
	return 0, fmt.Errorf("%s is not an action; they are 0 to %d, or %s", describe(key), r.actions-1, r.listOfActions())
}

// listOfActions returns the actions' names, in order, for a message.
func (r *reader) listOfActions() string { return strings.Join(r.world.ActionNames(), ", ") }

// columnsOfActions returns the column that each action has in a header, or nil unless the header
// names them all.
func (r *reader) columnsOfActions(header []string) []int {
	// A wider header is not worth the search, as it is no table of this world's.
	const roomForOtherColumns = 64
	if len(header) > r.actions+roomForOtherColumns {
		return nil
	}
	columns := slices.Repeat([]int{sheet.NoColumn}, r.actions)
	for column, name := range header {
		action, ok := r.actionNamed(name)
		if !ok {
			continue
		}
		// A single letter gives way to a later name: in "s,left,down,right,up", s is the state.
		if columns[action] == sheet.NoColumn || len(header[columns[action]]) == 1 {
			columns[action] = column
		}
	}
	if slices.Contains(columns, sheet.NoColumn) {
		return nil
	}
	return columns
}

// checkDefaultOrder is for a header that does not name every action, whose columns are then read in
// the default order, which is the world's own. It refuses one in which a name that is known
// contradicts that order. A single letter or a number proves nothing, as in "a,b,c,d".
func (r *reader) checkDefaultOrder(header []string) error {
	for column, name := range header {
		action, known := r.actionNamed(name)
		if known && action != column && len(bareName(name)) > 1 {
			return fmt.Errorf("%.20q is out of the default order, and not every action is named; name them %s", name, r.listOfActions())
		}
	}
	return nil
}
