package learner

import (
	"encoding/json"
	"math"
	"reflect"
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
			if tied := slices.Contains(q.Row(0)[q.Best(0)+1:], q.Max(0)); q.best[0].untied() == tied {
				t.Fatalf("row %v is taken for tied: %v", q.Row(0), !tied)
			}
		}
	})
}

func anyMove(t *rapid.T) Move {
	state := rapid.IntRange(0, 3)
	return Move{
		State: state.Draw(t, "s"), Action: rapid.IntRange(0, 2).Draw(t, "a"), Reward: rapid.Float64Range(-1, 1).Draw(t, "r"),
		Next: state.Draw(t, "next"), Terminated: rapid.Bool().Draw(t, "end"), Guest: rapid.Bool().Draw(t, "guest"),
	}
}

var busy = Settings{Alpha: 0.7, AlphaHold: 2, Gamma: 0.9, Epsilon: 0.3, Initial: 1, Lambda: 0.9, Planning: 13, Memory: 3, N: 3, Kappa: 0.01}

func TestTheRecordedEquationIsTheChangeInTheTable(t *testing.T) {
	for _, kind := range Kinds() {
		if kind.WholeEpisodes || kind.UsesN || kind.OnlyPlans || kind.AveragesCounts {
			continue // see path_test.go
		}
		property.Check(t, func(t *rapid.T) {
			agent := newAgent(t, kind.Name, 4, 3, busy)
			for range 40 {
				move, q := anyMove(t), agent.Mind().Q
				before := q.At(move.State, move.Action)
				agent.Learn(&move)
				u, after := agent.Mind().Last, q.At(move.State, move.Action)
				for _, part := range u.Others {
					if part.State == move.State && part.Action == move.Action {
						after -= part.Change
					}
				}
				if u.Old != before || math.Abs(u.New-after) > 1e-12 || math.Abs(before+u.Alpha*(move.Reward+u.Gamma*u.Next-u.Guess)-after) > 1e-12 || u.Half == "" && u.Guess != before {
					t.Fatalf("%s recorded %+v for %+v, which took its entry from %v to %v", kind.Name, u, move, before, after)
				}
			}
		})
	}
}

// Sutton & Barto's Example 6.7: Left leads to many moves that each lose 0.1 on
// average, and Right ends the game at 0.
func TestDoubleQIsNotFooledByTheLuckiestOfManyBadMoves(t *testing.T) {
	lefts := map[string]int{}
	for _, kind := range []string{"q", "double-q"} {
		for seed := range uint64(200) {
			agent, _ := New(kind, 2, 8, Settings{Alpha: 0.1, Gamma: 1, Epsilon: 0.1}, seed)
			for action := 2; action < 8; action++ {
				agent.Mind().Forbid(0, action)
			}
			dice := NewRand(seed, 1)
			for range 100 {
				first, _ := agent.Act(0)
				agent.Learn(&Move{Action: first, Next: 1, Terminated: first == 1})
				if first == 0 {
					lefts[kind]++
					second, _ := agent.Act(1)
					agent.Learn(&Move{State: 1, Action: second, Reward: 4*dice.Float64() - 2.1, Terminated: true})
				}
				agent.Mind().NextGame()
			}
		}
	}
	if lefts["q"] < 2*lefts["double-q"] {
		t.Errorf("of 20,000 games, these went Left: %v", lefts)
	}
}

func TestForbiddenMovesAndAllElseSurviveSaving(t *testing.T) {
	for _, kind := range Kinds() {
		property.Check(t, func(t *rapid.T) {
			first, second := newAgent(t, kind.Name, 4, 4, busy), newAgent(t, kind.Name, 4, 4, busy)
			first.Mind().Forbid(1, 3)
			for range 20 {
				first.Learn(new(anyMove(t)))
			}
			var memory Memory
			saved, _ := Save(first)
			text, err := json.Marshal(saved)
			if err != nil || json.Unmarshal(text, &memory) != nil || Load(second, memory) != nil {
				t.Fatalf("%s does not save and load: %v", kind.Name, err)
			}
			for range 20 {
				move := anyMove(t)
				first.Learn(&move)
				second.Learn(&move)
				want, _ := first.Act(1)
				if got, _ := second.Act(1); got != want || got == 3 || !slices.Equal(first.Mind().Q.values, second.Mind().Q.values) {
					t.Fatalf("%s picks %d, and its copy %d", kind.Name, want, got)
				}
			}
		})
	}
}

