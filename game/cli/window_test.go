//go:build linux

package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
)

// desktop is the real program in a real window, on a display of its own.
type desktop struct {
	t       *testing.T
	env     []string
	storage store.Folder
}

func (d *desktop) start(name string, args ...string) (*exec.Cmd, io.Reader) {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	out := testkit.Must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _, _ = cmd.Process.Signal(syscall.SIGTERM), cmd.Wait() })
	return cmd, out
}

func (d *desktop) xdotool(args string) string {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "xdotool", strings.Fields(args)...)
	cmd.Env = d.env
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("xdotool %s: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

// await waits until the store shows something.
func (d *desktop) await(what string, holds func(*store.Store) bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(store.New(d.storage)); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("waited in vain for", what)
		}
	}
}

func TestKeysWinTheMazeAndTheBotLearnsItInARealWindow(t *testing.T) {
	testkit.Need(t, "Xvfb")
	testkit.Need(t, "xdotool")
	config := t.TempDir()
	d := &desktop{t, append(os.Environ(), "XDG_CONFIG_HOME="+config), store.Folder(filepath.Join(config, "qmaze", "v1"))}
	_, out := d.start("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp")
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(testkit.Must(bufio.NewReader(out).ReadString('\n'))))

	program, _ := d.start("game")
	d.xdotool("windowfocus --sync " + d.xdotool("search --sync --onlyvisible --name Q-Maze"))

	// Each key is seen to land before the next, as keys within one frame have no order.
	for i, key := range strings.Fields("Right d Down s Down Right Down") {
		d.xdotool("key " + key)
		d.await("the move "+key, func(s *store.Store) bool {
			run := testkit.Must(s.Open("maze")).Run
			return run != nil && (run.Human.Steps == i+1 || run.HumanEpisodes == 1)
		})
	}
	d.await("three stars", func(s *store.Store) bool { return s.Stars("maze") == 3 })

	d.xdotool("key 2")
	d.await("the bot to learn the maze", func(s *store.Store) bool {
		d.xdotool("key equal")
		run := testkit.Must(s.Open("maze")).Run
		return run.Episodes() > 1000 && testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil)).Moves == 7
	})
	if err := errors.Join(program.Process.Signal(syscall.SIGTERM), program.Wait()); err != nil {
		t.Error("it did not close cleanly:", err)
	}
}
