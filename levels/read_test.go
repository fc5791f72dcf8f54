package levels_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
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
		"call.py":            "import gymnasium as gym # it's [the lake\nenv = gym.make('FrozenLake-v1', desc=['SFH', 'FFG'], is_slippery=False)\nprint(env.reset()[0])",
		"bytes.py":           "make(rows=np.array([\n  [b'S', b'F', b'H'], # top\n  [b'F', b'F', b'G'],\n], dtype='c'), mode=None)",
		"settings.json":      `{"title": "a \"[\" sign", "tags": ["songs", "eggs"], "env": {"layout": ["SFH", "FFG"]}, "seeds": [1, 2]}`,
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
	const doorAndKey = "\ntiles.d = {kind = 'door', key = 'k'}\ntiles.k.kind = 'key'"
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
		{"a.py", "import gym\nmake(desc=['SFF', 'FXG'])", "line 2, column 21: 'X' is not a tile"},
		{"a.py", "import gym\nmake(desc=['SF', 'FG'] + ['HH'])", "is not a tile"},
		{"a.py", "import gym\nmake(desc=[['S', 'G'], ['F', F]])", "is not a tile"},
		{"a.py", "LAKES = {'4x4': ['SF', 'FG'],\n'big': ['SFF', 'FFG']}", `holds 2 maps: "4x4" (line 1), "big" (line 2)`},
		{"a.py", "a = ['SF', 'FG']\nb = np.array([['S', 'G'], ['F', 'F']])", `holds 2 maps: "a" (line 1), "b" (line 2)`},
		{"a.py", "maze = [[0, 1],\n[0, 0]]", "characters are 0 1. Say which is which with --legend"},
		{"a.csv", "0,1\n0,0", "characters are 0 1. Say which is which with --legend"},
		{"a.py", "[[b'S' ... b'G']]", "NumPy has left tiles out"},
		{"a.txt", "name = \"x\"\nmap = \"\"\"\nSG\n\"\"\"", "must end in .toml"},
		{"a.txt", "SG" + strings.Repeat("F", 127), "limit of 128 columns"},
		{"a.txt", strings.Repeat("SG\n", 129), "line 129, column 1: the map has more than the limit of 128 rows"},
		{"a.txt", strings.Repeat(" ", levels.MaxFileSize+1), "limit of 1 MiB"},
		{"a.toml", "x = {" + strings.Repeat("k=1,", 5000), "more than 1000 keys"},
		{"a.toml", "name = \"x\"", "has no map"},
		{"a.toml", m + "max_step = 5", `line 2, column 1: unknown key "max_step"`},
		{"a.toml", m + "[bot]\nalfa = 1", `line 3, column 8: unknown key "bot.alfa"; the keys under [bot] are agent, rule, alpha,`},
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
		{"a.toml", "map = \"SXG\"", "line 1, column 9: 'X' is not a tile; define it under [tiles.X]"},
		{"a.toml", "map = 'SdG'\ntiles.d.kind = 'door'", "line 1, column 9: the door at (0, 1) has no key"},
		{"a.toml", "map = 'SdG'" + doorAndKey, "line 1, column 9: the door at (0, 1) has no key: 'k' is not on the map"},
		{"a.toml", "map = 'SdG'\ntiles.d = {kind = 'door', key = 'z'}", `'z' is not a tile of the kind "key"`},
		{"a.toml", "map = 'SdkG'" + doorAndKey, "line 1, column 9: no path leads from a start (S) to a goal (G), and none to the key of the door at (0, 1)"},
		{"a.toml", "map = 'SGp'\ntiles.p.kind = 'portal'", "line 1, column 10: the portal at (0, 2) has no target"},
		{"a.toml", "map = 'SGp#'\ntiles.p = {kind = 'portal', to = [0, 3]}", "line 1, column 10: the portal at (0, 2) leads into the wall at (0, 3)"},
		{"a.toml", "map = 'SGp'\ntiles.p = {kind = 'portal', to = [1, 0]}", "leads off the 1×3 map, to (1, 0)"},
		{"a.toml", "map = 'SpG'\ntiles.p = {kind = 'portal', to = [0, 0]}", "no path"},
		{"a.toml", "map = 'SoooooooooG'\ntiles.o.kind = 'coin'", "line 1, column 17: the coin at (0, 9) is one too many"},
		{"a.toml", "map = '''\nSoooooG" + strings.Repeat(".", 121) + strings.Repeat("\n"+strings.Repeat(".", 128), 127) + "'''\ntiles.o.kind = 'coin'", "line 2, column 6: the coin at (0, 5) makes too many states"},
		{"a.toml", m + "[tiles.g]\nkind = 'goal'", `line 2, column 1: "g" cannot name a tile`},
		{"a.toml", m + "[tiles.a]\nkind = 'goal'\n[tiles.b]\nkind = 'gem'", `line 5, column 8: tiles.b.kind is "gem"; it must be one of goal,`},
		{"a.toml", m + "[tiles.a]\nreward = 1\n[tiles.b]\nkind = 'goal'", `line 2, column 1: tiles.a.kind is ""`},
		{"a.toml", m + "[tiles.a]\nkind = 'goal'\nreward = nan", "line 4, column 10: tiles.a.reward is NaN"},
		{"a.toml", m + "[tiles.a]\nkind = 'goal'\nto = [0, 0]", "line 4, column 6: tiles.a.to is for a portal"},
		{"a.toml", m + "[tiles.a]\nkind = 'portal'\nto = [0]", "tiles.a.to must be a row and a column"},
		{"a.toml", m + "[tiles.a]\nkind = 'goal'\npays = 1", `line 4, column 1: unknown key "tiles.a.pays"; a tile's keys are kind, reward, key, to`},
		{"a.toml", m + "[rewards]\nbump = 1e9", "line 3, column 8: bump is 1e+09"},
		{"a.toml", m + "[[changes]]\nafter_moves = 5\nmap = 'S.G'", "line 4, column 7: map is 1×3, but the first is 1×2"},
		{"a.toml", m + "[[changes]]\nafter_moves = 5\nmap = 'SX'", "line 4, column 9: 'X' is not a tile"},
		{"a.toml", m + "[[changes]]\nafter_moves = 5\nmap = 'S#'", "after 5 moves, the map has no goal"},
		{"a.toml", m + "[[changes]]\nafter_moves = 5", "line 2, column 1: this change has no map"},
		{"a.toml", m + strings.Repeat("[[changes]]\nafter_moves = 5\nmap = 'GS'\n", 2), "line 6, column 15: after_moves is 5; it must be from 6"},
		{"a.toml", "world = 'bus'", `line 1, column 9: world is "bus"`},
		{"a.toml", m + "world = 'taxi'", "takes no map"},
		{"a.toml", "world = 'taxi'\nsuccess_rate = 0.8", "only a map of tiles can slip"},
		{"a.txt", "S _ 5\n_ 0 _", `line 2, column 3: "0" could be floor or an exit`},
		{"a.txt", "S _ 5\n_ a _", `line 2, column 3: "a" is not a tile`},
		{"a.txt", "S _ 500\n_ _", "line 2, column 1: this row has 2 tiles"},
		{"a.csv", "S,,5\n_,,-5", "line 1, column 4: the cell before this one is empty"},
		{"a.txt", "S _ 1e9", "is too large"},
	} {
		_, err := levels.Read(test[0], strings.NewReader(test[1]))
		testkit.WantError(t, err, test[0]+": ", test[2])
	}
}

