package tables_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/files/tables/npy"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

var small = world.New(grid.NewRules(world.NewGrid(2, 3, world.Floor)))

func file(name string) string { return string(testkit.Must(os.ReadFile("testdata/" + name))) }

func read(name, content string, w *world.World) (checker.Table, error) {
	return tables.Read(name, strings.NewReader(content), w)
}

// counting is a table in which Q(state, action) is state + action / 4.
func counting(states, actions int) *learner.Table {
	q := learner.NewTable(states, actions, 0)
	for entry := range states * actions {
		q.Set(entry/actions, entry%actions, float64(entry/actions)+float64(entry%actions)/4)
	}
	return q
}

// lines writes a pattern for each state of the small world, with $ as the state.
func lines(pattern string) (text string) {
	for _, state := range "012345" {
		text += strings.ReplaceAll(pattern, "$", string(state)) + "\n"
	}
	return text
}

var plainCSV = lines("$,$.25,$.5,$.75")

func forms() map[string]string {
	all := map[string]string{
		"ours.npy":        string(testkit.Must(npy.Encode(counting(6, 4)))),
		"bare.csv":        plainCSV,
		"pandas.csv":      "0,1,2,3\n" + plainCSV,
		"points.csv":      ",0.0,1.0,2.0,3.0\n" + lines("$.0,$,$.25,$.5,$.75"),
		"as-text.json":    "[" + lines(`["$", "$.25", "$.5", "$.75"],`) + "]",
		"unknown.csv":     "a,b,c,d\n" + plainCSV,
		"titled.csv":      "\ufeffMy table [week 3], 500 games\r\n\r\n" + plainCSV + ",,,\nThe end",
		"margin.csv":      ",Up,Right,Down,Left,\n" + lines(",$.75,$.5,$.25,$,"),
		"quoted.csv":      lines(`"$","$,25","$,5","$,75"`),
		"more.csv":        "row,col,Q(N),Q(E),Q(S),Q(W),best\n1,2,5.75,5.5,5.25,5,up\n1,1,4.75,4.5,4.25,4,up\n1,0,3.75,3.5,3.25,3,up\n0,2,2.75,2.5,2.25,2,up\n0,1,1.75,1.5,1.25,1,up\n0,0,.75,.5,.25,0,up",
		"tabs.tsv":        "\t0\t1\t2\t3\n" + lines("s$\t$\t$.25\t$.5\t$.75"),
		"frame.txt":       "     0     1    2     3\n" + lines("$  $.0  $.25  $.5  $.75") + "\n[6 rows x 4 columns]",
		"markdown.md":     "| state | ← | ↓ | → | ↑ |\n|---|---|---|---|---|\n" + lines("| $ | $ | $.25 | $.5 | $.75 |"),
		"row-by-row.txt":  "Training...\n" + lines("[$.   $.25 $.5  $.75]"),
		"labelled.txt":    lines("State $: [$, $.25, $.5, $.75]"),
		"tensor.txt":      "q = tensor([" + lines("[$, $.25, $.5, $.75],") + "], dtype=torch.float64)",
		"defaultdict.txt": "defaultdict(<function <lambda> at 0x7f>, {" + lines("$: array([$, $.25, $.5, $.75], dtype=float32),") + "})",
	}
	for _, name := range []string{"float64", "float32", "big-endian", "fortran", "by-cell", "by-cell-fortran"} {
		all[name+".npy"] = file(name + ".npy")
	}
	for _, entry := range testkit.Must(os.ReadDir("testdata/forms")) {
		all["forms/"+entry.Name()] = file("forms/" + entry.Name())
	}
	return all
}

func TestEveryFormGivesTheSameTable(t *testing.T) {
	for name, content := range forms() {
		got, err := read(name, content, small)
		if err != nil || !cmp.Equal(got.Rows, counting(6, 4).Rows()) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
		if !tables.IsTable("dropped", []byte(content)) {
			t.Errorf("%s is not taken for a table", name)
		}
	}
	lake := world.New(testkit.Builtin("lake").Rules)
	for _, folder := range []string{"same/", "exact/"} {
		want := testkit.Must(read("clean.npy", file(folder+"clean.npy"), lake))
		for _, path := range testkit.Must(filepath.Glob("testdata/" + folder + "*")) {
			got, err := read(path, file(folder+filepath.Base(path)), lake)
			if err != nil || !cmp.Equal(got.Rows, want.Rows) {
				t.Errorf("%s: %v, %v", path, got, err)
			}
		}
	}
}

