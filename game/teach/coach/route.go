package coach

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// Route is where some choices lead, if none slips.
type Route struct {
	// States are those that a move is made from. Cells have one more, where the
	// last move lands.
	States, Cells []int
	// Last is how that move turns out.
	Last mdp.Outcome
}

// Follow makes moves from a state. It ends where the game does, or at a cliff, a
// state that it has been in, or one where the choice is [learner.NoAction].
func Follow(w *world.World, state int, choose func(state int) (action int)) Route {
	r := Route{Cells: []int{w.CellOf(state)}}
	for met := map[int]bool{}; !met[state] && w.Playable(state); state = r.Last.Next {
		action := choose(state)
		if action == learner.NoAction {
			break
		}
		met[state], r.Last = true, Intended(w, state, action)
		r.States, r.Cells = append(r.States, state), append(r.Cells, w.Landing(state, action))
		if r.Last.Terminated || w.Look(w.Landing(state, action), 0).Kind == world.KindCliff {
			break
		}
	}
	return r
}

// Intended returns a legal move's likeliest outcome that is no slip, if it has one.
func Intended(w *world.World, state, action int) mdp.Outcome {
	return slices.MaxFunc(w.AppendUnexpanded(nil, state, action), func(a, b mdp.Outcome) int {
		if (a.Slip == 0) != (b.Slip == 0) {
			return map[bool]int{true: 1, false: -1}[a.Slip == 0]
		}
		return cmp.Compare(a.Chance, b.Chance)
	})
}

// GreedyRoute follows a table's best moves as far as it prefers any.
func GreedyRoute(w *world.World, q *learner.Table, state int) Route {
	return Follow(w, state, func(state int) int {
		// From a portal all moves are the same, so a tie there is no doubt.
		if q.Prefers(state) || w.Look(w.CellOf(state), 0).Kind == world.KindPortal {
			return q.Best(state)
		}
		return learner.NoAction
	})
}
