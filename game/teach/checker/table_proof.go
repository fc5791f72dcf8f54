package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file looks for proof of a mistake in somebody's Q-table that plays badly. Too little
// training explains almost any table, so proof has to be something that no correct rule
// leaves behind, whatever its rewards and initial values. There are four such things:
// a value that has diverged, a value that counts on a terminal state's, a table of
// integers, and values that have settled at another γ than the one that its author stated.

// lookForNonNumbers fails the report if a value that a game can use is NaN or +Inf. However well
// the table plays, no correct rule gives one.
func (c *Checker) lookForNonNumbers(report *Report, table Table) {
	// An author may mask every action that does nothing with NaN, and choose by nanargmax.
	isMasked := sync.OnceValue(func() bool { return c.looksMasked(c.scorableTable(table.Rows, nil)) })
	for _, state := range c.world.Reachable() {
		for action, value := range table.Rows[state] {
			isNonNumber := math.IsNaN(value) || math.IsInf(value, 1)
			if !isNonNumber || !c.world.Legal(state, action) {
				continue
			}
			if math.IsNaN(value) && doesNothing(c.world, state, action) && isMasked() {
				continue
			}
			report.fail(ImpossibleValues, fmt.Sprintf("%s holds %s, which is not a number that a game can pay. "+
				"Look for a division by 0, or for values that ran away because the “− old Q” is missing from the update.",
				entryName(c.world.Description, state, action), formatNumber(value, 1)))
			return
		}
	}
}

// lookForProof fails the report if the table holds proof of a mistake.
func (c *Checker) lookForProof(report *Report, table Table) {
	limit := c.valueLimit(report)
	allZero := true
	for _, state := range c.world.Reachable() {
		for action, value := range table.Rows[state] {
			c.checkEntry(report, state, action, value, limit)
			if report.Verdict == Fail {
				return
			}
			if value != 0 {
				allZero = false
			}
		}
	}
	otherGamma := c.describeOtherGamma(report, table)
	switch {
	case table.Integers:
		report.fail(Integers, "The array's type is integer, so each update was rounded away. "+useFloatsText)
	case otherGamma != "":
		report.fail(OtherGamma, otherGamma)
	case allZero:
		report.note("Every value is 0, so no reward has reached the table.")
	}
}

// valueLimit returns a size that no value in a sound table reaches. The author's own
// rewards and initial values may go past the level's returns, but not a thousandfold.
func (c *Checker) valueLimit(report *Report) float64 {
	const margin = 1000
	highestReturn := training.Optimism(c.world, report.Gamma) // no value can truly be higher
	initial := statedOr(c.stated.Initial, 0)
	// The 1 keeps the limit above 0 when the other two are 0.
	limit := margin * (1 + math.Abs(highestReturn) + math.Abs(initial))
	if report.True != nil { // the true values, Q*, are known
		limit += margin * math.Abs(report.True.Lowest)
	}
	return limit
}

// checkEntry fails the report if one value, as the author's file has it, proves a mistake.
func (c *Checker) checkEntry(report *Report, state, action int, value, limit float64) {
	outcomes := c.world.AppendOutcomes(nil, state, action)
	if len(outcomes) == 0 {
		return // the action is illegal, so its value is never used
	}
	// Authors mask an action, so that it is never chosen, by giving it a very low value or −Inf.
	// That is no mistake. But a state whose every action is −Inf has diverged, and in report.Q,
	// where −huge stands in for −Inf, its highest value is −huge.
	maskedAsUseless := value < 0 && doesNothing(c.world, state, action)
	maskedByInfinity := math.IsInf(value, -1) && report.Q.Max(state) > -huge
	if maskedAsUseless || maskedByInfinity {
		return
	}

	const digits = 4
	switch {
	case !within(value, limit):
		text := fmt.Sprintf("%s holds %s: the values have run away. Usually the “− old Q” is missing from the update, or a sign is flipped.",
			entryName(c.world.Description, state, action), formatNumber(value, digits))
		report.fail(ImpossibleValues, text)
	case len(outcomes) == 1 && countsOnTerminalState(report, value, outcomes[0]):
		text := fmt.Sprintf("%s holds %s, which is its reward plus γ times the row of %s, where games end. "+
			"When a move ends the game, the target is the reward alone.",
			entryName(c.world.Description, state, action), formatNumber(value, digits), c.world.StateLabel(outcomes[0].Next))
		report.fail(TerminalRows, text)
	}
}

