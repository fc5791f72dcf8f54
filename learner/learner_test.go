package learner

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
)

func newAgent(t rapid.TB, kind string, states, actions int, s Settings) Agent {
	t.Helper()
	agent, err := New(kind, states, actions, s, 1)
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

func TestTableKeepsItsMaximum(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		actions := rapid.IntRange(1, 9).Draw(t, "actions")
		q := NewTable(1, actions, 0)
		for range 40 {
			q.Set(0, rapid.IntRange(0, actions-1).Draw(t, "action"), float64(rapid.IntRange(-3, 3).Draw(t, "value")))
			if want := slices.Max(q.Row(0)); q.Max(0) != want || q.Best(0) != slices.Index(q.Row(0), want) {
				t.Fatalf("row %v gives maximum %v at %d", q.Row(0), q.Max(0), q.Best(0))
			}
			if tied := slices.Contains(q.Row(0)[q.Best(0)+1:], q.Max(0)); q.leaders[0].alone() == tied {
				t.Fatalf("row %v is taken for tied: %v", q.Row(0), !tied)
			}
		}
	})
}

func TestEachRuleCountsOnItsOwnNextValue(t *testing.T) {
	for _, test := range []struct {
		kind    string
		move    Move
		epsilon float64
		want    float64
	}{
		{"q", Move{}, 1, 2 + 0.5*(1+0.5*8-2)},
		{"q", Move{Truncated: true}, 1, 2 + 0.5*(1+0.5*8-2)},
		{"q", Move{Terminated: true}, 1, 2 + 0.5*(1-2)},
		{"sarsa", Move{Truncated: true}, 0, 2 + 0.5*(1+0.5*8-2)},
		{"sarsa", Move{Terminated: true}, 0, 2 + 0.5*(1-2)},
		{"expected-sarsa", Move{}, 0.5, 2 + 0.5*(1+0.5*(0.75*8+0.25*4)-2)},
		{"double-q", Move{}, 0, 2 + 0.5*(1+0.5*8-2)/2},
	} {
		agent := newAgent(t, test.kind, 2, 2, Settings{Alpha: 0.5, Gamma: 0.5, Epsilon: test.epsilon})
		agent.Mind().Assign(0, 0, 2)
		agent.Mind().Assign(1, 0, 4)
		agent.Mind().Assign(1, 1, 8)
		test.move.Reward, test.move.Next = 1, 1
		if agent.Learn(&test.move); agent.Mind().Q.At(0, 0) != test.want {
			t.Errorf("%s after %+v: got %v, want %v", test.kind, test.move, agent.Mind().Q.At(0, 0), test.want)
		}
	}
}

func TestRecordedUpdateIsTheRule(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(Kinds()).Draw(t, "kind")
		agent := newAgent(t, kind.Name, 4, 3, Settings{Alpha: 0.7, AlphaHold: 2, Gamma: 0.9, Epsilon: 0.3, Lambda: 0.9, Planning: 3})
		state := rapid.IntRange(0, 3)
		for range 30 {
			move := Move{state.Draw(t, "s"), rapid.IntRange(0, 2).Draw(t, "a"), rapid.Float64Range(-1, 1).Draw(t, "r"), state.Draw(t, "next"), rapid.Bool().Draw(t, "end"), false}
			before := agent.Mind().Q.At(move.State, move.Action)
			agent.Learn(&move)
			u := agent.Mind().Last
			if math.Abs(u.Old+u.Alpha*(move.Reward+u.Gamma*u.Next-u.Old)-u.New) > 1e-12 || u.Half == "" && u.Old != before {
				t.Fatalf("%s recorded %+v for %+v, on an entry of %v", kind.Name, u, move, before)
			}
		}
	})
}

