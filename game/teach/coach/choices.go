package coach

import "math"

// ChoiceRating rates a person's play in a game of chance, where how it ended says little.
// Each choice is set between a random one and the best.
type ChoiceRating struct {
	// Made counts those in which there was anything to lose, and Best those that lost nothing.
	Made, Best     int
	gained, toGain float64
}

// Add takes the true value of each option, with −Inf for those that were not open, and
// returns what the chosen one gave up.
func (c *ChoiceRating) Add(values []float64, chosen int) (cost float64) {
	best, sum, open := math.Inf(-1), 0.0, 0.0
	for _, value := range values {
		if !math.IsInf(value, -1) {
			best, sum, open = max(best, value), sum+value, open+1
		}
	}
	const rounding = 1e-9
	if cost = best - values[chosen]; cost < rounding {
		cost = 0
	}
	if mean := sum / open; best-mean > rounding {
		c.Made, c.Best = c.Made+1, c.Best+count(cost == 0)
		c.gained, c.toGain = c.gained+best-cost-mean, c.toGain+best-mean
	}
	return cost
}

// Skill is 0 for choices that are no better than random ones, and 1 for the best.
func (c *ChoiceRating) Skill() float64 {
	if c.Made == 0 {
		return 1
	}
	return max(0, c.gained/c.toGain)
}

// Stars are for half of the way from random choices to the best, most of it, and nearly all.
func (c *ChoiceRating) Stars() int {
	return count(c.Skill() >= 0.5, c.Skill() >= 0.8, c.Skill() >= nearShare)
}
