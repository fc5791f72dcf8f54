package checker_test

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const samples = "../../files/tables/testdata/traces/"

// program is a training run as the Python package's Watch would see it.
type program struct {
	level    string
	agent    string
	settings learner.Settings
	moves    int
	seed     uint64
	// learn, if not nil, stands in for the agent's Learn. It is told the move's number, from 1.
	learn func(agent learner.Agent, move *learner.Move, number int)
}

var usual = learner.Settings{Alpha: 0.3, Gamma: 0.9, Epsilon: 0.4, EpsilonMin: 0.4, N: 3, Planning: 3, Lambda: 0.8, C: 1}

// lines yields each move, and then each other entry that has changed.
func (p program) lines() iter.Seq2[checker.Line, error] {
	return func(yield func(checker.Line, error) bool) {
		w := worldOf(p.level)
		states, actions := w.Size()
		agent := testkit.Must(learner.New(p.agent, states, actions, p.settings, p.seed))
		q := agent.Mind().Q
		seen := learner.NewTable(states, actions, 0)
		count := 0
		send := func(line checker.Line, state, action int) bool {
			count++
			line.Number = count
			line.State = strconv.Itoa(state)
			line.Action = strconv.Itoa(action)
			line.Q = q.At(state, action)
			line.Places = 17
			line.Digits = 17
			seen.Set(state, action, line.Q)
			return yield(line, nil)
		}

		game := w.NewGame(learner.NewRand(p.seed, 9))
		state := game.Reset()
		first := true
		for number := 1; number <= p.moves || !first; number++ {
			action, _ := agent.Act(state)
			move := *game.Step(action)
			if p.learn == nil {
				agent.Learn(&move)
			} else {
				p.learn(agent, &move, number)
			}
			line := checker.Line{
				IsMove: true, Reward: move.Reward, Next: strconv.Itoa(move.Next),
				Terminated: move.Terminated, Truncated: move.Truncated, First: first,
			}
			if !send(line, state, action) {
				return
			}
			for entry := range states * actions {
				s, a := entry/actions, entry%actions
				if q.At(s, a) != seen.At(s, a) && !send(checker.Line{}, s, a) {
					return
				}
			}
			state = move.Next
			first = move.Over()
			if first {
				agent.Mind().NextGame()
				state = game.Reset()
			}
		}
	}
}

func (p program) check(stated checker.Stated) *checker.Replay {
	return testkit.Must(checker.CheckTrace(p.lines(), checker.Worlds(testkit.Builtin(p.level)), stated, nil))
}

func wantFinding(t *testing.T, r *checker.Replay, id, advice string) {
	t.Helper()
	if !slices.Equal(ids(r.Findings), []string{id}) || !strings.Contains(r.Findings[0].Text, advice) {
		t.Errorf("want %s with %q; got %s %v", id, advice, r.Summary(), r.Judgement)
	}
}

func TestNoTextbookAgentIsAccused(t *testing.T) {
	agents := strings.Fields("q sarsa expected-sarsa double-q monte-carlo n-step-sarsa q-lambda dyna-q dyna-q-plus sweeping ucb")
	property.Check(t, func(t *rapid.T) {
		p := program{
			level:    rapid.SampledFrom([]string{"lake", "lake-slippery", "maze", "four-by-three"}).Draw(t, "level"),
			agent:    rapid.SampledFrom(agents).Draw(t, "agent"),
			settings: usual,
			moves:    rapid.SampledFrom([]int{1, 30, 300, 1500}).Draw(t, "moves"),
			seed:     rapid.Uint64().Draw(t, "seed"),
		}
		p.settings.AlphaHold = rapid.SampledFrom([]float64{0, 1, 20}).Draw(t, "hold")
		stated := rapid.SampledFrom([]checker.Stated{{}, {Agent: p.agent}, {Agent: p.agent, Gamma: new(0.9), Initial: new(0.0)}}).Draw(t, "stated")
		if r := p.check(stated); r.Verdict == checker.Fail {
			t.Fatal(r.Summary(), r.Findings)
		}
	})
}

func TestRulesThatWaitForRewardsAreRecognised(t *testing.T) {
	mean := usual
	mean.Alpha = 1
	mean.AlphaHold = 1
	for want, p := range map[string]program{
		"Q += 0.3 × (G − Q[state, action]), where G is the rewards to the game's end, at γ 0.9":                           {level: "lake", agent: "monte-carlo", settings: usual},
		"Q += 1/n × (G − Q[state, action]), where G is the rewards to the game's end, at γ 0.9":                           {level: "four-by-three", agent: "monte-carlo", settings: mean},
		"Q += 0.3 × (G − Q[state, action]), where G is the next 3 rewards and the value of the move after them, at γ 0.9": {level: "cliff", agent: "n-step-sarsa", settings: usual},
		"Q += 1/n × (r − Q[state, action])": {level: "bandit", agent: "q", settings: mean},
		"Q += 0.3 × (r − Q[state, action])": {level: "bandit", agent: "q", settings: usual},
	} {
		p.moves = 4000
		r := p.check(checker.Stated{})
		if r.Verdict != checker.Pass || r.Rule.String() != want || r.Rule.Agent() != p.agent {
			t.Errorf("%s: %v, %v", want, r.Rule, r.Judgement)
		}
	}
}

