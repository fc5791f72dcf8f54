package checker_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func worldOf(name string) *world.World { return world.New(testkit.Builtin(name).Rules) }

func check(w *world.World, rows [][]float64, gamma *float64) checker.Report {
	return checker.New(w, checker.Stated{Gamma: gamma}, nil).Check(checker.Table{Rows: rows})
}

func ids(findings []checker.Finding) (list []string) {
	for _, finding := range findings {
		list = append(list, finding.ID)
	}
	return list
}

func trueRows(w *world.World, gamma float64) [][]float64 {
	return testkit.Must(coach.FindTrueValues(w, gamma, nil)).Q.Rows()
}

func TestBrokenLoopsAreNamed(t *testing.T) {
	for _, c := range []struct {
		want, levels string
		loop         student.Loop
	}{
		{checker.AllZero, "lake lake-slippery", student.Loop{Mistake: "first-max"}},
		{checker.Unexplored, "lake-slippery", student.Loop{Mistake: "greedy-soon"}},
		{checker.ImpossibleValues, "lake lake-slippery cliff", student.Loop{Mistake: "no-minus-old"}},
		{checker.TerminalRows, "lake lake-slippery cliff", student.Loop{Mistake: "terminal-kept", Initial: 1}},
		{checker.OtherGamma, "lake cliff", student.Loop{Mistake: "no-gamma"}},
		{checker.ActionOrder, "lake lake-slippery cliff", student.Loop{Mistake: "action-order"}},
		{checker.Integers, "cliff", student.Loop{Mistake: "integers"}},
	} {
		c.loop.Alpha, c.loop.Gamma, c.loop.Games = 0.1, 0.95, 3000
		for name := range strings.FieldsSeq(c.levels) {
			w, named := worldOf(name), 0
			for seed := range uint64(10) {
				if slices.Contains(ids(check(w, c.loop.Train(w, seed), &c.loop.Gamma).Findings), c.want) {
					named++
				}
			}
			if named < 7 {
				t.Errorf("%s on %s: named on %d seeds of 10", c.want, name, named)
			}
		}
	}
}

func TestWholeNumbersAloneAreNoMistake(t *testing.T) {
	w := worldOf("cliff")
	for _, alpha := range []float64{0.1, 1} {
		if r := check(w, student.Loop{Alpha: alpha, Gamma: 1, Games: 3000}.Train(w, 1), new(1.0)); len(r.Findings) > 0 {
			t.Errorf("α = %v: %v", alpha, r.Findings)
		}
	}
}

func TestOurOwnBotsAreNotAccused(t *testing.T) {
	for _, name := range strings.Fields("maze lake lake-slippery lake8 cliff windy dyna-maze four-by-three coins taxi") {
		for _, games := range []int{1, 10, 100, 1000} {
			run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: &games}, 1)
			if findings := check(run.World, run.Mind.Q.Rows(), &run.Mind.Settings.Gamma).Findings; slices.ContainsFunc(findings, checker.Finding.Bug) {
				t.Errorf("%s after %d games: %v", name, games, findings)
			}
		}
	}
}

func TestTrueValuesShowTheirGamma(t *testing.T) {
	for _, name := range strings.Fields("maze lake-slippery lake8-slippery cliff gridworld taxi two-keys") {
		for _, gamma := range []float64{0.9, 0.975, 0.99} {
			w := worldOf(name)
			r := check(w, trueRows(w, gamma), nil)
			if r.Fit == nil || !r.Fit.Settled || r.Gamma != gamma || *r.MaxError > 1e-9 || len(r.Wrong)+len(r.Findings) > 0 {
				t.Errorf("%s at %v: %s %s %v", name, gamma, r.GammaLine(), r.ErrorLine(), r.Findings)
			}
			if got := ids(check(w, trueRows(w, gamma), new(0.95)).Findings); !slices.Equal(got, []string{checker.OtherGamma}) {
				t.Errorf("%s at %v, said to be 0.95: %v", name, gamma, got)
			}
		}
	}
}

func TestWrongChoicesComeCostliestFirst(t *testing.T) {
	w := worldOf("lake")
	rows := trueRows(w, 0.9)
	rows[0][world.Left], rows[9][world.Up] = 0.6, 0.95 // a wasted move, and a fall
	r := check(w, rows, new(0.9))
	if len(r.Wrong) != 2 || r.Wrong[0].State != 9 || math.Abs(r.Wrong[0].Cost-0.81) > 1e-9 || r.Wrong[1].State != 0 || *r.MaxError != 0.95 || r.Score.WinRate != 0 {
		t.Errorf("%+v, %s", r.Wrong, r.ErrorLine())
	}
}

func TestValuesThatAreNotNumbersAreImpossible(t *testing.T) {
	w := worldOf("lake-slippery")
	for _, value := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300} {
		rows := trueRows(w, 0.9)
		rows[4][1] = value
		if r := check(w, rows, nil); !slices.Equal(ids(r.Findings), []string{checker.ImpossibleValues}) || r.MaxError != nil {
			t.Errorf("%v: %v", value, r.Findings)
		}
	}
}

func TestATableForTheOtherIceIsToldSo(t *testing.T) {
	firm, slippery := worldOf("lake"), worldOf("lake-slippery")
	for _, c := range []struct {
		trained, checked *world.World
		want             string
	}{{slippery, firm, "is_slippery=True"}, {firm, slippery, "is_slippery=False"}, {firm, firm, ""}, {slippery, slippery, ""}} {
		if r := check(c.checked, trueRows(c.trained, 0.99), nil); !strings.Contains(r.Note, c.want) || c.want == "" && r.Note != "" {
			t.Errorf("the note is %q, with %v; want %q", r.Note, r.Findings, c.want)
		}
	}
}
