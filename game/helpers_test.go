package game_test

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The keys that win the maze by its shortest path.
const winMaze = "ArrowRight D ArrowDown S S D S"

func seeded(name, mode string) game.Options {
	return game.Options{Level: new(testkit.Builtin(name)), Mode: mode, Seed: new(uint64(1)), Paused: true}
}

// startOpen starts the game as it is for a player who has opened all of Watch's controls,
// and chosen a speed.
func startOpen(t gametest.Failer, options game.Options, storage store.Storage, width, height float64) *gametest.Driver {
	d := gametest.Start(t, options, storage, width, height)
	d.Workspace().ChangeSettings(func(s *store.Settings) {
		s.ViewsOpen = true
		s.MoreDialsOpen = true
		s.Speed = cmp.Or(s.Speed, stage.DefaultSpeed)
	})
	d.Frame(0, nil)
	d.Frame(0, nil) // for the cards to settle
	return d
}

func openNotes(d *gametest.Driver) *gametest.Driver {
	d.Press("Show its notes")
	d.Send()
	return d
}

func start(t testing.TB, options game.Options) *gametest.Driver {
	return startOpen(t, options, store.Memory{}, 1280, 800)
}

func wantText(t *testing.T, d *gametest.Driver, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !d.Sees(text) {
			t.Errorf("%q is not on screen, which says: %s", text, d.Text())
		}
	}
}

// saved presses one of Share's buttons, and returns the file that it gives.
func saved(d *gametest.Driver, button string) []byte {
	clear(d.Host.Files)
	d.Keys("Ctrl+S")
	d.Wait(0.05)
	d.Press(button)
	return bytes.Join(slices.Collect(maps.Values(d.Host.Files)), nil)
}

// bot returns the bot in the window, by way of saving it.
func bot(d *gametest.Driver) *training.Run {
	return testkit.Must(training.Load("bot", bytes.NewReader(saved(d, "Save the bot"))))
}

func dismissToast(d *gametest.Driver) { d.Wait(12) }

// cell returns the middle of a cell, on a board of some rows and columns.
func cell(d *gametest.Driver, level levels.Level, row, col int) ui.Point {
	at, _ := level.CellAt(row, col)
	return place(d, at).Centre()
}

// frame returns where the board was last drawn.
func frame(d *gametest.Driver) ui.Rect { return d.Stage().Painted.Frame() }

// place returns where a cell of a map was last drawn.
func place(d *gametest.Driver, cell int) ui.Rect {
	r, _ := d.Stage().Painted.PlaceOf(cell)
	return r
}

func sceneOf(d *gametest.Driver) scene.Scene { return d.Mode().Scene() }

// experiment returns the crowd or the pair that is on show, or nil.
func experiment(d *gametest.Driver) *training.Experiment {
	crowd, ok := d.Mode().(interface{ Experiment() *training.Experiment })
	if !ok {
		return nil
	}
	return crowd.Experiment()
}

// puzzleOf returns the puzzle in hand.
func puzzleOf(d *gametest.Driver) *puzzle.Puzzle { return testkit.Must(modes.ReadPuzzle(sceneOf(d))) }

// prize returns the stars and the help that are on record for a lesson or a puzzle.
func prize(d *gametest.Driver, key workspace.SceneKey) stage.Prize {
	return stage.Prize{Library: &d.Workspace().Library, Record: key.Name}
}

// keyFor returns the key that takes an action.
func keyFor(w *world.World, action int) string {
	if action >= world.Directions {
		return []string{"P", "O"}[action-world.Directions]
	}
	return "Arrow" + w.ActionNames()[action]
}

// storedBot returns a level's bot as the next window would find it.
func storedBot(storage store.Storage, id string) *training.Run {
	return testkit.Must(store.New(storage).Open(id)).Run
}

// put stores a desk, as an earlier window would have.
func put(storage store.Storage, id string, desk store.Entry) string {
	if desk.Level.Mechanics == nil {
		desk.Level = desk.Run.Level
	}
	s := store.New(storage)
	s.Put(id, desk)
	s.Flush()
	return id
}
