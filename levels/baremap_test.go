package levels_test

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// readSpelt reads a bare map as --legend would have it read.
func readSpelt(text, legend string) (levels.Level, error) {
	spelling := testkit.Must(levels.ParseSpelling(legend))
	return spelling.ReadDraft("a.txt", strings.NewReader(text))
}

// wantMap reads a bare map, which must have the tiles that are wanted.
func wantMap(t *testing.T, text, legend, want string) levels.Level {
	t.Helper()
	level, err := readSpelt(text, legend)
	if err != nil || level.String() != want {
		t.Fatalf("%q gave %v\n%s", text, err, level)
	}
	return level
}

func TestAnOpenSidedMazeAsksForItsLegendAndThenOpens(t *testing.T) {
	const want = "...#...\n##.#.##\n#....#G\n#.##...\nS.##..#\n"
	file := string(testkit.Must(os.ReadFile("testdata/open-sided.txt")))
	for name, text := range map[string]string{
		"as it is":               file,
		"trailing spaces lost":   strings.ReplaceAll(file, "#   \n", "#\n"),
		"from a web page":        strings.ReplaceAll(file, " ", "\u00a0"),
		"between blank lines":    "\n\n" + file + "\n \n",
		"under its size":         "5 7\n" + file,
		"with Windows line ends": strings.ReplaceAll(file, "\n", "\r\n"),
	} {
		_, err := readSpelt(text, "")
		offer, ok := errors.AsType[*levels.SpellingError](err)
		if !ok || string(offer.Letters) != "#BA" {
			t.Errorf("%s: with no legend, got %v", name, err)
		}
		level := wantMap(t, text, "A=S B=G", want)
		if steps := world.New(level.Rules).FewestSteps(); steps != 10 {
			t.Errorf("%s is won in %d moves", name, steps)
		}
	}
}

func TestSpacesAreFloorOnlyWhereTheyCanBeNothingElse(t *testing.T) {
	for text, want := range map[string]string{
		"S # \n   G":                   "S.#.\n...G\n",
		"S# \n  G":                     "S#.\n..G\n",
		"S   \n HH \n   G":             "S...\n.HH.\n...G\n",
		"S##\n   \n# G":                "S##\n...\n#.G\n",
		"   \nS#G\n # ":                "...\nS#G\n.#.\n",
		"  #####\n  #S G#\n\n  #####":  "#####\n#S.G#\n#####\n",
		"#####  \n#S G# \n#####":       "#####\n#S.G#\n#####\n",
		"maze = '''\n S#\n#  \nG #'''": ".S#\n#..\nG.#\n",
		`["S #", "  G"]`:               "S.#\n..G\n",
		`[["S", "#"], [" ", "G"]]`:     "S#\n.G\n",
		// Here they separate the tiles, or indent them.
		"S G\n# #":     "SG\n##\n",
		"S  .\n#  G":   "S.\n#G\n",
		" S.#\n   #.G": "S.#\n#.G\n",
	} {
		wantMap(t, text, "", want)
	}
}

func TestSpacesThatCouldBeReadTwoWaysAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		" S#G\n  # ":              "line 1, column 1: every row begins with a space",
		"S#G \n #  ":              "line 1, column 4: every row ends with a space",
		"S##\n\n  G":              "line 2, column 1: this line is blank",
		"#####\n#S G\n#####":      "line 2, column 1: this row has 4 tiles, but the first row has 5",
		"#####\n #S G#\n#####":    "line 2, column 1: this row has 6 tiles, but the first row has 5",
		"S # \n #\n   G":          "line 2, column 1: this row has 2 tiles, but the first row has 4",
		"# # # #\n# S   G\n# # #": "line 2, column 1: this row's tiles are not under those above",
		"S #  \n  # G":            "line 2, column 1: this row's tiles are not under those above",
	} {
		_, err := readSpelt(text, "")
		testkit.WantError(t, err, want)
	}
}

const lakeList = `desc = ["SFH", "FFG"]` + "\n"

