package exact_test

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
)

// fromStateZero returns a game that begins in state 0, with outcomes by state and action.
func fromStateZero(outcomes [][][]mdp.Outcome) *testkit.Model {
	return &testkit.Model{StartStates: []int{0}, Chances: []float64{1}, P: outcomes}
}

func goTo(next int, reward float64) []mdp.Outcome {
	return []mdp.Outcome{{Chance: 1, Next: next, Reward: reward}}
}

func end(reward float64) []mdp.Outcome {
	return []mdp.Outcome{{Chance: 1, Reward: reward, Terminated: true}}
}

// randomWalk steps left or right at a cost of 1, until it falls off either end.
func randomWalk(states int) *testkit.Model {
	outcomes := make([][][]mdp.Outcome, states)
	for state := range outcomes {
		outcomes[state] = [][]mdp.Outcome{{
			{Chance: 0.5, Next: max(state-1, 0), Reward: -1, Terminated: state == 0},
			{Chance: 0.5, Next: min(state+1, states-1), Reward: -1, Terminated: state == states-1},
		}}
	}
	return fromStateZero(outcomes)
}

func isClose(got, want float64) bool {
	if math.IsNaN(want) {
		return math.IsNaN(got)
	}
	return got == want || math.Abs(got-want) <= 1e-9*(1+math.Abs(want))
}

func TestValuesAtGammaOne(t *testing.T) {
	noValue := math.NaN()
	walkLengths := make([]float64, 1000)
	for state := range walkLengths {
		walkLengths[state] = -float64((state + 1) * (1000 - state))
	}
	slowEnd := []mdp.Outcome{{Chance: 1 - 1e-8, Reward: -1}, {Chance: 1e-8, Reward: -1, Terminated: true}}
	fairBet := []mdp.Outcome{{Chance: 0.1, Reward: 3}, {Chance: 0.3, Reward: -1}, {Chance: 0.6}}

	for _, test := range []struct {
		name  string
		model *testkit.Model
		want  []float64
	}{
		{"a long random walk", randomWalk(1000), walkLengths},
		{"a slow end", fromStateZero([][][]mdp.Outcome{{slowEnd}}), []float64{-1e8}},
		{"a slow end or a cheaper loop", fromStateZero([][][]mdp.Outcome{{goTo(0, -0.5), slowEnd}}), []float64{-1e8}},
		{"a fair bet", fromStateZero([][][]mdp.Outcome{{fairBet}}), []float64{0}},
		{"+1 and −1 by turns", fromStateZero([][][]mdp.Outcome{{goTo(1, 1)}, {goTo(0, -1)}}), []float64{0.5, -0.5}},
		{"an unreachable gain", fromStateZero([][][]mdp.Outcome{{end(1), nil}, {goTo(1, 1), end(0)}}), []float64{1, noValue}},
		{"an unreachable loss", fromStateZero([][][]mdp.Outcome{{end(1), nil}, {nil, goTo(1, -1)}}), []float64{1, noValue}},
		{"an unreachable cost", fromStateZero([][][]mdp.Outcome{{end(1)}, {goTo(2, -5)}, {goTo(2, 0)}}), []float64{1, -5, 0}},
	} {
		solution, err := exact.Solve(test.model, 1, nil)
		if err != nil {
			t.Errorf("%s: %v", test.name, err)
			continue
		}
		for state, want := range test.want {
			if got := solution.Q.Max(state); !isClose(got, want) {
				t.Errorf("%s: state %d is worth %v, want %v", test.name, state, got, want)
			}
		}
	}
}

