package coach

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Route is the path that a policy takes if no step slips, that is, goes another way than was
// chosen, as on ice.
type Route struct {
	// States are the states that a step is taken from.
	States []int
	// Cells are the cell of the first state, and then the cell that each step lands on.
	Cells []int
	// Last is the outcome of the last step.
	Last mdp.Outcome
}

// FollowPolicy traces a policy from a state. The route stops at the end of the episode, at a
// cliff (which sends the player back to a start), at a state that it has been in, or where
// the policy gives [learner.NoAction].
func FollowPolicy(w *world.World, state int, policy func(state int) (action int)) Route {
	route := Route{Cells: []int{w.CellOf(state)}}
	visited := map[int]bool{}
	for !visited[state] && w.Playable(state) && w.HasModel() {
		visited[state] = true
		action := policy(state)
		if action == learner.NoAction {
			break
		}
		landing := w.Landing(state, action)
		route.States = append(route.States, state)
		route.Cells = append(route.Cells, landing)
		route.Last = IntendedOutcome(w, state, action)
		if route.Last.Terminated || kindOfCell(w, landing) == world.KindCliff {
			break
		}
		state = route.Last.Next
	}
	return route
}

// IntendedOutcome returns the outcome that a player means by a legal action: the likeliest
// one that is not a slip or, if all are slips, the likeliest of those. With no Model
// none is known, and it is to stay in place.
func IntendedOutcome(w *world.World, state, action int) mdp.Outcome {
	// Unexpanded, a jump to one of many random states stays one outcome with its whole chance.
	// An outcome's Slip is 0 if the chosen action is the one that took effect.
	outcomes := w.AppendUnexpanded(nil, state, action)
	if len(outcomes) == 0 {
		return mdp.Outcome{Next: state}
	}
	return slices.MaxFunc(outcomes, func(a, b mdp.Outcome) int {
		switch {
		case a.Slip == 0 && b.Slip != 0:
			return 1
		case a.Slip != 0 && b.Slip == 0:
			return -1
		default:
			return cmp.Compare(a.Chance, b.Chance)
		}
	})
}

// GreedyRoute follows a table's best actions, and stops at a state where all actions
// tie, since the table has learned nothing about it.
func GreedyRoute(w *world.World, q *learner.Table, start int) Route {
	return FollowPolicy(w, start, func(state int) int {
		// On a portal all actions do the same, so they tie even when learned.
		if q.Prefers(state) || isOnPortal(w, state) {
			return q.Best(state)
		}
		return learner.NoAction
	})
}

func isOnPortal(w *world.World, state int) bool {
	return kindOfCell(w, w.CellOf(state)) == world.KindPortal
}

// kindOfCell returns what a cell is before anything has been picked up.
func kindOfCell(w *world.World, cell int) world.Kind {
	return w.Look(cell, world.NothingHeld).Kind
}