// countsOnTerminalState reports whether an action that is certain to end the episode has
// settled on its reward plus γ times the terminal state's value, and not on the reward alone.
func countsOnTerminalState(report *Report, value float64, outcome exact.Outcome) bool {
	const (
		// The surplus, γ times the terminal state's value, must be over this share of the
		// reward, to be told from rounding.
		noticeable = 0.01
		// And the value must match it to this share, to rule out coincidence.
		closeMatch = 1e-3
	)
	if !outcome.Terminated || outcome.Reward == 0 {
		return false
	}
	surplus := report.Gamma * report.Q.Max(outcome.Next)
	isNoticeable := math.Abs(surplus) > noticeable*math.Abs(outcome.Reward)
	matches := math.Abs(value-outcome.Reward-surplus) < closeMatch*math.Abs(surplus)
	return isNoticeable && matches
}

// describeOtherGamma says that a table has settled at another γ than the author or the
// file states. It returns "" if it has not.
func (c *Checker) describeOtherGamma(report *Report, table Table) string {
	const allowance = 0.02 // for values that have not quite settled
	stated := cmp.Or(c.stated.Gamma, table.Gamma)
	if stated == nil || report.SettledGamma == nil {
		return ""
	}
	settled := *report.SettledGamma
	// A fit of 1 is not trusted, as values that are far from settled can give it too.
	if settled == 1 || within(settled-*stated, allowance) {
		return ""
	}
	return fmt.Sprintf("Its values have settled at γ = %s, not %s. Check what the update multiplies the next value by.",
		words.Setting(settled), words.Setting(*stated))
}

// settledGamma returns the γ, to three digits, at which a table meets the Bellman equation
//
//	value − reward = γ × next value
//
// in every state that its greedy policy reaches. Those are the values that training has
// had the most chances to settle. It returns nil if there is no such γ.
func (c *Checker) settledGamma(q *learner.Table) *float64 {
	const (
		digits        = 3
		relativeError = 1e-3
		minTolerance  = 1e-12 // for a value of 0
	)
	// Each state gives one equation, whose only unknown is γ.
	var equations []equation
	distinctValues := map[float64]bool{}
	for _, state := range c.greedyStates(q) {
		value := q.Max(state)
		reward, next := c.expectedRewardAndNext(q, state, q.Best(state))
		tolerance := relativeError*math.Abs(value) + minTolerance
		equations = append(equations, equation{terms: vector{next}, result: value - reward, tolerance: tolerance})
		distinctValues[roundToDigits(value, digits)] = true
	}
	solution := solveLongestPrefix(equations)
	// One γ must meet every equation, and for several different values, as a few could fit by
	// chance.
	if solution.met < len(equations) || len(distinctValues) < minEvidence {
		return nil
	}
	gamma := solution.unknowns[0]
	if gamma <= 0 || gamma > 1+relativeError {
		return nil
	}
	return new(min(1, roundToDigits(gamma, digits)))
}

// greedyStates returns the states that a table's greedy policy can reach, nearest first.
func (c *Checker) greedyStates(q *learner.Table) []int {
	var states []int
	seen := map[int]bool{}
	queue := slices.Clone(c.world.Starts())
	for len(queue) > 0 {
		state := queue[0]
		queue = queue[1:]
		if seen[state] {
			continue
		}
		seen[state] = true
		states = append(states, state)
		for _, outcome := range c.world.AppendOutcomes(nil, state, q.Best(state)) {
			if !outcome.Terminated {
				queue = append(queue, outcome.Next)
			}
		}
	}
	return states
}

// expectedRewardAndNext returns an action's mean reward, and the mean of the table's
// highest value in the state that follows. A settled value is reward + γ × next.
func (c *Checker) expectedRewardAndNext(q *learner.Table, state, action int) (reward, next float64) {
	var buffer [usualOutcomes]exact.Outcome // spares an allocation
	for _, outcome := range c.world.AppendOutcomes(buffer[:0], state, action) {
		reward += outcome.Chance * outcome.Reward
		if !outcome.Terminated {
			next += outcome.Chance * q.Max(outcome.Next)
		}
	}
	return reward, next
}
