package coach

import (
	"math"

	"github.com/qmaze/qmaze/learner"
)

// This file measures how far a bot's table is from the true values, Q*.

// measuredEntry is one entry of a table that a bot is measured on: a legal action in a
// state that an episode can reach.
type measuredEntry struct {
	state, action int32
	// optimal is whether the action is one of the best in its state.
	optimal bool
	// matters is whether the choice in that state matters: some action there is not optimal.
	matters bool
}

// findMeasuredEntries lists all such entries. That is done once, as a run may be measured
// after each of 10,000 episodes.
func (t *TrueValues) findMeasuredEntries() []measuredEntry {
	var entries []measuredEntry
	for _, state := range t.World.Reachable() {
		matters := t.hasWrongAction(state)
		for action := range t.Q.Actions() {
			if t.World.Legal(state, action) {
				entry := measuredEntry{state: int32(state), action: int32(action), optimal: t.Optimal(state, action), matters: matters}
				entries = append(entries, entry)
			}
		}
	}
	return entries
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

// errorAt returns a table's value less the true one.
func (t *TrueValues) errorAt(q *learner.Table, entry measuredEntry) float64 {
	return q.At(int(entry.state), int(entry.action)) - t.Q.At(int(entry.state), int(entry.action))
}

// MeanAbsoluteError returns the mean size of the errors in a table's values.
func (t *TrueValues) MeanAbsoluteError(q *learner.Table) float64 {
	entries := t.measuredEntries()
	sum := 0.0
	for _, entry := range entries {
		sum += math.Abs(t.errorAt(q, entry))
	}
	return sum / float64(len(entries))
}

// RMS returns the root mean square error of a table's values.
func (t *TrueValues) RMS(q *learner.Table) float64 {
	entries := t.measuredEntries()
	sum := 0.0
	for _, entry := range entries {
		valueError := t.errorAt(q, entry)
		sum += float64(valueError * valueError) // the conversion forbids a fused multiply-add, so all processors round alike
	}
	return math.Sqrt(sum / float64(len(entries)))
}

// OptimalShare returns the share of a bot's actions that were optimal, over a stretch of
// its training. It is given the bot's counts of visits before and after that stretch,
// indexed by state × actions + action. States in which no action is wrong are left
// out. If that leaves nothing, the bot had no choice to make, and the share is 1.
func (t *TrueValues) OptimalShare(visitsBefore, visitsAfter []int) (share float64, hadChoice bool) {
	taken := 0
	optimal := 0
	for _, entry := range t.measuredEntries() {
		if !entry.matters {
			continue
		}
		index := int(entry.state)*t.Q.Actions() + int(entry.action)
		visits := visitsAfter[index] - visitsBefore[index]
		taken += visits
		if entry.optimal {
			optimal += visits
		}
	}
	if taken == 0 {
		return 1, false
	}
	return float64(optimal) / float64(taken), true
}
