package checker

import "math"

// This file looks for proof that a table's updates were rounded to whole numbers. That its values
// are whole is none: α = 1 and γ = 1 give such a table, and so does one that no reward has reached.

// lookForIntegers fails the report if the table's updates were rounded, and notes it if they may have been.
func (c *Checker) lookForIntegers(report *Report, table Table) {
	for entry := range c.usableEntries(table) {
		if entry.value != math.Trunc(entry.value) {
			return
		}
	}
	partWay := c.mostValuesPartWay(report, table)
	// With α = 1 and γ = 1 nothing needs rounding, so then a type of whole numbers does no harm.
	needsFractions := isStatedFraction(c.stated.Alpha) || isStatedFraction(c.statedGamma(table)) || partWay > 0 || !report.hasLearned()
	switch {
	case table.Integers && needsFractions:
		report.fail(Integers, "The table's type is integer, so each update was rounded away. "+useFloatsText)
	case partWay >= minEvidence:
		report.fail(Integers, "Its values move towards their rewards by steps, yet every one is a whole number, so they were rounded. "+useFloatsText)
	default:
		report.note("Every value is a whole number. That can be right, but check that the table's type is not integer.")
	}
}

func isStatedFraction(setting *float64) bool { return setting != nil && *setting > 0 && *setting < 1 }

// mostValuesPartWay looks at the moves whose target is their reward alone. It counts the different
// values that lie part of the way from 0 to one reward, and returns the highest count for any reward.
// With α = 1 there are none. With a lower α, the third is hardly ever whole: −50, −75, −87.5.
func (c *Checker) mostValuesPartWay(report *Report, table Table) int {
	valuesByReward := map[float64]map[float64]bool{}
	most := 0
	for entry := range c.usableEntries(table) {
		outcome := entry.outcomes[0]
		hasNoFuture := outcome.Terminated || report.Q.Max(outcome.Next) == 0
		share := entry.value / outcome.Reward
		isPartWay := share > 0 && share < 1
		if len(entry.outcomes) > 1 || outcome.Noise > 0 || !hasNoFuture || !isPartWay {
			continue
		}
		if valuesByReward[outcome.Reward] == nil {
			valuesByReward[outcome.Reward] = map[float64]bool{}
		}
		valuesByReward[outcome.Reward][entry.value] = true
		most = max(most, len(valuesByReward[outcome.Reward]))
	}
	return most
}
