package exact_test

import (
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func solve(level levels.Level, gamma float64) (*exact.Solution, exact.Score) {
	w := world.New(level.Rules)
	solution := testkit.Must(exact.Solve(w, gamma, nil))
	return solution, testkit.Must(exact.Evaluate(w, solution.Policy, w.StepLimit(), nil))
}

func TestPublishedValues(t *testing.T) {
	for _, test := range []struct {
		level                 string
		gamma, value, winRate float64
	}{
		{"maze", 0.9, 0.531441, 1},
		{"lake", 0.99, 0.950990, 1},
		{"lake-slippery", 0.99, 0.542026, 0.7402},
		{"lake8", 0.99, 0.877521, 1},
		{"lake8-slippery", 0.99, 0.414640, 0.8630},
		{"cliff", 1, -13, 1},
		{"windy", 1, -15, 1},
		{"dyna-maze", 0.95, math.Pow(0.95, 13), 1},
		{"lake", 1, 1, 1}, // where walking into a wall ties with winning
		{"two-ways", 1, 1, 1},
	} {
		level := testkit.Builtin(test.level)
		solution, score := solve(level, test.gamma)
		if value := solution.Q.Max(level.Find(world.Start)[0]); math.Abs(value-test.value) > 5e-7 || math.Abs(score.WinRate-test.winRate) > 5e-5 {
			t.Errorf("%s at γ = %v: value %v and win rate %v, want %v and %v", test.level, test.gamma, value, score.WinRate, test.value, test.winRate)
		}
	}
	for gamma, want := range map[float64]float64{0.9: 0.7386, 0.95: 0.7386, 0.995: 0.8936} {
		if _, score := solve(testkit.Builtin("lake8-slippery"), gamma); math.Abs(score.WinRate-want) > 5e-5 {
			t.Errorf("lake8-slippery at γ = %v wins %v, want %v", gamma, score.WinRate, want)
		}
	}
	solution, _ := solve(testkit.Builtin("four-by-three"), 1)
	for state, want := range []float64{0.812, 0.868, 0.918, 0, 0.762, 0, 0.660, 0, 0.705, 0.655, 0.611, 0.388} {
		if got := solution.Q.Max(state); math.Abs(got-want) > 5e-4 {
			t.Errorf("four-by-three state %d is worth %v, want %v", state, got, want)
		}
	}
}

func TestValuesWithNoLimitAreRefused(t *testing.T) {
	for _, test := range []struct {
		name, rows string
		rewards    world.Rewards
		want       error
	}{
		{"moves pay", "S.G", world.Rewards{Step: 0.01}, exact.ErrEndlessGain},
		{"a cliff pays more than the walk to it", "GS..C", world.Rewards{Step: -1, Cliff: 5}, exact.ErrEndlessGain},
		{"a cliff pays less than that", "GS..C", world.Rewards{Step: -1, Cliff: 1}, nil},
		{"one start is walled in", "S#SG", world.Rewards{Step: -1}, exact.ErrEndlessLoss},
		{"a pocket that no game visits", ".#SG", world.Rewards{Step: -1}, nil},
	} {
		rules := testkit.Map(test.rows).Rules
		rules.Rewards = test.rewards
		if _, err := exact.Solve(world.New(rules), 1, nil); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestLargeJobsPauseAndStop(t *testing.T) {
	level := testkit.Must(levels.RandomLake(40, 40, 0.1, 1))
	level.SuccessRate = 0.8
	w, pauses := world.New(level.Rules), 0
	paused := testkit.Must(exact.Solve(w, 0.99, func() bool { pauses++; return true }))
	if whole, _ := solve(level, 0.99); pauses < 100 || !cmp.Equal(paused.Q.Rows(), whole.Q.Rows()) {
		t.Errorf("%d pauses, or pausing changed the answer", pauses)
	}
	for _, stopAt := range []int{1, 20, 25, 30, pauses} {
		if _, err := exact.Solve(w, 0.99, func() bool { stopAt--; return stopAt > 0 }); !errors.Is(err, exact.ErrStopped) {
			t.Errorf("a stopped job gave %v", err)
		}
	}
}

func TestEveryJobCanBeStoppedAtAnyPause(t *testing.T) {
	level := testkit.Must(levels.RandomLake(24, 24, 0.1, 1))
	level.SuccessRate = 0.8
	level.Rewards.Hole = -1
	w := world.New(level.Rules)
	const limit = 100
	for name, job := range map[string]func(exact.Pause) error{
		"Solve":        func(pause exact.Pause) error { return errorOf(exact.Solve(w, 1, pause)) },
		"RandomValues": func(pause exact.Pause) error { return errorOf(exact.RandomValues(w, 1, pause)) },
		"Perfect":      func(pause exact.Pause) error { return errorOf(exact.Perfect(w, limit, pause)) },
		"PerfectRoute": func(pause exact.Pause) error { return errorOf(exact.PerfectRoute(w, limit, pause)) },
		"Evaluate":     func(pause exact.Pause) error { return errorOf(exact.Evaluate(w, make([]int, 24*24), limit, pause)) },
	} {
		for stopAt := 1; ; stopAt++ {
			pauses := 0
			err := job(func() bool {
				pauses++
				return pauses < stopAt
			})
			if pauses < stopAt {
				break // it finished first
			}
			if !errors.Is(err, exact.ErrStopped) || pauses > stopAt {
				t.Fatalf("%s, stopped at pause %d, paused %d times and gave %v", name, stopAt, pauses, err)
			}
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestPerfectPlaysPublishedCeilings(t *testing.T) {
	for _, test := range []struct {
		level string
		limit int
		want  float64
	}{{"lake-slippery", 100, 0.744190}, {"lake8-slippery", 200, 0.913220}, {"two-ways", 8, 0.783770}, {"maze", 6, 0}, {"maze", 7, 1}} {
		w := world.New(testkit.Builtin(test.level).Rules)
		if got := testkit.Must(exact.Perfect(w, test.limit, nil)).MostWins; math.Abs(got-test.want) > 5e-7 {
			t.Errorf("%s in %d moves: %v, want %v", test.level, test.limit, got, test.want)
		}
	}
	want := exact.Score{WinRate: 1, EndRate: 1, Return: 1, Moves: 7}
	if got := testkit.Must(exact.Perfect(world.New(testkit.Builtin("maze").Rules), world.MaxStepLimit, nil)); got.Score != want {
		t.Errorf("with time to spare, perfect play dawdles: %+v", got)
	}
}
