package coach

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// GreedyRoute returns the cells that a table's best moves lead through from a
// state, if none slips, and whether they win. It ends where the game does, or
// at a cliff, a state that it has been in, or one where all moves tie.
func GreedyRoute(w *world.World, q *learner.Table, state int) (cells []int, wins bool) {
	cells = []int{w.CellOf(state)}
	var outcomes []exact.Outcome
	// From a portal all moves are the same, so a tie there is no doubt.
	decided := func() bool { return q.Prefers(state) || w.Look(w.CellOf(state), 0).Kind == world.KindPortal }
	for met := map[int]bool{}; !met[state] && w.Playable(state) && decided(); {
		met[state] = true
		action := q.Best(state)
		cell := w.Landing(state, action)
		cells = append(cells, cell)
		outcomes = w.AppendOutcomes(outcomes[:0], state, action)
		i := slices.IndexFunc(outcomes, func(o exact.Outcome) bool { return o.Next != exact.Restart && w.CellOf(o.Next) == cell })
		if i < 0 || outcomes[i].Terminated {
			return cells, i >= 0 && outcomes[i].Won
		}
		state = outcomes[i].Next
	}
	return cells, false
}
