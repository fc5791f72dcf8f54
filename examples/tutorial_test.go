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
	t *testing.T
	// folders puts the real folders in place of the tutorial's, which are side by side.
	folders *strings.Replacer
	// printed is the output of all their commands.
	printed strings.Builder
}

// save writes a block of Go to the file that its first line names.
func (r *reader) save(block string) {
	firstLine, _, _ := strings.Cut(block, "\n")
	path := strings.TrimPrefix(firstLine, "// ")
	testkit.Must(0, os.WriteFile(path, []byte(block), 0o600))
}

// opensWindow matches a command that would wait for its window to be closed.
var opensWindow = regexp.MustCompile(`^go run \.( --|$)`)

func (r *reader) run(line string) {
	if opensWindow.MatchString(line) {
		line += " --help" // which still builds the program, and has it check its world
	}
	args := strings.Fields(line)
	for i, arg := range args {
		args[i] = r.folders.Replace(arg)
	}
	switch args[0] {
	case "mkdir":
		testkit.Must(0, os.Mkdir(args[1], 0o700))
	case "cd":
		r.t.Chdir(args[1])
	default:
		out, err := exec.Command(args[0], args[1:]...).CombinedOutput()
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
	tutorial := string(testkit.Must(os.ReadFile("../docs/go.md")))
	// The clone is this checkout itself, whose packages the go command has compiled already.
	clone := testkit.Must(filepath.Abs(".."))
	home := t.TempDir()
	orchard := filepath.Join(home, "orchard")
	t.Chdir(home)

	r := &reader{t: t, folders: strings.NewReplacer("../qmaze", clone, "../orchard", orchard)}
	for _, block := range codeBlock.FindAllStringSubmatch(tutorial, -1) {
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
		if info, err := os.Stat(filepath.Join(orchard, name)); err != nil || info.Size() == 0 {
			t.Errorf("%s was not written", name)
		}
	}
}
