//go:build !js

package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestKeysTypedAtOnceWinTheMazeAndTheStarsLast(t *testing.T) {
	storage := store.Folder(t.TempDir())
	d := startOpen(t, game.Options{}, storage, 1280, 800)
	wantText(t, d, "The Maze", "arrow keys")
	d.Keys(winMaze)
	d.Await("You won in 7 moves")
	d.Await("Perfect")
	wantText(t, openNotes(d), "6 more wins like that, and it reaches the start", "Your move:", "reward +1", "Watch the bot")
	d.Press("Measure my teaching")
	d.Await("With your help")
	d.Keys("M")
	d.Flush()

	d = startOpen(t, game.Options{}, storage, 1280, 800)
	d.Keys("ArrowLeft L")
	if wantText(t, d, "3 of 111 stars"); d.Run().Mind.Q.At(18, world.Down) != 0.9 {
		t.Errorf("the bot forgot its lesson: %v", d.Run().Mind.Q.Row(18))
	}
	d.Keys("L")
	if d.Wait(1); len(d.Host.Sounds) > 0 || d.Run().Human.Steps != 1 {
		t.Errorf("muted, %d moves played %v", d.Run().Human.Steps, d.Host.Sounds)
	}
}

func TestTapsAndSwipesMove(t *testing.T) {
	d, maze := startOpen(t, seeded("maze", ""), store.Memory{}, 390, 800), testkit.Builtin("maze")
	d.Touch = true
	for _, at := range [][2]int{{0, 1}, {0, 2}, {1, 2}} {
		d.Tap(cell(d, maze, at[0], at[1]))
	}
	middle := cell(d, maze, 2, 2)
	for _, way := range []ui.Point{{Y: 60}, {Y: 60}, {X: 60}, {Y: 60}} {
		d.Drag(middle, middle.Plus(way.X, way.Y))
	}
	d.Await("You won in 7 moves")
}

func TestEachMoveIsHeardAndAMistakeIsShown(t *testing.T) {
	d := start(t, seeded("maze", ""))
	d.Keys("W D S S")
	d.Await("You fell in")
	d.Await("At (0, 0), Down was better than Up.")
	wantText(t, openNotes(d), "the γ term is dropped")
	if want := []assets.Sound{assets.BumpSound, assets.StepSound, assets.StepSound, assets.FallSound}; !slices.Equal(d.Host.Sounds, want) {
		t.Errorf("played %v, want %v", d.Host.Sounds, want)
	}
	if !slices.Contains(d.Host.Said, "Down. You fell in the pit. Reward −1.") {
		t.Errorf("said %q", d.Host.Said)
	}
}

func TestThreeStarsCanBeEarnedOnEveryLevel(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, seeded("maze", ""), storage, 1280, 800)
	d.Keys("Digit2 Digit1") // past the first-time prompt
	for i, name := range testkit.MapNames() {
		run := d.Run()
		for run.HumanEpisodes == 0 {
			moves := run.Human.Steps
			d.Keys(keyFor(run.World, testkit.PerfectMove(run.World, run.Human.State, moves)))
			d.Until("the move", func() bool { d.Frame(0.25, nil); return run.Human.Steps != moves || run.HumanEpisodes > 0 })
		}
		d.Until("stars on "+name, func() bool { return store.New(storage).Stars(name) == 3 })
		d.Press("Next: " + levels.BuiltinNames()[(i+1)%len(levels.BuiltinNames())])
	}
}

func TestFogHidesWhatHasNotBeenFound(t *testing.T) {
	d, level := openNotes(start(t, seeded("dark-room", ""))), testkit.Builtin("dark-room")
	d.Point(ui.PointerMove, cell(d, level, 0, 3))
	wantText(t, d, "You have not been here yet")
	d.Keys("D D D")
	d.Await("You fell in")
	d.Point(ui.PointerMove, cell(d, level, 0, 3))
	wantText(t, d, "Entering this cell (pit) pays −1")
}

func TestTheHintIsTheBotsOwnChoice(t *testing.T) {
	d := start(t, seeded("lake", ""))
	d.Keys("H")
	wantText(t, d, "no idea here yet")
	d = start(t, game.Options{Run: testkit.Trained(testkit.Map("S# .G"), levels.Recipe{}, 1)})
	d.Keys("H")
	wantText(t, d, "I would go Down.")
}

func TestARaceIsEasyAtFirstAndThenLost(t *testing.T) {
	d := start(t, seeded("maze", "race"))
	for round := 1; !d.Sees("overtook you"); round++ {
		if round > 15 {
			t.Fatal("the bot never overtook:", d.Text())
		}
		d.Await("Your first move starts the round")
		for key := range strings.FieldsSeq(winMaze) { // at a brisk three keys a second
			if d.Keys(key); d.Sees(fmt.Sprint("won round ", round)) && key != "ArrowRight" {
				break
			}
			d.Wait(0.3)
		}
		if d.Await(fmt.Sprint(" round ", round, ".")); round == 1 {
			wantText(t, d, "You won round 1.")
		}
	}
	d.Press("Rival: Trained")
	d.Await("Your first move starts the round")
	d.Keys("W")
	d.Await("The bot won round 1.")
	if d.Run().Steps() != 0 {
		t.Error("the race trained the level's own bot")
	}
}
