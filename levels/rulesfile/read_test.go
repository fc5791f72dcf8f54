package rulesfile_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

const coin = `{"states": 2, "actions": 2, "starts": [[0, 1]], "max_steps": 5,
"P": [[[[0.5, 1, 1, true], [0.5, 0, 0, false]], []], [[], []]]}`

func open(t testing.TB, text string) (levels.Level, error) {
	path := filepath.Join(t.TempDir(), "coin.json")
	testkit.Must(0, os.WriteFile(path, []byte(text), 0o600))
	return levels.Open(path)
}

func TestALevelsOwnRulesAreTheSameGame(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := testkit.AnyWorld(t)
		level.Changes = nil
		read := testkit.Must(levels.FromText(string(testkit.Must(write(level)))))
		ours, theirs := world.New(level.Rules), world.New(read.Rules)
		if diff := cmp.Diff(testkit.OutcomesOf(ours), testkit.OutcomesOf(theirs)); diff != "" {
			t.Fatal(diff)
		}
		want, got := testkit.Must(exact.Perfect(ours, ours.StepLimit(), nil)), testkit.Must(exact.Perfect(theirs, theirs.StepLimit(), nil))
		if level.Endless {
			want.MostWins = 0
		}
		if !cmp.Equal([]float64{want.Return, want.MostWins}, []float64{got.Return, got.MostWins}, cmpopts.EquateApprox(0, 1e-9)) {
			t.Fatalf("perfect play was %+v, and is %+v", want, got)
		}
		if again := testkit.Must(levels.FromText(read.Text())); !again.Equal(read.Rules) {
			t.Fatalf("it changed in being written again:\n%s", read.Text())
		}
	})
}

func TestRulesOpenAsPeopleWriteThem(t *testing.T) {
	want := testkit.Must(open(t, coin))
	for name, text := range map[string]string{
		"json.dump of Gymnasium's P": strings.Split(coin, `"P"`)[0] + `"P": {"0": {"0": [[0.5, 1, 1.0, true], [0.5, 0, 0.0, false], [0.0, 1, 7, true]]}}}`,
		"0 and 1":                    strings.NewReplacer("true", "1", "false", "0").Replace(coin),
		"from Notepad":               "\ufeff" + strings.ReplaceAll(coin, "\n", "\r\n"),
		"float32":                    strings.ReplaceAll(coin, "0.5", "0.49999997"),
		"every state as a start":     strings.Replace(coin, "[[0, 1]]", "[[0, 1.0], [1, 0.0]]", 1),
	} {
		if got, err := open(t, text); err != nil || !got.Equal(want.Rules) || got.Name != "coin" {
			t.Errorf("%s: %v", name, err)
		}
	}
	if other := testkit.Must(open(t, strings.Replace(coin, "1, true", "2, true", 1))); other.Equal(want.Rules) {
		t.Error("another reward makes no other game")
	}
}

func TestBadRulesGetTheirPlaceAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{`[0.5, 1, 1, true]`, `[0.4, 1, 1, true]`, "P[0][0]: the chances add up to 0.9"},
		{`[0.5, 1, 1, true]`, `[-0.5, 1, 1, true]`, "P[0][0][0]: the chance is -0.5"},
		{`[0.5, 0, 0, false]`, `[0.5, 2, 0, false]`, "P[0][0][1]: there is no state 2; they are 0 to 1"},
		{`[0.5, 0, 0, false]`, `[0.5, 0, 0]`, "P[0][0][1] has 3 values"},
		{`[0.5, 0, 0, false]`, `[0.5, 0, null, false]`, "P[0][0] is [[0.5"},
		{`[0.5, 0, 0, false]`, `[0.5, 0, 1e7, false]`, "P[0][0][1]: the reward is 1e+07"},
		{`[0.5, 0, 0, false]`, `[0.5, 0, 0, 2]`, "terminated is 2"},
		{`[0.5, 0, 0, false]`, `[0.5, 0, 0, false, -1]`, "the noise is -1"},
		{`true`, `false`, "from P[0][0] to state 1, and P[1] has no legal action"},
		{`true`, `True`, "line 2, column 21: this is not JSON"},
		{`, [[], []]]`, `]`, "P has 1 item; it needs one for each of the 2 states"},
		{`[[], []]`, `{"7": []}`, `P[1] has the key "7"`},
		{`[[0, 1]]`, `[0]`, "starts is [0]; it must be a list of [state, chance] pairs"},
		{`[[0, 1]]`, `[[1, 1]]`, "a game begins in state 1"},
		{`[[0, 1]]`, `[]`, "starts: the chances add up to 0"},
		{`"max_steps": 5,`, ``, `the key "max_steps" is missing`},
		{`"max_steps"`, `"max_step"`, `unknown key "max_step"`},
		{`"states": 2`, `"states": 1e9`, "states is 1e9; it must be a whole number from 1 to 262,144"},
		{`2, "actions": 2`, `200000, "actions": 200`, "states × actions is 40,000,000"},
		{`"states"`, `"action_names": ["a", "a"], "states"`, "2 different names"},
		{`"states"`, `"wins": [1, 5], "states"`, "wins[1]: there is no state 5"},
		{`[[], []]`, `{"0": [], "0": []}`, `P[1] has the key "0"`},
		{`[0.5, 0, 0, false]`, `[0.5, 0, 1e999, false]`, "P[0][0] is [[0.5"},
		{`"states"`, `"wins": [0], "states"`, "wins has state 0, and no move ends"},
		{`"states"`, `"shape": [2, 3], "states"`, "shape is [2, 3], whose sizes multiply to 6; they must multiply to states, which is 2"},
		{`"states"`, `"shape": [2, 0.5], "states"`, "shape[1] is 0.5; it must be a whole number"},
		{`"states"`, `"shape": "1x2", "states"`, `shape is "1x2"; it must be a list`},
		{`"states"`, `"shape": [], "states"`, "shape is []; it must be a list of 1 to 18 sizes"},
		{`"states"`, `"shape": [1, 2], "part_names": ["x"], "states"`, `part_names is ["x"]; it must be a list of 2 different names`},
		{`"states"`, `"part_names": ["x", "y"], "states"`, `part_names needs the key "shape"`},
		{`"states"`, `"directions": [[0, 1]], "states"`, "directions has 1 item; it needs one for each of the 2 actions"},
		{`"states"`, `"directions": [null, "up"], "states"`, `directions[1] is "up"; it must be null or [rows, columns]`},
		{`"states"`, `"directions": [[0, 1, 0], null], "states"`, "directions[0] is [0, 1, 0]"},
		{`"states"`, `"directions": [[0, 1e9], null], "states"`, "directions[0] is [0, 1e9]"},
		{`"states"`, `"version": 2, "states"`, "newer version"},
	} {
		_, err := open(t, strings.Replace(coin, c[0], c[1], 1))
		testkit.WantError(t, err, "coin.json: ", c[2])
	}
}

func TestAShapeAndDirectionsAreReadAndWrittenBack(t *testing.T) {
	const keys = `"shape": [1, 2], "part_names": ["lane", "side"], "directions": [[0, 1], [-1, 1]], "states"`
	level := testkit.Must(open(t, strings.Replace(coin, `"states"`, keys, 1)))
	wantParts := []world.Part{{Name: "lane", Size: 1}, {Name: "side", Size: 2}}
	wantActions := []world.Action{
		{Name: "Action 0", Symbol: "0", Direction: world.Right, Offset: &[2]int{0, 1}},
		{Name: "Action 1", Symbol: "1", Direction: world.Nowhere, Offset: &[2]int{-1, 1}},
	}
	for _, level := range []levels.Level{level, testkit.Must(levels.FromText(level.Text()))} {
		description := world.Describe(level.Rules)
		if diff := cmp.Diff(wantParts, description.Parts()); diff != "" {
			t.Error(diff)
		}
		if diff := cmp.Diff(wantActions, description.Actions()); diff != "" {
			t.Error(diff)
		}
	}
}

// A stored level's ID comes of its text.
func TestAFileWithNoShapeKeepsItsText(t *testing.T) {
	const want = `{"format":"qmaze-rules","version":1,"name":"coin","states":2,"actions":2,` +
		`"action_names":["Action 0","Action 1"],"starts":[[0,1]],"max_steps":5,` +
		`"P":[[[[0.5,1,1,true],[0.5,0,0,false]],[]],[[[1,1,0,true]],[[1,1,0,true]]]]}` + "\n"
	if got := testkit.Must(open(t, coin)).Text(); got != want {
		t.Error(got)
	}
}

func TestTooManyOutcomesAreRefusedBeforeAnyIsKept(t *testing.T) {
	tooMany := strings.Repeat("[0,0,0,0],", rulesfile.MaxOutcomes)
	text := strings.Replace(coin, "[0.5, 1, 1, true]", tooMany+"[0.5, 1, 1, true]", 1)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := rulesfile.Read(text)
	runtime.ReadMemStats(&after)
	testkit.WantError(t, err, "limit of 3,145,728 outcomes")
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(len(text))/10 {
		t.Errorf("refusing %d bytes took %d more", len(text), used)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(coin)
	f.Add(strings.Replace(coin, `"states"`, `"shape": [1, 2], "directions": [[0, 1], null], "states"`, 1))
	f.Add(string(testkit.Must(write(testkit.Map("SCSG")))))
	f.Fuzz(func(t *testing.T, text string) {
		if level, err := levels.FromText(text); err == nil && !testkit.Must(levels.FromText(level.Text())).Equal(level.Rules) {
			t.Error("it changed in being written again")
		}
	})
}
