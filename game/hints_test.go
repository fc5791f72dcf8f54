package game_test

import (
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/teach/puzzle"
)

func winPuzzle(d *gametest.Driver) {
	answer(d)
	d.Press("Go")
	fastForward(d, "We are home!")
}

func TestStarsThatHintsOnceCostCanBeWonBack(t *testing.T) {
	storage := store.Memory{
		"stars-puzzle-not-that-one.json":      `{"stars":1}`,
		"stars-help-puzzle-not-that-one.json": `{"stars":2}`,
	}
	d := openPuzzle(t, storage, "not-that-one", 1280, 800)
	won := prize(d, modes.PuzzleKey("not-that-one"))
	if won.Stars() != 1 {
		t.Fatalf("it opens with %d stars", won.Stars())
	}
	winPuzzle(d)
	if won.Stars() != 3 || d.Sees("No hint") {
		t.Errorf("it has %d stars: %s", won.Stars(), d.Text())
	}
}

func TestAWinWithNoHintKeepsItsMarkAfterALaterHint(t *testing.T) {
	storage := store.Memory{}
	d := openPuzzle(t, storage, "not-that-one", 1280, 800)
	winPuzzle(d)
	wantText(t, d, "you needed no hint")
	d.Press("Hint")
	d = reload(t, d, storage)
	wantText(t, d, "No hint")
	d.Press("Up to the list")
	wantText(t, d, "No hint")
}

func TestAPuzzleWithNoNudgeShowsPartOfItsAnswerAtOnce(t *testing.T) {
	p := *puzzle.Named("not-that-one")
	p.Nudge = ""
	d := firstVisit(t, game.Options{}, 1280, 800)
	drop(d, "mine.toml", []byte(p.Text()))
	d.Press("Hint")
	wantText(t, d, "Part of an answer is on the board.")
}
