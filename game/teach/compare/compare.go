// Package compare trains several bots on many seeds, and reports their means with
// 95% confidence intervals, as numbers and as plots. It is for the terminal only.
package compare

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

const (
	// maxPoints is the longest run whose curve has a point for every episode, or every step.
	maxPoints = 10_000
	// longRunPoints is how many points the curve of a longer run has.
	longRunPoints = 100

	// seedsPerCore is how many seeds a batch has for each core, so that cores
	// seldom wait for the batch's slowest run.
	seedsPerCore = 16
	// maxBatchPoints bounds the points that the runs of one batch hold, at 40 MB.
	maxBatchPoints = 1_000_000

	// MinRuns is the fewest runs that give a confidence interval.
	MinRuns = 2
)

// ErrTooFewRuns is the result of a comparison that was stopped too soon.
var ErrTooFewRuns = errors.New("interrupted before each bot had finished two runs, which an interval needs")

// Comparison is a whole experiment. A bot is an agent with its settings, and a run is one
// bot trained on one seed. Each bot gets a curve, which shows its mean over time, and a
// summary, which is its mean over the end of its runs.
//
// Set its fields down to Studied, and call Run, which fills in Points and Results.
type Comparison struct {
	Level levels.Level
	// Runs is how many seeds each bot is trained on.
	Runs int
	// Seed is the first run's. Run i has Seed + i, for every bot.
	Seed uint64
	// Episodes is the length of a run, unless Steps is.
	Episodes int
	// Steps, if above 0, is the length of a run in steps.
	Steps int
	// Metric is what the plot shows.
	Metric Metric
	// SummariseAll makes the summary cover the whole run, and not just its last fifth.
	SummariseAll bool
	// Skip is how many of the first episodes the summary and the plot leave out.
	Skip int
	// Smooth is how many episodes, or steps, go into one point of a curve. At 0 that
	// is one, unless the run is very long.
	Smooth int
	// NoCurves saves the work of measuring curves, where only the summary is wanted.
	NoCurves bool
	// Studied, if set, makes this a parameter study: the plot shows the summary
	// against this setting's values, and there are no curves over time.
	Studied *learner.Parameter

	// Points are the episodes, or steps, after which the curves have a point.
	Points []int
	// Results has one result for each bot.
	Results []Result
}

// BySteps reports whether a run's length is counted in steps, and not in episodes.
func (c *Comparison) BySteps() bool { return c.Steps > 0 }

// length returns a run's length, in steps or in episodes.
func (c *Comparison) length() int {
	if c.BySteps() {
		return c.Steps
	}
	return c.Episodes
}

// FirstSummarised returns the first episode that the summary covers, counting from 1.
func (c *Comparison) FirstSummarised() int {
	if c.SummariseAll {
		return c.Skip + 1
	}
	beforeLastFifth := c.Episodes * 4 / 5
	return max(c.Skip, beforeLastFifth) + 1
}

// pointWidth returns how many episodes, or steps, lie between two points of a curve.
func (c *Comparison) pointWidth() int {
	length := c.length()
	switch {
	case c.NoCurves || c.Studied != nil: // only the summary is needed, so one stretch covers the run
		return length
	case c.Smooth > 0:
		narrowest := divideRoundingUp(length, maxPoints)
		return min(max(c.Smooth, narrowest), length)
	case length > maxPoints:
		return divideRoundingUp(length, longRunPoints)
	default:
		return 1
	}
}

func divideRoundingUp(a, b int) int { return (a + b - 1) / b }

// curvePoints returns where the curves have points. The last is the end of the run.
func (c *Comparison) curvePoints() []int {
	var points []int
	width := c.pointWidth()
	// One point falls exactly on the last skipped episode, so that no later point's mean
	// includes a skipped one.
	from := 0
	for _, end := range []int{c.Skip, c.length()} {
		for from < end {
			from = min(from+width, end)
			points = append(points, from)
		}
	}
	return points
}

