package training_test

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

func score(run *training.Run) exact.Score {
	return testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil))
}

func TestLevelsThatAreHardOnDefaultsAreLearned(t *testing.T) {
	for _, path := range testkit.Must(filepath.Glob("testdata/hard-defaults/*.toml")) {
		testkit.WantLearned(t, testkit.Must(levels.Open(path)))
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

func TestAtGammaOneThePlannerKeepsNoFalseValueInAFreeLoop(t *testing.T) {
	for seed := range uint64(4) {
		run := testkit.Trained(testkit.Builtin("lake-slippery"), levels.Recipe{Agent: "planner", Values: levels.Values{"gamma": 1}}, seed)
		if got := run.Mind.Q.Max(0); got > 14.0/17+0.01 || got < 0.5 || score(run).WinRate < 0.5 {
			t.Errorf("seed %d: it shows %v, and has %+v", seed, got, score(run))
		}
	}
}
