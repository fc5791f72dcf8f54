package recording

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file lays out the states of a trace that has no level. Tuples such as "(3, 4)" become
// parts, so that the table is drawn as a map. Any other states are one list.

// widestGap is the most that two whole numbers may differ by, and have those between them added
// to their axis. A program never visits a wall, but a map has a place for it.
const widestGap = 4

// orientation is how the first two items of a tuple become a row and a column.
type orientation struct {
	// columnFirst is for a state (x, y), and rowsRise for one whose rows count up from the bottom.
	columnFirst, rowsRise bool
}

var orientations = []orientation{{}, {columnFirst: true}, {rowsRise: true}, {columnFirst: true, rowsRise: true}}

// numberStates sets the world's parts, once it has its actions, and returns the number of each state.
func (w *ownWorld) numberStates(states []string, way orientation) []int {
	numbers := w.numberTuples(tuplesOf(states), way)
	if numbers == nil {
		labels := axisOf(states)
		w.parts = []world.Part{{Name: "state", Size: len(labels), Labels: cleaned(labels)}}
		numbers = placesAmong(labels, states)
	}
	w.stateNames = map[int]string{}
	for i, name := range cleaned(states) {
		w.stateNames[numbers[i]] = name
	}
	return numbers
}

// tuplesOf returns the items of each state, or nil unless all are different tuples of one length.
// A tuple inside a tuple is flattened.
func tuplesOf(states []string) [][]string {
	tuples := make([][]string, len(states))
	seen := map[string]bool{}
	for i, state := range states {
		for item := range strings.SplitSeq(state, ",") {
			tuples[i] = append(tuples[i], strings.Trim(item, " ()[]'\""))
		}
		plain := strings.Join(tuples[i], ",")
		if seen[plain] || len(tuples[i]) != len(tuples[0]) || slices.Contains(tuples[i], "") {
			return nil
		}
		seen[plain] = true
	}
	if len(tuples[0]) == 1 {
		return nil
	}
	return tuples
}

// numberTuples makes a part of each item. It returns nil if there are no tuples, or if their every
// combination would be too large a table.
func (w *ownWorld) numberTuples(tuples [][]string, way orientation) []int {
	if tuples == nil {
		return nil
	}
	var parts []world.Part
	numbers := make([]int, len(tuples))
	items := make([]string, len(tuples))
	for part := range tuples[0] {
		index := part
		if way.columnFirst && part < 2 {
			index = 1 - part
		}
		for i, tuple := range tuples {
			items[i] = tuple[index]
		}
		labels := withGapsFilled(axisOf(items))
		if way.rowsRise && part == 0 {
			slices.Reverse(labels)
		}
		parts = append(parts, world.Part{Name: fmt.Sprintf("state[%d]", index), Size: len(labels), Labels: cleaned(labels)})
		if !fitsALevel(world.StateCount(parts), len(w.actions)) {
			return nil
		}
		for i, value := range placesAmong(labels, items) {
			numbers[i] = numbers[i]*len(labels) + value
		}
	}
	w.parts = parts
	return numbers
}

// axisOf returns the different ones among some names. Numbers are in order of size, and other names
// stay in the order in which they come.
func axisOf(list []string) []string { return inOrderOfSize(namesOf(list).list) }

// placesAmong returns the place of each of some names on an axis.
func placesAmong(axis, list []string) []int {
	numbered := namesOf(axis)
	places := make([]int, len(list))
	for i, name := range list {
		places[i] = numbered.numbers[name]
	}
	return places
}

// inOrderOfSize sorts some labels if they are all numbers.
func inOrderOfSize(labels []string) []string {
	sizes := map[string]float64{}
	for _, label := range labels {
		size, err := strconv.ParseFloat(label, 64)
		if err != nil {
			return labels
		}
		sizes[label] = size
	}
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(sizes[a], sizes[b]) })
	return labels
}

// withGapsFilled adds the whole numbers that are missing between some that are close.
func withGapsFilled(labels []string) []string {
	var filled []string
	previous := 0
	for i, label := range labels {
		number, err := strconv.Atoi(label)
		if err != nil {
			return labels
		}
		gap := number - previous
		for missing := 1; i > 0 && gap <= widestGap && missing < gap; missing++ {
			filled = append(filled, strconv.Itoa(previous+missing))
		}
		filled = append(filled, label)
		previous = number
	}
	return filled
}

// cleaned makes some names fit to be shown.
func cleaned(labels []string) []string {
	shown := make([]string, len(labels))
	for i, label := range labels {
		shown[i] = levels.CleanName(label)
	}
	return shown
}