// Run trains every bot on every seed, on all cores, and calls tick after each run, possibly
// from several goroutines at once. If the context ends first, Runs becomes the number of
// seeds that every bot had finished.
func (c *Comparison) Run(ctx context.Context, bots []Bot, tick func()) error {
	c.Points = c.curvePoints()
	crowds, err := c.newCrowds(bots)
	if err != nil {
		return err
	}

	// Seeds are run in batches, and each batch is added to the tallies (running means and
	// variances) and then forgotten, so memory does not grow with the number of runs.
	tallies := make([]botTally, len(bots))
	cache := &trueValuesCache{}
	finished := 0
	for finished < c.Runs && ctx.Err() == nil {
		seeds := min(c.seedsPerBatch(len(bots)), c.Runs-finished)
		firstSeed := c.Seed + uint64(finished)
		if c.Level.Seeded() {
			cache = &trueValuesCache{} // each seed has its own world, and so its own Q*, so earlier ones are of no use
		}
		records, err := batch.Map(seeds*len(bots), func(runIndex int) (*runRecord, error) {
			if ctx.Err() != nil {
				return nil, nil // interrupted, which a nil record stands for
			}
			defer tick()
			seed := firstSeed + uint64(runIndex/len(bots))
			run := crowds[runIndex%len(bots)].NewBot(seed)
			return c.record(ctx, run, cache)
		})
		if err != nil {
			return fmt.Errorf("the true values are not known: %w", err)
		}
		finished += addFinishedSeeds(tallies, records)
	}
	if finished < MinRuns {
		return ErrTooFewRuns
	}

	c.Runs = finished
	for i, bot := range bots {
		c.Results = append(c.Results, tallies[i].result(bot))
	}
	return nil
}

func (c *Comparison) seedsPerBatch(bots int) int {
	forCores := seedsPerCore * runtime.GOMAXPROCS(0)
	forMemory := maxBatchPoints / (bots * len(c.Points))
	return max(1, min(forCores, forMemory))
}

// addFinishedSeeds adds a batch's records to the tallies, and returns how many seeds it
// added. The records come seed by seed, one for each bot, and are nil for a run that was
// interrupted. Adding them in this order keeps the sums the same on any number of cores.
func addFinishedSeeds(tallies []botTally, records []*runRecord) int {
	added := 0
	for ofOneSeed := range slices.Chunk(records, len(tallies)) {
		if slices.Contains(ofOneSeed, nil) {
			break
		}
		for bot, record := range ofOneSeed {
			tallies[bot].add(record)
		}
		added++
	}
	return added
}

// LevelOf returns the level as a bot has it, with its senses.
func (c *Comparison) LevelOf(bot Bot) levels.Level {
	level := c.Level
	if bot.Senses != nil {
		level.Senses = bot.Senses
	}
	return level
}

// VariesSenses reports whether any bot had other senses than the level's.
func (c *Comparison) VariesSenses() bool {
	return slices.ContainsFunc(c.Results, func(result Result) bool { return !c.LevelOf(result.Bot).Equal(c.Level.Rules) })
}

// newCrowds returns a [training.Crowd] for each bot, which serves here only to make that
// bot's run for any seed. Crowds with the same senses share one copy of the level's maps.
func (c *Comparison) newCrowds(bots []Bot) ([]*training.Crowd, error) {
	var crowds []*training.Crowd
	for i, bot := range bots {
		var crowd *training.Crowd
		var err error
		alike := slices.IndexFunc(bots[:i], func(other Bot) bool { return slices.Equal(c.LevelOf(other).Senses, c.LevelOf(bot).Senses) })
		if alike >= 0 {
			crowd, err = crowds[alike].WithPlan(bot.Plan)
		} else {
			crowd, err = training.NewCrowd(c.LevelOf(bot), bot.Plan, c.Seed, c.Runs)
		}
		if err != nil {
			return nil, err
		}
		crowds = append(crowds, crowd)
	}
	return crowds, nil
}