func TestSarsaTakesTheActionThatItCountedOn(t *testing.T) {
	agent := newAgent(t, "sarsa", 2, 4, Settings{Alpha: 0.5, Gamma: 1, Epsilon: 1})
	for range 50 {
		agent.Learn(&Move{Next: 1})
		if action, _ := agent.Act(1); action != agent.Mind().Last.NextAction {
			t.Fatalf("counted on %d, took %d", agent.Mind().Last.NextAction, action)
		}
	}
}

func TestTracesReachBackOnlyAlongOneGreedyGame(t *testing.T) {
	for name, test := range map[string]struct {
		between []Move
		want    float64
	}{
		"one game":            {nil, 0.5 * 0.5},
		"another game's move": {[]Move{{State: 3, Next: 1}}, 0},
	} {
		agent := newAgent(t, "q-lambda", 4, 2, Settings{Alpha: 1, Gamma: 0.5, Lambda: 0.5})
		for _, move := range slices.Concat([]Move{{State: 0, Next: 1}}, test.between, []Move{{State: 1, Next: 2, Reward: 1, Terminated: true}}) {
			agent.Learn(&move)
		}
		if got := agent.Mind().Q.At(0, 0); got != test.want {
			t.Errorf("%s: the first move is worth %v, want %v", name, got, test.want)
		}
	}
}

func TestPlannersCountOutcomes(t *testing.T) {
	for _, kind := range []string{"dyna-q", "sweeping"} {
		agent := newAgent(t, kind, 3, 1, Settings{Alpha: 0.5, Gamma: 1, Planning: 60})
		for i := range 100 {
			won := min(1, i%4)
			agent.Learn(&Move{Next: 1 + won, Reward: float64(won), Terminated: true})
		}
		if got := agent.Mind().Q.At(0, 0); math.Abs(got-0.75) > 1e-9 {
			t.Errorf("%s values a move that won 75 times in 100 at %v", kind, got)
		}
	}
}

func TestTiesAreBrokenAtRandom(t *testing.T) {
	for _, tied := range []float64{0, 0.5} { // untouched, and learned
		mind := newAgent(t, "q", 1, 4, Settings{Alpha: 1}).Mind()
		for action, value := range []float64{-1, tied, tied, -1} {
			mind.Assign(0, action, value)
		}
		var counts [4]int
		for range 2000 {
			counts[mind.Exploit(0)]++
			mind.NextGame()
		}
		if counts[1]+counts[2] != 2000 || min(counts[1], counts[2]) < 900 {
			t.Errorf("a tie at %v gave %v", tied, counts)
		}
	}
}

func TestSchedulesFollowTheirFormulas(t *testing.T) {
	mind := newAgent(t, "q", 1, 1, Settings{Alpha: 1, Epsilon: 1, EpsilonMin: 0.01, EpsilonDecay: 0.001}).Mind()
	for game := range 10_000 {
		if want := 0.01 + 0.99*math.Exp(-0.001*float64(game)); math.Abs(mind.Epsilon-want) > 1e-11 {
			t.Fatalf("ε in game %d is %v, want %v", game, mind.Epsilon, want)
		}
		mind.NextGame()
	}
}

func TestQueuePopsInOrder(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		q, sums := newQueue(10), map[int]float64{}
		for _, state := range rapid.SliceOf(rapid.IntRange(0, 9)).Draw(t, "states") {
			by := rapid.Float64Range(0, 1).Draw(t, "by")
			q.raise(state, by)
			sums[state] += by
		}
		last := math.Inf(1)
		for range len(sums) {
			priority := sums[q.pop()]
			if priority > last {
				t.Fatalf("%v came after %v", priority, last)
			}
			last = priority
		}
	})
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, s := range map[string]Settings{
		"alpha is 7": {Alpha: 7}, "alpha is NaN": {Alpha: math.NaN()}, "gamma is -1": {Alpha: 1, Gamma: -1},
		"epsilon_min is 0.5": {Alpha: 1, Epsilon: 0.1, EpsilonMin: 0.5}, "initial is +Inf": {Alpha: 1, Initial: math.Inf(1)},
	} {
		if _, err := New("q", 1, 1, s, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
