package checker_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func checkStated(level string, table checker.Table, stated checker.Stated) checker.Report {
	return checker.New(testkit.Builtin(level), stated, nil).Check(table)
}

// changed returns a copy of some rows, with each value passed through a function.
func changed(rows [][]float64, change func(value float64) float64) [][]float64 {
	var result [][]float64
	for _, row := range rows {
		row = slices.Clone(row)
		for action := range row {
			row[action] = change(row[action])
		}
		result = append(result, row)
	}
	return result
}

func TestNoAgentsTableFailsEvenWhenTwoAreAddedUp(t *testing.T) {
	const gamma = 0.9
	for _, name := range strings.Fields("lake lake-slippery cliff maze") {
		level := testkit.Builtin(name)
		for _, initial := range []float64{0, 1, 10} {
			judge := checker.New(level, checker.Stated{Gamma: new(gamma), Initial: &initial}, nil)
			for _, agent := range strings.Fields("q sarsa expected-sarsa double-q monte-carlo n-step-sarsa q-lambda dyna-q dyna-q-plus") {
				values := levels.Values{"gamma": gamma, "initial": initial, "kappa": 0.01}
				run := testkit.Must(training.Begin(level, levels.Recipe{Agent: agent, Values: values}, 1))
				for _, moves := range []int{30, 300, 3000} {
					run.Train(moves, func() bool { return false })
					rows := run.Mind.Q.Rows()
					if agent == "double-q" {
						rows = changed(rows, func(value float64) float64 { return 2 * value })
					}
					if r := judge.Check(checker.Table{Rows: rows}); r.Verdict == checker.Fail {
						t.Errorf("%s on %s from %v, after %d moves: %v", agent, name, initial, run.Steps(), r.Findings)
					}
				}
			}
		}
	}
}

func TestInitialValuesAndRewardsOfOnesOwnNeverFail(t *testing.T) {
	for _, name := range strings.Fields("lake lake-slippery cliff") {
		unstated := checker.New(testkit.Builtin(name), checker.Stated{Gamma: new(0.9)}, nil)
		fromZero := checker.New(testkit.Builtin(name), checker.Stated{Gamma: new(0.9), Initial: new(0.0)}, nil)
		for _, games := range []int{1, 5, 30, 200} {
			for seed := range uint64(5) {
				for _, alpha := range []float64{0.1, 1} {
					loop := student.Loop{Alpha: alpha, Gamma: 0.9, Episodes: games}
					for _, prize := range []float64{10, 1e5} {
						rules := testkit.Builtin(name).Rules
						rules.Rewards.Goal = prize
						rules.Rewards.Hole = -prize
						if r := fromZero.Check(checker.Table{Rows: loop.Train(world.New(rules), seed)}); r.Verdict == checker.Fail {
							t.Errorf("%s, a prize of %v, %+v: %v", name, prize, loop, r.Findings)
						}
					}
					for _, loop.Initial = range []float64{10, 1e6} { // 10 is the lake's reward ÷ (1 − γ)
						if r := unstated.Check(checker.Table{Rows: loop.Train(worldOf(name), seed)}); r.Verdict == checker.Fail {
							t.Errorf("%s, %+v: %v", name, loop, r.Findings)
						}
					}
				}
			}
		}
	}
}

func TestAMaskOfAnySizeIsNoRunaway(t *testing.T) {
	for _, barred := range []float64{-1e9, math.Inf(-1)} {
		rows := student.Loop{Alpha: 0.1, Gamma: 0.9, Episodes: 2}.Train(worldOf("lake"), 1)
		rows[1][world.Down] = barred // into a hole
		if r := check("lake", rows, nil); r.Verdict != checker.Unclear {
			t.Error(barred, r.Judgement)
		}
	}
}

func TestAValueAboveWhatTheStatedInitialValueAllowsFails(t *testing.T) {
	for _, level := range strings.Fields("lake lake-slippery") {
		argmax := student.Loop{Quirks: "argmax", Alpha: 0.1, Gamma: 0.9, Initial: 0, Episodes: 1000}.Train(worldOf(level), 1)
		argmax[0][world.Up] = 2.68
		flat := changed(argmax, func(float64) float64 { return 2.68 })
		for _, rows := range [][][]float64{argmax, flat} {
			table := checker.Table{Rows: rows}
			if r := checkStated(level, table, checker.Stated{Initial: new(0.0)}); !slices.Equal(ids(r.Findings), []string{checker.ImpossibleValues}) {
				t.Error(level, r.Judgement)
			}
			for _, initial := range []*float64{nil, new(3.0)} {
				if r := checkStated(level, table, checker.Stated{Initial: initial}); r.Verdict != checker.Unclear {
					t.Error(level, r.Judgement)
				}
			}
		}
	}
}

