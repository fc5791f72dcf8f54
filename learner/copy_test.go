package learner

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheReadmeShowsQLearningAsItIs(t *testing.T) {
	source, err := os.ReadFile("q.go")
	if err != nil {
		t.Fatal(err)
	}
	readme, err := os.ReadFile("../README.md")
	if err != nil {
		t.Fatal(err)
	}
	learn := regexp.MustCompile(`(?ms)^func \(a \*qLearning\) Learn.*?^}`).Find(source)
	if learn == nil || !bytes.Contains(readme, learn) {
		t.Errorf("the README lacks:\n%s", learn)
	}
}

func TestQLearningCompilesInAStudentsOwnPackage(t *testing.T) {
	source, err := os.ReadFile("q.go")
	if err != nil {
		t.Fatal(err)
	}
	copied := filepath.Join(t.TempDir(), "q.go")
	mine := strings.Replace(string(source), "package learner", "package mine\n\nimport . \"github.com/qmaze/qmaze/learner\"", 1)
	if err := os.WriteFile(copied, []byte(mine), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", copied).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
