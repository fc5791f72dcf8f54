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

func wantTable(t *rapid.T, got, want *Table) {
	if !slices.EqualFunc(got.values, want.values, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Fatalf("got %v, want %v", got.Rows(), want.Rows())
	}
}

func TestMonteCarloAtAHoldOfOneIsThePlainMean(t *testing.T) {
	agent := newAgent(t, "monte-carlo", 1, 1, Settings{Alpha: 1, AlphaHold: 1, Initial: 9})
	for _, reward := range []float64{1, 2, 6} {
		agent.Learn(&Move{Reward: reward, Terminated: true})
	}
	if got := agent.Mind().Q.At(0, 0); got != 3 {
		t.Errorf("got %v", got)
	}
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
	for _, kind := range slices.DeleteFunc(Kinds(), func(k Kind) bool { return k.Predicts }) { // those change whole rows
		property.Check(t, func(t *rapid.T) {
			agent := newAgent(t, kind.Name, 4, 3, busy)
			for _, move := range slices.Concat(anyGame(t), anyGame(t)) {
				q, u := agent.Mind().Q, &agent.Mind().Last
				before := q.Clone()
				agent.Learn(&move)

				state, action := u.Entry(&move)
				if !kind.Plans && u.New != q.At(state, action) || u.Waiting > 0 && (len(u.Others) != u.Waiting || !slices.Equal(before.values, q.values)) {
					t.Fatalf("%s recorded %+v, and has %v", kind.Name, u, q.Rows())
				}
				if g := u.Span; g.Moves > 0 && math.Abs(u.Old+u.Alpha*(g.Rewards+g.Discount*u.Next-u.Old)-u.New) > 1e-12 {
					t.Fatalf("%s recorded %+v, which does not add up", kind.Name, u)
				}
				before.Set(state, action, q.At(state, action))
				for _, part := range u.Others {
					before.Set(part.State, part.Action, q.At(part.State, part.Action))
				}
				wantTable(t, q, before)
			}
		})
	}
}
