//go:build !js

// Package examples_test follows the tutorial as a reader would, in a module outside the checkout.
package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

var codeBlock = regexp.MustCompile("(?s)```(go|sh)\n(.*?)```")

// reader is somebody at a terminal.
type reader struct {
	t   *testing.T
	dir string
	// printed is the output of all their commands.
	printed strings.Builder
}

// save writes a block of Go to the file that its first line names.
func (r *reader) save(block string) {
	firstLine, _, _ := strings.Cut(block, "\n")
	path := filepath.Join(r.dir, strings.TrimPrefix(firstLine, "// "))
	testkit.Must(0, os.WriteFile(path, []byte(block), 0o600))
}

// opensWindow matches a command that would wait for its window to be closed.
var opensWindow = regexp.MustCompile(`^go run \.( --|$)`)

func (r *reader) run(line string) {
	if opensWindow.MatchString(line) {
		line += " --help" // which still builds the program, and has it check its world
	}
	args := strings.Fields(line)
	switch args[0] {
	case "mkdir":
		testkit.Must(0, os.Mkdir(filepath.Join(r.dir, args[1]), 0o700))
	case "cd":
		r.dir = filepath.Join(r.dir, args[1])
	default:
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = r.dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			r.t.Fatalf("%s: %v\n%s", line, err, out)
		}
		r.printed.Write(out)
	}
}

func TestTheTutorialWorksAsWritten(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds four programs and a site")
	}
	home := t.TempDir()
	// A copy, and not a link, as "../orchard" must lead out of it.
	clone := filepath.Join(home, "qmaze")
	for _, folder := range []string{"assets", "game", "internal", "learner", "levels", "web"} {
		testkit.Must(0, os.CopyFS(filepath.Join(clone, folder), os.DirFS("../"+folder)))
	}
	for _, name := range []string{"go.mod", "go.sum", "LICENSE"} {
		testkit.Must(0, os.WriteFile(filepath.Join(clone, name), testkit.Must(os.ReadFile("../"+name)), 0o600))
	}
	t.Setenv("GOFLAGS", "-trimpath") // so that the build cache serves a folder that is new each time

	r := &reader{t: t, dir: home}
	for _, block := range codeBlock.FindAllStringSubmatch(string(testkit.Must(os.ReadFile("../docs/go.md"))), -1) {
		if block[1] == "go" {
			r.save(block[2])
			continue
		}
		for line := range strings.Lines(block[2]) {
			r.run(strings.TrimSpace(line))
		}
	}

	t.Log(r.printed.String())
	for _, want := range []string{
		`Usage: orchard `,
		`Score +1\.0+ ± 0\.0+:`,                  // the bot catches every apple
		`(?m)^q basket,height .* 0\.(19|20)\d ±`, // and one in five, if it cannot see them
		`Perfect play.*100`,
		`(?m)^pessimist `,
	} {
		if !regexp.MustCompile(want).MatchString(r.printed.String()) {
			t.Errorf("nothing that was printed matches %s", want)
		}
	}
	for _, name := range []string{"catch.gif", "both.svg", "bot.json", "site/index.html", "site/game.bin"} {
		if info, err := os.Stat(filepath.Join(home, "orchard", name)); err != nil || info.Size() == 0 {
			t.Errorf("%s was not written", name)
		}
	}
}
