package internal_test

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/testkit"
)

// platform is a GOOS and a GOARCH.
type platform struct{ os, arch string }

var (
	desktop = platform{os: "linux", arch: "amd64"}
	browser = platform{os: "js", arch: "wasm"}
)

// goList runs go list at the root of the module.
func (p platform) goList(args ...string) string {
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Dir = ".."
	cmd.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch)
	return strings.TrimSpace(string(testkit.Must(cmd.Output())))
}

// dependencies lists a package and all that it depends on, outside the standard library.
func (p platform) dependencies(pattern string) string {
	return p.goList("-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", pattern)
}

// imports returns what each package of the game imports, by its path within the module.
func (p platform) imports() map[string][]string {
	imports := map[string][]string{}
	listing := p.goList("-f", `{{.ImportPath}} {{join .Imports " "}}`,
		"./internal/...", "./learner/...", "./levels/...", "./assets/...", "./game/...")
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], gobuild.Module+"/")
		isExample := strings.HasPrefix(name, "learner/example/") // a program of a user's kind
		if !isExample && !slices.Contains(developmentOnly, name) {
			imports[name] = paths[1:]
		}
	}
	return imports
}

// developmentOnly are the packages for tests and releases. They may import anything,
// and no part of the game may import them.
var developmentOnly = []string{"internal", "internal/testkit", "internal/property", "internal/gobuild"}

// isHelper reports whether a package is one of the helpers that know nothing of the game.
func isHelper(name string) bool {
	return strings.HasPrefix(name, "internal/") && !slices.Contains(developmentOnly, name)
}

// rows is the order of the packages. Each may import only those in rows above it. The
// helpers come above them all, and may import only each other.
var rows = [][]string{
	{"learner"},
	{"learner/mdp"},
	{"learner/exact"},
	{"levels/world"},
	{anyKindOfWorld},
	{"levels"},
	{"game/training"},
	{"game/teach/coach"},
	{"game/teach/practice", "game/teach/story"},
	{"game/teach/arcade", "game/teach/course", "game/teach/puzzle", "game/teach/checker", "game/teach/checker/student", "game/teach/compare"},
	{"game/files/scene"},
	{"game/files/store", "game/files/link", "game/files/figure", "game/files/tables", "game/files/tables/npy"},
	{"game/files/recording"},
	{"game/workspace"},
	{"assets", "assets/languages"},
	{"game/ui"},
	{"game/view/scenery"},
	{"game/view"},
	{"game/view/chart"},
	{"game/view/cabinet"},
	{anyView},
	{"game/view/views"},
	{"game/panels"},
	{"game/replay"},
	{"game/picture"},
	{"game/layout"},
	{"game/stage"},
	{"game/modes"},
	{anyMode},
	{"game/host"},
	{"game"},
	{"game/gametest", "game/cli"},
}

// These stand in rows for every package in a folder that has no row by its own name. So no
// world imports another, and nor does a mode.
const (
	anyKindOfWorld = "levels/*"
	anyView        = "game/view/*"
	anyMode        = "game/modes/*"
)

const lastRowWithoutTheEngine = "assets"

// rowOf returns a package's index in rows, or −1 if it is not there.
func rowOf(name string) int {
	for _, wanted := range []string{name, path.Dir(name) + "/*"} {
		if i := slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, wanted) }); i >= 0 {
			return i
		}
	}
	return -1
}

func mayImport(importer, imported string) bool {
	if isHelper(imported) {
		return true
	}
	return rowOf(imported) >= 0 && rowOf(imported) < rowOf(importer)
}

func TestEachPackageImportsOnlyRowsAboveIt(t *testing.T) {
	for _, p := range []platform{desktop, browser} {
		engineUsers := 0
		for name, imports := range p.imports() {
			if !isHelper(name) && rowOf(name) < 0 {
				t.Errorf("%s has no row", name)
			}
			for _, path := range imports {
				imported, isOurs := strings.CutPrefix(path, gobuild.Module+"/")
				if isOurs && !mayImport(name, imported) {
					t.Errorf("%s imports %s", name, imported)
				}
				if strings.Contains(path, "hajimehoshi/ebiten") {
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
	if dependencies := desktop.dependencies("./learner"); dependencies != gobuild.Module+"/learner" {
		t.Errorf("learner depends on:\n%s", dependencies)
	}
}

func TestTerminalLibrariesStayOutOfTheBrowser(t *testing.T) {
	terminalLibrary := regexp.MustCompile(`kong|progressbar|gonum|npyio|natefinch`)
	if found := terminalLibrary.FindString(browser.dependencies("./cmd/game")); found != "" {
		t.Error("the browser build has", found)
	}
}

// Each of these adds tens of kilobytes to the download as soon as one of its functions is used.
func TestLargePackagesStayOutOfTheBrowser(t *testing.T) {
	packages := strings.Fields(browser.goList("-deps", "./cmd/game"))
	for _, large := range []string{"html", "golang.org/x/image/draw", "golang.org/x/image/font/gofont/goregular"} {
		if slices.Contains(packages, large) {
			t.Error("the browser build has", large)
		}
	}
}
