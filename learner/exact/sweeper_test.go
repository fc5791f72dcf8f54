package exact_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

func swept(w *world.World, method exact.Method, gamma float64, sweeps int) *exact.Sweeper {
	s := exact.NewSweeper(w, method, gamma)
	return testkit.Must(s, s.Run(sweeps))
}

func TestSweepsReproduceTheTextbooksFigures(t *testing.T) {
	for _, c := range []struct {
		figure, level string
		method        exact.Method
		gamma         float64
		sweeps, from  int
		want          []float64
		within        float64
	}{
		{"3.2", "gridworld", exact.PolicyEvaluation, 0.9, 1e6, 0, []float64{3.3, 8.8, 4.4, 5.3, 1.5}, 0.05},
		{"3.2", "gridworld", exact.PolicyEvaluation, 0.9, 1e6, 20, []float64{-1.9, -1.3, -1.2, -1.4, -2}, 0.05},
		{"3.5", "gridworld", exact.ValueIteration, 0.9, 1e6, 0, []float64{22, 24.4, 22, 19.4, 17.5}, 0.05},
		{"3.5", "gridworld", exact.PolicyIteration, 0.9, 1e6, 20, []float64{14.4, 16, 14.4, 13, 11.7}, 0.05},
		{"4.1", "small-gridworld", exact.PolicyEvaluation, 1, 2, 0, []float64{0, -1.75, -2, -2, -1.75, -2, -2, -2}, 0},
		{"4.1", "small-gridworld", exact.PolicyEvaluation, 1, 3, 0, []float64{0, -2.44, -2.94, -3, -2.44, -2.88, -3, -2.94}, 0.0051},
		{"4.1", "small-gridworld", exact.PolicyEvaluation, 1, 10, 0, []float64{0, -6.14, -8.35, -8.97, -6.14, -7.74, -8.43, -8.35}, 0.005},
		{"4.1", "small-gridworld", exact.PolicyEvaluation, 1, 1e6, 0, []float64{0, -14, -20, -22, -14, -18, -20, -20}, 1e-8},
	} {
		s := swept(world.New(testkit.Builtin(c.level).Rules), c.method, c.gamma, c.sweeps)
		for i, want := range c.want {
			if got := s.V[c.from+i]; math.Abs(got-want) > c.within {
				t.Errorf("figure %s, after %d sweeps: state %d has %v, want %v", c.figure, s.Sweeps, c.from+i, got, want)
			}
		}
	}
}

func TestTheGreedyPolicyOfFigure41IsOptimalFromTheThirdSweep(t *testing.T) {
	w := world.New(testkit.Builtin("small-gridworld").Rules)
	truth := testkit.Must(exact.Solve(w, 1, nil))
	optimal := func(s *exact.Sweeper) bool {
		for entry := range 16 * world.Directions {
			if state, action := entry/world.Directions, entry%world.Directions; w.Playable(state) && s.Chooses(state, action) && !truth.Optimal(state, action) {
				return false
			}
		}
		return true
	}
	if optimal(swept(w, exact.PolicyEvaluation, 1, 2)) || !optimal(swept(w, exact.PolicyEvaluation, 1, 3)) {
		t.Error("it is not")
	}
}

func TestBothIterationsEndOnTheTrueValues(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		w, gamma := world.New(testkit.AnyWorld(t).Rules), rapid.SampledFrom([]float64{0, 0.5, 0.9}).Draw(t, "gamma")
		truth := testkit.Must(exact.Solve(w, gamma, nil))
		for _, method := range []exact.Method{exact.ValueIteration, exact.PolicyIteration} {
			s := swept(w, method, gamma, 1e5)
			for state, got := range s.V {
				if want := truth.Q.Max(state); !s.Done || math.Abs(got-want) > 1e-6*(1+s.Highest-s.Lowest) {
					t.Fatalf("%v, after %d sweeps: state %d has %v, want %v", method, s.Sweeps, state, got, want)
				}
			}
		}
	})
}
