package training

import (
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// TestEpisode is one game played by a table's greedy policy. Nothing explores and
// nothing learns, so it shows what the table knows and leaves the run as it was.
//
// Of tied actions it takes the first, as the exact scores and numpy.argmax do.
type TestEpisode struct {
	World *world.World
	Game  *mdp.Game
	// Last is the latest move. Its By is Nobody before the first.
	Last PlayedMove

	q *learner.Table
}

// TestEpisode begins a game on the run's present map, to be played by the table q.
// It has random numbers of its own, so it uses up none of the run's.
func (r *Run) TestEpisode(q *learner.Table) *TestEpisode {
	dice := learner.NewRand(r.Seed+uint64(r.Episodes()), testStream)
	return &TestEpisode{World: r.World, Game: r.World.NewGame(dice), q: q}
}

// Over reports whether the game has ended.
func (t *TestEpisode) Over() bool { return t.Last.Over() }

// Step makes the next move of a game that is not over.
func (t *TestEpisode) Step() {
	action := t.q.Best(t.Game.State)
	t.Game.Step(action)
	t.Last = lastMoveOf(t.Game, Exploited)
}

// Finish plays the game to its end.
func (t *TestEpisode) Finish() {
	for !t.Over() {
		t.Step()
	}
}

// Restart begins another game. The random numbers carry on, so on ice it may go
// differently.
func (t *TestEpisode) Restart() {
	t.Game.Reset()
	t.Last = PlayedMove{}
}
