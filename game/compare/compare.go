// Package compare trains several bots on many seeds, and reports their means
// with 95% intervals. It is for the terminal only.
package compare

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/qmaze/qmaze/game/batch"
	"github.com/qmaze/qmaze/game/coach"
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
	Plan levels.Plan
}

// Estimate is a mean over runs, and half the width of its 95% interval.
type Estimate struct {
	Mean   float64 `json:"mean"`
	Margin float64 `json:"margin"`
}

// Result is how an entrant did.
type Result struct {
	Entrant
	// Late is each metric over the last fifth of the games, exploring included.
	Late [metrics]Estimate
	// Greedy is the exact win rate of the final greedy policy.
	Greedy Estimate
	// Curve holds, for each of the Comparison's Games, the means since the one
	// before.
	Curve [][metrics]Estimate
}

// Comparison is a whole experiment.
type Comparison struct {
	Level          levels.Level
	Runs, Episodes int
	// Seed is the first run's. Run i has Seed + i, for every entrant.
	Seed    uint64
	Games   []int
	Results []Result
}

// LateFrom returns the first game of the last fifth.
func (c *Comparison) LateFrom() int { return c.Episodes*4/5 + 1 }

// trace is one run's totals at each point, at the start of its last fifth, and
// its final exact win rate.
type trace struct {
	totals []training.Totals
	late   training.Totals
	greedy float64
}

// Run trains every entrant, on all cores, and calls tick after each run.
func (c *Comparison) Run(entrants []Entrant, tick func()) error {
	points := min(c.Episodes, curvePoints)
	for i := 1; i <= points; i++ {
		c.Games = append(c.Games, c.Episodes*i/points)
	}
	for _, entrant := range entrants {
		traces, err := batch.Map(c.Runs, func(i int) (trace, error) {
			defer tick()
			return c.trace(entrant.Plan, c.Seed+uint64(i))
		})
		if err != nil {
			return err
		}
		result := Result{Entrant: entrant, Greedy: estimate(traces, func(t trace) float64 { return t.greedy })}
		result.Late = between(traces, func(t trace) (from, to training.Totals) { return t.late, t.totals[points] })
		for i := range points {
			result.Curve = append(result.Curve, between(traces, func(t trace) (from, to training.Totals) { return t.totals[i], t.totals[i+1] }))
		}
		c.Results = append(c.Results, result)
	}
	return nil
}

func (c *Comparison) trace(plan levels.Plan, seed uint64) (trace, error) {
	run, err := training.New(c.Level, plan, seed)
	if err != nil {
		return trace{}, err
	}
	t := trace{totals: []training.Totals{{}}}
	for _, games := range c.Games {
		if before := c.LateFrom() - 1; run.Games() <= before && before < games {
			run.Finish(run.Reached(before), nil)
			t.late = run.History.Totals
		}
		run.Finish(run.Reached(games), nil)
		t.totals = append(t.totals, run.History.Totals)
	}
	score, err := coach.ScoreOf(run.World, run.Mind.Q, nil)
	t.greedy = score.WinRate
	return t, err
}

// between estimates each metric's mean a game over one stretch of every run.
func between(traces []trace, stretch func(trace) (from, to training.Totals)) (estimates [metrics]Estimate) {
	for metric := range metrics {
		estimates[metric] = estimate(traces, func(t trace) float64 {
			from, to := stretch(t)
			sums := [metrics]float64{to.Return - from.Return, float64(to.Wins - from.Wins), float64(to.Moves - from.Moves)}
			return sums[metric] / float64(to.Games-from.Games)
		})
	}
	return estimates
}

func estimate(traces []trace, of func(trace) float64) Estimate {
	samples, n := make([]float64, len(traces)), float64(len(traces))
	for i, t := range traces {
		samples[i] = of(t)
	}
	mean, deviation := stat.MeanStdDev(samples, nil)
	return Estimate{mean, distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * deviation / math.Sqrt(n)}
}
