package training

import (
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// TestEpisode is one episode played by a table's greedy policy. Nothing explores and
// nothing learns, so it shows what the table knows and leaves the run as it was.
//
// Of tied actions it takes the first, as the solver's scoring of a policy and numpy.argmax do.
type TestEpisode struct {
	World *world.World
	// Game is the episode in progress.
	Game *mdp.Game
	// Last is the latest move. Before the first, its field By is Nobody.
	Last PlayedMove

	// best returns the action that the policy takes in a state.
	best func(state int) int
}

// TestEpisode begins an episode on the run's present map, to be played by the table q.
// It has random numbers of its own, so it uses up none of the run's.
func (r *Run) TestEpisode(q *learner.Table) *TestEpisode {
	// Adding the episodes to the seed gives each test in the course of a run different luck.
	return NewTestEpisode(r.World, q, r.Seed+uint64(r.Episodes()))
}

// NewTestEpisode begins an episode whose luck is that of a seed, to be played by the table q.
func NewTestEpisode(w *world.World, q *learner.Table, seed uint64) *TestEpisode {
	return newTestEpisode(w, q.Best, seed)
}

func newTestEpisode(w *world.World, best func(state int) int, seed uint64) *TestEpisode {
	dice := learner.NewRand(seed, testStream)
	return &TestEpisode{World: w, Game: w.NewGame(dice), best: best}
}

// Over reports whether the episode has ended.
func (t *TestEpisode) Over() bool { return t.Last.Over() }

// Step makes the next move of an episode that is not over.
func (t *TestEpisode) Step() {
	action := t.best(t.Game.State)
	t.Game.Step(action)
	t.Last = LastMoveOf(t.Game, Exploited) // marked as a greedy choice, for the screen
}

// Finish plays the episode to its end.
func (t *TestEpisode) Finish() {
	for !t.Over() {
		t.Step()
	}
}

// Restart begins another episode. The random numbers carry on, so on ice it may go
// differently.
func (t *TestEpisode) Restart() {
	t.Game.Reset()
	t.Last = PlayedMove{}
}
