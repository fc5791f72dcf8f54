package recording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels/world"
)

// longestSymbol is the most characters that a cell of a chart has room for.
const longestSymbol = 3

// actionsOf returns the actions of a trace that has no level, and the number of each of its names.
func actionsOf(list []string) (actions []world.Action, numbers []int) {
	labels := axisOf(list)
	numbers = placesAmong(labels, list)
	labels = cleaned(labels)
	symbols := symbolsOf(labels)
	for i, label := range labels {
		action := world.NewAction(label, symbols[i])
		if _, err := strconv.Atoi(label); err == nil {
			action = world.NewAction("Action "+label, label)
		}
		actions = append(actions, action)
	}
	return actions, numbers
}

// symbolsOf returns the shortest beginnings that tell some names apart, or else their places in the list.
func symbolsOf(labels []string) []string {
	symbols := make([]string, len(labels))
	for length := 1; length <= longestSymbol; length++ {
		for i, label := range labels {
			chars := []rune(label)
			symbols[i] = string(chars[:min(length, len(chars))])
		}
		different := slices.Compact(slices.Sorted(slices.Values(symbols)))
		if len(different) == len(symbols) {
			return symbols
		}
	}
	for i := range symbols {
		symbols[i] = strconv.Itoa(i)
	}
	return symbols
}

// travellingActions returns the actions, with arrows if the first two parts are a place on a map.
// They are taken for one if each of the four directions is where some action usually leads.
func (w *ownWorld) travellingActions() []world.Action {
	if len(w.parts) < 2 {
		return w.actions
	}
	travelling := slices.Clone(w.actions)
	found := map[int]bool{}
	for action, offset := range w.usualOffsets() {
		travelling[action] = travelling[action].Travelling(offset[0], offset[1])
		found[travelling[action].Direction] = true
	}
	delete(found, world.Nowhere)
	if len(found) < world.Directions {
		return w.actions
	}
	return travelling
}

// beliesItsName reports whether an action is named for one direction, and travels in another.
func beliesItsName(action world.Action) bool {
	for direction := range world.Directions {
		if strings.EqualFold(action.Name, world.DirectionName(direction)) {
			return action.Direction != direction && action.Direction != world.Nowhere
		}
	}
	return false
}

// usualOffsets returns the rows and columns by which each action leads, over half of the times that it leads anywhere.
func (w *ownWorld) usualOffsets() [][2]int {
	type journey struct {
		action int
		offset [2]int
	}
	cols := w.parts[1].Size
	layers := world.StateCount(w.parts[2:])
	counts := map[journey]int{}
	totals := make([]int, len(w.actions))
	for entry, outcomes := range w.outcomes {
		from := entry.state / layers
		to := outcomes[0].Next / layers // the likeliest
		if to != from {
			counts[journey{action: entry.action, offset: [2]int{to/cols - from/cols, to%cols - from%cols}}]++
			totals[entry.action]++
		}
	}
	offsets := make([][2]int, len(w.actions))
	for j, count := range counts {
		if 2*count > totals[j.action] {
			offsets[j.action] = j.offset
		}
	}
	return offsets
}
