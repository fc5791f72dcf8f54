package tables_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/files/tables/npy"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

func worldOf(level string) *world.World { return world.New(testkit.Builtin(level).Rules) }

// namedWorld returns a game with some names, in which every action ends the episode.
func namedWorld(stateNames, actionNames []string) *world.World {
	ending := [][]any{{1, 0, 1, true}}
	moves := slices.Repeat([]any{ending}, len(actionNames))
	rules := testkit.Must(json.Marshal(map[string]any{
		"states":       len(stateNames),
		"actions":      len(actionNames),
		"state_names":  stateNames,
		"action_names": actionNames,
		"starts":       [][]int{{0, 1}},
		"max_steps":    5,
		"P":            slices.Repeat([]any{moves}, len(stateNames)),
	}))
	parsed, _, err := rulesfile.Read(string(rules))
	return world.New(testkit.Must(parsed, err))
}

func TestRowsMayBeLabelledByTheStatesNames(t *testing.T) {
	w := namedWorld([]string{"Poor", "Room 2", "Café"}, []string{"Stop", "Bet 5"})
	want := [][]float64{{1, 2}, {3, 4}, {5, 6}}
	for _, text := range []string{
		`{"Room 2": [3, 4], "Caf\u00e9": [5, 6], "Poor": [1, 2]}`,
		`{'room_2': {'Bet 5': 4, 'Stop': 3}, 'café': {0: 5, 1: 6}, 'poor': array([1., 2.])}`,
		`{"Bet 5": {"Room 2": 4, "Poor": 2, "Café": 6}, "Stop": {"Room 2": 3, "Poor": 1, "Café": 5}}`,
		`{"columns": ["Stop", "Bet 5"], "index": ["Room 2", "Café", "Poor"], "data": [[3, 4], [5, 6], [1, 2]]}`,
		`{('Room 2', 'Stop'): 3, ('Room 2', 'Bet 5'): 4, ('Poor', 0): 1, ('Poor', 1): 2, ('Café', 0): 5, ('Café', 1): 6}`,
		`{"('Room 2', 0)": 3, "('Room 2', 1)": 4, "('Poor', 0)": 1, "('Poor', 1)": 2, "('Café', 0)": 5, "('Café', 1)": 6}`,
		"Room 2: [3, 4]\nCafé: [5, 6]\nPoor: [1, 2]",
		"Room 2,3,4\nCafé,5,6\nPoor,1,2",
		",0,1\nRoom 2,3,4\nCafé,5,6\nPoor,1,2",
		"state,Bet 5,Stop\nRoom 2,4,3\nCafé,6,5\nPoor,2,1",
		"state,Stop,Bet 5,best\nRoom 2,3,4,Bet\nCafé,5,6,Bet\nPoor,1,2,Bet",
		"wealth;stop;bet_5\nRoom 2;3;4\nCafé;5;6\nPoor;1;2",
		",place,Stop,Bet 5\n0,Room 2,3,4\n1,Café,5,6\n2,Poor,1,2",
		"state,action,q\nRoom 2,Bet 5,4\nRoom 2,Stop,3\nPoor,Stop,1\nPoor,Bet 5,2\nCafé,Stop,5\nCafé,Bet 5,6",
	} {
		got, err := read("q", text, w)
		if err != nil || !cmp.Equal(got.Rows, want) {
			t.Errorf("%s\ngives %v, %v", text, got.Rows, err)
		}
		if !tables.IsTableFor(w, "q", []byte(text)) {
			t.Errorf("%s\nis not taken for a table", text)
		}
	}
}

func TestTheSamplesByNameAreRead(t *testing.T) {
	for _, name := range []string{"named/bet-by-name.csv", "named/bet-by-name.json"} {
		got := testkit.Must(read(name, file(name), worldOf("testdata/rules/named.json")))
		if !slices.Equal(got.Rows[0], []float64{1, 1.8}) || got.Rows[1][0] != 3 {
			t.Errorf("%s gives %v", name, got.Rows)
		}
	}
}

func TestAWrongNameIsRefusedWithItsPlace(t *testing.T) {
	w := worldOf("testdata/rules/named.json")
	for text, want := range map[string]string{
		"state,Stop,Bet\nPoor,1,2\nRihc,3,4":   `line 3: "Rihc" is not the name of a state`,
		"state,Bet,Stop\nRich,n/a,3\nPoor,1,2": `line 2, cell 2: "n/a" is not a number`,
		"state,Bet,Stop\nRich,0,3\nPoor,,2":    `line 3, cell 2: "" is not a number`,
		`{"Poor": [1, 2], "poor": [3, 4]}`:     "state 0 is given twice",
		`{"Stop": [1, 2, 3], "Bet": [1, 2]}`:   `"Bet": the list has 2 values, but this game has 3 states`,
		`{"Poor": 1, "Rich": 3, "Out": 0}`:     "a policy or V",
		`{"Stop": [1, 2, 3], 0: [1, 2, 3]}`:    "action 0 is given twice",
		`{"Poor": {"Stop": 1, "Raise": 0.5}}`:  `"Raise" is not an action`,
	} {
		_, err := read("q", text, w)
		testkit.WantError(t, err, want)
	}
}