// anyLoopyModel draws a small game with few endings and small whole rewards, so that
// loops of every kind and unreachable parts are common. Its chances are exact in binary.
func anyLoopyModel(t *rapid.T) *mdp.Tabulated {
	states := rapid.IntRange(1, 5).Draw(t, "states")
	rewards := rapid.SampledFrom([][]float64{{0, -1}, {0, 0, 1}, {-1, 1}, {0, 0, -1, -2, 1}, {-1, -2, 2}}).Draw(t, "rewards")
	splits := [][]float64{{1}, {1}, {0.5, 0.5}, {0.25, 0.75}, {0.25, 0.25, 0.25, 0.25}}
	outcomes := make([][][]mdp.Outcome, states)
	for state := range outcomes {
		outcomes[state] = make([][]mdp.Outcome, 2)
		for _, action := range rapid.SampledFrom([][]int{{0, 1}, {0}, {1}}).Draw(t, "legal actions") {
			for _, chance := range rapid.SampledFrom(splits).Draw(t, "chances") {
				outcomes[state][action] = append(outcomes[state][action], mdp.Outcome{
					Chance:     chance,
					Next:       rapid.IntRange(0, states-1).Draw(t, "next"),
					Reward:     rapid.SampledFrom(rewards).Draw(t, "reward"),
					Terminated: rapid.IntRange(0, 5).Draw(t, "ending") == 3,
				})
			}
		}
	}
	if rapid.Bool().Draw(t, "the rest is unreachable") {
		outcomes[0] = [][]mdp.Outcome{end(1), nil}
	}
	return mdp.Tabulate(fromStateZero(outcomes))
}

// mixedPolicy lists, by state, the actions that it picks among with equal chances.
type mixedPolicy [][]int

func legalActions(m *mdp.Tabulated) mixedPolicy {
	states, actions := m.Size()
	legal := make(mixedPolicy, states)
	for state := range legal {
		for action := range actions {
			if m.Legal(state, action) {
				legal[state] = append(legal[state], action)
			}
		}
	}
	return legal
}

// everyPurePolicy lists every way to pick one legal action in each state.
func everyPurePolicy(m *mdp.Tabulated) []mixedPolicy {
	policies := []mixedPolicy{nil}
	for _, legal := range legalActions(m) {
		var longer []mixedPolicy
		for _, policy := range policies {
			for _, action := range legal {
				longer = append(longer, append(slices.Clone(policy), []int{action}))
			}
		}
		policies = longer
	}
	return policies
}

// limitOfValues solves a policy's equations at γ = 1 − 2⁻¹⁰⁰ with 400 bits. A value that
// has a limit is then that limit, and one that has none is returned as infinite.
func limitOfValues(m *mdp.Tabulated, policy mixedPolicy) []float64 {
	number := func(x float64) *big.Float { return big.NewFloat(x).SetPrec(400) }
	product := func(a, b *big.Float) *big.Float { return number(0).Mul(a, b) }
	gamma := number(0).Sub(number(1), number(0x1p-100))
	states := len(policy)
	rows := make([][]*big.Float, states) // of I − γP, with the mean reward last
	for state, actions := range policy {
		row := make([]*big.Float, states+1)
		for i := range row {
			row[i] = number(0)
		}
		row[state] = number(1)
		for _, action := range actions {
			for _, o := range m.AppendOutcomes(nil, state, action) {
				chance := number(o.Chance / float64(len(actions)))
				row[states].Add(row[states], product(chance, number(o.Reward)))
				if !o.Terminated {
					row[o.Next].Sub(row[o.Next], product(chance, gamma))
				}
			}
		}
		rows[state] = row
	}
	for pivot := range rows {
		for other, row := range rows {
			if other == pivot {
				continue
			}
			factor := number(0).Quo(row[pivot], rows[pivot][pivot])
			for i := range row {
				row[i].Sub(row[i], product(factor, rows[pivot][i]))
			}
		}
	}
	values := make([]float64, states)
	for state, row := range rows {
		values[state], _ = number(0).Quo(row[states], row[state]).Float64()
		if math.Abs(values[state]) > 1e15 {
			values[state] *= math.Inf(1)
		}
	}
	return values
}

