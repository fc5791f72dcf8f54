package levels_test

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// sample is a rectangle, so that a swap of rows and columns shows.
const sample = "S.H\n..G\n"

func utf16Text(text string, order unicode.Endianness) string {
	return testkit.Must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text))
}

func sameMaps() map[string]string {
	full := "name = \"x\"\nmap = \"\"\"\nSFH\nFFG\n\"\"\"\n"
	return map[string]string{
		"notepad.txt":        "\ufeffSFH\r\nFFG",
		"old-mac.txt":        "SFH\rFFG\r",
		"powershell.txt":     utf16Text("SFH\r\nFFG\r\n", unicode.LittleEndian),
		"big-endian.txt":     utf16Text("SFH\nFFG", unicode.BigEndian),
		"lower.txt":          "sfh\nffg",
		"indented.txt":       "\n\t SFH \n\n  FFG\u00a0\n\n",
		"spaced.txt":         "S F H\nF  F  G",
		"tabs.tsv":           "S\tF\tH\nF\tF\tG",
		"bars.txt":           "| S | F | H |\n| F | F | G |",
		"sheet.csv":          "sep=;\r\nS;F;H;;\r\n;;;;\r\nF;F;G;;\r\n",
		"quoted.csv":         "\"S\",\"F\",\"H\"\n\"F\",\"F\",\"G\"\n",
		"one-line.txt":       "SFH FFG",
		"list.py":            `desc=["SFH", "FFG"]`,
		"commented.py":       "# week 3\nlake = [\n  'SFH',  # the top\n  'FFG',\n]  # done\n",
		"tuple.py":           `("SFH", "FFG")`,
		"smart-quotes.txt":   "[“SFH”, “FFG”]",
		"list-body.txt":      "\"SFH\",\n\"FFG\",\n",
		"triple-quoted.py":   "desc = \"\"\"\nSFH\nFFG\n\"\"\"",
		"nested.json":        `[["S","F","H"],["F","F","G"]]`,
		"printed-rows.txt":   "['S', 'F', 'H']\n['F', 'F', 'G']\n",
		"numpy-print.txt":    "[[b'S' b'F'\n  b'H']\n [b'F' b'F' b'G']]",
		"numpy-repr.txt":     "array([[b'S', b'F', b'H'],\n       [b'F', b'F', b'G']], dtype='|S1')",
		"unquoted-lists.txt": "[[S F H]\n [F F G]]",
		"notepad.TOML":       "\ufeff" + strings.ReplaceAll(full, "\n", "\r\n"),
		"pasted.toml":        strings.ReplaceAll(full, " ", "\u00a0"),
		"powershell.toml":    utf16Text(full, unicode.LittleEndian),
	}
}

func TestMapsAsPeopleHaveThem(t *testing.T) {
	for name, text := range sameMaps() {
		if level, err := levels.Read(name, strings.NewReader(text)); err != nil || level.String() != sample {
			t.Errorf("%s gave\n%v%v", name, level, err)
		}
	}
}

func TestBadFilesAreRefusedWithTheirPlace(t *testing.T) {
	const m = "map = \"SG\"\n"
	for _, test := range [][3]string{
		{"a.txt", " \n", "the map is empty"},
		{"a.txt", "SFF\n\nFG\n", "line 3, column 1: this row has 2 tiles, but the first row has 3"},
		{"a.txt", "SFF\n  F0G", "line 2, column 4: '0' is not a tile"},
		{"a.txt", "My lake\nSG", "line 1, column 1: 'M' is not a tile"},
		{"a.txt", "S FF\nF FG", "line 1, column 3: this row is split unevenly"},
		{"a.csv", "S,,F\nF,,G", "line 1, column 4: the cell before this one is empty"},
		{"a.csv", ",S,F\nH,G,", "line 2, column 1: this row begins in another column"},
		{"a.toml", m + "[rewards]\ngoal = 1\nGoal = 5", `"goal" is given twice`},
		{"a.txt", "FFG", "no start"},
		{"a.txt", "SFF", "no goal"},
		{"a.txt", "SHG", "no path"},
		{"a.txt", "SG\n\xe9F", "line 2, column 1: this is not UTF-8"},
		{"a.txt", "S\x00G\x00", "not UTF-8"},
		{"a.py", "['SF', 'FG'", "not closed"},
		{"a.py", "['SF', FG]", "line 1, column 8: 'F' is not part of a list"},
		{"a.py", "['SF', 'FG']\nFF", "line 2, column 1: this follows the end"},
		{"a.py", "[[b'S' ... b'G']]", "NumPy has left tiles out"},
		{"a.txt", "name = \"x\"\nmap = \"\"\"\nSG\n\"\"\"", "must end in .toml"},
		{"a.txt", "SG" + strings.Repeat("F", 127), "limit of 128 columns"},
		{"a.txt", strings.Repeat("SG\n", 129), "line 129, column 1: the map has more than the limit of 128 rows"},
		{"a.txt", strings.Repeat(" ", levels.MaxFileSize+1), "limit of 1 MiB"},
		{"a.toml", "x = {" + strings.Repeat("k=1,", 5000), "more than 1000 keys"},
		{"a.toml", "name = \"x\"", "has no map"},
		{"a.toml", m + "max_step = 5", `line 2, column 1: unknown key "max_step"`},
		{"a.toml", m + "[bot]\nalfa = 1", `line 3, column 8: unknown key "bot.alfa"; the keys under [bot] are agent, alpha,`},
		{"a.toml", m + "[bot]\nalpha = 7", "line 3, column 9: alpha is 7"},
		{"a.toml", m + "[bot]\nagent = 'dqn'", `line 3, column 9: unknown agent "dqn"`},
		{"a.toml", m + "[bot]\nplanning = 2.5", "line 3, column 12: planning is 2.5; it must be a whole number"},
		{"a.toml", m + "[bot]\ngamma = '0.9'", "line 3, column 9: gamma must be a number"},
		{"a.toml", m + "[bot]\nepisodes = 1e30", "line 3, column 12: episodes is 1e+30"},
		{"a.toml", m + "[rewards]\nhole = inf", "line 3, column 8: hole is +Inf"},
		{"a.toml", m + "success_rate = '0.8'", "line 2, column 16: this value is a TOML string; it must be a number"},
		{"a.toml", m + "max_steps = 0", "line 2, column 13: max_steps is 0"},
		{"a.toml", m + "wind = [1]", "line 2, column 8: wind has 1 entries"},
		{"a.toml", m + "theme = 'lava'", `theme is "lava"`},
		{"a.toml", "name = 'x'\nmap = \"\"\"\nSF\nFX\n\"\"\"", "line 4, column 2: 'X' is not a tile"},
		{"a.toml", "map = \"SXG\"", "line 1, column 9: 'X'"},
	} {
		_, err := levels.Read(test[0], strings.NewReader(test[1]))
		testkit.WantError(t, err, test[0]+": ", test[2])
	}
}

