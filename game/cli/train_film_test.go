//go:build !js

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
)

func gameOutput(command string) (string, error) {
	out, err := exec.Command("game", strings.Fields(command)...).CombinedOutput()
	return string(out), err
}

func savedBot(name string) *training.Run {
	return testkit.Must(training.Load(name, bytes.NewReader(testkit.Must(os.ReadFile(name)))))
}

func TestAFilmChangesNothingAndReplaysTheVeryRunThatWasTrained(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.Must(gameOutput("train lake --seed 1 --episodes 300 --save old.json"))
	timing := regexp.MustCompile(`"(seconds|[a-z_]*per_second)": *[^,}]*`)
	for start, length := range map[string]string{
		"maze --seed 2":   "--until-converged",
		"cliff --seed 1":  "--moves 1234",
		"lake --seed 1":   "--episodes 0",
		"--load old.json": "--episodes 40",
	} {
		train := "train " + start + " --json --force "
		testkit.Must(gameOutput(train + "--episodes 0 --save before.json"))
		plain := testkit.Must(gameOutput(train + length + " --save plain.json"))
		filmed := testkit.Must(gameOutput(train + length + " --save filmed.json --picture run.gif"))
		saved := testkit.Must(os.ReadFile("plain.json"))
		if timing.ReplaceAllString(plain, "") != timing.ReplaceAllString(filmed, "") {
			t.Errorf("%s prints %.300s, and not %.300s", start, filmed, plain)
		}
		if !bytes.Equal(saved, testkit.Must(os.ReadFile("filmed.json"))) {
			t.Errorf("%s saves another bot", start)
		}

		replay := testkit.Must(replayOf(savedBot("before.json"), savedBot("plain.json"))())
		replay.TrainUntil(replay.Trained, nil)
		if !bytes.Equal(saved, testkit.Must(replay.Save())) {
			t.Errorf("%s is replayed as another run", start)
		}
	}
}

func TestWhatCannotBeFilmedIsRefusedBeforeAnyWork(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.Must(0, os.WriteFile("long.txt", []byte("S"+strings.Repeat(".", 60)+"G\n"), 0o600))
	for command, want := range map[string]string{
		"solve lake --picture run.gif":                     "only game train --picture",
		"compare lake --plot run.gif":                      "only game train --picture",
		"train long.txt --save bot.json --picture run.gif": "48 cells a side",
	} {
		out, err := gameOutput(command)
		if err == nil || !strings.Contains(out, want) || exists("run.gif") || exists("bot.json") {
			t.Errorf("%s: %v, %s", command, err, out)
		}
	}
}
