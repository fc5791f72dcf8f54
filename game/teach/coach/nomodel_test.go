package coach_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

func TestAWorldWithNoModelHasNoYardsticks(t *testing.T) {
	run := testkit.Trained(testkit.NoModel(), levels.Recipe{Episodes: new(600)}, 1)
	y := measure(run)
	if y.True != nil || y.Perfect != nil || y.Converged(run) {
		t.Errorf("got %+v", y)
	}
	tested := exact.Score{WinRate: 0.5, Return: 30}
	want := "Without exploring it wins 50% and scores 30.0. This world has no perfect play to compare with."
	if got := y.StandingText(tested); got != want {
		t.Errorf("got %q", got)
	}
	if got := y.PredictionText(run.Mind.Q); !strings.Contains(got, "no true values") {
		t.Errorf("got %q", got)
	}
	if advice := y.Advise(run, tested, true); advice.Trouble != coach.Healthy {
		t.Errorf("with nothing to judge by, it says %q", advice.Line)
	}
}

func TestAWorldWithNoModelGetsNoRatingOrRoute(t *testing.T) {
	run := testkit.Trained(testkit.NoModel(), levels.Recipe{Episodes: new(10)}, 1)
	w := run.World
	episode := play(run, func(int, int) int { return testkit.Wait })
	_, rateErr := coach.Rate(w, episode, nil)
	_, scoreErr := coach.ScoreOf(w, run.Mind.Q, nil)
	_, previewErr := coach.FindPreview(w, nil)
	_, randomErr := coach.FindRandomValues(w, 0.9, nil)
	for i, err := range []error{rateErr, scoreErr, previewErr, randomErr, coach.YardsticksOf(run).SolveOrGiveUp()} {
		if !errors.Is(err, exact.ErrNoModel) {
			t.Errorf("error %d is %v", i, err)
		}
	}
	start := episode[0].State
	if route := coach.GreedyRoute(w, run.Mind.Q, start); len(route.States) != 0 {
		t.Errorf("got %+v", route)
	}
	if outcome := coach.IntendedOutcome(w, start, testkit.Tap); outcome.Next != start {
		t.Errorf("got %+v", outcome)
	}
}
