package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/levels/world"
)

// This file looks for values that are too large for any correct rule. A program may have initial
// values and rewards of its own, or a mask, so each bound allows for what the table shows of those.

// runawayFactor is how far past all known rewards a value must be. Rewards add up over a long
// game, but not a thousandfold.
const runawayFactor = 1000

// lookForRunaway fails the report if a state's best value is out of all proportion. Only the best
// counts, as a mask or a penalty may put any other as low as it likes.
func (c *Checker) lookForRunaway(report *Report, table Table) {
	limit := runawayFactor * (1 + c.sizeOfReturns(report) + c.sizeOfOwnNumbers(table))
	for _, state := range c.world.Reachable() {
		action := report.Q.Best(state)
		value := table.Rows[state][action]
		// A mask may rule out every action of a hopeless state, but not of the start.
		isMasked := math.IsInf(value, -1) && c.world.Depth(state) > 0
		if within(value, limit) || isMasked || math.IsNaN(value) || !c.world.Legal(state, action) {
			continue
		}
		report.fail(ImpossibleValues, c.holdsText(state, action, value)+
			": the values have run away. Usually the “− old Q” is missing from the update, or a sign is flipped.")
		return
	}
}

// sizeOfReturns returns about the largest size of a value, by the level's rewards and any stated initial value.
func (c *Checker) sizeOfReturns(report *Report) float64 {
	size := training.Optimism(c.world, report.Gamma) + math.Abs(statedOr(c.stated.Initial, 0))
	if report.True != nil {
		size += math.Abs(report.True.Lowest)
	}
	return size
}

// sizeOfOwnNumbers returns how large the table shows its author's rewards and initial values to be.
// Those show in a move that ends the game, in the row where it ends, in a value that several
// entries still hold, and in the smallest value of all.
func (c *Checker) sizeOfOwnNumbers(table Table) float64 {
	largest := 0.0
	smallest := math.Inf(1)
	holders := map[float64]int{}
	for entry := range c.usableEntries(table) {
		size := math.Abs(entry.value)
		if size == 0 || size >= huge {
			continue
		}
		holders[entry.value]++
		smallest = min(smallest, size)
		if entry.endsGame() || holders[entry.value] >= minEvidence {
			largest = max(largest, size)
		}
		for _, outcome := range entry.outcomes {
			if !outcome.Terminated {
				continue
			}
			// A move that only may end the game runs away with the rest, so it excuses no more
			// than the largest reward that a level may have.
			largest = max(largest, min(size, world.MaxReward/runawayFactor))
			if untouched := math.Abs(slices.Max(table.Rows[outcome.Next])); untouched < huge && !c.world.Playable(outcome.Next) {
				largest = max(largest, untouched)
			}
		}
	}
	if len(holders) < minEvidence { // the smallest may then be the very value that is in doubt
		return largest
	}
	return max(largest, smallest)
}

// lookAboveCeiling fails the report if the initial value is stated, and a value is far higher
// than that and the level's rewards can give. Low values prove nothing, as penalties are common.
func (c *Checker) lookAboveCeiling(report *Report, table Table) {
	if c.stated.Initial == nil {
		return
	}
	// Double Q's two tables may have been added up.
	const tablesAdded = 2
	gamma := statedOr(c.statedGamma(table), 1) // the highest γ gives the highest values
	ceiling := c.ceiling(gamma)
	// On a level that pays nothing above 0, a small bonus for exploring must not count.
	limit := tablesAdded * max(ceiling, 1)
	// A table that holds one value everywhere has learned nothing of any rewards.
	if report.hasLearned() {
		limit += tablesAdded * c.ownReward(table) * c.horizon(gamma)
	}

	highest := tableEntry{value: math.Inf(-1)}
	highestWin := math.Inf(-1)
	for entry := range c.usableEntries(table) {
		if entry.value > highest.value {
			highest = entry
		}
		if entry.mayWin() {
			highestWin = max(highestWin, entry.value)
		}
	}
	// If a win pays more than the level says, the moves that may win are worth the most. On ice
	// they waver, and so may be somewhat below their neighbours.
	const wavering = 0.9
	mayBeOwnPrize := highestWin >= wavering*highest.value && report.hasLearned()
	if highest.value <= limit || mayBeOwnPrize {
		return
	}
	report.fail(ImpossibleValues, fmt.Sprintf("%s, and from an initial value of %s this level's rewards give at most %s. "+
		"Check that the next value is the maximum, and not argmax, and that the update has its “− old Q”.",
		c.holdsText(highest.state, highest.action, highest.value), english.Setting(*c.stated.Initial), english.Setting(ceiling)))
}

// ceiling returns the highest value that the stated initial one and the level's rewards can lead
// to. It is +Inf if there is none.
func (c *Checker) ceiling(gamma float64) float64 {
	_, bestRepeatable := c.world.BestRewards()
	if gamma == 1 && bestRepeatable > 0 {
		return math.Inf(1) // values go on rising past the step limit
	}
	for _, state := range c.world.Reachable() {
		for action := range c.world.Actions() {
			for _, outcome := range c.world.AppendUnexpanded(nil, state, action) {
				if outcome.Noise > 0 {
					return math.Inf(1)
				}
			}
		}
	}
	return max(training.Optimism(c.world, gamma), *c.stated.Initial+c.world.PickupRewards())
}

// ownReward returns the most by which the author's rewards are seen to differ from the level's, as
// Dyna-Q+'s do by its bonus. A move that is sure to end the game shows that, since its value
// should lie between the initial one and its reward.
func (c *Checker) ownReward(table Table) float64 {
	difference := 0.0
	for entry := range c.usableEntries(table) {
		if !entry.endsGame() || math.IsInf(entry.value, -1) {
			continue
		}
		reward := entry.outcomes[0].Reward
		above := entry.value - max(reward, *c.stated.Initial)
		below := min(reward, *c.stated.Initial) - entry.value
		difference = max(difference, above, below)
	}
	return difference
}

// horizon returns how many times over a reward that is paid at every step counts in a value.
func (c *Checker) horizon(gamma float64) float64 {
	return min(1/(1-gamma), float64(c.world.StepLimit()))
}
