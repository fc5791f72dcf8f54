package coach

import (
	"math"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
)

// TeachingSeeds is how many copies of a bot measure what it still needs. One
// alone can take many times the usual.
const TeachingSeeds = 30

// TrainingCost is the games that copies of a bot take to learn a level.
type TrainingCost struct {
	// Mean is over the copies, and Variance is that mean's own.
	Mean, Variance float64
	// Short is whether any copy's run ended before it had learned.
	Short bool
}

// FindTrainingCost trains copies of a bot, each on other dice, until they have learned.
func (t *TrueValues) FindTrainingCost(run *training.Run, pause exact.Pause) (need TrainingCost, err error) {
	all, err := t.Masteries(run, TeachingSeeds, pause)
	squares := 0.0
	for _, m := range all {
		games := float64(m.Episodes)
		need.Mean, squares, need.Short = need.Mean+games/TeachingSeeds, squares+games*games/TeachingSeeds, need.Short || !m.Reached
	}
	need.Variance = max(0, squares-need.Mean*need.Mean) / (TeachingSeeds - 1)
	return need, err
}

// Saved returns how many fewer games one needs than another, and whether that is
// more than twice its standard error, as luck alone seldom is.
func (n TrainingCost) Saved(against TrainingCost) (games float64, plain bool) {
	games = against.Mean - n.Mean
	return games, math.Abs(games) > max(0.5, 2*math.Sqrt(n.Variance+against.Variance))
}
