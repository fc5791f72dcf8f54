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
	"github.com/qmaze/qmaze/levels/world"
)

func worldOf(name string) *world.World { return world.New(testkit.Builtin(name).Rules) }

func check(level string, rows [][]float64, gamma *float64) checker.Report {
	return checker.New(testkit.Builtin(level), checker.Stated{Gamma: gamma}, nil).Check(checker.Table{Rows: rows})
}

func ids(findings []checker.Finding) (list []string) {
	for _, finding := range findings {
		list = append(list, finding.ID)
	}
	return list
}

func trueRows(level string, gamma float64) [][]float64 {
	return testkit.Must(coach.FindTrueValues(worldOf(level), gamma, nil)).Q.Rows()
}

func TestASoundTableNeverFails(t *testing.T) {
	for _, level := range strings.Fields("lake lake-slippery cliff four-by-three bridge coins") {
		for i, ways := range []string{"", "sarsa", "expected", "random-start", "own-rewards", "falling", "float32 steady"} {
			for _, games := range []int{3, 30, 1000} {
				loop := student.Loop{Quirks: ways, Alpha: []float64{0.1, 0.5, 1}[i%3], Gamma: 0.95, Initial: float64(i % 2), Episodes: games}
				if r := check(level, loop.Train(worldOf(level), 1), &loop.Gamma); r.Verdict == checker.Fail {
					t.Errorf("%q on %s after %d games: %v", ways, level, games, r.Findings)
				}
			}
		}
	}
}

func TestATableThatPlaysWellPassesAtAnyScaleAndInAnyOrder(t *testing.T) {
	for _, level := range strings.Fields("lake lake-slippery cliff taxi") {
		scaled, reversed := trueRows(level, 0.99), trueRows(level, 0.99)
		for state, row := range scaled {
			for action := range row {
				row[action] = 1e9*row[action] + 7
			}
			slices.Reverse(reversed[state])
		}
		if a, b := check(level, scaled, nil), check(level, reversed, nil); a.Verdict != checker.Pass || b.Verdict != checker.Pass || len(b.Notes) != 1 {
			t.Error(level, a.Judgement, b.Judgement)
		}
	}
}

func TestAMaskedTaxiIsScoredWithItsMask(t *testing.T) {
	for _, barred := range []float64{0, math.Inf(-1)} {
		w, rows := worldOf("taxi"), trueRows("taxi", 0.9)
		for _, state := range w.Reachable() {
			for action := range rows[state] {
				if coach.IntendedOutcome(w, state, action).Next == state {
					rows[state][action] = barred
				}
			}
		}
		if r := check("taxi", rows, nil); r.Verdict != checker.Pass || math.Abs(r.Score.Return-7.93) > 0.01 {
			t.Error(barred, r.Score, r.Judgement)
		}
	}
}

func TestAMaskDoesNotPlayForATableOfTies(t *testing.T) {
	rows := [][]float64{{0, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 0}} // the start has learned nothing
	r := checker.New(testkit.Map("SFG"), checker.Stated{}, nil).Check(checker.Table{Rows: rows})
	if r.Verdict != checker.Unclear {
		t.Error(r.Score, r.Judgement)
	}
}

func TestATableThatPlaysBadlyFailsOnlyOnProof(t *testing.T) {
	for ways, want := range map[string]checker.Verdict{"no-minus-old": checker.Fail, "max-from-zero": checker.Unclear, "own-max": checker.Unclear} {
		if r := check("cliff", student.Loop{Quirks: ways, Alpha: 0.5, Gamma: 0.9, Episodes: 300}.Train(worldOf("cliff"), 1), nil); r.Verdict != want {
			t.Error(ways, r.Judgement, r.Score)
		}
	}
	rows := trueRows("lake", 0.9)
	for _, row := range rows {
		copy(row, slices.Repeat([]float64{math.NaN()}, 4))
	}
	if r := check("lake", rows, nil); !slices.Equal(ids(r.Findings), []string{checker.ImpossibleValues}) || !strings.Contains(r.Findings[0].Text, "holds nan") || r.MaxError != nil {
		t.Error(r.Judgement)
	}
	if r := check("discount", trueRows("discount", 0.2), new(0.9)); !slices.Equal(ids(r.Findings), []string{checker.OtherGamma}) && r.Verdict != checker.Pass {
		t.Error(r.Judgement)
	}
}

func TestTrueValuesShowTheirGamma(t *testing.T) {
	for _, level := range strings.Fields("maze lake-slippery lake8-slippery cliff gridworld taxi two-keys") {
		for _, gamma := range []float64{0.9, 0.975, 0.99} {
			if r := check(level, trueRows(level, gamma), nil); r.Gamma != gamma || *r.MaxError > 1e-9 || len(r.Wrong) > 0 || r.Verdict != checker.Pass {
				t.Errorf("%s at %v: %s %s %v", level, gamma, r.GammaLine(), r.ErrorLine(), r.Judgement)
			}
		}
	}
}

func TestWrongChoicesComeCostliestFirst(t *testing.T) {
	rows := trueRows("lake", 0.9)
	rows[0][world.Left], rows[9][world.Up] = 0.6, 0.95 // a wasted move, and a fall
	r := check("lake", rows, new(0.9))
	if len(r.Wrong) != 2 || r.Wrong[0].State != 9 || math.Abs(r.Wrong[0].Cost-0.81) > 1e-9 || r.Wrong[1].State != 0 || *r.MaxError != 0.95 || r.Score.WinRate != 0 {
		t.Errorf("%+v, %s", r.Wrong, r.ErrorLine())
	}
}

func TestATableForAnotherLevelOrTheOtherIceIsToldSo(t *testing.T) {
	for _, c := range [][3]string{{"lake-slippery", "lake", "is_slippery=True"}, {"lake", "lake-slippery", "is_slippery=False"}, {"lake", "small-gridworld", "the level lake"}} {
		if r := check(c[1], trueRows(c[0], 0.99), nil); r.Verdict != checker.Unclear || !strings.Contains(strings.Join(r.Notes, " "), c[2]) {
			t.Error(c, r.Judgement)
		}
	}
}

func TestATableThatPlaysWellFailsIfItHoldsInfinity(t *testing.T) {
	const offThePath = 3 // the top right corner of the lake
	rows := trueRows("lake", 0.9)
	rows[offThePath][world.Left] = math.Inf(1)
	r := check("lake", rows, nil)
	if !slices.Equal(ids(r.Findings), []string{checker.ImpossibleValues}) || strings.Contains(r.Summary(), "badly") {
		t.Error(r.Judgement, r.Summary())
	}
	if drawn := r.Drawable().At(offThePath, world.Left); !math.IsNaN(drawn) {
		t.Errorf("it is drawn as %v", drawn)
	}
}