func TestPandasTableJSONIsRead(t *testing.T) {
	lake := world.New(testkit.Builtin("lake").Rules)
	want := testkit.Must(read("clean.npy", file("exact/clean.npy"), lake))
	got := testkit.Must(read("a.json", file("other/pandas-table-reversed.json"), lake))
	const pandasPlaces = 1e-10
	if !cmp.Equal(got.Rows, want.Rows, cmpopts.EquateApprox(0, pandasPlaces)) {
		t.Errorf("got %v", got)
	}
}

func TestOurOwnCSVReads(t *testing.T) {
	for _, name := range []string{"lake", "cliff", "taxi", "two-keys"} {
		w := world.New(testkit.Builtin(name).Rules)
		q := counting(w.Size())
		got, err := read("q.csv", string(tables.TableCSV(w.Description, q)), w)
		if err != nil || !cmp.Equal(got, checker.Table{Rows: q.Rows(), Order: checker.OrderNamed}) {
			t.Errorf("%s: %q, %v", name, got.Notes, err)
		}
	}
}

func TestWholeNumbersKeepTheirSign(t *testing.T) {
	rows := testkit.Must(read("a.npy", file("integers.npy"), small)).Rows
	if rows[0][0] != -12 || rows[5][3] != 11 {
		t.Errorf("got %v", rows)
	}
}

func TestStatesLeftOutAreZeroAndCounted(t *testing.T) {
	for _, content := range []string{`{"4": [1, 2, 3, 4], "0": [0, 0, 0, 1]}`, ",0,1,2,3\n4,1,2,3,4\n0,0,0,0,1"} {
		got := testkit.Must(read("a", content, small))
		if !slices.Equal(got.Rows[4], []float64{1, 2, 3, 4}) || !slices.Equal(got.Rows[1], make([]float64, 4)) || !strings.Contains(strings.Join(got.Notes, " "), "no row for 4 ") {
			t.Errorf("got %v", got)
		}
	}
}

