package training

import (
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Demo plays a table's greedy policy on dice of its own. It neither explores
// nor learns, and leaves the run as it was.
type Demo struct {
	Game *mdp.Game
	q    *learner.Table
}

// Demo starts showing what a table has learned of the run's level.
func (r *Run) Demo(q *learner.Table) *Demo {
	return &Demo{r.World.NewGame(learner.NewRand(r.Seed+uint64(r.Episodes()), testStream)), q}
}

// Step makes the next move, and begins a new game after a last one.
func (d *Demo) Step() PlayedMove {
	if d.Game.Step(d.q.Best(d.Game.State)).Over() {
		d.Game.Reset()
	}
	return lastMoveOf(d.Game, Exploited)
}