func TestLevelToTextToLevel(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := testkit.AnyLevel(t)
		level.Name, level.Hint = levels.CleanName(rapid.String().Draw(t, "name")), levels.OneLine(rapid.StringN(0, 50, -1).Draw(t, "hint"))
		level.Fog = rapid.Bool().Draw(t, "fog")
		if rapid.Bool().Draw(t, "has a recipe") {
			level.Bot = levels.Recipe{Agent: "dyna-q", Episodes: new(7), Values: levels.Values{
				"gamma": rapid.Float64Range(0, 1).Draw(t, "gamma"), "planning": float64(rapid.IntRange(0, 9).Draw(t, "planning")),
			}}
		}
		if read, err := levels.Read("a.toml", strings.NewReader(level.Text())); err != nil || !reflect.DeepEqual(read, level) {
			t.Fatalf("%v\n%#v\nbecame\n%#v", err, level, read)
		}
		if read, err := levels.Read("a.txt", strings.NewReader(level.MapText())); err != nil || !read.Grid.Equal(level.Grid) {
			t.Fatalf("%v\n%v became\n%v", err, level, read)
		}
	})
}

func TestVersion1LevelOpens(t *testing.T) {
	level := testkit.Must(levels.Open("testdata/v1.toml"))
	plan := testkit.Must(level.Plan(levels.Recipe{}))
	want := levels.Plan{Agent: "sarsa", Episodes: 70, Settings: learner.Settings{
		Alpha: 0.5, AlphaHold: 3, Gamma: 0.9, Epsilon: 0.8, EpsilonMin: 0.2, EpsilonDecay: 0.01, Initial: 2, Lambda: 0.7, Planning: 4,
	}}
	rules := world.Rules{Grid: testkit.Map("S..G #CH.").Grid, Rewards: world.Rewards{Goal: 2, Hole: -3, Step: -0.5, Cliff: -9}, SuccessRate: 0.8, MaxSteps: 40, Wind: []int{0, 1, 0, 0}}
	if plan != want || !level.Equal(rules) || level.Name != "Every key" || level.Hint != "A hint." || level.Theme != "ice" || !level.Fog {
		t.Errorf("got %#v with %+v", level, plan)
	}
}

func FuzzRead(f *testing.F) {
	for name, text := range sameMaps() {
		f.Add([]byte(text), strings.HasSuffix(name, "toml"))
	}
	f.Add(testkit.Must(os.ReadFile("testdata/v1.toml")), true)
	f.Fuzz(func(t *testing.T, data []byte, full bool) {
		level, err := levels.Read(map[bool]string{false: "a.txt", true: "a.toml"}[full], bytes.NewReader(data))
		if err != nil {
			return
		}
		if again, err := levels.Read("a.toml", strings.NewReader(level.Text())); err != nil || again.Text() != level.Text() {
			t.Fatalf("it does not read back: %v\n%s", err, level.Text())
		}
	})
}

func TestTheManualsLevelOpens(t *testing.T) {
	_, rest, _ := strings.Cut(string(testkit.Must(os.ReadFile("../docs/files.md"))), "```toml\n")
	example, _, _ := strings.Cut(rest, "```")
	if _, err := levels.Read("example.toml", strings.NewReader(example)); err != nil {
		t.Error(err)
	}
}
