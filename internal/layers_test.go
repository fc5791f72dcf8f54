package internal_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/testkit"
)

func list(goos, goarch string, args ...string) string {
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Dir, cmd.Env = "..", append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	return string(testkit.Must(cmd.Output()))
}

// imports lists all that a package depends on, outside the standard library.
func imports(goos, goarch, name string) string {
	return list(goos, goarch, "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", name)
}

// rows is the order of the packages. Each may import only those in rows above it.
var rows = [][]string{
	{"internal/words", "internal/job", "internal/batch", "internal/atomicfile", "internal/sheet", "internal/pytext"},
	{"internal/longjson"},
	{"learner"},
	{"learner/mdp"},
	{"learner/exact"},
	{"levels/world"},
	{"levels/grid", "levels/taxi", "levels/bandit", "levels/blackjack", "levels/tictactoe", "levels/gambler", "levels/rulesfile"},
	{"levels"},
	{"game/training"},
	{"game/teach/coach"},
	{"game/teach/course", "game/teach/puzzle", "game/teach/checker", "game/teach/checker/student", "game/teach/compare"},
	{"game/files/scene"},
	{"game/files/store", "game/files/link", "game/files/tables", "game/files/tables/npy"},
	{"game/workspace"},
	{"assets"},
	{"game/ui"},
	{"game/board", "game/drawing"},
	{"game/panels", "game/picture"},
	{"game/screens"},
	{"game/host"},
	{"game"},
	{"game/gametest", "game/cli"},
}

const lastRowWithoutTheEngine = "assets"

func rowOf(name string) int {
	return slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, name) })
}

func TestEachPackageImportsOnlyRowsAboveIt(t *testing.T) {
	for _, target := range [][2]string{{"linux", "amd64"}, {"js", "wasm"}} {
		engineUsers := 0
		for line := range strings.Lines(list(target[0], target[1], "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./game/...", "./levels/...", "./assets", "./learner", "./learner/mdp", "./learner/exact", "./internal/words", "./internal/job", "./internal/batch", "./internal/atomicfile", "./internal/sheet", "./internal/pytext")) {
			names := strings.Fields(strings.ReplaceAll(line, gobuild.Module+"/", "+"))
			name := strings.TrimPrefix(names[0], "+")
			if rowOf(name) < 0 {
				t.Errorf("%s has no row", name)
			}
			for _, imported := range names[1:] {
				if ours, ok := strings.CutPrefix(imported, "+"); ok && (rowOf(ours) < 0 || rowOf(ours) >= rowOf(name)) {
					t.Errorf("%s imports %s", name, ours)
				}
				if strings.Contains(imported, "hajimehoshi/ebiten") {
					engineUsers++
					if rowOf(name) <= rowOf(lastRowWithoutTheEngine) {
						t.Errorf("%s imports the engine", name)
					}
				}
			}
		}
		if engineUsers == 0 {
			t.Error("the check cannot see the engine even where it is used")
		}
	}
}

func TestNoBotCanReachTheSolver(t *testing.T) {
	if deps := strings.TrimSpace(imports("", "", "./learner")); deps != gobuild.Module+"/learner" {
		t.Errorf("learner depends on:\n%s", deps)
	}
}

func TestTerminalLibrariesStayOutOfTheBrowser(t *testing.T) {
	if found := regexp.MustCompile(`kong|progressbar|gonum|npyio|natefinch`).FindString(imports("js", "wasm", "./cmd/game")); found != "" {
		t.Error("the browser build has", found)
	}
}