func TestATerminalRowThatIsCountedOnFails(t *testing.T) {
	rows := student.Loop{Quirks: "terminal-kept", Alpha: 0.5, Gamma: 0.9, Initial: 0.5, Episodes: 2000}.Train(worldOf("lake"), 1)
	rows[0][world.Left] = 6 // so that it plays badly
	if r := check("lake", rows, new(0.9)); !slices.Equal(ids(r.Findings), []string{checker.TerminalRows}) {
		t.Error(r.Judgement)
	}
}

func TestWholeValuesFailOnlyIfTheyWereRounded(t *testing.T) {
	for _, quirks := range []string{"", "sarsa"} {
		for _, games := range []int{1, 3, 10} {
			rows := student.Loop{Quirks: quirks, Alpha: 1, Gamma: 1, Episodes: games}.Train(worldOf("cliff"), 1)
			for _, integers := range []bool{false, true} {
				if r := checkStated("cliff", checker.Table{Rows: rows, Integers: integers}, checker.Stated{}); r.Verdict == checker.Fail {
					t.Errorf("%q, %d games: %v", quirks, games, r.Findings)
				}
			}
		}
	}

	blank := changed(trueRows("cliff", 0.9), func(float64) float64 { return 0 })
	rounded := changed(blank, math.Trunc)
	for i, fall := range []float64{-10, -19, -27} { // at α = 0.1, where a step's −0.1 becomes 0
		rounded[25+i][world.Down] = fall
	}
	for name, c := range map[string]struct {
		table checker.Table
		want  []string
	}{
		"blank, of integers":  {checker.Table{Rows: blank, Integers: true}, []string{checker.Integers}},
		"blank, of no type":   {checker.Table{Rows: blank}, nil},
		"rounded, of no type": {checker.Table{Rows: rounded}, []string{checker.Integers}},
	} {
		if r := checkStated("cliff", c.table, checker.Stated{}); !slices.Equal(ids(r.Findings), c.want) {
			t.Error(name, r.Judgement)
		}
	}
}

func TestATableThatAlwaysLosesNeverPasses(t *testing.T) {
	// At γ = 0 the true values themselves never reach the goal.
	if r := check("cliff", trueRows("cliff", 0), new(0.0)); r.Verdict == checker.Pass {
		t.Error("at γ = 0:", r.Score)
	}
	tooShort := testkit.Must(testkit.Builtin("lake").Override(nil, new(3)))
	if r := checker.New(tooShort, checker.Stated{}, nil).Check(checker.Table{Rows: trueRows("lake", 0.9)}); r.Verdict == checker.Pass {
		t.Error("with too few moves:", r.Score)
	}

	reversed := trueRows("lake", 0.9)
	for _, row := range reversed {
		slices.Reverse(row)
	}
	if r := checkStated("lake", checker.Table{Rows: reversed, Order: checker.OrderNamed}, checker.Stated{}); r.Verdict == checker.Pass {
		t.Error("with named actions:", r.Notes)
	}
	random := rand.New(rand.NewPCG(1, 1))
	judge := checker.New(testkit.Builtin("lake"), checker.Stated{}, nil)
	for range 1000 {
		r := judge.Check(checker.Table{Rows: changed(reversed, func(float64) float64 { return random.Float64() })})
		if r.Verdict == checker.Pass && len(r.Notes) > 0 {
			t.Error("a random table passes in another reading:", r.Notes)
		}
	}
}

func TestNaNWhereNothingWasTriedNeverFails(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range strings.Fields("lake lake-slippery cliff") {
		judge := checker.New(testkit.Builtin(name), checker.Stated{Gamma: new(0.9), Initial: new(0.0)}, nil)
		sound := trueRows(name, 0.9)
		for _, untried := range []float64{0.1, 0.5, 0.8} {
			for range 20 {
				rows := changed(sound, func(value float64) float64 {
					if random.Float64() < untried {
						return math.NaN()
					}
					return value
				})
				if r := judge.Check(checker.Table{Rows: rows}); r.Verdict == checker.Fail {
					t.Error(name, r.Findings)
				}
			}
		}
	}
}

func TestAMoveThatHoldsNaNIsNeverChosen(t *testing.T) {
	rows := trueRows("lake", 0.9)
	rows[0][world.Left] = math.NaN()
	r := check("lake", rows, nil)
	if r.Verdict != checker.Pass || !strings.Contains(strings.Join(r.Notes, " "), "nanargmax") {
		t.Error(r.Judgement)
	}
	if drawn := r.Drawable().At(0, world.Left); !math.IsNaN(drawn) {
		t.Errorf("it is drawn as %v", drawn)
	}
}
