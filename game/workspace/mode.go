package workspace

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/files/store"
)

// Mode is what the player is doing with the level.
type Mode string

// The modes.
const (
	Play    Mode = "play"
	Watch   Mode = "watch"
	Race    Mode = "race"
	Edit    Mode = "edit"
	Learn   Mode = "learn"
	Puzzles Mode = "puzzles"
)

// Modes lists the modes in the order of their keys.
func Modes() []Mode { return []Mode{Play, Watch, Race, Edit, Learn, Puzzles} }

// ParseMode reads a mode's name, of which "" is Play.
func ParseMode(name string) (Mode, error) {
	switch {
	case name == "":
		return Play, nil
	case slices.Contains(Modes(), Mode(name)):
		return Mode(name), nil
	default:
		return "", fmt.Errorf("unknown mode %.20q; choose from play, watch, race, edit, learn, puzzles", name)
	}
}

// Mode returns what the player is doing.
func (w *Workspace) Mode() Mode { return w.mode }

// SetMode changes it. A level that cannot be won stays in the editor, and one with
// no map has no Race or Edit.
func (w *Workspace) SetMode(mode Mode) {
	if w.unplayable != nil && mode != Puzzles {
		mode = Edit
	}
	if !w.level.HasMap() && (mode == Race || mode == Edit) {
		mode = Play
	}
	if mode != w.mode {
		w.view, w.Playback.target = "", 0
	}
	if mode != Watch {
		w.trial, w.planning = nil, nil
	}
	if mode != Puzzles {
		w.solving = nil
	}
	if w.lesson != nil && mode != modeOf(w.lesson.Lesson) {
		w.endLesson()
	}
	if mode == Learn && w.lesson == nil {
		w.resumeLesson()
	}
	w.mode = mode
	w.revision++
	if mode == Watch {
		w.ChangeSettings(func(s *store.Settings) { s.Watched = true })
	}
}

// Presenting reports whether the screen is in large type, for a projector. Race and
// Edit cannot be.
func (w *Workspace) Presenting() bool {
	return w.presenting && w.mode != Race && w.mode != Edit
}

// Present turns that on or off.
func (w *Workspace) Present(on bool) {
	if w.presenting = on; on && !w.Presenting() {
		w.SetMode(Watch)
	}
	w.revision++
}
