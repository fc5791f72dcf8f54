package learner

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
)

// anyGame is a whole game, whose moves follow from each other.
func anyGame(t *rapid.T) []Move {
	game := make([]Move, rapid.IntRange(1, 12).Draw(t, "length"))
	for i := range game {
		game[i] = anyMove(t)
		game[i].Terminated, game[i].Guest, game[i].First = false, false, i == 0
		if i > 0 {
			game[i].State = game[i-1].Next
		}
	}
	last := &game[len(game)-1]
	last.Terminated = rapid.Bool().Draw(t, "terminated")
	last.Truncated = !last.Terminated
	return game
}

// returnOf is the textbook's G, summed forwards.
func returnOf(moves []Move, gamma, next float64) (g float64) {
	for k, move := range moves {
		g += math.Pow(gamma, float64(k)) * move.Reward
	}
	if !moves[len(moves)-1].Terminated {
		g += math.Pow(gamma, float64(len(moves))) * next
	}
	return g
}

func wantTable(t *rapid.T, got, want *Table) {
	if !slices.EqualFunc(got.values, want.values, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Fatalf("got %v, want %v", got.Rows(), want.Rows())
	}
}

func TestMonteCarloAveragesFirstVisitReturns(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		agent := newAgent(t, "monte-carlo", 4, 3, Settings{Alpha: 1, AlphaHold: 1, Gamma: 0.9, Initial: 2})
		want := NewTable(4, 3, 2)
		var sums, counts [12]float64
		for range 5 {
			game, seen := anyGame(t), map[int]bool{}
			for _, move := range game {
				wantTable(t, agent.Mind().Q, want) // nothing changes before the end
				agent.Learn(&move)
			}
			rest := want.Max(game[len(game)-1].Next)
			for i, move := range game {
				if entry := want.entry(move.State, move.Action); !seen[entry] {
					seen[entry] = true
					sums[entry] += returnOf(game[i:], 0.9, rest)
					counts[entry]++
					want.Set(move.State, move.Action, sums[entry]/counts[entry])
				}
			}
			wantTable(t, agent.Mind().Q, want)
		}
	})
}

func TestNStepSarsaFollowsTheTextbook(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 6).Draw(t, "n")
		agent, want := newAgent(t, "n-step-sarsa", 4, 3, Settings{Alpha: 0.5, Gamma: 0.9, Initial: 2, N: n}), NewTable(4, 3, 2)
		game := anyGame(t)
		for tau := 1 - n; tau < len(game); tau++ {
			end := min(tau+n, len(game))
			if tau+n <= len(game) {
				agent.Learn(&game[end-1])
			}
			if tau >= 0 {
				// With no ε its next action is a best one. After the end, the value is the one that it saw then.
				s, rest := game[tau], want.Max(game[end-1].Next)
				if end == len(game) {
					rest = agent.Mind().Last.Next
				}
				want.Set(s.State, s.Action, (want.At(s.State, s.Action)+returnOf(game[tau:end], 0.9, rest))/2)
			}
		}
		wantTable(t, agent.Mind().Q, want)
	})
}

func TestOneStepSarsaIsSarsa(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s := busy
		s.N = 1
		plain, stepped := newAgent(t, "sarsa", 4, 3, s), newAgent(t, "n-step-sarsa", 4, 3, s)
		for range 40 {
			move := anyMove(t)
			plain.Learn(&move)
			stepped.Learn(&move)
		}
		if !slices.Equal(plain.Mind().Q.values, stepped.Mind().Q.values) {
			t.Fatalf("%v and %v", plain.Mind().Q.Rows(), stepped.Mind().Q.Rows())
		}
	})
}

func TestAReturnStaysInItsOwnGame(t *testing.T) {
	for _, kind := range []string{"monte-carlo", "n-step-sarsa"} {
		for name, test := range map[string]struct {
			between []Move
			want    float64
		}{
			"one game":               {nil, 0.5},
			"a break in the game":    {[]Move{{State: 3, Next: 1}}, 0},
			"a game given up":        {[]Move{{State: 1, Next: 1, First: true}}, 0},
			"a guest's game between": {[]Move{{State: 1, Action: 1, Next: 2, Reward: -9, Terminated: true, Guest: true}}, 0.5},
		} {
			agent := newAgent(t, kind, 4, 2, Settings{Alpha: 1, Gamma: 0.5, N: 4})
			for _, move := range slices.Concat([]Move{{State: 0, Next: 1}}, test.between, []Move{{State: 1, Next: 2, Reward: 1, Terminated: true}}) {
				agent.Learn(&move)
			}
			if got := agent.Mind().Q.At(0, 0); got != test.want {
				t.Errorf("%s, %s: the first move is worth %v, want %v", kind, name, got, test.want)
			}
		}
	}
}

func TestAnUpdateNamesEveryEntryThatItChanged(t *testing.T) {
	for _, kind := range Kinds() {
		property.Check(t, func(t *rapid.T) {
			agent := newAgent(t, kind.Name, 4, 3, busy)
			for _, move := range slices.Concat(anyGame(t), anyGame(t)) {
				q, u := agent.Mind().Q, &agent.Mind().Last
				before := q.Clone()
				agent.Learn(&move)

				state, action := u.Entry(&move)
				if u.New != q.At(state, action) || u.Waiting > 0 && (len(u.Others) != u.Waiting || !slices.Equal(before.values, q.values)) {
					t.Fatalf("%s recorded %+v, and has %v", kind.Name, u, q.Rows())
				}
				if g := u.Span; g.Moves > 0 && math.Abs(u.Old+u.Alpha*(g.Rewards+g.Discount*u.Next-u.Old)-u.New) > 1e-12 {
					t.Fatalf("%s recorded %+v, which does not add up", kind.Name, u)
				}
				before.Set(state, action, u.New)
				for _, part := range u.Others {
					before.Set(part.State, part.Action, q.At(part.State, part.Action))
				}
				wantTable(t, q, before)
			}
		})
	}
}

func TestDynaQPlusPaysForTheTimeSinceATry(t *testing.T) {
	agent := newAgent(t, "dyna-q-plus", 2, 2, Settings{Alpha: 1, Planning: 200, Kappa: 0.5})
	agent.Learn(&Move{Next: 1, Reward: 1})
	for range 15 {
		agent.Learn(&Move{State: 1, Next: 1})
	}
	q, largest := agent.Mind().Q, agent.Mind().Last.Bonus
	if q.At(0, 0) != 1+0.5*math.Sqrt(15) || q.At(0, 1) != 2 || q.At(1, 0) != 0 || largest.Value() != 2 {
		t.Errorf("after 16 moves it has %v, and its largest bonus is %+v", q.Rows(), largest)
	}

	// A real try replaces the guess that the move stays put and pays nothing.
	agent.Learn(&Move{Action: 1, Next: 1, Reward: -3})
	agent.Learn(&Move{State: 1, Next: 1})
	if q.At(0, 1) != -3+0.5 {
		t.Errorf("one move after its first try, the move is worth %v", q.At(0, 1))
	}
}
