// Package coach sets a bot, or a player, against perfect play: how it stands,
// what is holding it back, and how many stars a game deserves. It passes none
// of the exact solver's answers to an agent.
package coach

import (
	"math"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// nearShare is how much of perfect play's result counts as having got there.
const nearShare = 0.95

// Truth is perfect play in a world, at one γ.
type Truth struct {
	*exact.Solution
	World *world.World
	Gamma float64
	Score exact.Score
	// FarSighted is the score of perfect play at the untuned bot's γ, or Score
	// again if Gamma is at least that.
	FarSighted exact.Score
}

// FindTruth solves a world.
func FindTruth(w *world.World, gamma float64, pause exact.Pause) (*Truth, error) {
	solution, err := exact.Solve(w, gamma, pause)
	if err != nil {
		return nil, err
	}
	score, err := exact.Evaluate(w, solution.Policy, w.StepLimit(), pause)
	if err != nil {
		return nil, err
	}
	truth := &Truth{solution, w, gamma, score, score}
	if far := levels.FarSightedGamma(w.Rules); gamma < far {
		// Without it the coach only has one remark fewer.
		if farTruth, err := FindTruth(w, far, pause); err == nil {
			truth.FarSighted = farTruth.Score
		}
	}
	return truth, nil
}

// ScoreOf returns the exact score of a table's greedy policy.
func ScoreOf(w *world.World, q *learner.Table, pause exact.Pause) (exact.Score, error) {
	return exact.Evaluate(w, q.Greedy(), w.StepLimit(), pause)
}

// movesCost reports whether a level is judged by return, not by win rate.
func movesCost(w *world.World) bool { return w.Rewards.Step < 0 }

// Near reports whether a score is within 95% of the best: by return where
// moves cost, and otherwise by win rate.
func Near(w *world.World, score, best exact.Score) bool {
	if movesCost(w) {
		return score.Return >= best.Return-(1-nearShare)*math.Abs(best.Return)
	}
	return score.WinRate >= nearShare*best.WinRate
}

// certain reports whether a policy's every game is the same game.
func (t *Truth) certain() bool { return t.World.SuccessRate == 1 && len(t.World.Starts()) == 1 }

// Matches reports whether a score is as good as perfect play: near it, and by
// a path no longer where nothing is left to chance.
func (t *Truth) Matches(score exact.Score) bool {
	longer := t.certain() && t.Score.WinRate == 1 && score.Moves > t.Score.Moves
	return Near(t.World, score, t.Score) && !longer
}

// Distance is the mean gap between a table's values and the true ones, over
// the cells that can be stood on.
func (t *Truth) Distance(q *learner.Table) float64 {
	sum, entries := 0.0, 0
	for state, tile := range t.World.Tiles {
		for action := 0; action < world.Actions && tile.Standable(); action++ {
			sum += math.Abs(q.At(state, action) - t.Q.At(state, action))
			entries++
		}
	}
	return sum / float64(entries)
}
