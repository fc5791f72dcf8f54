package game_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const traceHeader = "state,action,reward,next_state,terminated,q\n"

// studentsTrace returns the trace of so many episodes on a level.
func studentsTrace(level levels.Level, episodes int) string {
	var log strings.Builder
	student.Loop{Alpha: 0.5, Gamma: 0.9, Episodes: episodes, Trace: &log, Format: "%v"}.Train(world.New(level.Rules), 1)
	return log.String()
}

// randomTrace returns that of some legal moves, each of whose values is its reward.
func randomTrace(w *world.World) string {
	dice := learner.NewRand(1, 0)
	play := w.NewGame(learner.NewRand(1, 1))
	trace := traceHeader
	for range 100 {
		action := int(dice.Uint64() % uint64(len(w.Actions())))
		for !w.Legal(play.State, action) {
			action = (action + 1) % len(w.Actions())
		}
		move := play.Step(action)
		trace += fmt.Sprintf("%d,%d,%v,%d,%v,%[3]v\n", move.State, action, move.Reward, move.Next, move.Terminated)
		if move.Over() {
			play.Reset()
		}
	}
	return trace
}

// startReplay opens the window as `game [LEVEL] --trace` does.
func startReplay(t *testing.T, level *levels.Level, trace string, width, height float64) *gametest.Driver {
	t.Helper()
	source := recording.Source{Name: "Mine.csv", File: strings.NewReader(trace), Level: level}
	options := game.Options{Level: level, Replay: &game.Replay{Source: source, Run: testkit.Must(source.Read(nil))}}
	return startOpen(t, options, store.Memory{}, width, height)
}

func TestAReplayPlaysToTheEndAndLeavesOurBotAlone(t *testing.T) {
	level := testkit.Builtin("maze")
	d := startReplay(t, &level, studentsTrace(level, 200), 1280, 800)
	wantText(t, d, "Your run: 200 games", "Game 1 of 200", "Pass")
	d.Wait(60)
	wantText(t, d, "Game 200 of 200", "Won in")
	if d.Stage().Playback.Going() || d.Run().Steps() > 0 {
		t.Error("it is still going, or our own bot has trained")
	}

	d.Press("Game: Before")
	d.Keys("BracketLeft")
	wantText(t, d, "Game 198 of 200", "After 1 move")
	d.Press("Step")
	wantText(t, d, "After 2 moves")

	d.Press("Move: First")
	d.Keys(strings.Repeat("Equal ", 8) + "Space")
	d.Wait(0.5)
	wantText(t, d, "Speed", "Game 200 of 200")
	d.Press("Step") // which begins again
	wantText(t, d, "MOVE 1 OF")
}

func TestTheMenuLeadsBackToTheReplay(t *testing.T) {
	level := testkit.Builtin("lake")
	d := startReplay(t, &level, studentsTrace(level, 20), 1280, 800)
	drop(d, "corridor.txt", []byte("S..G\n"))
	d.Wait(1)
	d.Activate("Menu")
	d.Wait(1)
	d.Activate("Your run")
	d.Await("Your run: 20 games")
	if d.Run().Level.Name != level.Name {
		t.Error("the level behind it is", d.Run().Level.Name)
	}
}

func TestShareFilmsTheReplay(t *testing.T) {
	level := testkit.Builtin("lake")
	d := startReplay(t, &level, studentsTrace(level, 2), 1280, 800)
	d.Keys("Ctrl+S")
	d.Await("Your run, from its first game to its last.")
	d.Activate("Film: GIF")
	d.Await("Saved")
	for name, data := range d.Host.Files {
		if film, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(film.Image) < 10 {
			t.Error(name, err)
		}
	}
}

func TestABadLineInADroppedTraceIsNamed(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	drop(d, "bad.csv", []byte(traceHeader+"0,1,0,5,0,0\n5,1,much,10,0,0\n"))
	d.Await("line 3")
	if d.Sees("Checking") {
		t.Error(d.Text())
	}
}

func TestEveryLevelWithAModelIsReplayed(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		level := testkit.Builtin(name)
		level.Rules = level.ForSeed(0)
		w := world.New(level.Rules)
		if !w.HasModel() {
			continue
		}
		d := startReplay(t, &level, randomTrace(w), 1280, 800)
		d.Wait(0.5)
		d.Keys("End")
		wantText(t, d, level.Name, "Your value for it is then")
	}
}

func TestAReplayWithNoLevelFitsTheScreen(t *testing.T) {
	traces := map[string]string{
		"porch":    traceHeader + strings.Repeat("porch,go in,0,hall,0,0\nhall,go out,1,yard,1,1\n", 9),
		"state[1]": traceHeader + "\"(0, 0)\",0,0,\"(1, 2)\",0,1e300\n\"(1, 2)\",1,nan,\"(2, 1)\",1,nan\n",
		"state":    studentsTrace(testkit.Builtin("cliff"), 5),
	}
	for name, trace := range traces {
		for _, width := range []float64{390, 1280} {
			d := startReplay(t, nil, trace, width, 760)
			d.Keys("End")
			wantText(t, d, "Mine", name)
			checkLayout(t, d, fmt.Sprint(name, width), 0)
			for _, c := range slices.Clone(d.UI.Controls) {
				if strings.HasPrefix(c.Name, "Tab: ") {
					d.Press(c.Name)
					checkLayout(t, d, fmt.Sprint(name, c.Name), 0)
				}
			}
		}
	}
}
