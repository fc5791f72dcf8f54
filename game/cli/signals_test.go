//go:build unix

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

func TestCtrlCOrAClosedTerminalPrintsTheSummaryAndSaves(t *testing.T) {
	interrupt(t, os.Interrupt)
	if !signal.Ignored(hangUp) {
		interrupt(t, hangUp)
	}
}

func interrupt(t *testing.T, by os.Signal) {
	file := filepath.Join(t.TempDir(), "bot.json")
	// A signal sent before the program listens for it ends the program, so wait longer each time.
	for wait := 200 * time.Millisecond; wait < time.Minute; wait *= 2 {
		var out bytes.Buffer
		cmd := exec.Command("game", "train", "lake8-slippery", "--seed", "1", "--episodes", "1000000000", "--force", "--save", file)
		cmd.Stdout = &out
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(wait)
		if errors.Join(cmd.Process.Signal(by), cmd.Wait()) != nil {
			continue
		}
		resumed := trainJSON(t, "--load", file, "--episodes", "5")
		unbroken := trainJSON(t, "lake8-slippery", "--seed", "1", "--episodes", fmt.Sprint(resumed.Episodes))
		if diff := cmp.Diff(unbroken, resumed); diff != "" || !strings.Contains(out.String(), "; interrupted") {
			t.Errorf("%s\n%s", &out, diff)
		}
		return
	}
	t.Fatal("it never stopped cleanly")
}

func TestAKillNeverLeavesAnUnreadableFile(t *testing.T) {
	dir := t.TempDir()
	file, level := filepath.Join(dir, "bot.json"), filepath.Join(dir, "big.txt")
	if err := os.WriteFile(level, []byte(testkit.Must(levels.RandomLake(40, 40, 0.1, 1)).MapText()), 0o600); err != nil {
		t.Fatal(err)
	}
	// So short a run spends much of its time on the save.
	args := []string{level, "--episodes", "1", "--agent", "double-q", "--save", file, "--force"}
	start := time.Now()
	trainJSON(t, args...)
	whole, dice, killed := time.Since(start), learner.NewRand(1, 0), 0
	for tries := 0; killed < 100; tries++ {
		cmd := exec.Command("game", append([]string{"train"}, args...)...)
		if err := cmd.Start(); err != nil || tries > 5000 {
			t.Fatal(killed, "kills:", err)
		}
		time.Sleep(time.Duration(dice.Float64() * float64(whole)))
		if _ = cmd.Process.Kill(); cmd.Wait() != nil {
			killed++
		}
		if _, err := training.Load(file, bytes.NewReader(testkit.Must(os.ReadFile(file)))); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	file := filepath.Join(t.TempDir(), "bot.json")
	trainJSON(t, "lake8", "--save", file)
	old := testkit.Must(os.ReadFile(file))
	// A limit on file size fails a write part-way, as a full disk does.
	out, err := exec.Command("sh", "-c", `ulimit -f 1 && exec game train lake8 --force --save "$0"`, file).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "cannot write") || !bytes.Equal(old, testkit.Must(os.ReadFile(file))) {
		t.Errorf("%v\n%s", err, out)
	}
}

// shell runs a script in a new folder.
func shell(t *testing.T, script string) (dir, out string, err error) {
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir = t.TempDir()
	text, err := cmd.CombinedOutput()
	return cmd.Dir, string(text), err
}

func TestFilesKeepTheirLinksAndGetOrdinaryPermissions(t *testing.T) {
	dir, out, err := shell(t, `umask 022 && ln -s later.json link.json && game train maze --save link.json &&
		echo SG > pond.txt && ln pond.txt pond.csv && ! game train pond.txt --curve pond.csv`)
	info, missing := os.Stat(filepath.Join(dir, "later.json"))
	if err != nil || missing != nil || info.Mode().Perm() != 0o644 || !strings.Contains(out, "already uses that file") {
		t.Errorf("%v, %v, %v\n%s", err, missing, info, out)
	}
}

func TestAClosedPipeIsAnErrorAndLosesNoFile(t *testing.T) {
	for _, args := range []string{"compare maze --runs 2 --plot out.svg", "train maze --checkpoints 1,2 --save out.json", "levels", "generate", "solve maze", "--help"} {
		reader, writer, _ := os.Pipe()
		reader.Close()
		var said bytes.Buffer
		cmd := exec.Command("game", strings.Fields(args)...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = t.TempDir(), writer, &said
		err := cmd.Run()
		writer.Close()
		if files := testkit.Must(os.ReadDir(cmd.Dir)); err == nil || !strings.Contains(said.String(), "standard output") || len(files) != strings.Count(args, "out.") {
			t.Errorf("%s: %v, %q, and the files %v", args, err, &said, files)
		}
	}
}
