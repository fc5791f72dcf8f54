package compare

import (
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
)

// Some metrics compare a bot's table with the true values: the exact ones that it should
// converge to. Solving for them is slow, and most runs need the same ones, so they are
// cached.

// problem is all that true values depend on, within one level.
type problem struct {
	gamma float64
	// predicts is whether the values are those of the random policy.
	predicts bool
	// mapIndex is which map is in force, on a level that changes its map during a run.
	mapIndex int
	// seed is 0 unless the seed changes the world itself, as it does the bandit's.
	seed uint64
	// senses are what the states are made of, in a world that has a choice of them.
	senses string
}

// trueValuesCache solves each problem once, however many runs ask for it at the same time.
// Its zero value is ready for use.
type trueValuesCache struct {
	mutex sync.Mutex
	// solvers has a function for each problem, which solves it when it is first called.
	solvers map[problem]func() (*coach.TrueValues, error)
}

// find returns the true values for a run as it now stands. The solver calls keepGoing often,
// and gives up if it returns false.
func (c *trueValuesCache) find(run *training.Run, keepGoing func() bool) (*coach.TrueValues, error) {
	p := problem{gamma: run.Mind.Settings.Gamma, predicts: run.Kind.Predicts, mapIndex: run.MapIndex()}
	p.senses = run.World.Senses.String()
	if run.World.Seeded() {
		p.seed = run.Seed
	}

	c.mutex.Lock()
	solve, known := c.solvers[p]
	if !known {
		yardsticks := coach.YardsticksOf(run)
		solve = sync.OnceValues(func() (*coach.TrueValues, error) { return yardsticks.FindTrue(keepGoing) })
		if c.solvers == nil {
			c.solvers = map[problem]func() (*coach.TrueValues, error){}
		}
		c.solvers[p] = solve
	}
	c.mutex.Unlock()

	return solve() // outside the lock, so that other problems need not wait for this one
}
