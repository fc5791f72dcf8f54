package testkit

import (
	"math"
	"slices"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Players lists the agents that try to play well, and not those that only predict values.
func Players() []learner.Kind {
	return slices.DeleteFunc(learner.Kinds(), func(kind learner.Kind) bool { return kind.Predicts })
}

// Trained returns a run that has been trained to its end. The recipe overrides the level's
// own choice of agent and settings.
func Trained(level levels.Level, recipe levels.Recipe, seed uint64) *training.Run {
	run := Must(training.Begin(level, recipe, seed))
	run.TrainUntil(run.Trained, nil)
	return run
}

// PerfectMove returns the action with the highest expected return within the step limit, in
// a state, so many steps into an episode.
func PerfectMove(w *world.World, state, stepsTaken int) int {
	now := exact.Moment{State: state, StepsLeft: w.StepLimit() - stepsTaken}
	prospects := Must(exact.Prospects(w, []exact.Moment{now}, nil))
	scoreByAction := prospects[0]
	best := slices.MaxFunc(scoreByAction, exact.Score.Compare)
	return slices.Index(scoreByAction, best)
}

// WantLearned trains the default bot on a level. It fails the test unless the bot's mean
// return comes within a tenth of that of the optimal policy.
func WantLearned(t rapid.TB, level levels.Level) {
	const seed = 1
	run := Must(training.Begin(level, levels.Recipe{}, seed))
	best := Must(coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, nil)).Score // that of Q*'s greedy policy
	// The best return may be near 0, so the margin is at least a tenth of the largest reward.
	rewards := level.Rewards
	margin := 0.1 * max(math.Abs(best.Return), math.Abs(rewards.Goal), math.Abs(rewards.Hole), math.Abs(rewards.Step))

	run.TrainUntil(run.Trained, nil)
	got := Must(coach.ScoreOf(run.World, run.Mind.Q, nil))
	if got.Return < best.Return-margin {
		t.Fatalf("it ends at %+v, and the true values at %+v, on\n%s", got, best, level.Text())
	}
}
