//go:build !js

package game_test

import (
	"bytes"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

func TestDrawUndoSaveReopenAndLearn(t *testing.T) {
	storage, blank := store.Folder(t.TempDir()), levels.Level{Rules: grid.NewRules(world.NewGrid(6, 6, world.Floor))}
	d := startOpen(t, game.Options{}, storage, 1280, 800)
	d.Press("Levels")
	d.Press("New level")
	d.Await("Perfect play wins in 10 moves")
	d.Drag(cell(d, blank, 1, 0), cell(d, blank, 1, 4))
	d.Drag(cell(d, blank, 3, 0), cell(d, blank, 3, 5))
	wantText(t, d, "It cannot be won yet. No path")

	// The window is killed, with no chance to save, and the unfinished level comes back.
	d.Wait(0.2)
	again := startOpen(t, game.Options{}, storage, 1280, 800)
	wantText(t, again, "My level", "It cannot be won yet")

	d.Keys("Ctrl+Z Ctrl+Z Ctrl+Y")
	d.Drag(cell(d, blank, 3, 5), cell(d, blank, 3, 1))
	d.Await("Perfect play wins in 20 moves")
	d.Press("Rename")
	d.Send(ui.Event{Kind: ui.Typed, Text: "Zig zag"})
	d.Keys("Enter")
	d.Press("Save file")
	if level := testkit.Must(levels.Read("a.toml", bytes.NewReader(d.Host.Files["zig-zag.toml"]))); level.String() != "S.....\n#####.\n......\n.#####\n......\n.....G\n" {
		t.Errorf("saved\n%v", level)
	}
	d.Keys("Digit1")
	d.Flush()

	d = startOpen(t, game.Options{}, storage, 1280, 800)
	d.Keys("L")
	d.Press("Level " + store.New(storage).LevelIDs()[0])
	d.Keys("Digit2 " + toFullSpeed)
	d.Await("it wins in 20 moves: the best possible")
}

func TestABlockedBotKeepsItsTableAndFindsANewPath(t *testing.T) {
	storage, maze := store.Memory{}, testkit.Builtin("maze")
	d := startOpen(t, game.Options{Mode: "watch"}, storage, 1280, 800)
	d.Keys(toFullSpeed)
	d.Await("the best possible")
	d.Keys("Digit4")
	run := d.Run()
	d.Tap(cell(d, maze, 3, 2))
	d.Await("it wins in 9 moves: the best possible")
	if wantText(t, d, "The Maze (my copy)"); d.Run() != run {
		t.Error("the edit replaced the bot")
	}
	if d.Flush(); !storedBot(storage, "maze").Level.Equal(maze.Rules) {
		t.Error("the edit reached the built-in level's own bot")
	}
}

func TestEveryEditorControlChangesTheLevel(t *testing.T) {
	d := start(t, seeded("lake", "edit"))
	d.Press("Paint wind")
	seen := map[string]bool{string(saved(d, "Save the level")): true}
	for _, name := range []string{"", "More rows", "More columns", "Fewer rows", "Look", "Fog", "Gem pays", "Pit pays", "A move pays", "Cliff pays", "Slipperiness", "Generate: Random lake", "Generate: Random maze"} {
		if dismissToast(d); name == "" {
			d.Keys("ArrowDown Enter")
		} else {
			d.Tap(d.Find(name).At(0.3, 0.7))
		}
		text := string(saved(d, "Save the level"))
		if seen[text] {
			t.Errorf("%q changed nothing", name)
		}
		seen[text] = true
	}
}

func TestRemovingALevelCanBeUndone(t *testing.T) {
	storage := store.Memory{}
	id := put(storage, "1", store.Entry{Level: testkit.Map("S.."), Own: true})
	d := startOpen(t, game.Options{}, storage, 1280, 800)
	d.Keys("L")
	wantText(t, d, "Unfinished")
	if d.Press("Remove " + id); d.Sees("Unfinished") {
		t.Error("it is still listed")
	}
	d.Keys("Ctrl+Z")
	d.Press("Level " + id)
	wantText(t, d, "The map has no goal")
}

func TestASlowClickReopensInTheEditorWithItsBot(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{Mode: "watch", Paused: true}, storage, 1280, 800)
	d.Press("Train: 50")
	d.Await("50 games ·")
	d.Keys("Digit4")
	gem := cell(d, testkit.Builtin("maze"), 4, 3)
	d.Point(ui.PointerDown, gem)
	d.Wait(2)
	d.Point(ui.PointerUp, gem)
	d.Wait(0.2)

	d = startOpen(t, game.Options{}, storage, 1280, 800)
	if wantText(t, d, "The map has no goal"); d.Run().Episodes() != 50 {
		t.Errorf("the copy's bot has played %d games", d.Run().Episodes())
	}
}