// bruteForce returns the best of some policies' values for each state, with NaN where
// there is none, and the error that the solver should give.
func bruteForce(m *mdp.Tabulated, policies []mixedPolicy) ([]float64, error) {
	states, _ := m.Size()
	best := slices.Repeat([]float64{math.Inf(-1)}, states)
	for _, policy := range policies {
		for state, value := range limitOfValues(m, policy) {
			best[state] = max(best[state], value)
		}
	}
	// A state that can lead to an endless gain has no value, whatever else it risks.
	for range states {
		for state, actions := range legalActions(m) {
			for _, action := range actions {
				for _, o := range m.AppendOutcomes(nil, state, action) {
					if !o.Terminated && math.IsInf(best[o.Next], 1) {
						best[state] = math.Inf(1)
					}
				}
			}
		}
	}
	var err error
	for _, state := range m.Reachable() {
		if math.IsInf(best[state], 1) {
			return nil, exact.ErrEndlessGain
		}
		if math.IsInf(best[state], -1) {
			err = exact.ErrEndlessLoss
		}
	}
	for state, value := range best {
		if math.IsInf(value, 0) {
			best[state] = math.NaN()
		}
	}
	return best, err
}

func TestAtGammaOneValuesAreTheBestOfEveryPolicy(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		m := anyLoopyModel(t)
		want, wantErr := bruteForce(m, everyPurePolicy(m))
		solution, err := exact.Solve(m, 1, nil)
		if !errors.Is(err, wantErr) {
			t.Fatalf("got the error %v, want %v", err, wantErr)
		}
		if err != nil {
			return
		}
		policy := make(mixedPolicy, len(want))
		for state, action := range solution.Policy {
			if got := solution.Q.Max(state); !isClose(got, want[state]) {
				t.Fatalf("state %d is worth %v, want %v", state, got, want[state])
			}
			if !m.Legal(state, action) {
				t.Fatalf("action %d in state %d is not legal", action, state)
			}
			policy[state] = []int{action}
		}
		for state, got := range limitOfValues(m, policy) {
			if !math.IsNaN(want[state]) && !isClose(got, want[state]) {
				t.Fatalf("from state %d the policy %v gets %v, want %v", state, policy, got, want[state])
			}
		}
	})
}

func TestAtGammaOneRandomValuesAreThoseOfRandomPlay(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		m := anyLoopyModel(t)
		want, wantErr := bruteForce(m, []mixedPolicy{legalActions(m)})
		got, err := exact.RandomValues(m, 1, nil)
		if !errors.Is(err, wantErr) {
			t.Fatalf("got the error %v, want %v", err, wantErr)
		}
		if err == nil && !slices.EqualFunc(got, want, isClose) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSweepsFinishBesideAStateWithNoValue(t *testing.T) {
	model := fromStateZero([][][]mdp.Outcome{
		{end(1), nil},
		{goTo(1, -1), nil},
		{goTo(1, 0), end(2)},
	})
	for method, want := range map[exact.Method][]float64{
		exact.PolicyEvaluation: {1, math.NaN(), math.NaN()},
		exact.ValueIteration:   {1, math.NaN(), 2},
		exact.PolicyIteration:  {1, math.NaN(), 2},
	} {
		s := exact.NewSweeper(model, method, 1)
		err := s.Finish()
		if err != nil || s.CutShort || !slices.EqualFunc(s.V, want, isClose) {
			t.Errorf("%v: got %v and the error %v, want %v", method, s.V, err, want)
		}
		if got := s.Q().Max(2); !isClose(got, want[2]) {
			t.Errorf("%v: the best move of state 2 is worth %v, want %v", method, got, want[2])
		}
	}
}

func TestSlowPolicyEvaluationEndsOnTheExactValues(t *testing.T) {
	s := exact.NewSweeper(randomWalk(1000), exact.PolicyEvaluation, 1)
	err := s.Finish()
	if err != nil || !s.CutShort || !isClose(s.V[499], -500*501) {
		t.Errorf("the middle is worth %v, with the error %v", s.V[499], err)
	}
}