func TestAnUnknownRuleIsUnclearUntilAnotherAgentIsStated(t *testing.T) {
	p := program{level: "cliff", agent: "double-q", settings: usual, moves: 4000}
	if r := p.check(checker.Stated{}); r.Verdict != checker.Unclear || !strings.Contains(r.Summary(), "the first that differs from Q-learning") {
		t.Error(r.Summary(), r.Judgement)
	}
	wantFinding(t, p.check(checker.Stated{Agent: "q"}), checker.NoRule, "Q-learning")
}

func TestACorrectProgramOfAnotherKindThanWasSetFails(t *testing.T) {
	for _, pair := range [][2]string{
		{"sarsa", "q"}, {"q", "sarsa"}, {"q", "expected-sarsa"}, {"expected-sarsa", "sarsa"},
		{"monte-carlo", "q"}, {"n-step-sarsa", "sarsa"}, {"q", "dyna-q"}, {"q", "double-q"},
	} {
		r := program{level: "four-by-three", agent: pair[0], settings: usual, moves: 3000}.check(checker.Stated{Agent: pair[1]})
		wantFinding(t, r, checker.OtherAgent, "was set")
	}
}

func TestQLearningThatNeverExploresMayBeSarsa(t *testing.T) {
	greedy := learner.Settings{Alpha: 0.3, Gamma: 0.9}
	if r := (program{level: "windy", agent: "q", settings: greedy, moves: 3000}).check(checker.Stated{Agent: "sarsa"}); r.Verdict == checker.Fail {
		t.Error(r.Findings)
	}
}

func TestTheAdviceFitsTheMistake(t *testing.T) {
	timesDone := func(agent learner.Agent, move *learner.Move, _ int) {
		agent.Mind().Update(move, learner.NoAction, 0)
	}
	r := program{level: "cliff", agent: "q", settings: usual, moves: 2000, learn: timesDone}.check(checker.Stated{})
	wantFinding(t, r, checker.WrongNext, "not by done")

	afterTheLoop := func(agent learner.Agent, move *learner.Move, _ int) {
		if move.Over() {
			agent.Learn(move)
		}
	}
	r = program{level: "four-by-three", agent: "q", settings: usual, moves: 2000, learn: afterTheLoop}.check(checker.Stated{})
	wantFinding(t, r, checker.OnlyLastMove, "inside the loop")
	if r.FirstWrong != 1 {
		t.Errorf("move %d is blamed, though the very first pays and is not learned from", r.FirstWrong)
	}
}

func TestTheRightValueHasTheAlphaOfItsOwnUpdate(t *testing.T) {
	mean := usual
	mean.Alpha = 1
	mean.AlphaHold = 1
	p := program{level: "four-by-three", agent: "q", settings: mean, moves: 3000}
	rightValues := map[int]float64{}
	p.learn = func(agent learner.Agent, move *learner.Move, number int) {
		q := agent.Mind().Q
		best := q.Max(move.Next)
		agent.Mind().Update(move, learner.NoAction, q.At(move.Next, move.Action))
		last := agent.Mind().Last
		rightValues[number] = last.Old + last.Alpha*(move.Reward+0.9*best-last.Old)
	}
	r := p.check(checker.Stated{Agent: "q"})
	wantFinding(t, r, checker.SameAction, "same action")
	if math.Abs(r.RightQ-rightValues[r.FirstWrong]) > 1e-9 {
		t.Errorf("move %d should be %v, not %v", r.FirstWrong, rightValues[r.FirstWrong], r.RightQ)
	}
}

func TestALogThatIsCutOffInItsLastNumberPasses(t *testing.T) {
	log := logOf("cliff", student.Loop{}, 1)
	log = log[:strings.LastIndex(log, ",false,")+len(",false,-1.")]
	if r := checkText("cliff", log, checker.Stated{Agent: "q", Alpha: new(0.3), Gamma: new(0.9)}); r.Verdict != checker.Pass {
		t.Error(r.Judgement)
	}
}

func TestAnUnclearTraceDiffersWhereANextValueIsFirstLeftOut(t *testing.T) {
	log := header + "14,2,1,15,True,0.5\n13,2,0,14,False,0\n14,2,1,15,True,0.75\n14,3,0,10,False,0.35625"
	if r := checkText("lake", log, checker.Stated{}); r.Verdict != checker.Unclear || r.FirstWrong != 2 {
		t.Error(r.Summary(), r.Judgement)
	}
}

func TestAHighSteadyEpsilonIsOnlyNoted(t *testing.T) {
	random := usual
	random.Epsilon = 0.9
	random.EpsilonMin = 0.9
	r := program{level: "cliff", agent: "q", settings: random, moves: 10_000}.check(checker.Stated{Agent: "q"})
	if r.Verdict != checker.Pass || !strings.Contains(strings.Join(r.Notes, " "), "random, from first to last") {
		t.Error(r.Judgement)
	}
}

