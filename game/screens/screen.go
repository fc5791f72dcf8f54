// Package screens is Play, Watch, Race, Edit, Learn, Puzzles and Levels. Each arranges panels,
// and turns what the player asks for into the workspace's commands.
package screens

import (
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

// Screen is one mode of the game, on the level in hand.
type Screen interface {
	// Advance lets time pass. Long work stops at the deadline.
	Advance(seconds float64, deadline time.Time)
	// Layout answers the pass's event, and records what is to be drawn.
	Layout(c *ui.Context, f Frame)
	// Board returns the board as it was last laid out, for tests and tools to read.
	Board() board.Board
	// Leave ends any work in progress.
	Leave()
}

// Shell is what a screen may ask of the window around it.
type Shell interface {
	// Tell shows a message, and OfferUndo one with a way back.
	Tell(text string)
	OfferUndo(text string, undo func())
	// Announce tells only a screen reader.
	Announce(text string)
	Play(assets.Sound)
	// Dialog covers the screen until its content returns true.
	Dialog(title string, width float64, content func(c *ui.Context, area *ui.Rect) (done bool))
	// Ask gets a line of text. If accept returns an error, the player may mend it.
	Ask(question, text string, accept func(string) error)
	Download(store.File)
	// Later runs a command once the pass is over, so that nothing is laid out
	// half on one level and half on another.
	Later(command func())
}

// New returns the screen for the workspace's mode. It takes over the player's
// choices from the screen before, which is nil on another level.
func New(w *workspace.Workspace, shell Shell, before Screen, paused bool) Screen {
	b := base{ws: w, shell: shell, dismissed: map[string]string{}}
	if old, ok := before.(interface{ shared() *base }); ok {
		b.camera, b.dismissed = old.shared().camera, old.shared().dismissed
	}
	if before == nil {
		w.Playback.Speed = defaultSpeed
	}
	switch w.Mode() {
	case workspace.Watch:
		if w.Trial() != nil {
			return newTrial(b, paused)
		} else if w.Planning() != nil {
			return &plan{lens: newLens(b, board.StateValues)}
		}
		return newWatch(b, before, paused)
	case workspace.Puzzles:
		if w.Lesson() != nil {
			return newLearn(b)
		} else if w.Solving() == nil {
			return &puzzleMap{base: b}
		}
		return newSolve(b)
	case workspace.Race:
		return newRace(b)
	case workspace.Learn:
		return newLearn(b)
	case workspace.Edit:
		return newEdit(b, before)
	default:
		if !w.Run().Level.HasMap() {
			return newSitting(b)
		}
		return newPlay(b)
	}
}
