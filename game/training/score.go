package training

import (
	"math"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is how a table is scored where there is no Model to work its score out from.

// TestGames is how many a table's score is usually the mean of.
const TestGames = 20

// Estimate is the mean of some samples.
type Estimate struct {
	Mean float64
	// Margin is half the width of the mean's 95% confidence interval. It is 0 for a single sample.
	Margin float64
}

// Score is how a table did in some test episodes. Its Estimate is in the world's own count, such
// as apples, or is the return where the world keeps none.
type Score struct {
	Estimate
	// Games is how many were played.
	Games int
	// Return is the mean of what their rewards added up to.
	Return float64
}

// IsScoredByTests reports whether a world's score must come from test episodes: it has no Model, or
// it keeps a count of its own, of which a Model knows nothing.
func IsScoredByTests(w *world.World) bool {
	_, hasUnit := w.Unit()
	return hasUnit || !w.HasModel()
}

// ScoreTable plays so many test episodes, at least one, by a table's greedy policy. The first is
// that of [NewTestEpisode] with the same seed. The pause may be nil.
func ScoreTable(w *world.World, q *learner.Table, seed uint64, games int, pause job.Pause) (Score, error) {
	return NewTestEpisode(w, q, seed).score(games, pause)
}

// score plays this episode, and then others until there have been so many.
func (t *TestEpisode) score(games int, pause job.Pause) (Score, error) {
	scores := make([]float64, games)
	totalReturn := 0.0
	steps := 0
	for i := range scores {
		for !t.Over() {
			t.Step()
			steps++
			if steps%stepsBetweenPauses == 0 && pause != nil && !pause() {
				return Score{}, job.ErrStopped
			}
		}
		scores[i] = t.Game.Score()
		totalReturn += t.Game.Return
		t.Restart()
	}
	return Score{Estimate: EstimateOf(scores), Games: games, Return: totalReturn / float64(games)}, nil
}

// Score is [ScoreTable] for a table on the run's map, with [TestGames] episodes. Their luck depends
// on the run's seed alone, so the tables of one run all meet the same games.
func (r *Run) Score(q *learner.Table, pause job.Pause) (Score, error) {
	return ScoreTable(r.World, q, r.Seed, TestGames, pause)
}

// ScorePolicy is [Run.Score] for a table's Greedy policy, which stays as it is while the bot trains on.
func (r *Run) ScorePolicy(policy []int, pause job.Pause) (Score, error) {
	best := func(state int) int { return policy[state] }
	return newTestEpisode(r.World, best, r.Seed).score(TestGames, pause)
}

// EstimateOf returns the mean of at least one sample, with its margin.
func EstimateOf(samples []float64) Estimate {
	count := float64(len(samples))
	sum := 0.0
	for _, sample := range samples {
		sum += sample
	}
	mean := sum / count
	if len(samples) < 2 {
		return Estimate{Mean: mean}
	}
	squares := 0.0
	for _, sample := range samples {
		squares += float64((sample - mean) * (sample - mean))
	}
	standardError := math.Sqrt(squares / (count - 1) / count)
	return Estimate{Mean: mean, Margin: studentQuantile(len(samples)-1) * standardError}
}

// studentQuantiles are the 97.5% points of Student's t distribution, from one degree of freedom up.
// They are listed so that the browser's build needs no library of statistics.
var studentQuantiles = []float64{
	12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228,
	2.201, 2.179, 2.160, 2.145, 2.131, 2.120, 2.110, 2.101, 2.093, 2.086,
	2.080, 2.074, 2.069, 2.064, 2.060, 2.056, 2.052, 2.048, 2.045, 2.042,
}

// studentQuantile returns how many standard errors a 95% interval reaches to each side.
func studentQuantile(degreesOfFreedom int) float64 {
	if degreesOfFreedom <= len(studentQuantiles) {
		return studentQuantiles[degreesOfFreedom-1]
	}
	// Past the list, the first two terms of the series in 1 / degrees are within 0.2%.
	const z = 1.96
	return z + (z*z*z+z)/float64(4*degreesOfFreedom)
}
