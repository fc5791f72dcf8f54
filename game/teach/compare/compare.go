// Package compare trains several bots on many seeds, and reports their means
// with 95% intervals. It is for the terminal only.
package compare

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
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
	metrics
)

// Entrant is one of the bots being compared.
type Entrant struct {
	Name string
	Plan training.Plan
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
	// Late is each metric over the last fifth of the games, exploring included.
	Late [metrics]Estimate
	// Greedy is the exact win rate of the final greedy policy, or on an endless
	// level its score. It is nil if that would take too long to work out.
	Greedy *Estimate
	// Curve holds, for each of the Comparison's Games or Steps, the means since
	// the one before.
	Curve [][metrics]Estimate
	// RanAway counts the runs whose own rule had to stop.
	RanAway int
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
}

// LateFrom returns the first game of the last fifth.
func (c *Comparison) LateFrom() int { return c.Episodes*4/5 + 1 }

// ErrTooFewRuns is the result of a comparison that was stopped too soon.
var ErrTooFewRuns = errors.New("interrupted before each bot had finished two runs, which an interval needs")

// trace is one finished run: each metric's mean a game up to each point and over
// the last fifth, and its Greedy figure, or NaN.
type trace struct {
	curve   [][metrics]float64
	late    [metrics]float64
	greedy  float64
	ranAway bool
}

// Run trains every entrant, on all cores, and calls tick after each run. If the
// context ends, Runs becomes the number of seeds that every entrant had finished.
func (c *Comparison) Run(ctx context.Context, entrants []Entrant, tick func()) error {
	if c.Moves > 0 {
		c.Steps = spread(c.Moves)
	} else {
		c.Games = spread(c.Episodes)
	}
	crowds, err := c.crowds(entrants)
	if err != nil {
		return err
	}
	tallies, finished := make([]tallies, len(entrants)), 0
	for finished < c.Runs && ctx.Err() == nil {
		part := crowds[0].Part(finished, min(c.Runs-finished, 16*runtime.GOMAXPROCS(0))) // few enough to keep their traces
		rounds, _ := training.Measure(part, nil, func(first *training.Run) ([]*trace, error) {
			round := make([]*trace, len(crowds))
			for i, bot := 0, first; i < len(crowds) && ctx.Err() == nil; i++ {
				if i > 0 {
					bot = crowds[i].Begin(first.Seed)
				}
				round[i] = c.trace(ctx, bot)
				tick()
			}
			return round, nil
		})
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
		crowds[i], err = crowds[0].With(entrants[i].Plan)
	}
	return crowds, err
}

// spread returns a curve's points, evenly up to a length.
func spread(length int) (at []int) {
	points := min(length, curvePoints)
	for i := 1; i <= points; i++ {
		at = append(at, length*i/points)
	}
	return at
}

// trace returns nil if the context ends first.
func (c *Comparison) trace(ctx context.Context, run *training.Run) *trace {
	goOn := func() bool { return ctx.Err() == nil }
	train := c.byGames
	if c.Moves > 0 {
		train = c.byMoves
	}
	t := train(run, goOn)
	if t == nil {
		return nil
	}
	score, err := coach.ScoreOf(run.World, run.Mind.Q, goOn)
	t.greedy, t.ranAway = score.WinRate, run.Mind.RanAway
	if c.Level.Endless {
		t.greedy = score.Return
	}
	if err != nil {
		t.greedy = math.NaN()
	}
	if !goOn() {
		return nil
	}
	return t
}

func (c *Comparison) byGames(run *training.Run, goOn func() bool) *trace {
	var t trace
	var late training.Totals
	for _, games := range c.Games {
		from := run.History.Totals
		if before := c.LateFrom() - 1; run.Games() <= before && before < games {
			run.Finish(run.Reached(before), goOn)
			late = run.History.Totals
		}
		if !run.Finish(run.Reached(games), goOn) {
			return nil
		}
		t.curve = append(t.curve, means(from, run.History.Totals))
	}
	t.late = means(late, run.History.Totals)
	return &t
}

func (c *Comparison) byMoves(run *training.Run, goOn func() bool) *trace {
	var t trace
	for _, moves := range c.Steps {
		if !run.FinishAt(moves, func() bool { return false }, goOn) {
			return nil
		}
		t.late = [metrics]float64{run.TotalReward(), float64(run.History.Wins), float64(moves)}
		t.curve = append(t.curve, t.late)
	}
	return &t
}

// means returns each metric's mean a game over one stretch of a run.
func means(from, to training.Totals) [metrics]float64 {
	games := float64(to.Games - from.Games)
	return [metrics]float64{(to.Return - from.Return) / games, float64(to.Wins-from.Wins) / games, float64(to.Moves-from.Moves) / games}
}