func TestLevelToTextToLevel(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := testkit.AnyLevel(t)
		level.Name, level.Hint = levels.CleanName(rapid.String().Draw(t, "name")), words.OneLine(rapid.StringN(0, 50, -1).Draw(t, "hint"))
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

func TestEveryDraftSurvivesItsText(t *testing.T) {
	survives := func(t rapid.TB, level levels.Level) {
		if read, err := levels.ParseDraft(level.Text(), ""); err != nil || !reflect.DeepEqual(read, level) {
			t.Fatalf("%v\n%s\nbecame\n%s", err, level.Text(), read.Text())
		}
	}
	property.Check(t, func(t *rapid.T) { survives(t, testkit.AnyDraft(t)) })
	for rows, more := range map[string]string{
		"SdG":                           "tiles.d.kind = 'door'",
		"SpG":                           "tiles.p.kind = 'portal'",
		"SGp#":                          "tiles.p = {kind = 'portal', to = [0, 3]}",
		"SG" + strings.Repeat("o", 100): "tiles.o.kind = 'coin'",
	} {
		draft := testkit.Level(rows, more)
		survives(t, draft)
		if _, placed := errors.AsType[*world.CellError](draft.Check()); !placed {
			t.Errorf("%s: Check gave %v", rows, draft.Check())
		}
	}
}

func TestALettersTwoCasesAreTwoTiles(t *testing.T) {
	level := testkit.Level("aSAg", "tiles.a = {kind = 'goal', reward = 2}\ntiles.A.kind = 'hole'")
	if level.String() != "aSAG\n" || level.RewardOf('a') != 2 || level.Meaning('A').Kind != world.KindHole {
		t.Errorf("got\n%s", level.Text())
	}
}

func TestMapsWithNumbersForExits(t *testing.T) {
	want := testkit.Level("...a .#.b S...", "tiles.a = {kind = 'goal', reward = 5}\ntiles.b = {kind = 'hole', reward = -5}")
	for name, text := range map[string]string{
		"list.py":   string(testkit.Must(os.ReadFile("testdata/numeric/exits.py"))),
		"grid.txt":  string(testkit.Must(os.ReadFile("testdata/numeric/exits.txt"))),
		"signs.py":  "grid = [[' ',' ',' ',+5], # 1 exit\n[' ','#',' ',-5.0],\n['S',' ',' ',' ']]",
		"numpy.txt": "array([[' ', ' ', ' ', '5'],\n [' ', '#', ' ', '-5'],\n ['S', ' ', ' ', ' ']], dtype='<U21')",
		"sheet.csv": "_;_;_;5\r\n_;#;_;−5\r\nS;_;_;_\r\n",
	} {
		if level, err := levels.Read(name, strings.NewReader(text)); err != nil || !level.Equal(want.Rules) || level.Theme != levels.ThemeMaze {
			t.Errorf("%s gave %v\n%s", name, err, level.Text())
		}
	}
}

func TestVersion1LevelOpens(t *testing.T) {
	level := testkit.Must(levels.Open("testdata/v1.toml"))
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	want := training.Plan{Agent: "sarsa", Episodes: 70, Settings: learner.Settings{
		Alpha: 0.5, AlphaHold: 3, Gamma: 0.9, Epsilon: 0.8, EpsilonMin: 0.2, EpsilonDecay: 0.01, Initial: 2, Lambda: 0.7, Planning: 4, Memory: 10_000, N: 4, C: 2,
	}}
	rules := world.Rules{Mechanics: grid.Mechanics{}, Grid: testkit.Map("S..G #CH.").Grid, Rewards: world.Rewards{Goal: 2, Hole: -3, Step: -0.5, Cliff: -9}, SuccessRate: 0.8, MaxSteps: 40, Wind: []int{0, 1, 0, 0}}
	if plan != want || !level.Equal(rules) || level.Name != "Every key" || level.Hint != "A hint." || level.Theme != "ice" || !level.Fog {
		t.Errorf("got %#v with %+v", level, plan)
	}
}

func FuzzRead(f *testing.F) {
	for name, text := range sameMaps() {
		f.Add([]byte(text), strings.HasSuffix(name, "toml"))
	}
	f.Add(testkit.Must(os.ReadFile("testdata/v1.toml")), true)
	f.Add([]byte(testkit.Builtin("two-keys").Text()), true)
	f.Add([]byte(testkit.Builtin("portals").Text()), true)
	f.Add([]byte(testkit.Builtin("blocking-maze").Text()), true)
	f.Add(testkit.Must(os.ReadFile("testdata/numeric/exits.py")), false)
	f.Fuzz(func(t *testing.T, data []byte, full bool) {
		name := "a.txt"
		if full {
			name = "a.toml"
		}
		level, err := levels.Read(name, bytes.NewReader(data))
		if err != nil {
			return
		}
		if again, err := levels.Read("a.toml", strings.NewReader(level.Text())); err != nil || again.Text() != level.Text() {
			t.Fatalf("it does not read back: %v\n%s", err, level.Text())
		}
	})
}

func TestTheManualsLevelsOpen(t *testing.T) {
	examples := strings.Split(string(testkit.Must(os.ReadFile("../docs/reference/level-files.md"))), "```toml\n")[1:]
	if len(examples) == 0 {
		t.Error("the manual has no level")
	}
	for _, rest := range examples {
		example, _, _ := strings.Cut(rest, "```")
		if _, err := levels.Read("example.toml", strings.NewReader(example)); err != nil {
			t.Error(err)
		}
	}
}

func TestPublishedKindsOfMazeOpen(t *testing.T) {
	want := testkit.Must(levels.Open("testdata/mazes/clean.txt"))
	for name, legend := range map[string]string{
		"spaces-for-floor.txt": "", "a-to-b.txt": "A=S B=G", "digits.txt": "1=# 0=. 2=S 3=G", "pacman.lay": "%=# P=S .=G", "size-line-and-finish.txt": "F=G",
	} {
		if _, err := levels.Open("testdata/mazes/" + name); legend != "" {
			testkit.WantError(t, err, "--legend", legend[:1])
		}
		options := levels.MapOptions{Spelling: testkit.Must(levels.ParseSpelling(legend))}
		level, err := levels.OpenWith("testdata/mazes/"+name, options)
		if err != nil || !level.Equal(want.Rules) {
			t.Errorf("%s gave %v\n%s", name, err, level)
		}
	}
	spelling := testkit.Must(levels.ParseSpelling("1=# 0=. 2=S 3=G"))
	if level, err := spelling.ReadDraft("a.py", strings.NewReader("import numpy\nmaze = numpy.array([[2, 1],\n [0, 3]])\nprint(maze)")); err != nil || level.String() != "S#\n.G\n" {
		t.Error(level, err)
	}
	_, err := levels.ParseSpelling("%=wall")
	testkit.WantError(t, err, "%=wall")
}
