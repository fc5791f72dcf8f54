package recording

import (
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/levels/world"
)

// numberingOn returns the numbers that a trace's states and actions have in a world. It reports
// false unless the world has them all.
func (s *survey) numberingOn(w *world.World) (numbers numbering, fits bool) {
	states, _ := w.Size()
	stateNames := make([]string, states)
	for state := range stateNames {
		stateNames[state] = w.OwnName(state)
	}
	numbers.states = numbersAmong(stateNames, s.states.list)
	numbers.actions = numbersAmong(w.ActionNames(), s.actions.list)
	return numbers, !slices.Contains(numbers.states, -1) && !slices.Contains(numbers.actions, -1)
}

func numbersAmong(known, wanted []string) []int {
	numbers := make([]int, len(wanted))
	for i, name := range wanted {
		number, err := strconv.Atoi(name)
		if err != nil || number < 0 || number >= len(known) {
			number = slices.Index(known, name)
		}
		numbers[i] = number
	}
	return numbers
}

// isNumbered reports whether every state and action is a number, as one of any level may be.
func (s *survey) isNumbered() bool {
	isName := func(text string) bool {
		_, err := strconv.Atoi(text)
		return err != nil
	}
	return !slices.ContainsFunc(s.states.list, isName) && !slices.ContainsFunc(s.actions.list, isName)
}
