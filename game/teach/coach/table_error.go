package coach

import (
	"iter"
	"math"

	"github.com/qmaze/qmaze/learner"
)

// This file measures how far a bot is from the true values.

// valueErrors yields a table's value less the true one, for each legal action of each
// state that an episode can reach.
func (t *TrueValues) valueErrors(q *learner.Table) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for _, state := range t.World.Reachable() {
			for action := range q.Actions() {
				if !t.World.Legal(state, action) {
					continue
				}
				if !yield(q.At(state, action) - t.Q.At(state, action)) {
					return
				}
			}
		}
	}
}

// MeanAbsoluteError returns the mean absolute error of a table's values.
func (t *TrueValues) MeanAbsoluteError(q *learner.Table) float64 {
	sum := 0.0
	entries := 0
	for valueError := range t.valueErrors(q) {
		sum += math.Abs(valueError)
		entries++
	}
	return sum / float64(entries)
}

// RMS returns the root mean square error of a table's values.
func (t *TrueValues) RMS(q *learner.Table) float64 {
	sum := 0.0
	entries := 0
	for valueError := range t.valueErrors(q) {
		sum += valueError * valueError
		entries++
	}
	return math.Sqrt(sum / float64(entries))
}

// OptimalShare returns the share of a bot's actions that were optimal, over a stretch of
// its training. It is given the bot's counts of visits before and after that stretch,
// indexed by state × actions + action. States in which no action is wrong are left
// out, and if that leaves nothing the share is 1.
func (t *TrueValues) OptimalShare(visitsBefore, visitsAfter []int) float64 {
	actions := t.Q.Actions()
	taken := 0
	optimal := 0
	for _, state := range t.World.Reachable() {
		if !t.hasWrongAction(state) {
			continue
		}
		for action := range actions {
			entry := state*actions + action
			visits := visitsAfter[entry] - visitsBefore[entry]
			taken += visits
			if t.Optimal(state, action) {
				optimal += visits
			}
		}
	}
	if taken == 0 {
		return 1
	}
	return float64(optimal) / float64(taken)
}

// hasWrongAction reports whether a state has a legal action that is not optimal.
func (t *TrueValues) hasWrongAction(state int) bool {
	for action := range t.Q.Actions() {
		if t.World.Legal(state, action) && !t.Optimal(state, action) {
			return true
		}
	}
	return false
}