func TestATableThatNeverChangesMayHaveBeenReplaced(t *testing.T) {
	learnsElsewhere := func(learner.Agent, *learner.Move, int) {}
	r := program{level: "cliff", agent: "q", settings: usual, moves: 500, learn: learnsElsewhere}.check(checker.Stated{Agent: "q"})
	if r.Verdict != checker.Unclear || !strings.Contains(r.Notes[0], "replaced") {
		t.Error(r.Judgement)
	}
}

func TestALongRunIsCheckedToItsEnd(t *testing.T) {
	const breaksAt = 450_000 // in the third stretch
	falling := usual
	falling.Epsilon = 1
	falling.EpsilonMin = 0
	falling.EpsilonDecay = 0.0001
	p := program{level: "four-by-three", agent: "q", settings: falling, moves: breaksAt + 2000}
	if r := p.check(checker.Stated{}); r.Verdict != checker.Pass || r.MoveCount < p.moves || len(r.Notes) > 0 {
		t.Error(r.WhatWasRead(), r.Judgement)
	}

	p.learn = func(agent learner.Agent, move *learner.Move, number int) {
		next := agent.Mind().Q.Max(move.Next)
		if number >= breaksAt {
			next = -next
		}
		agent.Mind().Update(move, learner.NoAction, next)
	}
	r := p.check(checker.Stated{})
	wantFinding(t, r, checker.WrongArithmetic, "subtracted")
	// The first such move may end its episode, and then has no next value to go wrong.
	if r.FirstWrong < breaksAt || r.FirstWrong > breaksAt+1 || !strings.Contains(r.Explain(r.FirstWrong), "should be") {
		t.Error(r.Summary())
	}
}

func TestALogOfSeveralRunsPasses(t *testing.T) {
	log := header
	for seed := range uint64(3) {
		log += strings.TrimPrefix(logOf("cliff", student.Loop{}, seed), header)
	}
	if r := checkText("cliff", log, checker.Stated{Agent: "q"}); r.Verdict != checker.Pass || !slices.Contains(r.Notes, "It begins again with a new table.") {
		t.Error(r.Judgement)
	}
}

func checkSample(t *testing.T, rules, trace string) *checker.Replay {
	t.Helper()
	var worlds []*world.World
	if rules != "" {
		text := string(testkit.Must(os.ReadFile(samples + rules)))
		worlds = checker.Worlds(testkit.Must(levels.ReadAny(rules, strings.NewReader(text))))
	}
	text := string(testkit.Must(os.ReadFile(samples + trace)))
	return testkit.Must(tables.CheckTrace(trace, strings.NewReader(text), worlds, checker.Stated{Agent: "q"}, nil))
}

func TestSoundTracesPassWhereOutcomesShareAStateOrMovesAreIllegal(t *testing.T) {
	for _, name := range []string{"dice", "mask"} {
		if r := checkSample(t, name+".json", name+"-trace.csv"); r.Verdict != checker.Pass {
			t.Error(name, r.Summary(), r.Judgement)
		}
	}
}

func TestStatesAndActionsMayHaveNames(t *testing.T) {
	r := checkSample(t, "", "named-states.csv")
	if r.Verdict != checker.Pass || !strings.HasPrefix(r.Explain(1), "Action east in state hall pays −1 and leads to state study.") {
		t.Error(r.Explain(1), r.Judgement)
	}

	// Python's print writes a tuple with no quotes round it.
	var byCell strings.Builder
	byCell.WriteString(header)
	names := []string{"left", "down", "right", "up"}
	for line, err := range tables.TraceLines("a", strings.NewReader(logOf("lake", student.Loop{}, 1))) {
		if err != nil {
			t.Fatal(err)
		}
		state, next := testkit.Must(strconv.Atoi(line.State)), testkit.Must(strconv.Atoi(line.Next))
		action := names[testkit.Must(strconv.Atoi(line.Action))]
		fmt.Fprintf(&byCell, "(%d, %d),%s,%v,(%d, %d),%t,%v\n", state/4, state%4, action, line.Reward, next/4, next%4, line.Terminated, line.Q)
	}
	if r := checkText("lake", byCell.String(), checker.Stated{}); r.Verdict != checker.Pass {
		t.Error(r.Judgement)
	}

	_, err := tables.CheckTrace("a.csv", strings.NewReader(header+"hall,0,0,0,0,0"), checker.Worlds(testkit.Builtin("lake")), checker.Stated{}, nil)
	testkit.WantError(t, err, "a.csv: line 2", `"hall" is no state of this level`)
}

func TestACheckCanBeGivenUp(t *testing.T) {
	for _, pauses := range []int{0, 3, 30} {
		pause := func() bool {
			pauses--
			return pauses >= 0
		}
		p := program{level: "cliff", agent: "double-q", settings: usual, moves: 3000}
		if _, err := checker.CheckTrace(p.lines(), nil, checker.Stated{}, pause); !errors.Is(err, job.ErrStopped) {
			t.Error(err)
		}
	}
}
