package game_test

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/internal/testkit"
)

// The puzzle in testdata/v1-puzzle was made, solved for three stars and stored by a
// release in which bots went on learning in their judged run. Its answer needs that.
const (
	oldPuzzleID    = "opened-48b32ddf1d92b3401c87"
	oldPuzzleFile  = "puzzle-" + oldPuzzleID + ".toml"
	oldPuzzleStars = "stars-puzzle-" + oldPuzzleID + ".json"
)

func storageWith(names ...string) store.Memory {
	storage := store.Memory{}
	for _, name := range names {
		storage[name] = string(testkit.Must(os.ReadFile(filepath.Join("testdata", "v1-puzzle", name))))
	}
	return storage
}

func openOldPuzzle(t *testing.T, storage store.Storage) *gametest.Driver {
	d := gametest.Start(t, game.Options{Mode: "puzzles"}, storage, 1280, 800)
	d.Keys("PageDown PageDown PageDown")
	d.Wait(0.1)
	d.Press("Puzzle " + oldPuzzleID)
	return d
}

func TestAStoredPuzzleKeepsItsAnswerAndStarsThoughTheAnswerNowFails(t *testing.T) {
	storage := storageWith(oldPuzzleFile, oldPuzzleStars)
	before := maps.Clone(storage)
	d := reload(t, openOldPuzzle(t, storage), storage)

	stars := prize(d, modes.PuzzleKey(oldPuzzleID)).Stars()
	if puzzleOf(d).Answer == nil || stars != 3 {
		t.Fatalf("it opens with the answer %v and %d stars", puzzleOf(d).Answer, stars)
	}
	answer(d)
	d.Press("Go")
	fastForward(d, "Too few got home.")

	if file := string(saved(d, "Save the puzzle")); file != before[oldPuzzleFile] {
		t.Errorf("it is saved as:\n%s", file)
	}
	saved(d, "Share a link")
	if shared := testkit.Must(link.Parse(d.Host.Link)).Puzzle; shared != before[oldPuzzleFile] {
		t.Errorf("it is shared as:\n%s", shared)
	}
	listed := d.Workspace().Library.PuzzleIDs()
	if len(listed) != 1 || listed[0] != oldPuzzleID {
		t.Errorf("the list has %+v", listed)
	}
	d.Flush()
	for name, text := range before {
		if storage[name] != text {
			t.Errorf("%s has become:\n%s", name, storage[name])
		}
	}
}

func TestAPuzzlesFileKeepsItsAnswerThoughTheAnswerNowFails(t *testing.T) {
	file := storageWith(oldPuzzleFile)[oldPuzzleFile]
	d := firstVisit(t, game.Options{}, 1280, 800)
	drop(d, "old.toml", []byte(file))
	if text := puzzleOf(d).Text(); text != file {
		t.Errorf("it opens as:\n%s", text)
	}
}

func TestAnAnswerThatNowFailsIsNotShownAsAHint(t *testing.T) {
	d := openOldPuzzle(t, storageWith(oldPuzzleFile))
	d.Keys("H")
	d.Keys("H")
	wantText(t, d, "no longer works", "Keep us from the small gem.")
	if help := prize(d, modes.PuzzleKey(oldPuzzleID)).Help(); help != practice.Nudged {
		t.Errorf("it has had help %d", help)
	}
}

func TestAnAnswerThatNowFailsSetsNoLimitOnPieces(t *testing.T) {
	storage := storageWith(oldPuzzleFile)
	d := openOldPuzzle(t, storage)
	answer(d)
	d.Press("Piece walk")
	d.Keys("D D D D")
	d.Press("Go")
	fastForward(d, "We are home!")

	stars := prize(d, modes.PuzzleKey(oldPuzzleID)).Stars()
	if sceneOf(d).Placing.Size() != 2 || stars != 3 || d.Sees("For another star") {
		t.Errorf("%+v earns %d stars: %s", sceneOf(d).Placing, stars, d.Text())
	}
	if text := puzzleOf(d).Text(); text != storage[oldPuzzleFile] {
		t.Errorf("the puzzle has become:\n%s", text)
	}
}
