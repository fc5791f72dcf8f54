package exact_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func anyTable(t *rapid.T) *mdp.Tabulated {
	if rapid.Bool().Draw(t, "on a grid") {
		return world.New(testkit.AnyWorld(t).Rules).Tabulated
	}
	return mdp.Tabulate(testkit.AnyModel(t))
}

// backUp is the textbook's sum for each of a state's moves.
func backUp(m *mdp.Tabulated, state int, gamma float64, values []float64, pays func(exact.Outcome) float64) []float64 {
	_, actions := m.Size()
	row := make([]float64, actions)
	for action := range row {
		if !m.Legal(state, action) {
			row[action] = math.Inf(-1)
		}
		for _, o := range m.AppendOutcomes(nil, state, action) {
			row[action] += o.Chance * pays(o)
			if !o.Terminated {
				row[action] += o.Chance * gamma * values[o.Next]
			}
		}
	}
	return row
}

func reward(o exact.Outcome) float64 { return o.Reward }

func win(o exact.Outcome) float64 {
	if o.Won {
		return 1
	}
	return 0
}

// induct is backward induction with no short cut, for a policy or for the best moves.
func induct(m *mdp.Tabulated, limit int, policy []int, pays func(exact.Outcome) float64) (mean float64) {
	states, _ := m.Size()
	values := make([]float64, states)
	for range limit {
		next := make([]float64, states)
		for state := range next {
			row := backUp(m, state, 1, values, pays)
			next[state] = slices.Max(row)
			if policy != nil {
				next[state] = row[policy[state]]
			}
		}
		values = next
	}
	for i, start := range m.Starts() {
		mean += m.StartChances()[i] * values[start]
	}
	return mean
}

func wantBellman(t rapid.TB, m *mdp.Tabulated, gamma float64, solution *exact.Solution) {
	values := make([]float64, solution.Q.States())
	for state := range values {
		values[state] = solution.Q.Max(state)
	}
	for _, state := range m.Reachable() {
		for action, want := range backUp(m, state, gamma, values, reward) {
			if got := solution.Q.At(state, action); got != want && !(math.Abs(got-want) < 1e-11*(1+math.Abs(want))) {
				t.Fatalf("action %d in state %d is worth %v, want %v", action, state, got, want)
			}
		}
	}
}

func TestSolutionsSatisfyBellmansEquation(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		m, gamma := anyTable(t), rapid.SampledFrom([]float64{0, 0.5, 0.99, 0.99999}).Draw(t, "gamma")
		wantBellman(t, m, gamma, testkit.Must(exact.Solve(m, gamma, nil)))
	})
}

func TestYardsticksAndScoresAreThoseOfPlainInduction(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		m, limit := anyTable(t), rapid.SampledFrom([]int{1, 3, 20, 300}).Draw(t, "limit")
		policy := testkit.Must(exact.Solve(m, 0.5, nil)).Policy
		perfect, score := testkit.Must(exact.Perfect(m, limit, nil)), testkit.Must(exact.Evaluate(m, policy, limit, nil))
		for i, pair := range [][2]float64{
			{perfect.Return, induct(m, limit, nil, reward)}, {perfect.MostWins, induct(m, limit, nil, win)},
			{testkit.Must(exact.MostWins(m, limit, nil)), induct(m, limit, nil, win)},
			{score.Return, induct(m, limit, policy, reward)}, {score.WinRate, induct(m, limit, policy, win)},
			{score.Moves, induct(m, limit, policy, func(exact.Outcome) float64 { return 1 })},
		} {
			if !(math.Abs(pair[0]-pair[1]) < 1e-8*(1+math.Abs(pair[1]))) {
				t.Fatalf("figure %d is %v, want %v", i, pair[0], pair[1])
			}
		}
	})
}

func TestALargeLakeIsSolvedInFewSweeps(t *testing.T) {
	level := testkit.Must(levels.RandomLake(40, 40, 0.2, 1))
	level.SuccessRate = 0.8
	w := world.New(level.Rules)
	for _, gamma := range []float64{0.9999, 1} {
		pauses := 0
		wantBellman(t, w.Tabulated, gamma, testkit.Must(exact.Solve(w, gamma, func() bool { pauses++; return true })))
		if pauses > 10_000 { // sweeps alone take over ten times as many
			t.Errorf("at γ = %v it paused %d times", gamma, pauses)
		}
	}
}

func TestAtGammaOneDoingNothingBeatsACostlyEnd(t *testing.T) {
	level := testkit.Must(levels.RandomLake(12, 12, 0.1, 1))
	level.SuccessRate, level.Rewards = 0.8, world.Rewards{Goal: -1, Hole: -1}
	if got := testkit.Must(exact.Solve(world.New(level.Rules), 1, nil)).Q.Max(0); got != 0 {
		t.Errorf("the start is worth %v, though one can stay along the shore for ever", got)
	}
}

// tangledGame is too large and too well mixed for elimination, and seldom ends.
func tangledGame(endChance float64) *mdp.Tabulated {
	const states = 4000
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := make([][][]mdp.Outcome, states)
	for state := range outcomes {
		for range 3 {
			move := []mdp.Outcome{{Chance: endChance, Terminated: true}}
			for range 3 {
				move = append(move, mdp.Outcome{Chance: (1 - endChance) / 3, Next: random.IntN(states), Reward: -random.Float64()})
			}
			outcomes[state] = append(outcomes[state], move)
		}
	}
	return mdp.Tabulate(fromStateZero(outcomes))
}

func TestATangledGameIsSolvedHoweverLongItLasts(t *testing.T) {
	m := tangledGame(1e-6)
	for _, gamma := range []float64{0.999999, 1} {
		wantBellman(t, m, gamma, testkit.Must(exact.Solve(m, gamma, nil)))
	}
}

func TestAPolicyIsScoredOverTheLongestStepLimit(t *testing.T) {
	const endChance = 1e-6
	m := tangledGame(endChance)
	states, _ := m.Size()
	score := testkit.Must(exact.Evaluate(m, make([]int, states), world.MaxStepLimit, nil))
	wantEnd := 1 - math.Pow(1-endChance, world.MaxStepLimit)
	if !isClose(score.EndRate, wantEnd) || !isClose(score.Moves, wantEnd/endChance) {
		t.Errorf("got %+v, want %v of the games to end", score, wantEnd)
	}
}

func TestAPolicyMustBeLegal(t *testing.T) {
	m := &testkit.Model{StartStates: []int{0}, Chances: []float64{1}, P: [][][]mdp.Outcome{{nil, {{Chance: 1}}}}}
	_, err := exact.Evaluate(m, []int{0}, 5, nil)
	testkit.WantError(t, err, "action 0 in state 0", "not legal")
}

func TestAtGammaOneACostCannotBePutOffForEver(t *testing.T) {
	loan := &testkit.Model{StartStates: []int{0}, Chances: []float64{1}, P: [][][]mdp.Outcome{
		{{{Chance: 1}}, {{Chance: 1, Next: 1, Reward: 5}}},
		{{{Chance: 1, Reward: -4, Terminated: true}}, nil},
	}}
	if got := testkit.Must(exact.Solve(loan, 1, nil)); got.Q.Max(0) != 1 || got.Policy[0] != 1 {
		t.Errorf("got %v, with the policy %v", got.Q.Rows(), got.Policy)
	}
}
