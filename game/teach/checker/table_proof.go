package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file looks for proof of a mistake in somebody's Q-table that plays badly. Too little
// training explains almost any table, so proof has to be something that no correct rule
// leaves behind, whatever its rewards and initial values. There are four such things:
// a value that is too large (table_bounds.go), updates that were rounded (table_integers.go), a
// value that counts on a terminal state's, and values that have settled at another γ than the one
// that its author stated.

// lookForNonNumbers fails the report if a value that a game can use is +Inf, or if every one is NaN.
// However well the table plays, no correct rule gives that. Some NaN are only noted: a mean of no
// returns is 0/0, and a mask may be made of them.
func (c *Checker) lookForNonNumbers(report *Report, table Table) {
	const advice = "Look for a division by 0, or for values that ran away because the “− old Q” is missing from the update."
	hasNumber := false
	for entry := range c.usableEntries(table) {
		if math.IsInf(entry.value, 1) {
			report.fail(ImpossibleValues, c.holdsText(entry.state, entry.action, entry.value)+", which is more than any game can pay. "+advice)
			return
		}
		hasNumber = true
	}
	switch {
	case !hasNumber:
		report.fail(ImpossibleValues, "Every move holds nan, which is not a number. "+advice)
	case c.holdsNaN(table):
		report.note("Some moves hold nan. They are taken as never tried, as with Monte Carlo's 0/0, and are never chosen. " +
			"NumPy's argmax does choose a nan, so play with nanargmax. If they were tried, the values have run away.")
	}
}

// holdsNaN reports whether a move that a game can use holds NaN.
func (c *Checker) holdsNaN(table Table) bool {
	for _, state := range c.world.Reachable() {
		for action, value := range table.Rows[state] {
			if math.IsNaN(value) && c.world.Legal(state, action) {
				return true
			}
		}
	}
	return false
}

// lookForProof fails the report at the first proof of a mistake that the table holds.
func (c *Checker) lookForProof(report *Report, table Table) {
	searches := []func(*Report, Table){c.lookForRunaway, c.lookForTerminalRows, c.lookAboveCeiling, c.lookForOtherGamma, c.lookForIntegers}
	for _, search := range searches {
		search(report, table)
		if report.Verdict == Fail {
			return
		}
	}
	for entry := range c.usableEntries(table) {
		if entry.value != 0 {
			return
		}
	}
	report.note("Every value is 0, so no reward has reached the table.")
}

// lookForTerminalRows fails the report if a move that is sure to end the game has settled on its
// reward plus γ times the terminal state's value, and no other such move shows the correct rule.
func (c *Checker) lookForTerminalRows(report *Report, table Table) {
	const (
		// The surplus, γ times the terminal state's value, must be over this share of the
		// reward, to be told from rounding.
		noticeable = 0.01
		// And the value must match it to this share, to rule out coincidence.
		closeMatch = 1e-3
	)
	var proofs []tableEntry
	for entry := range c.usableEntries(table) {
		if !entry.endsGame() || math.IsInf(entry.value, -1) {
			continue
		}
		reward := entry.outcomes[0].Reward
		terminalRow := table.Rows[entry.outcomes[0].Next] // it is never updated, so it shows how the table began
		if slices.ContainsFunc(terminalRow, math.IsNaN) {
			continue
		}
		surplus := report.Gamma * report.Q.Max(entry.outcomes[0].Next)
		tolerance := closeMatch * math.Abs(surplus)
		isOnTheWayTo := func(target float64) bool {
			lowest := min(target, slices.Min(terminalRow))
			highest := max(target, slices.Max(terminalRow))
			return entry.value >= lowest-tolerance && entry.value <= highest+tolerance
		}
		if isOnTheWayTo(reward) && !isOnTheWayTo(reward+surplus) {
			return
		}
		isNoticeable := reward != 0 && math.Abs(surplus) > noticeable*math.Abs(reward)
		if isNoticeable && within(entry.value-reward-surplus, tolerance) && !isOnTheWayTo(reward) {
			proofs = append(proofs, entry)
		}
	}
	if len(proofs) == 0 {
		return
	}
	first := proofs[0]
	report.fail(TerminalRows, fmt.Sprintf("%s, which is its reward plus γ times the row of %s, where games end. "+
		"When a move ends the game, the target is the reward alone.",
		c.holdsText(first.state, first.action, first.value), c.world.StateLabel(first.outcomes[0].Next)))
}

// lookForOtherGamma fails the report if the table plays badly because it holds the true values of
// another γ than the stated one. To have settled there is not enough: values that count the cost of
// exploring, as SARSA's do, or that fade with λ, can fit a lower γ too.
func (c *Checker) lookForOtherGamma(report *Report, table Table) {
	const relativeError = 0.01 // the settled γ has only three digits
	text := c.describeOtherGamma(report, table)
	if text == "" {
		return
	}
	trueValues, err := c.trueValues(*report.SettledGamma)
	isUntrue := func(state int) bool {
		want := trueValues.Q.Max(state)
		return !within(report.Q.Max(state)-want, relativeError*math.Abs(want))
	}
	if err != nil || slices.ContainsFunc(c.greedyStates(report.Q), isUntrue) {
		report.note(text)
		return
	}
	report.fail(OtherGamma, text)
}

// statedGamma returns the γ that the author or else the file states, or nil.
func (c *Checker) statedGamma(table Table) *float64 { return cmp.Or(c.stated.Gamma, table.Gamma) }

// describeOtherGamma says that a table has settled at another γ than the author or the
// file states. It returns "" if it has not.
func (c *Checker) describeOtherGamma(report *Report, table Table) string {
	const allowance = 0.02 // for values that have not quite settled
	stated := c.statedGamma(table)
	if stated == nil || report.SettledGamma == nil {
		return ""
	}
	settled := *report.SettledGamma
	// A fit of 1 is not trusted, as values that are far from settled can give it too.
	if settled == 1 || within(settled-*stated, allowance) {
		return ""
	}
	return fmt.Sprintf("Its values have settled at γ = %s, not %s. Check what the update multiplies the next value by.",
		english.Setting(settled), english.Setting(*stated))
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
