// Package compare trains several bots on many seeds, and reports their means
// with 95% intervals. It is for the terminal only.
package compare

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// curvePoints is the most points that a learning curve has.
const curvePoints = 100

// Metric is something measured of each game.
type Metric int

// The metrics.
const (
	Return Metric = iota
	Wins
	Moves
	// Error is the RMS error against the true values at the end of a stretch, and Optimal
	// the share of best moves in it.
	Error
	Optimal
	metrics
)

// MetricNames returns each metric's name, in order.
func MetricNames() []string { return []string{"return", "wins", "moves", "error", "optimal"} }

// Entrant is one of the bots being compared.
type Entrant struct {
	// Series is its Name without the setting that is being studied.
	Name, Series string
	Plan         training.Plan
}

// Estimate is a mean over runs, and half the width of its 95% interval.
type Estimate struct {
	Mean   float64 `json:"mean"`
	Margin float64 `json:"margin"`
}

// Result is how an entrant did. In a comparison by moves, Late and Curve hold
// totals since the run began, in place of means a game.
type Result struct {
	Entrant
	// Late is each metric from the game LateFrom on, exploring included.
	Late [metrics]Estimate
	// Greedy is the exact win rate of the final greedy policy, or on an endless
	// level its score. It is nil if that would take too long to work out.
	Greedy *Estimate
	// Curve holds, for each of the Comparison's Games or Steps, the means since
	// the one before.
	Curve [][metrics]Estimate
	// RanAway counts the runs whose own rule had to stop.
	RanAway int
	// Changes are the mean games after which the map changed, where every run got so far.
	Changes []float64
}

// Predicts reports whether the entrant only moves at random.
func (e Entrant) Predicts() bool {
	kind, _ := learner.KindNamed(e.Plan.Agent)
	return kind.Predicts
}

// Summary returns one of Late, or nil where it means nothing.
func (r Result) Summary(metric Metric) *Estimate {
	if metric == Optimal && r.Predicts() {
		return nil
	}
	return &r.Late[metric]
}

// Comparison is a whole experiment.
type Comparison struct {
	Level          levels.Level
	Runs, Episodes int
	// Moves, if above 0, is a run's length in place of Episodes.
	Moves int
	// Seed is the first run's. Run i has Seed + i, for every entrant.
	Seed uint64
	// Games are where the curves have points, or in a comparison by moves, Steps.
	Games, Steps []int
	Results      []Result
	// Whole is whether the summary covers all of the games.
	Whole bool
	// Judged is whether Error and Optimal are measured, which takes the true values.
	Judged bool
	// X, if set, makes it a study of that setting, with no curves over time.
	X *learner.Parameter

	truths sync.Map // of functions that find them, by truthKey
}

// LateFrom returns the summary's first game: that of the last fifth, unless it is Whole.
func (c *Comparison) LateFrom() int {
	if c.Whole {
		return 1
	}
	return c.Episodes*4/5 + 1
}

// points returns the Games or the Steps.
func (c *Comparison) points() []int {
	if c.Moves > 0 {
		return c.Steps
	}
	return c.Games
}

// ErrTooFewRuns is the result of a comparison that was stopped too soon.
var ErrTooFewRuns = errors.New("interrupted before each bot had finished two runs, which an interval needs")

// Run trains every entrant, on all cores, and calls tick after each run. If the
// context ends, Runs becomes the number of seeds that every entrant had finished.
func (c *Comparison) Run(ctx context.Context, entrants []Entrant, tick func()) error {
	if c.Moves > 0 {
		c.Steps = c.spread(c.Moves)
	} else {
		c.Games = c.spread(c.Episodes)
	}
	crowds, err := c.crowds(entrants)
	if err != nil {
		return err
	}
	tallies, finished := make([]tallies, len(entrants)), 0
	for finished < c.Runs && ctx.Err() == nil {
		part := crowds[0].Slice(finished, min(c.Runs-finished, 16*runtime.GOMAXPROCS(0))) // few enough to keep their traces
		rounds, err := training.Measure(part, nil, func(first *training.Run) (round []*trace, err error) {
			round = make([]*trace, len(crowds))
			for i, bot := 0, first; i < len(crowds) && ctx.Err() == nil && err == nil; i++ {
				if i > 0 {
					bot = crowds[i].NewBot(first.Seed)
				}
				round[i], err = c.trace(bot, func() bool { return ctx.Err() == nil })
				tick()
			}
			return round, err
		})
		if err != nil {
			return fmt.Errorf("the true values are not known: %w", err)
		}
		for _, round := range rounds {
			if slices.Contains(round, nil) {
				break
			}
			for i, t := range round {
				tallies[i].add(t)
			}
			finished++
		}
	}
	if finished < 2 {
		return ErrTooFewRuns
	}
	c.Runs = finished
	for i, entrant := range entrants {
		c.Results = append(c.Results, tallies[i].result(entrant))
	}
	return nil
}

// crowds returns one for each entrant.
func (c *Comparison) crowds(entrants []Entrant) ([]*training.Crowd, error) {
	crowds := make([]*training.Crowd, len(entrants))
	var err error
	crowds[0], err = training.NewCrowd(c.Level, entrants[0].Plan, c.Seed, c.Runs)
	for i := 1; i < len(crowds) && err == nil; i++ {
		crowds[i], err = crowds[0].WithPlan(entrants[i].Plan)
	}
	return crowds, err
}

// spread returns a curve's points, evenly up to a length.
func (c *Comparison) spread(length int) (at []int) {
	points := min(length, curvePoints)
	if c.X != nil {
		points = 1
	}
	for i := 1; i <= points; i++ {
		at = append(at, length*i/points)
	}
	return at
}
