//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"game": func() { Main("") },
		"game-with-keep-up": func() {
			testkit.NoModel() // registers its world
			Main("")
		},
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", RequireExplicitExec: true,
		// Scripts get no DISPLAY, but the engine can draw on a Linux console too.
		Condition: func(name string) (bool, error) {
			_, console := os.Stat("/dev/fb0")
			return name == "headless" && runtime.GOOS == "linux" && console != nil, nil
		},
	})
}

// commandsIn returns the arguments of every command of the game's that a page shows.
func commandsIn(page string) [][]string {
	commandLine := regexp.MustCompile(`(?m)^(?:game|go run ./cmd/game)( [^#>\n]*)?`)
	argument := regexp.MustCompile(`"[^"]*"|\S+`)
	var commands [][]string
	for _, match := range commandLine.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(page))), -1) {
		var args []string
		for _, arg := range argument.FindAllString(match[1], -1) {
			args = append(args, strings.Trim(arg, `"`))
		}
		commands = append(commands, args)
	}
	return commands
}

func TestTheManualsCommandsParse(t *testing.T) {
	parser := testkit.Must(newParser(""))
	paths := testkit.Must(filepath.Glob("../../docs/*.md"))
	reference := testkit.Must(filepath.Glob("../../docs/reference/*.md"))
	pages := slices.Concat(paths, reference, []string{"../../README.md"})
	found := 0
	for _, page := range pages {
		for _, args := range commandsIn(page) {
			found++
			if slices.Contains(args, "--version") {
				continue // which would end the program
			}
			if _, err := parser.Parse(args); err != nil {
				t.Errorf("%s: game %v: %v", page, args, err)
			}
		}
	}
	if found == 0 {
		t.Error("the manual has no commands")
	}
}

const bookPage = "../../docs/reference/book.md"

func TestEveryFigureOfTheBookThatTrainsHasASeed(t *testing.T) {
	found := 0
	for _, args := range commandsIn(bookPage) {
		if args[0] != "train" && args[0] != "compare" {
			continue
		}
		found++
		if !slices.Contains(args, "--seed") {
			t.Errorf("game %v has no --seed", args)
		}
	}
	if found == 0 {
		t.Error("no command trains")
	}
}

func trainJSON(t *testing.T, args ...string) (result struct {
	Q        [][]float64
	Episodes int
	Ended    string
},
) {
	t.Helper()
	if err := json.Unmarshal(testkit.Must(exec.Command("game", append([]string{"train", "--json"}, args...)...).Output()), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestASeedGivesOneTableSteppedAtFullSpeedAndThroughTrain(t *testing.T) {
	for name, keys := range map[string]string{"stepped": strings.Repeat("N ", 400), "at full speed": strings.Repeat("Equal ", 8) + "Space"} {
		level := testkit.Builtin("lake8-slippery")
		d := gametest.Start(t, game.Options{Level: &level, Mode: "watch", Seed: new(uint64(7)), Paused: true}, store.Memory{}, 1280, 800)
		d.Keys(keys)
		d.Press("More dials")
		d.Send()
		d.Press("Train: 1") // which finishes the game in progress, and stops
		d.Await("Run")
		d.Keys("Ctrl+S")
		d.Wait(0.05)
		d.Press("Save the bot")

		window := testkit.Must(training.Load(name, bytes.NewReader(d.Host.Files["big-slippery-lake-bot.json"])))
		terminal := trainJSON(t, "lake8-slippery", "--seed", "7", "--episodes", fmt.Sprint(window.Episodes()))
		if diff := cmp.Diff(terminal.Q, window.Mind.Q.Rows()); diff != "" || window.Steps() < 400 {
			t.Errorf("%s, after %d moves:\n%s", name, window.Steps(), diff)
		}
	}
}

func TestLoadingAndTrainingOnEqualsOneRunForEveryAgent(t *testing.T) {
	for _, kind := range learner.Kinds() {
		file, common := filepath.Join(t.TempDir(), "bot.json"), []string{"lake-slippery", "--seed", "3", "--agent", kind.Name}
		trainJSON(t, append(common, "--episodes", "300", "--save", file)...)
		if diff := cmp.Diff(trainJSON(t, append(common, "--episodes", "500")...), trainJSON(t, "--load", file, "--episodes", "200")); diff != "" {
			t.Errorf("%s:\n%s", kind.Name, diff)
		}
	}
}
