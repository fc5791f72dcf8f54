package levels_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// builtin returns a level's world and its own γ.
func builtin(name string) (*world.World, float64) {
	level := testkit.Builtin(name)
	return world.New(level.Rules), level.Bot.Values["gamma"]
}

// randomPlay is iterative policy evaluation, each sweep reading only the one before.
func randomPlay(w *world.World, gamma float64, sweeps int) []float64 {
	states, actions := w.Size()
	values := make([]float64, states)
	for range sweeps {
		before := slices.Clone(values)
		clear(values)
		for entry := range states * actions {
			for _, o := range w.AppendOutcomes(nil, entry/actions, entry%actions) {
				values[entry/actions] += o.Chance * (o.Reward + gamma*before[o.Next]) / float64(actions)
			}
		}
	}
	return values
}

func wantFigures(t *testing.T, what string, want, got []float64, margin float64) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, margin)); diff != "" {
		t.Errorf("%s:\n%s", what, diff)
	}
}

func TestGridworldHasTheBooksValues(t *testing.T) {
	w, gamma := builtin("gridworld")
	random, q := randomPlay(w, gamma, 300), testkit.Must(exact.Solve(w, gamma, nil)).Q
	var best []float64
	for state := range q.States() {
		best = append(best, q.Max(state))
	}
	wantFigures(t, "random play", []float64{3.3, 8.8, 4.4, 5.3, 1.5, -1.9, -1.3, -1.2, -1.4, -2.0}, slices.Concat(random[:5], random[20:]), 0.05)
	wantFigures(t, "true values", []float64{22.0, 24.4, 22.0, 19.4, 17.5, 14.4, 16.0, 14.4, 13.0, 11.7}, slices.Concat(best[:5], best[20:]), 0.05)
}

func TestSmallGridworldHasTheBooksSweeps(t *testing.T) {
	w, gamma := builtin("small-gridworld")
	for sweeps, want := range map[int][]float64{
		2:    {0, -1.75, -2, -2, -1.75, -2, -2, -2},
		3:    {0, -2.44, -2.94, -3, -2.44, -2.88, -3, -2.94},
		10:   {0, -6.14, -8.35, -8.97, -6.14, -7.74, -8.43, -8.35},
		1000: {0, -14, -20, -22, -14, -18, -20, -20},
	} {
		wantFigures(t, "random play", want, randomPlay(w, gamma, sweeps)[:8], 0.0051)
	}
}

func TestBridgeAndDiscountHaveTheirCoursesAnswers(t *testing.T) {
	for _, test := range []struct {
		name                       string
		rate, gamma, value, margin float64
		move                       int
	}{
		{"bridge", 0.8, 0.9, -19.2, 1e-9, world.Left},
		{"bridge", 0.99, 0.9, 2.217, 5e-4, world.Right},
		{"bridge", 1, 0.9, 6.561, 1e-9, world.Right},
		{"discount", 0.8, 0.9, 3.2543, 5e-5, world.Up},
		{"discount", 1, 0.9, 6.561, 1e-9, world.Right},
		{"discount", 1, 0.2, 0.04, 1e-9, world.Right},
		{"discount", 0.8, 0.2, 0.0004, 5e-5, world.Up},
	} {
		w := world.New(testkit.Must(testkit.Builtin(test.name).Override(&test.rate, nil)).Rules)
		q, start := testkit.Must(exact.Solve(w, test.gamma, nil)).Q, w.Starts()[0]
		if math.Abs(q.Max(start)-test.value) > test.margin || q.Best(start) != test.move {
			t.Errorf("%+v: got %v", test, q.Row(start))
		}
	}
}

func TestTheChangingMazesShortestPaths(t *testing.T) {
	for name, want := range map[string][3]int{"blocking-maze": {10, 1000, 16}, "shortcut-maze": {16, 3000, 10}} {
		level := testkit.Builtin(name)
		if got := [3]int{world.New(level.Rules).FewestSteps(), level.Changes[0].AfterMoves, world.New(level.OnMap(1)).FewestSteps()}; got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestPerfectPlayInTheTaxi(t *testing.T) {
	w, _ := builtin("taxi")
	wantFigures(t, "its score", []float64{7.93}, []float64{testkit.Must(exact.Perfect(w, w.StepLimit(), nil)).Return}, 1e-9)
}

func TestTheCoinsAreWorthADetourOnlyToThePatient(t *testing.T) {
	w, own := builtin("coins")
	for gamma, detours := range map[float64]bool{own: true, 0.8: false} {
		score := testkit.Must(exact.Evaluate(w, testkit.Must(exact.Solve(w, gamma, nil)).Policy, w.StepLimit(), nil))
		if score.WinRate != 1 || (int(score.Moves) > w.FewestSteps()) != detours {
			t.Errorf("at γ = %v: %+v", gamma, score)
		}
	}
}
