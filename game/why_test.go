package game_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/files/store"
)

func TestAfterAFailureATapOnABotShowsWhyAndPlacesNoPiece(t *testing.T) {
	for _, width := range []float64{1280, 390} {
		d := openPuzzle(t, store.Memory{}, "not-that-one", width, 720)
		d.Press("Go")
		fastForward(d, "Tap a bot to see why.")
		checkLayout(t, d, "a failure", 0)
		d.Wait(0.5)
		d.Tap(cell(d, puzzleOf(d).Level, 0, 0))
		wantText(t, d, "These are my arrows", "I ended at the prize at")
		if pieces := sceneOf(d).Placing.Size(); pieces > 0 {
			t.Errorf("%d pieces are placed", pieces)
		}
		d.Press("All bots")
		wantText(t, d, "25 of us took the prize")
		d.Press("Next bot")
		wantText(t, d, "I am bot 1.", "I chose Left")
	}
}

func TestAWallThatWouldSealAHomeOffIsRefused(t *testing.T) {
	d := openPuzzle(t, store.Memory{}, "sorting-hat", 1280, 800)
	d.Tap(cell(d, puzzleOf(d).Level, 2, 0))
	d.Tap(cell(d, puzzleOf(d).Level, 3, 1))
	wantText(t, d, "seal a home off")
	if pieces := sceneOf(d).Placing.Size(); pieces != 1 {
		t.Errorf("%d pieces are placed", pieces)
	}
}
