package coach

import (
	"math"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

// TeachingSeeds is how many copies of a bot, each with its own seed, are trained to measure
// its TrainingCost. One would not do, as by bad luck it can take many times the usual number
// of episodes.
const TeachingSeeds = 30

// TrainingCost is how many more episodes a bot needs to learn a level. Comparing a
// bot that a person has taught with a new one shows what the teaching was worth.
type TrainingCost struct {
	// Mean is the number of episodes, averaged over copies of the bot.
	Mean float64
	// Variance is the variance of Mean: the square of its standard error.
	Variance float64
	// IsLowerBound is whether any copy's run ended before it had learned, so that Mean is too low.
	IsLowerBound bool
}

// FindTrainingCost trains copies of a bot, each with its own seed, until their greedy
// policies play about as well as the true values, Q*, do.
func (t *TrueValues) FindTrainingCost(run *training.Run, pause exact.Pause) (TrainingCost, error) {
	masteries, err := t.Masteries(run, TeachingSeeds, pause)
	if err != nil {
		return TrainingCost{}, err
	}
	var cost TrainingCost
	meanSquare := 0.0
	for _, mastery := range masteries {
		episodes := float64(mastery.Episodes)
		cost.Mean += episodes / TeachingSeeds
		meanSquare += episodes * episodes / TeachingSeeds
		if !mastery.Reached {
			cost.IsLowerBound = true
		}
	}
	// Rounding could take the difference just below 0.
	varianceOfCopies := max(0, meanSquare-cost.Mean*cost.Mean)
	// Dividing by n − 1, not n, allows for the mean having come from the same n copies.
	cost.Variance = varianceOfCopies / (TeachingSeeds - 1)
	return cost, nil
}

// Saved returns how many fewer episodes this cost is than a baseline. The difference
// is significant if it is over twice its standard error, as luck alone seldom is, and
// does not round to no episodes.
func (c TrainingCost) Saved(baseline TrainingCost) (episodes float64, significant bool) {
	episodes = baseline.Mean - c.Mean
	standardError := math.Sqrt(c.Variance + baseline.Variance)
	const roundsToNone = 0.5
	return episodes, math.Abs(episodes) > max(roundsToNone, 2*standardError)
}
