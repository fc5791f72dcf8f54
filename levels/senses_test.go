package levels_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestSensesMayBeWrittenAsPeopleWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		`"angle:6,spin"`:       "angle:6,spin",
		`"Angle: 6, Spin"`:     "angle:6,spin",
		`["spin", "angle:6"]`:  "spin,angle:6",
		"[\n'spin',\n'angle']": "spin,angle",
		`[]`:                   "none",
		`"none"`:               "none",
	} {
		level := testkit.Must(levels.FromText("world = 'pole'\nsenses = " + written))
		if got := level.Senses.String(); got != want {
			t.Errorf("%s is read as %s", written, got)
		}
	}
}

func TestSensesAndOptionsRoundTrip(t *testing.T) {
	unsensing := testkit.Must(levels.FromText("world = 'snake'\nsenses = []\n[options]\nSIZE = 8"))
	if unsensing.Option("size") != 8 {
		t.Errorf("the options are %v", unsensing.Options)
	}
	for _, level := range append(testkit.VariedSensing(), unsensing) {
		again := testkit.Must(levels.FromText(level.Text()))
		if !again.Equal(level.Rules) || again.Text() != level.Text() {
			t.Errorf("%s\nbecomes\n%s", level.Text(), again.Text())
		}
	}
}

func TestFaultsOfSensesAndOptionsHaveTheirPlace(t *testing.T) {
	for text, want := range map[string][]string{
		"world = 'pole'\nsenses = 'tilt'":                    {"line 2, column 10", `"tilt"`, "position, speed, angle, spin"},
		"world = 'pole'\nsenses = 'angle:1'":                 {"line 2, column 10", "from 2 to 1000"},
		"world = 'pole'\nsenses = ['angle:600', 'spin:600']": {"line 2, column 10", "360,000 rows", "262,144"},
		"world = 'pole'\nsenses = 6":                         {"line 2, column 10", "text in quotes"},
		"world = 'pole'\n[senses]\nangle = 6":                {"line 2, column 1", "text in quotes"},
		"world = 'snake'\nsenses = 'ahead:3'":                {"line 2, column 10", "no range"},
		"world = 'taxi'\nsenses = 'ahead'":                   {"line 2, column 10", "states are fixed"},
		"world = 'pole'\n[bot]\nsenses = 'angle'":            {"line 3, column 10", "move it above"},
		"world = 'pole'\n[options]\nsenses = 'angle'":        {"line 3, column 10", "move it above"},
		"world = 'pole'\n[options]\ntrack = 99":              {"line 3, column 9", "from 0.2 to 10"},
		"world = 'pole'\n[options]\ntrack = '1'":             {"line 3, column 9", "a number"},
		"world = 'pole'\n[options]\nwind = nan":              {"line 3, column 8", "from 0 to 10"},
		"world = 'pole'\n[options]\ntrak = 1":                {"line 3, column 8", "track, length"},
		"world = 'pole'\noptions = {wind = 1, track = 99}":   {"line 2, column 30", "from 0.2 to 10"},
		"world = 'snake'\n[options]\nsize = 7.5":             {"line 3, column 8", "whole number"},
		"map = 'SG'\n[options]\nsize = 7":                    {"line 3, column 8", "this world has none"},
		"world = 'pole'\n[options]\ntrack = 1\nTrack = 2":    {"twice"},
	} {
		_, err := levels.FromText(text)
		testkit.WantError(t, err, want...)
	}
}

func TestTheManualListsEverySenseAndOption(t *testing.T) {
	manual := string(testkit.Must(os.ReadFile("../docs/reference/level-files.md")))
	_, section, _ := strings.Cut(manual, "## Senses and options")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, level := range testkit.VariedSensing() {
		var names []string
		for _, sense := range level.SenseList() {
			names = append(names, sense.Name)
		}
		for _, option := range level.OptionList() {
			names = append(names, option.Name)
		}
		for _, name := range names {
			if !strings.Contains(section, "`"+name+"`") {
				t.Errorf("docs/reference/level-files.md lacks %s of %s", name, level.Name)
			}
		}
	}
}

// A seed gives the same bits everywhere only if each product is rounded before it is added to. The
// compiler for arm64 fuses the two wherever it is not told otherwise, so its listing shows every lapse.
func TestNoProductIsFusedIntoASum(t *testing.T) {
	build := exec.Command("go", "build", "-gcflags=-S",
		"./world", "./snake", "./flap", "./pole", "./crawler", "../internal/portable", "../learner")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH=arm64")
	listing, err := build.CombinedOutput()
	if err != nil || !regexp.MustCompile(`pole\.go:\d+\)\s+FMULD`).Match(listing) {
		t.Fatalf("there is no listing: %v\n%.500s", err, listing)
	}
	fused := regexp.MustCompile(`\(\S+\)\s+FN?M(ADD|SUB)\w`)
	for _, instruction := range fused.FindAll(listing, -1) {
		t.Errorf("%s: wrap the product in float64()", instruction)
	}
}
