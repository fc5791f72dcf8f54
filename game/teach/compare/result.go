package compare

import (
	"math"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// Bot is one of the things being compared: an agent with its settings.
type Bot struct {
	// Name tells it from the others, as in "sarsa α=0.5 ε=0.1".
	Name string
	// Series is the Name without the setting that a parameter study varies. (Such a study plots
	// results against a setting, such as α.) The bots of one series make one line of the study's
	// plot.
	Series string
	Plan   training.Plan
	// Senses, unless they are nil, take the place of the level's.
	Senses world.Picks
}

// Predicts reports whether the bot acts at random, and only learns what that is worth.
func (b Bot) Predicts() bool {
	kind, _ := learner.KindNamed(b.Plan.Agent) // a plan's agent always exists
	return kind.Predicts
}

// Estimate is a mean over a bot's runs, of which there is one for each seed.
type Estimate struct {
	Mean float64 `json:"mean"`
	// Margin is half the width of the mean's 95% confidence interval.
	Margin float64 `json:"margin"`
}

// Estimates holds an estimate of each metric, over one stretch of the runs, such as episodes
// 11 to 20. It is indexed by Metric, and has NaN for one that is not known.
type Estimates [storedMetrics]Estimate

// Of returns the estimate of one metric. It is nil if too few runs gave a sample,
// as when no run had a choice to make in that stretch.
func (e *Estimates) Of(metric Metric) *Estimate {
	var estimate Estimate
	if metric == Suboptimal {
		estimate = Estimate{Mean: 1 - e[Optimal].Mean, Margin: e[Optimal].Margin}
	} else {
		estimate = e[metric]
	}
	if math.IsNaN(estimate.Mean) {
		return nil
	}
	return &estimate
}

// Result is how one bot did, over all its runs.
type Result struct {
	Bot
	// Summary covers the episodes from the comparison's FirstSummarised on, exploration
	// included. Where a run's length is in steps, it covers the whole run.
	Summary Estimates
	// Curve has an entry for each of the comparison's Points, which covers the
	// stretch since the point before.
	Curve []Estimates
	// Greedy is the exact win rate of the final greedy policy, or on an endless level, which needs
	// no goal, its return. It is nil if that would take too long to work out, or if the bot
	// Predicts.
	Greedy *Estimate
	// Tested is that policy's score in test episodes, in the world's own count. It is nil unless the
	// world is scored by those, and if the bot Predicts.
	Tested *Estimate
	// RowsTried is how many rows of its table a run had tried by its end.
	RowsTried Estimate
	// RanAway counts the runs in which a custom rule's values grew without limit,
	// so that the bot stopped learning.
	RanAway int
	// MapChanges is for a level that changes its map during a run. It has the mean episode of
	// each change that every run reached.
	MapChanges []float64
}