func TestSarsaTakesTheActionThatItCountedOn(t *testing.T) {
	agent := newAgent(t, "sarsa", 2, 4, Settings{Alpha: 0.5, Gamma: 1, Epsilon: 1})
	for range 50 {
		agent.Learn(&Move{Next: 1})
		counted := agent.Mind().Last.NextAction
		agent.Learn(&Move{Next: 1, Guest: true})
		if action, _ := agent.Act(1); action != counted {
			t.Fatalf("counted on %d, took %d", counted, action)
		}
	}
}

func TestTracesReachBackOnlyAlongOneGreedyGame(t *testing.T) {
	for name, test := range map[string]struct {
		between []Move
		want    float64
	}{
		"one game":               {nil, 0.5 * 0.5},
		"a break in the game":    {[]Move{{State: 3, Next: 1}}, 0},
		"a game given up":        {[]Move{{State: 1, Next: 1, First: true}}, 0},
		"a guest's game between": {[]Move{{State: 3, Next: 1, Guest: true}, {State: 1, Action: 1, Next: 2, Reward: -1, Terminated: true, Guest: true}}, 0.5 * 0.5},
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
	for _, kind := range []string{"dyna-q", "sweeping", "planner"} {
		agent := newAgent(t, kind, 4, 1, Settings{Alpha: 1, Gamma: 1, Planning: 60, Memory: 1000})
		for i := range 1000 {
			agent.Learn(&Move{Next: 1 + min(1, i%4)})
		}
		for range 1000 {
			agent.Learn(&Move{State: 2, Next: 3, Reward: 1, Terminated: true})
		}
		if got := agent.Mind().Q.At(0, 0); math.Abs(got-0.75) > 0.002 {
			t.Errorf("%s values a move that led to a win 3 times in 4 at %v", kind, got)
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
		}
		if counts[1]+counts[2] != 2000 || min(counts[1], counts[2]) < 900 {
			t.Errorf("a tie at %v gave %v", tied, counts)
		}
	}
}

func TestANaNNeverHangsAct(t *testing.T) {
	for _, kind := range Kinds() {
		for _, epsilon := range []float64{0, 1} {
			agent := newAgent(t, kind.Name, 2, 3, Settings{Alpha: 1, Gamma: 1, Epsilon: epsilon, Planning: 8})
			agent.Mind().Forbid(0, 0)
			agent.Mind().Assign(0, 1, math.NaN())
			for range 20 {
				action, _ := agent.Act(0)
				if action == 0 {
					t.Fatalf("%s took a forbidden move", kind.Name)
				}
				agent.Learn(&Move{Action: action, Reward: math.NaN()})
			}
		}
	}
}

func TestPlanningAgentsFindTheValueOfALoop(t *testing.T) {
	for _, kind := range []string{"dyna-q", "sweeping", "planner"} {
		agent := newAgent(t, kind, 2, 1, Settings{Alpha: 1, Gamma: 0.9, Planning: 500})
		agent.Learn(&Move{State: 1, Next: 0})
		agent.Learn(&Move{Next: 1, Reward: 1})
		if got := agent.Mind().Q.At(0, 0); math.Abs(got-1/(1-0.81)) > 1e-6 {
			t.Errorf("%s has %v", kind, got)
		}
	}
}

func TestEachStopOfThePlannersDialPlansMore(t *testing.T) {
	dial, _ := ParameterNamed("planning")
	fewer := -1
	for _, stop := range dial.Stops {
		agent, replays := newAgent(t, "planner", 1, 4, Settings{Alpha: 1, Planning: int(stop)}), 0
		for range 80 {
			agent.Learn(&Move{})
			replays += agent.Mind().Last.Extra
		}
		if replays <= fewer {
			t.Errorf("at %v it replays %d moves, and %d at the stop before", stop, replays, fewer)
		}
		fewer = replays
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
		q, sums := newPriorityQueue(10), map[int]float64{}
		for _, state := range rapid.SliceOf(rapid.IntRange(0, 9)).Draw(t, "states") {
			by := rapid.Float64Range(0, 1).Draw(t, "by")
			q.push(state, by)
			sums[state] = max(sums[state], by)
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

func TestAMoveThatIsForbiddenAfterItWasLearnedStaysForbidden(t *testing.T) {
	for _, kind := range Kinds() {
		property.Check(t, func(t *rapid.T) {
			agent := newAgent(t, kind.Name, 4, 3, busy)
			mind := agent.Mind()
			state := 0
			step := func() (action int) {
				action, _ = agent.Act(state)
				move := anyMove(t)
				move.State = state
				move.Action = action
				move.Guest = false
				agent.Learn(&move)
				state = move.Next
				return action
			}
			for range 20 {
				step()
			}
			bannedState := rapid.IntRange(0, 3).Draw(t, "banned state")
			bannedAction := rapid.IntRange(0, 2).Draw(t, "banned action")
			mind.Forbid(bannedState, bannedAction)

			for range 20 {
				from := state
				if action := step(); from == bannedState && action == bannedAction {
					t.Fatalf("%s took the forbidden move", kind.Name)
				}
				for entry, value := range mind.Q.values {
					banned := entry == mind.Q.entry(bannedState, bannedAction)
					if math.IsNaN(value) || math.IsInf(value, 0) != banned {
						t.Fatalf("%s has %v", kind.Name, mind.Q.Rows())
					}
				}
				if slices.ContainsFunc(mind.Last.Others, func(p Part) bool { return math.IsNaN(p.Change) }) {
					t.Fatalf("%s recorded %+v", kind.Name, mind.Last)
				}
			}
		})
	}
}

func TestAModelTakesAStateWithNoMoveLeftForAnEnding(t *testing.T) {
	for _, kind := range []string{"dyna-q", "dyna-q-plus", "sweeping", "planner"} {
		agent := newAgent(t, kind, 3, 1, Settings{Alpha: 1, Gamma: 0.5, Planning: 50})
		agent.Learn(&Move{State: 2, Reward: 8, Terminated: true})
		agent.Learn(&Move{State: 1, Next: 2, Reward: 2})
		agent.Mind().Forbid(2, 0)
		agent.Learn(&Move{State: 0, Next: 1})
		if got := agent.Mind().Q.At(0, 0); math.IsNaN(got) || math.IsInf(got, 0) {
			t.Errorf("%s has %v", kind, agent.Mind().Q.Rows())
		}
	}
}

func TestAnotherRuleIsNotHeldToTheActionThatTheLastOneChose(t *testing.T) {
	settings := Settings{Alpha: 0.5, Gamma: 0.9, Epsilon: 1, Rule: "r + gamma*chosen - old"}
	agent := newAgent(t, "custom", 1, 4, settings)
	agent.Learn(&Move{})
	settings.Rule = QTerm
	if err := agent.Mind().Tune(settings); err != nil {
		t.Fatal(err)
	}
	for range 100 {
		action, _ := agent.Act(0)
		agent.Learn(&Move{Action: action})
	}
	if visits := agent.Mind().Visits; slices.Min(visits) < 10 {
		t.Errorf("100 random actions were %v", visits)
	}
}

// helped is Q-learning as a user writes it, with Update.
type helped struct{ Base }

func (a *helped) Learn(move *Move) { a.Update(move, a.Q.Best(move.Next), a.Q.Max(move.Next)) }

func TestUpdateGivesTheBitsAndTheRecordOfTheWrittenOutSum(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		ours := newAgent(t, "q", 4, 3, busy)
		theirs, _ := Kind{Make: func(base Base) Agent { return &helped{base} }}.New(4, 3, busy, 1)
		for range 40 {
			move := anyMove(t)
			ours.Learn(&move)
			theirs.Learn(&move)
			if !reflect.DeepEqual(ours.Mind().Last, theirs.Mind().Last) || !slices.Equal(ours.Mind().Q.values, theirs.Mind().Q.values) {
				t.Fatalf("q.go has %+v, and Update %+v", ours.Mind().Last, theirs.Mind().Last)
			}
		}
	})
}
