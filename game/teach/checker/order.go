package checker

import (
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// bestOrder returns the meaning of each column that costs least in all, or nil if the
// usual order does as well. It tries every order, of up to seven actions.
func bestOrder(actions int, cost func(column, action int) float64) (order []int) {
	if actions > 7 {
		return nil
	}
	costs, least := make([]float64, actions*actions), 0.0
	for i := range costs {
		costs[i] = cost(i/actions, i%actions)
	}
	for column := range actions {
		least += costs[column*actions+column]
	}
	var extend func(begun []int, sum float64)
	extend = func(begun []int, sum float64) {
		if len(begun) == actions && sum < least {
			least, order = sum, slices.Clone(begun)
		}
		for action := range actions {
			if !slices.Contains(begun, action) {
				extend(append(begun, action), sum+costs[len(begun)*actions+action])
			}
		}
	}
	extend(nil, 0)
	return order
}

func orderNote(w *world.World, order []int) string {
	var names []string
	for _, action := range order {
		names = append(names, w.ActionNames()[action])
	}
	return "Its actions are in the order " + strings.Join(names, ", ") + ", and were read that way."
}

// barred reports whether a move does nothing, which is what Taxi's action_mask rules out.
func barred(w *world.World, state, action int) bool {
	var room [4]exact.Outcome
	outcomes := w.AppendUnexpanded(room[:0], state, action)
	return len(outcomes) == 0 || len(outcomes) == 1 && outcomes[0].Next == state && !outcomes[0].Terminated
}
