package checker_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const header = "state,action,reward,next_state,terminated,q\n"

func checkText(level, text string, stated checker.Stated) *checker.Replay {
	return testkit.Must(tables.CheckTrace("a.csv", strings.NewReader(text), checker.Worlds(testkit.Builtin(level)), stated, nil))
}

func logOf(level string, loop student.Loop, seed uint64) string {
	var log strings.Builder
	loop.Trace = &log
	loop.Alpha = 0.3
	loop.Gamma = 0.9
	loop.Episodes = 600
	if level == "cliff" || level == "taxi" {
		loop.Episodes = 60 // their episodes are long
	}
	if loop.Format == "" {
		loop.Format = "%v"
	}
	loop.Train(worldOf(level), seed)
	return log.String()
}

func TestSoundRulesAreReadWithNoSettingsGiven(t *testing.T) {
	for ways, agent := range map[string]string{
		"": "q", "float32": "q", "steady done": "q", "falling": "q", "random-start": "q", "own-rewards": "q", "falling random-start": "q",
		"sarsa": "sarsa", "sarsa falling": "sarsa", "sarsa own-rewards": "sarsa", "expected": "expected-sarsa", "expected steady": "expected-sarsa",
	} {
		t.Run(ways, func(t *testing.T) {
			t.Parallel()
			for seed, level := range strings.Fields("lake lake-slippery cliff taxi lake-slippery") {
				r := checkText(level, logOf(level, student.Loop{Quirks: ways, Initial: float64(seed / 4)}, uint64(seed)), checker.Stated{})
				if r.Verdict != checker.Pass || r.Rule.Agent() != agent || r.Rule.Gamma != 0.9 || r.Rule.Alpha != 0.3 && !strings.Contains(ways, "falling") {
					t.Errorf("on %s: %s %v %v", level, r.Summary(), r.Findings, r.Rule)
				}
			}
		})
	}
}

func TestARoundedLogOfASoundRuleNeverFails(t *testing.T) {
	for _, level := range strings.Fields("lake lake-slippery cliff two-keys blocking-maze") {
		for i, format := range strings.Fields("%.2f %.4f %.3g %.6e") {
			if r := checkText(level, logOf(level, student.Loop{Format: format}, uint64(i)), checker.Stated{Alpha: new(0.3), Gamma: new(0.9)}); r.Verdict == checker.Fail {
				t.Errorf("%s as %s: %s %v", level, format, r.Summary(), r.Findings)
			}
		}
	}
}

func TestEachMistakeIsNamed(t *testing.T) {
	leavesNoMark := map[string][]string{
		"lake-slippery": {"integers", "max-from-zero"},
		"cliff":         {"breaks-first", "only-up"},
	}
	for ways, want := range map[string]string{
		"no-gamma": checker.NoGamma, "no-minus-old": checker.NoMinusOld, "terminal-kept": checker.TerminalKept, "same-action": checker.SameAction,
		"alpha-swapped": checker.AlphaSwapped, "min": checker.WrongNext, "argmax": checker.WrongNext, "own-max": checker.WrongNext,
		"bracket": checker.WrongArithmetic, "flipped": checker.WrongArithmetic, "late": checker.WrongReward, "only-up": checker.NoRule,
		"stuck": checker.StateStuck, "breaks-first": checker.LastMoveLost, "anew": checker.TableAnew, "reversed": checker.EpsilonReversed,
		"integers": checker.Integers, "max-from-zero": checker.WrongNext,
	} {
		t.Run(ways, func(t *testing.T) {
			t.Parallel()
			for _, level := range []string{"lake-slippery", "cliff"} {
				loop := student.Loop{Quirks: ways, Initial: 0.5}
				if slices.Contains(leavesNoMark[level], ways) {
					continue
				}
				r := checkText(level, logOf(level, loop, 1), checker.Stated{Agent: "q", Alpha: new(0.3), Gamma: new(0.9), Initial: &loop.Initial})
				if r.Verdict != checker.Fail || !slices.Equal(ids(r.Findings), []string{want}) {
					t.Errorf("on %s: %s %v %v", level, r.Summary(), r.Findings, r.Rule)
				}
			}
		})
	}
}