func TestNumbersMayBeNames(t *testing.T) {
	w := namedWorld([]string{"10", "20", "z"}, []string{"1", "2"})
	want := [][]float64{{1, 2}, {3, 4}, {5, 6}}
	for _, text := range []string{
		"1,2\n1,2\n3,4\n5,6",
		"1,2\n3,4\n5,6",
		"2;1\r\n2;1\r\n4;3\r\n6;5\r\n",
		",0,1\n0,1,2\n1,3,4\n2,5,6",
		",2,1\n20,4,3\nz,6,5\n10,2,1",
		`{"20": {"2": 4, "1": 3}, "z": {"1": 5, "2": 6}, "10": {"1": 1, "2": 2}}`,
		`{"1": {"0": 3, "1": 4}, "2": {"0": 5, "1": 6}, "0": {"0": 1, "1": 2}}`,
		`{"2": [2, 4, 6], "1": [1, 3, 5]}`,
	} {
		got, err := read("q", text, w)
		if err != nil || !cmp.Equal(got.Rows, want) {
			t.Errorf("%s\ngives %v, %v", text, got.Rows, err)
		}
	}
}

func TestABanditsTableMayBeOneRow(t *testing.T) {
	w := namedWorld([]string{"Here"}, []string{"Red", "Green", "Blue"})
	for _, text := range []string{"[1, 2, 3]", "1,2,3", "1\n2\n3", "{2: 3, 0: 1, 1: 2}", `{"Blue": 3, "Red": 1, "Green": 2}`} {
		got, err := read("q", text, w)
		if err != nil || !cmp.Equal(got.Rows, [][]float64{{1, 2, 3}}) {
			t.Errorf("%s\ngives %v, %v", text, got.Rows, err)
		}
	}
}

// awkwardNames could each be taken for a number, a comment, a separator or another kind of file.
var awkwardNames = []string{
	"0", "1", "2", "10", "1.0", "-1", "1e3", "nan", "inf", "True", "...", "#", "# 1", "=A1", "a,b", "a;b", "a|b",
	`"`, `"qmaze-bot"`, "[1, 2]", "{0: 1}", "(0, 1)", "a", "A", "a b", "a_b", "s", "state", "action", "q", "next_state",
	"Action 0", "Action 1", "left", "Left", "l", "up", "−1", "←", "games", "win_rate",
}

// drawNames draws up to so many different names that a file of rules may have.
func drawNames(t *rapid.T, label string, most int) []string {
	anyName := rapid.Map(rapid.StringN(1, 8, -1), words.OneLine).Filter(func(name string) bool { return name != "" })
	name := rapid.OneOf(rapid.SampledFrom(awkwardNames), rapid.SampledFrom(awkwardNames), anyName)
	return rapid.SliceOfNDistinct(name, 1, most, rapid.ID).Draw(t, label)
}

func wantExportsToReadBack(t rapid.TB, w *world.World, q *learner.Table) {
	t.Helper()
	for name, data := range map[string][]byte{"q.csv": tables.TableCSV(w.Description, q), "q.npy": testkit.Must(npy.Encode(q))} {
		got, err := read(name, string(data), w)
		if err != nil || !cmp.Equal(got.Rows, q.Rows()) || len(got.Notes) > 0 {
			t.Fatalf("%s of %v reads back as %v, with %q and %v", name, q.Rows(), got.Rows, got.Notes, err)
		}
		if !tables.IsTableFor(w, name, data) {
			t.Fatalf("%.200q is not taken for a table", data)
		}
	}
}

func TestWhatWeExportReadsBackWhateverTheNames(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		w := namedWorld(drawNames(t, "states", 5), drawNames(t, "actions", 5))
		states, actions := w.Size()
		value := rapid.OneOf(rapid.Float64(), rapid.SampledFrom([]float64{0, 1, 2, 10}))
		q := learner.NewTable(states, actions, 0)
		for state := range states {
			for action := range actions {
				q.Set(state, action, value.Draw(t, "value"))
			}
		}
		wantExportsToReadBack(t, w, q)
	})
}

func TestAHalfTrainedBotsExportsReadBack(t *testing.T) {
	for _, level := range []string{"lake", "lake-slippery", "cliff", "maze", "gambler", "blackjack", "testdata/rules/bet.json", "testdata/rules/numeric-actions.json"} {
		for seed := range uint64(3) {
			run := testkit.Must(training.Begin(testkit.Builtin(level), levels.Recipe{Agent: "q"}, seed))
			for range 3000 {
				run.Step()
			}
			wantExportsToReadBack(t, run.World, run.Mind.Q)
		}
	}
}

// On the bridge, a table of a few episodes often plays well with its columns in another order.
func TestAnOrderThatWinsByLuckIsNotTaken(t *testing.T) {
	for seed := range uint64(5) {
		run := testkit.Must(training.Begin(testkit.Builtin("bridge"), levels.Recipe{Agent: "q"}, seed))
		for _, episodes := range []int{1, 2, 5, 20, 100} {
			for run.Episodes() < episodes {
				run.Step()
			}
			wantExportsToReadBack(t, run.World, run.Mind.Q)
		}
	}
}