func TestBadTablesAreRefusedWithTheCause(t *testing.T) {
	good, pickled := file("float64.npy"), file("forms/array.pkl")
	// Each list holds the one before twice, so the last has 2^14 × 256 numbers.
	doubling := "\x80\x04](" + strings.Repeat("K\x01", 256) + "e" + strings.Repeat("2\x86", 14) + "."
	for _, test := range [][3]string{
		{"a.npy", file("bad-transposed.npy"), "shape is (4, 6), but this 2×3 level needs (6, 4); save its transpose"},
		{"a.npy", file("bad-complex.npy"), `type is "<c8"`},
		{"a.npy", good[:len(good)-8], "cut off after 23 of its 24"},
		{"a.npy", "\x93NUMPY\x02\x00\xff\xff\xff\xff", "not a NumPy"},
		{"a.npy", strings.Replace(good, "(6, 4), }        ", "(99999999999, 4)}", 1), "limit of 4,194,304 values"},
		{"a.npz", "PK\x03\x04", "zip archive"},
		{"a.pkl", file("other/git-lfs-pointer.pkl"), "Git LFS pointer"},
		{"a.pkl", pickled[:len(pickled)-30], "cut off"},
		{"a.pkl", "\x80\x04\x8e\x00\x00\x00\x00\x00\x01\x00\x00.", "cut off"},
		{"a.pkl", "\x80\x04\xff.", "damaged"},
		{"a.pkl", "\x80\x04]2a.", "limit of 16"},
		{"a.pkl", "\x80\x04}q\x00\x8c\x01qh\x00s.", "limit of 16"},
		{"a.pkl", "\x80\x04" + strings.Repeat("(", 100), "limit of 64"},
		{"a.pkl", "\x80\x04" + strings.Repeat("N", 5e6), "4 million steps"},
		{"a.pkl", doubling, "larger than any level's"},
		{"a.pkl", "(lp0\n.", "protocol 2 or later"},
		{"a.txt", "", "empty"},
		{"a.txt", "[1," + strings.Repeat("<a ", 1e6), "not closed"},
		{"a.csv", strings.Repeat("1,", 1e6), "limit of 262,144 cells"},
		{"a.txt", strings.Repeat(" ", tables.MaxFileSize+1), "limit of 32 MiB"},
		{"a.txt", file("other/printed-with-rows-left-out.txt"), `line 4, column 2: the print-out has "..."`},
		{"a.txt", "0 1 2 3 4\n.. ... ... ... ...\n5 1 2 3 4", `line 2: the print-out has "..."`},
		{"a.txt", strings.Repeat("[", 100), "line 1, column 18: its lists and dicts nest deeper"},
		{"a.txt", "[[1 2]]\n[[3 4]]", "line 2, column 1: a second table"},
		{"a.txt", lines("$"), "a policy or V"},
		{"a.json", "[[1, 2, 3, 4],\n[1, 2", "line 2, column 6: a bracket is not closed"},
		{"a.json", "[[1, 2, 3, 4], [1, 2, 3]]", "row 1: this list has 3 items, but the first has 4"},
		{"a.json", "[[1, 2, 3, null]]", `row 0: "null" is not a number`},
		{"a.json", `{"7": [1, 2, 3, 4]}`, `7 is not a state of this 2×3 level`},
		{"a.json", `{"1": [1, 2, 3, 4], "(0, 1)": [1, 2, 3, 4]}`, "state 1 is given twice"},
		{"a.txt", "0: [1, 2, 3, 4]\ngoal: [1, 2, 3, 4]", `"goal" is not a state`},
		{"a.txt", "cell_b2: [1, 2, 3, 4]\ncell_a1: [1, 2, 3, 4]", "cell_b2"},
		{"a.csv", "state,action,q\n0,0,1\n0,1,x", "line 3 needs 3 cells"},
		{"a.csv", strings.Repeat("1,2,3,4\n", 48), "it would fit the level cliff"},
		{"a.json", `{"gamma": 0.9}`, "holds no table"},
		{"a.json", `{"format": "qmaze-bot"}`, "a saved bot"},
		{"a.csv", "1,2,3,4\n1,2,3\n1,2,3,4", "line 2 has 3 cells, but line 1 has 4"},
		{"a.csv", strings.Replace(plainCSV, "2.5", "2.S", 1), `line 3, cell 3: "2.S" is not a number`},
		{"a.csv", lines("1,234;0.5;0;0"), "line 1, cell 2: \"0.5\" has another decimal mark"},
		{"a.csv", "up,down,left,rihgt\n" + plainCSV, `line 1: "up" is out of the default order`},
		{"a.csv", ",0,1,2,3\n0,1,1,1,1\n1,1,1,1,1", "shape is (2, 4)"},
		{"a.csv", "games,win_rate,return,moves,epsilon\n" + lines("$,0,0,0,0"), "learning curve"},
	} {
		_, err := read(test[0], test[1], small)
		testkit.WantError(t, err, test[0]+": ", test[2])
	}
}

func TestAPickleRunsNoCode(t *testing.T) {
	made := filepath.Join(t.TempDir(), "made")
	_, err := read("a.pkl", "\x80\x02cos\nmkdir\nV"+made+"\n\x85R.", small)
	testkit.WantError(t, err, "holds no table")
	if _, err := os.Stat(made); err == nil {
		t.Error("the pickle made a folder")
	}
}