func TestAWrongRuleIsSetBesideTheRightOneFromTheMoveWhereTheyPart(t *testing.T) {
	sound, broken := logOf("cliff", student.Loop{}, 1), logOf("cliff", student.Loop{Quirks: "own-max"}, 1)
	parts := 0
	for strings.Split(sound, "\n")[parts] == strings.Split(broken, "\n")[parts] { // the two share their dice
		parts++
	}
	r := checkText("cliff", broken, checker.Stated{})
	want := [][2]string{{"yours", "Q += 0.3 × (r + 0.9 × max Q[state] − Q[state, action])"}, {"Q-learning", "Q += 0.3 × (r + 0.9 × max Q[next_state] − Q[state, action])"}}
	if !slices.Equal(r.RuleLines(), want) || r.FirstWrong != parts || math.IsNaN(r.RightQ) {
		t.Errorf("%v, from move %d and not %d", r.RuleLines(), r.FirstWrong, parts)
	}
}

func TestOurBotRunsTheTermThatWasRead(t *testing.T) {
	for _, ways := range strings.Fields("no-minus-old bracket flipped min max-from-zero same-action") {
		r := checkText("cliff", logOf("cliff", student.Loop{Quirks: ways}, 1), checker.Stated{})
		alpha, gamma := r.Rule.AlphaAndGamma()
		bot := testkit.Must(training.Begin(testkit.Builtin("cliff"), levels.Recipe{Rule: r.Rule.Term(), Values: levels.Values{"alpha": alpha, "gamma": gamma}}, 1))
		for _, m := range r.Moves[:200] {
			bot.PlayHuman(m.Action)
			if math.Abs(bot.Mind.Last.New-m.Q) > 1e-9*math.Abs(m.Q) {
				t.Fatalf("%s as %s gives %v, not %v", ways, r.Rule.Term(), bot.Mind.Last.New, m.Q)
			}
		}
	}
}

func TestGymnasiumsOrderOnTheCliffIsOnlyNoted(t *testing.T) {
	r := checkText("CliffWalking-v1", string(testkit.Must(os.ReadFile("../../files/tables/testdata/traces/sound-on-gymnasiums-cliff.csv"))), checker.Stated{})
	if r.Verdict != checker.Pass || !strings.Contains(r.Notes[0], "Up, Right, Down, Left") {
		t.Error(r.Judgement)
	}
}

func TestATraceWithNothingLearnedIsUnclear(t *testing.T) {
	if r := checkText("lake", header+"0,2,0,1,False,0\n1,1,0,5,True,0", checker.Stated{}); r.Verdict != checker.Unclear || r.Rule != nil {
		t.Error(r.Judgement)
	}
}

func TestMovesThatTheLevelCannotGive(t *testing.T) {
	for line, want := range map[string]string{
		"0,2,0,5,False,0": "cannot lead to state 5", "1,1,0,5,0,0": "terminated is false",
		"5,1,0,9,0,0": "No move is made", "16,0,0,0,0,0": "0 to 15", "0,0,0,-1,0,0": "0 to 15", "0,4,0,0,0,0": "0 to 3", "0,2,nan,1,0,0": "pays 0",
	} {
		r := checkText("lake", header+"0,0,0.0,0,False,0.0\n"+line, checker.Stated{})
		if r.FirstWrong != 2 || r.Findings[0].ID != checker.WrongRules || !strings.Contains(r.Findings[0].Text, want) {
			t.Errorf("%s: %d, %v", line, r.FirstWrong, r.Findings)
		}
	}
}

func FuzzTrace(f *testing.F) {
	f.Add(header + "14,2,1,15,True,1e-1\n13,2,0,14,False,0.009\n14,2,1,15,True,0.19")
	f.Add("state,action,reward,next_state,terminated,q,truncated,first\n0,1,,,,0.5\n0,2,0,1,0,inf,0,1\n1,1,0,5,1,nan,0,0")
	worlds := checker.Worlds(testkit.Builtin("lake"))
	f.Fuzz(func(t *testing.T, text string) {
		for _, level := range [][]*world.World{nil, worlds} {
			r, err := tables.CheckTrace("a", strings.NewReader(text), level, checker.Stated{Agent: "q"}, nil)
			if err != nil {
				return
			}
			r.RuleLines() // it must not panic
			failed := r.Verdict == checker.Fail
			if r.FirstWrong > 0 {
				r.Explain(r.FirstWrong)
			}
			if r.Summary() == "" || failed != (len(r.Findings) > 0) {
				t.Error(r.Judgement)
			}
		}
	})
}
