package coach

import "math"

// roundingError is the largest difference between two of the solver's answers that counts as none.
const roundingError = 1e-9

// ChoiceRating rates a person's play in a game of chance, such as blackjack, where
// how it ended says little. It places each choice on a scale from a random choice
// to the best one, by their true values, Q*. The zero value is ready to use.
type ChoiceRating struct {
	// Made counts the choices that mattered: those whose options differed in value.
	Made int
	// Best counts those of them in which the best option was taken.
	Best int
	// gained is how much more the options taken were worth than random ones, in all.
	gained float64
	// possible is what gained would be if every choice had been the best.
	possible float64
}

// Add records a choice, given the true value of each action, with −Inf for those that
// were not legal. It returns the regret: how much less than the best the choice was worth.
func (c *ChoiceRating) Add(values []float64, chosen int) float64 {
	best, mean := bestAndMean(values)
	regret := best - values[chosen]
	if regret < roundingError {
		regret = 0
	}
	if best-mean > roundingError {
		c.Made++
		if regret == 0 {
			c.Best++
		}
		c.gained = c.gained + best - regret - mean
		c.possible = c.possible + best - mean
	}
	return regret
}

// bestAndMean returns the highest and the mean of the values that are not −Inf.
func bestAndMean(values []float64) (best, mean float64) {
	best = math.Inf(-1)
	sum := 0.0
	legal := 0
	for _, value := range values {
		if math.IsInf(value, -1) {
			continue
		}
		best = max(best, value)
		sum += value
		legal++
	}
	return best, sum / float64(legal)
}

// Skill is 0 for choices that are no better than random ones, and 1 for the best. It is also
// 1 while no choice has mattered.
func (c *ChoiceRating) Skill() float64 {
	if c.Made == 0 {
		return 1
	}
	return max(0, c.gained/c.possible)
}

// Stars gives one star for getting half of the way from random choices to the best
// ones, two for most of the way, and three for nearly all of it.
func (c *ChoiceRating) Stars() int {
	skill := c.Skill()
	switch {
	case skill >= nearShare:
		return 3
	case skill >= mostShare:
		return 2
	case skill >= halfShare:
		return 1
	default:
		return 0
	}
}
