package rulesfile_test

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// stateValues returns the true value of each state, at γ = 0.9.
func stateValues(level levels.Level) []float64 {
	q := testkit.Must(coach.FindTrueValues(world.New(level.Rules), 0.9, nil)).Q
	values := make([]float64, q.States())
	for state := range values {
		values[state] = q.Max(state)
	}
	return values
}

func TestTheSampleOfEachFormIsSolved(t *testing.T) {
	for name, want := range map[string][2]float64{
		"a-line-an-outcome.csv": {25.890, 30},
		"arrays-P-and-R.npz":    {25.890, 30},
		"unnamed-P-R.npz":       {25.890, 30},
		"unnamed-R-P.npz":       {25.890, 30},
		"unnamed-P-R.pkl":       {25.890, 30},
		"bare-P.json":           {1, 0},
	} {
		got := stateValues(testkit.Must(levels.Open(filepath.Join("testdata", "foreign", name))))
		if math.Abs(got[0]-want[0]) > 0.001 || math.Abs(got[1]-want[1]) > 0.001 {
			t.Errorf("%s is worth %v", name, got)
		}
	}
}

// The files hold Gymnasium's FrozenLake-v1, as json, pickle, NumPy and pandas saved it.
func TestGymnasiumsLakeIsOursInEveryForm(t *testing.T) {
	lake := testkit.Builtin("lake-slippery")
	want := stateValues(lake)
	paths := testkit.Must(filepath.Glob("testdata/foreign/lake-*"))
	if len(paths) == 0 {
		t.Fatal("there are no samples")
	}
	for _, path := range paths {
		level := testkit.Must(levels.Open(path))
		got := stateValues(level)
		for _, state := range world.New(lake.Rules).Reachable() {
			if math.Abs(got[state]-want[state]) > 1e-6 {
				t.Errorf("%s: state %d is worth %v, not %v", path, state, got[state], want[state])
			}
		}
		if level.Endless || level.Assumed.Start != "0" || level.Assumed.StepLimit != 100 {
			t.Errorf("%s: endless is %v, and %+v was taken", path, level.Endless, level.Assumed)
		}
		if stored := testkit.Must(levels.FromText(level.Text())); !stored.Equal(level.Rules) {
			t.Errorf("%s changes when it is stored", path)
		}
		if !levels.ListsOutcomes(testkit.Must(os.ReadFile(path))) {
			t.Errorf("%s is not recognised", path)
		}
	}
}

const outcomesHeader = "state,action,next_state,probability,reward\n"

func TestWhatAFormDoesNotStateIsTakenAndSaid(t *testing.T) {
	for text, want := range map[string]rulesfile.Assumed{
		outcomesHeader + "0,0,0,1,1":                                 {Start: "0", StepLimit: 100},
		outcomesHeader + "0,0,0,1,0\n1,0,0,1,5":                      {Start: "1", StepLimit: 100, Endings: 1},
		outcomesHeader + "10,1,2,1,0\n2,1,3,1,5":                     {Start: "2", StepLimit: 100, Endings: 1},
		"My game\nS;A;S';P;R\nhall;go;yard;0,5;1\nhall;go;pit;0,5;0": {Start: "hall", StepLimit: 100, Endings: 2},
		"State,Action,Next State,p,r\n0,0,0,1,−1":                    {Start: "0", StepLimit: 100},
		`{"(0, 1)": {"up": [[1, [0, 0], 1, true]]}}`:                 {Start: "(0, 1)", StepLimit: 100, EndingsStated: true, Endings: 1},
	} {
		level, err := levels.ReadAny("a", strings.NewReader(text))
		if err != nil || *level.Assumed != want {
			t.Errorf("%q: got %+v, %v", text, level.Assumed, err)
		}
	}
}

func TestABadForeignGameGetsItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		outcomesHeader:                             "lists no outcome",
		outcomesHeader + "hall,go,yard,0.9,1":      "state hall, action go: the chances add up to 0.9",
		outcomesHeader + "0,0,1,half,1":            `line 2: the probability is "half"`,
		outcomesHeader + "0,0,1,1,nan":             "line 2: the reward is NaN",
		outcomesHeader + "0,0,1,1":                 "line 2: cell 5 is empty",
		outcomesHeader + "0,0,1,0,5,1":             "line 2: it has 6 values",
		"state,action,next_state,prob\n0,0,1,1":    `no column "reward"`,
		`{"0": {"0": [[1.0, `:                      "line 1, column 20: a bracket is not closed",
		`{"0": {"0": [[2, 1, 0, true]]}}`:          "P[0][0][0]: the chance is 2",
		`{"0": {"0": [[1, 1, 1, 7]]}}`:             `P[0][0][0]: terminated is "7"`,
		`{"0": {"0": [[1, 1, 1, false]]}}`:         "P[1] has no legal action",
		`{"P": [[[1]], [[1]]], "R": [1, 2, 3]}`:    "the shape of R is (3)",
		`{"P": [[[1, 0]], [[0, 1]]], "R": [1, 2]}`: "P.transpose(1, 0, 2)",
	} {
		_, err := levels.ReadAny("a", strings.NewReader(text))
		testkit.WantError(t, err, "a: ", want)
	}
}

func TestAnyOtherFileIsToldWhatKindsAreRead(t *testing.T) {
	for name, content := range map[string]string{
		"settings": "{\n \"name\": \"x\"\n}",
		"notebook": `{"cells": [{"source": ["d = {'P': 1}` + strings.Repeat(" ", levels.MaxFileSize) + `"]}]}`,
		"picture":  "\x89PNG\r\n\x1a\n" + strings.Repeat("\x00", 2*levels.MaxFileSize),
		"pdf":      "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n",
		"zip":      "PK\x05\x06" + strings.Repeat("\x00", 18),
		"letter":   "Dear teacher,\nvoil\xe0 my homework.",
		"table":    `[[[[0.5, 0, 0, 0], [0.25, 0, 0.75, 0.125]]]]`,
		"trace":    "state,action,reward,next_state,terminated,q\n0,0,0,1,False,0",
	} {
		if _, err := levels.ReadAny(name, strings.NewReader(content)); !errors.Is(err, levels.ErrUnknownKind) {
			t.Errorf("%s: got %.200v", name, err)
		}
	}
}

// The file has a Q-table of shape (4, 4, 4) and its values, of shape (4, 4), as P and R might be.
func TestATableBesideAnotherUnnamedArrayIsNoGame(t *testing.T) {
	if levels.ListsOutcomes(testkit.Must(os.ReadFile("testdata/foreign/unnamed-Q-V.npz"))) {
		t.Error("it is taken for a game")
	}
}

func FuzzForeign(f *testing.F) {
	for _, path := range testkit.Must(filepath.Glob("testdata/foreign/*")) {
		f.Add(testkit.Must(os.ReadFile(path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		level, err := levels.ReadAny("a", bytes.NewReader(data))
		if err != nil || level.Assumed == nil {
			return
		}
		if stored, err := levels.FromText(level.Text()); err != nil || !stored.Equal(level.Rules) {
			t.Errorf("it changes when it is stored: %v", err)
		}
	})
}
