package internal_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/testkit"
)

// imports lists all that some packages depend on, outside the standard library.
func imports(goos, goarch string, packages ...string) string {
	cmd := exec.Command("go", append([]string{"list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}"}, packages...)...)
	cmd.Dir, cmd.Env = "..", append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	return string(testkit.Must(cmd.Output()))
}

func TestRulesAndLearningKnowNothingOfTheEngine(t *testing.T) {
	const engine = "hajimehoshi/ebiten"
	if !strings.Contains(imports("", "", "./game"), engine) {
		t.Fatal("the check cannot see the engine even where it is used")
	}
	if deps := imports("", "", "./learner/...", "./levels", "./assets", "./game/world", "./game/training", "./game/coach", "./game/store", "./game/link", "./game/compare"); strings.Contains(deps, engine) {
		t.Error(deps)
	}
}

func TestNoBotCanReachTheSolver(t *testing.T) {
	if deps := strings.TrimSpace(imports("", "", "./learner")); deps != gobuild.Module+"/learner" {
		t.Errorf("learner depends on:\n%s", deps)
	}
}

func TestTerminalLibrariesStayOutOfTheBrowser(t *testing.T) {
	if found := regexp.MustCompile(`kong|progressbar|gonum|npyio|natefinch`).FindString(imports("js", "wasm", "./cmd/game/wasm")); found != "" {
		t.Error("the browser build has", found)
	}
}