func TestLevelsAndBotsAreNotTables(t *testing.T) {
	for _, test := range [][2]string{
		{"a.txt", "SF\nFG"},
		{"a.txt", "SF\nFX"},
		{"a.txt", "1 2 3 4 5\nS _ _ 0 _"},
		{"a.txt", "[[0, 0, 1, 0], [1, 0, 0, 0]]"},
		{"a.json", `{"layout": ["SF", "FG"], "seeds": [1, 2, 3, 4, 5]}`},
		{"a.json", `{"states": 4, "starts": [[0, 0.5], [1, 0.5]], "P": []}`},
		{"a.py", `seeds = [1, 2, 3, 4]; env = gym.make("FrozenLake-v1", desc=["SF", "FG"], is_slippery=True)`},
		{"a.toml", "wind = [0, 1, 2, 1, 0]"},
		{"a.json", `{"format":"qmaze-bot","memory":{"q":[[1,2,3,4]]}}`},
	} {
		if tables.IsTable(test[0], []byte(test[1])) {
			t.Errorf("%q is taken for a table", test)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, content := range forms() {
		f.Add([]byte(content))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := tables.Read("a", bytes.NewReader(data), small)
		if err == nil && (len(got.Rows) != 6 || slices.ContainsFunc(got.Rows, func(row []float64) bool { return len(row) != 4 })) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestACoursesPickleGivesItsGammaAndEnvironment(t *testing.T) {
	got := testkit.Must(read("a.pkl", file("same/course-upload.pkl"), world.New(testkit.Builtin("lake").Rules)))
	if firm := testkit.Must(read("a.pkl", file("forms/course.pkl"), small)); *got.Gamma != 0.99 || got.Level != "lake-slippery" || firm.Level != "lake" {
		t.Error(got.Level, firm.Level)
	}
}

func traceLines(name, text string) ([]checker.Line, error) {
	var lines []checker.Line
	for line, err := range tables.TraceLines(name, strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func TestABadTraceSaysWhereAndWhy(t *testing.T) {
	const header = "state,action,reward,next_state,terminated,q\n"
	for text, want := range map[string]string{
		"": `no column "state"`, "state,action,reward,next_state,done,q": `no column "terminated"`, header: "no moves",
		header + "\n0,0,0,0,0": "line 3: q is", header + "0,0,0,0,0,0,0": "line 2: it has 7", header + ",0,0,0,0,0": "line 2: state",
		header + "0,0,0,0,no,0": "line 2: terminated", header + "0,0,0,0,0,[1]": "line 2: q",
	} {
		_, err := traceLines("a.csv", text)
		testkit.WantError(t, err, "a.csv: ", want)
	}
}

func TestATraceIsReadAsATableIs(t *testing.T) {
	semicolons := file("traces/semicolons.csv")
	want := testkit.Must(traceLines("a", strings.ReplaceAll(semicolons, ";", ",")))
	for _, text := range []string{semicolons, strings.ReplaceAll(semicolons, ".", ","), strings.ReplaceAll(semicolons, ";", "\t"), strings.ReplaceAll(semicolons, ";", " ")} {
		if got, err := traceLines("a", text); err != nil || !reflect.DeepEqual(got, want) || !tables.IsTrace([]byte(text)) {
			t.Errorf("%.60q: %v", text, err)
		}
	}
}

func TestRowsOutOfOrderAreNeverReadAsTheyStand(t *testing.T) {
	w := world.New(testkit.Builtin("lake").Rules)
	for header, pattern := range map[string]string{
		"cell,left,down,right,up\n": "%[1]d,%[1]d,0,0,0\n", "x,y,left,down,right,up\n": "%[3]d,%[2]d,%[1]d,0,0,0\n",
		"Above\n": "State %[1]d:\n[%[1]d, 0, 0, 0]\n", "Words\n": "Q-values for state %[1]d: [%[1]d, 0, 0, 0]\n", "After\n": "[%[1]d, 0, 0, 0] state %[1]d\n",
	} {
		text := header
		for _, state := range []int{0, 4, 8, 9, 13, 14, 1, 2, 3, 6, 10, 5, 7, 11, 12, 15} {
			line := fmt.Sprintf(pattern, state, state/4, state%4)
			if !w.Playable(state) {
				line = regexp.MustCompile(`\d+(, ?0, ?0, ?0(\]|\n))`).ReplaceAllString(line, "0$1")
			}
			text += line
		}
		if table, err := read("a.txt", text, w); (err != nil) != (header == "After\n") || err == nil && table.Rows[13][0] != 13 {
			t.Errorf("%q: %v, %v", header, table.Rows, err)
		}
	}
}