func TestAFileThatSaysItsIceSlipsIsRefused(t *testing.T) {
	for _, test := range []struct {
		code, want string
		rate       float64
	}{
		{`make(desc=desc, is_slippery=True)`, "line 2, column 17: is_slippery=True makes the ice slip", 0},
		{"make(\n  is_slippery =\n  True,  # as in the book\n)", "line 3, column 3: is_slippery=True", 0},
		{`IS_SLIPPERY = 1; n = 3`, "IS_SLIPPERY=1", 0},
		{`self.slippery = True`, "self.slippery=True", 0},
		{`options = {"isSlippery": true}`, "isSlippery=true", 0},
		{`options['is_slippery'] = True`, "is_slippery=True", 0},
		{`def lake(is_slippery: bool = True): pass`, "is_slippery=True", 0},
		{"is-slippery: yes\nseed: 1", "is-slippery=yes", 0},
		{"make(is_slippery=False)\nmake(is_slippery=True)", "line 3, column 6", 0},
		{`make(is_slippery=args.ice)`, "is_slippery may make the ice slip", 0},
		{`make(is_slippery=not False)`, "is_slippery may make the ice slip", 0},
		{`make(is_slippery=True, success_rate=0.8)`, "is_slippery=True", 0.8},
		{`make(success_rate=3.0 / 4.0)`, "line 2, column 6: success_rate=3.0/4.0 makes the ice slip", 0.75},
		{`gym.make("FrozenLake-v1", desc=desc)  # is_slippery=False`, "FrozenLake-v1 slips unless", 0},
		{`toy_text.FrozenLakeEnv(desc=desc)`, "FrozenLakeEnv slips unless", 0},
	} {
		_, err := readSpelt(lakeList+test.code, "")
		testkit.WantError(t, err, test.want, "set Slipperiness in Edit")
		slippery, ok := errors.AsType[*levels.SlipperyError](err)
		if !ok || slippery.SuccessRate != test.rate {
			t.Errorf("%s: got %#v, want a success rate of %v", test.code, slippery, test.rate)
		}
	}
}

func TestOneFirmLakeDoesNotVouchForAnother(t *testing.T) {
	for code, want := range map[string]string{
		"a = gym.make('FrozenLake-v1', is_slippery=False)\nb = gym.make('FrozenLake-v1', desc=desc)":            "each FrozenLake-v1 slips unless",
		"def lake(is_slippery=False):\n  return gym.make('FrozenLake-v1', is_slippery=is_slippery)\nlake(True)": "is_slippery may make the ice slip",
	} {
		_, err := readSpelt(lakeList+code, "")
		testkit.WantError(t, err, want)
	}
}

func TestAFileThatOnlyMentionsSlipperyIceOpens(t *testing.T) {
	for _, code := range []string{
		`gym.make("FrozenLake-v1", desc=desc, is_slippery=False)  # or is_slippery=True`,
		`gym.make("FrozenLake-v1", is_slippery=False, success_rate=0.8)`,
		"from frozen_lake import FrozenLakeEnv\nFrozenLakeEnv(desc=desc, is_slippery=False)",
		"SLIPPERY = False\ngym.make('FrozenLake-v1', is_slippery=SLIPPERY)",
		`settings = {"env": "FrozenLake-v1", "is_slippery": false}`,
		"# gym.make('FrozenLake-v1', is_slippery=True)",
		`"""Next week, try is_slippery=True."""`,
		`print("is_slippery=True is harder")`,
		"is_slippery = False\nif is_slippery == True or is_slippery:\n  alpha = 0.1",
		"success_rate = 0\nsuccess_rate = wins / episodes",
	} {
		level, err := readSpelt(lakeList+code, "")
		if err != nil || level.Slippery() {
			t.Errorf("%s: %v", code, err)
		}
	}
}

func TestALegendThatWouldBeIgnoredIsRefused(t *testing.T) {
	_, err := readSpelt("SFG", "A=S")
	testkit.WantError(t, err, "names none of this map's characters")
	_, err = readSpelt("S 0 1\n0 0 2", "1=# 0=.")
	testkit.WantError(t, err, "line 2, column 5: '2' is not a tile", "leave --legend out")
	_, err = levels.ParseSpelling("A=S A=G")
	testkit.WantError(t, err, "'A' is given as both S and G")

	// One legend may serve several mazes, which need not all have every character.
	if _, err := readSpelt("A.G", "A=S %=#"); err != nil {
		t.Error(err)
	}
}

func TestReadingALargeTextMakesOneCopyOfIt(t *testing.T) {
	const size = 8 << 20
	source := strings.NewReader(strings.Repeat("[1, 0],\n", size/8))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	text := testkit.Must(levels.ReadText(source, size))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; len(text) != size || allocated > size*3/2 {
		t.Errorf("reading %d bytes allocated %d", len(text), allocated)
	}
}
