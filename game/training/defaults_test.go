package training_test

import (
	"math"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

func score(run *training.Run) exact.Score {
	return testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil))
}

// wantLearned trains the default bot, and holds it to the true values' score.
func wantLearned(t rapid.TB, level levels.Level) {
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	best := testkit.Must(coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, nil)).Score
	// Where the best score is near 0, a tenth of it is no margin at all.
	r := level.Rewards
	margin := 0.1 * max(math.Abs(best.Return), math.Abs(r.Goal), math.Abs(r.Hole), math.Abs(r.Step))
	run.Finish(run.Trained, nil)
	if got := score(run); got.Return < best.Return-margin {
		t.Fatalf("it ends at %+v, and the true values at %+v, on\n%s", got, best, level.Text())
	}
}

func TestLevelsThatAreHardOnDefaultsAreLearned(t *testing.T) {
	for _, path := range testkit.Must(filepath.Glob("testdata/hard-defaults/*.toml")) {
		wantLearned(t, testkit.Must(levels.Open(path)))
	}
}

func TestTheDefaultBotLearnsRandomLevelsOfEachKind(t *testing.T) {
	for kind, draw := range map[string]func(*rapid.T) levels.Level{
		"odd rewards": func(t *rapid.T) levels.Level {
			level := testkit.AnyLevel(t)
			level.MaxSteps = 0
			level.Rewards.Step *= rapid.SampledFrom([]float64{1, 0.01, 1e-5, 0}).Draw(t, "step scale")
			return level
		},
		"endless, with a reward that repeats": func(t *rapid.T) levels.Level {
			level := testkit.AnyWorld(t)
			level.Endless, level.MaxSteps, level.Changes, level.SuccessRate = true, 0, nil, 1
			cell := rapid.IntRange(1, len(level.Tiles)-1).Draw(t, "cell")
			level.Rules = testkit.Must(grid.Paint(level.Rules, 0, cell, world.KindFloor, new(5.0)))
			return level
		},
		"a tight step limit": func(t *rapid.T) levels.Level {
			level := testkit.AnyWorld(t)
			level.Rewards, level.Changes, level.SuccessRate = world.Rewards{Goal: 10, Hole: -10, Step: -0.1, Cliff: -1}, nil, 1
			level.MaxSteps = max(1, world.New(level.Rules).FewestMoves()) + rapid.IntRange(0, 3).Draw(t, "moves to spare")
			return level
		},
	} {
		t.Run(kind, func(t *testing.T) {
			property.Check(t, func(t *rapid.T) {
				level := draw(t)
				if level.Check() != nil {
					t.Skip("it cannot be played")
				}
				wantLearned(t, level)
			})
		})
	}
}

func TestThePlannersValuesAreTrue(t *testing.T) {
	for name, within := range map[string]float64{"cliff": 1e-9, "windy": 1e-9, "four-by-three": 0.02, "lake-slippery": 0.02} {
		run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Agent: "planner"}, 1)
		truth, start := testkit.Must(exact.Solve(run.World, run.Mind.Settings.Gamma, nil)), run.World.Starts()[0]
		if got, want := run.Mind.Q.Max(start), truth.Q.Max(start); math.Abs(got-want) > within {
			t.Errorf("%s: the start is worth %v, and it shows %v", name, want, got)
		}
	}
}

func TestFourByThreeHasItsBooksGamma(t *testing.T) {
	if plan := testkit.Must(training.PlanFor(testkit.Builtin("four-by-three"), levels.Recipe{})); plan.Settings.Gamma != 1 {
		t.Errorf("γ is %v", plan.Settings.Gamma)
	}
}
