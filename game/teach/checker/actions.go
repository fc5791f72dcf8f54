package checker

import (
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// This file lets the checker allow for two things that correct Q-learning programs do with
// actions: numbering them in another order than Q-Maze's, and masking (never choosing)
// those that do nothing. "Theirs" is a number in the program's order, and "ours" in Q-Maze's.

// usualOutcomes is room for the outcomes of most actions: one for each way to slip. It
// only sizes buffers, which grow if there are more.
const usualOutcomes = 4

// usualActions is room for the values of most states, in the same way.
const usualActions = 8

// maxActionsToReorder bounds the search of every order, of which 7 actions have 5,040.
const maxActionsToReorder = 7

// bestActionOrder finds which of our actions each of the author's action numbers means,
// as order[theirs] = ours. The misfit function says how badly one such pairing explains
// the evidence, and the order with the least total misfit wins. The result is nil if
// our own order does as well as any, or if there are too many actions to search.
func bestActionOrder(actions int, misfit func(theirs, ours int) float64) []int {
	if actions > maxActionsToReorder {
		return nil
	}
	misfits := filledTable(actions, actions, 0)
	for theirs := range actions {
		for ours := range actions {
			misfits[theirs][ours] = misfit(theirs, ours)
		}
	}

	var best []int
	// Our own order sets the total to beat, so best stays nil unless another is strictly better.
	leastTotal := 0.0
	for action := range actions {
		leastTotal += misfits[action][action]
	}
	// complete tries every way to finish an order whose first actions are chosen.
	var complete func(order []int, total float64)
	complete = func(order []int, total float64) {
		if len(order) == actions && total < leastTotal {
			best = slices.Clone(order)
			leastTotal = total
		}
		theirs := len(order)
		for ours := range actions {
			if !slices.Contains(order, ours) {
				complete(append(order, ours), total+misfits[theirs][ours])
			}
		}
	}
	complete(nil, 0)
	return best
}

// actionOrderNote tells the author that their actions were read in another order.
func actionOrderNote(w *world.World, order []int) string {
	var names []string
	for _, action := range order {
		names = append(names, w.ActionNames()[action])
	}
	return "Its actions are in the order " + strings.Join(names, ", ") + ", and were read that way."
}

// doesNothing reports whether an action is illegal, or is certain to leave the state
// as it is. Those are the actions that Gymnasium's Taxi rules out with its action_mask.
func doesNothing(w *world.World, state, action int) bool {
	var buffer [usualOutcomes]exact.Outcome // spares an allocation
	// "Unexpanded" leaves a jump to any of many states as one outcome, which is quicker.
	outcomes := w.AppendUnexpanded(buffer[:0], state, action)
	if len(outcomes) == 0 {
		return true // it is illegal
	}
	return len(outcomes) == 1 && outcomes[0].Next == state && !outcomes[0].Terminated
}

// entryName names an action in a state, as in "Left in state 5 (1, 1)". It has both
// the state's number, which is in the author's code, and its cell.
func entryName(view world.Description, state, action int) string {
	return view.ActionNames()[action] + " in " + view.StateLabel(state)
}
