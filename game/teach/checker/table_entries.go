package checker

import (
	"iter"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner/exact"
)

// tableEntry is one value of an author's table, as the file has it, with what its move can lead to.
type tableEntry struct {
	state, action int
	value         float64
	outcomes      []exact.Outcome
}

// usableEntries yields the entries that a game can use: the legal actions of the states that it can reach.
// It leaves out those that hold NaN, which were never tried.
func (c *Checker) usableEntries(table Table) iter.Seq[tableEntry] {
	return func(yield func(tableEntry) bool) {
		for _, state := range c.world.Reachable() {
			for action, value := range table.Rows[state] {
				outcomes := c.world.AppendOutcomes(nil, state, action)
				isUsable := len(outcomes) > 0 && !math.IsNaN(value)
				if isUsable && !yield(tableEntry{state: state, action: action, value: value, outcomes: outcomes}) {
					return
				}
			}
		}
	}
}

// endsGame reports whether the move has one outcome, which ends the game.
func (e tableEntry) endsGame() bool { return len(e.outcomes) == 1 && e.outcomes[0].Terminated }

func (e tableEntry) mayWin() bool {
	return slices.ContainsFunc(e.outcomes, func(outcome exact.Outcome) bool { return outcome.Won })
}

// holdsText begins a finding: "Left in state 5 (1, 1) holds 2.68".
func (c *Checker) holdsText(state, action int, value float64) string {
	const digits = 4
	return entryName(c.world.Description, state, action) + " holds " + formatNumber(value, digits)
}
