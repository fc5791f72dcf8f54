//go:build !js

package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/tables/npy"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
)

func TestEvenWithForceAnOutputReplacesOnlyAnEmptyFileOrItsOwnKind(t *testing.T) {
	t.Chdir(t.TempDir())
	const train, compare = "train lake --episodes 1 --force ", "compare lake --runs 2 --episodes 2 "
	run := func(command string) (string, error) {
		out, err := exec.Command("game", strings.Fields(command)...).CombinedOutput()
		return string(out), err
	}
	testkit.Must(run(train + "--export q.npy"))
	flags := []struct{ kind, command, file string }{
		{"bot", train + "--save", "out.json"},
		{"curve", train + "--curve", "out.csv"},
		{"table", train + "--export", "out.csv"},
		{"array", train + "--export", "out.npy"},
		{"png", train + "--picture", "out.png"},
		{"gif", train + "--picture", "out.gif"},
		{"svg", "solve lake --picture", "out.svg"},
		{"svg", compare + "--plot", "out.svg"},
		{"comparison", compare + "--plot", "out.csv"},
		{"grades", "check lake q.npy --force --csv", "out.csv"},
	}
	var photo bytes.Buffer
	testkit.Must(0, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 1, 1))))
	contents := map[string]string{
		"class list": "name,mark\nA,7\n", "level": "map = 'SG'\n", "student's table": "My table\nW,S,E,N\n1,2,3,4\n",
		"drawing": `<svg xmlns="http://www.w3.org/2000/svg"/>`, "photo": photo.String(), "other array": string(testkit.Must(npy.Encode(learner.NewTable(100, 7, 0)))),
		"grades with marks": marksHeader + ",mark\n",
	}
	over := func(command, file, content string) (out string, err error) {
		testkit.Must(0, os.WriteFile(file, []byte(content), 0o600))
		return run(command + " " + file)
	}
	for _, f := range flags {
		testkit.Must(over(f.command, f.file, ""))
		contents[f.kind] = string(testkit.Must(os.ReadFile(f.file)))
	}
	testkit.Must(png.Decode(strings.NewReader(contents["png"])))
	for _, f := range flags {
		for kind, content := range contents {
			out, err := over(f.command, f.file, content)
			unchanged := string(testkit.Must(os.ReadFile(f.file))) == content
			right := err != nil && unchanged && strings.Contains(out, "would be lost")
			if kind == f.kind {
				right = err == nil
			}
			if !right {
				t.Errorf("%s over a file of the kind %q: %v, %.200s", f.command, kind, err, out)
			}
		}
	}
}

func TestALoadedArrayInAnotherOrderIsWrittenBackOnlyByForce(t *testing.T) {
	theirs := testkit.Must(os.ReadFile("../files/tables/testdata/other/cliff-in-gymnasiums-order.npy"))
	path := filepath.Join(t.TempDir(), "q.npy")
	if err := os.WriteFile(path, theirs, 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{"train", "cliff", "--load", path, "--export", path}
	out, _ := exec.Command("game", args...).CombinedOutput()
	if !bytes.Contains(out, []byte("add --force")) || !bytes.Equal(testkit.Must(os.ReadFile(path)), theirs) {
		t.Errorf("it printed %s", out)
	}
	out, err := exec.Command("game", append(args, "--force")...).CombinedOutput()
	if err != nil || bytes.Equal(testkit.Must(os.ReadFile(path)), theirs) {
		t.Errorf("with --force: %v, %s", err, out)
	}
}
