// Package workspace is all that the player has in hand: one level, its bot, what
// has been seen of it, and one undo history.
//
// It changes only through commands, and each raises the revision. Storing and the
// solver's work follow the revision in [Workspace.Advance], so no screen has to
// remember to save or to refresh.
package workspace

import (
	"fmt"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Mode is what the player is doing with the level.
type Mode string

// The modes.
const (
	Play  Mode = "play"
	Watch Mode = "watch"
	Race  Mode = "race"
	Edit  Mode = "edit"
	Learn Mode = "learn"
)

// Modes lists the modes in the order of their buttons.
func Modes() []Mode { return []Mode{Play, Watch, Race, Edit, Learn} }

// ParseMode reads a mode's name, of which "" is Play.
func ParseMode(name string) (Mode, error) {
	switch {
	case name == "":
		return Play, nil
	case slices.Contains(Modes(), Mode(name)):
		return Mode(name), nil
	default:
		return "", fmt.Errorf("unknown mode %.20q; choose from play, watch, race, edit, learn", name)
	}
}

// origin is where the level in hand came from, and so how it is stored.
type origin int

const (
	// builtin has a stored bot, whose level holds any change to the ice.
	builtin origin = iota
	// own has a stored level and a stored bot.
	own
	// visitor came with its bot from a file or a link. It is stored apart from
	// the player's own for as long as it is in hand.
	visitor
	// passing came from the command line, and is not stored.
	passing
)

// Workspace is the player's work. What its methods return is for reading only.
type Workspace struct {
	store    *store.Store
	settings store.Settings
	// seed, if set, begins every level afresh and leaves stored bots alone.
	seed *uint64

	desk
	mode       Mode
	presenting bool
	// lesson is being gone through in Learn, and is nil in any other mode.
	lesson  *course.Play
	history history
	referee referee
	saving  saving
	drawn   drawn
	notices []string

	// revision counts commands, and opening those that took up another level.
	revision, opening int
}

// desk is the level in hand and its bot.
type desk struct {
	id     string
	origin origin
	level  levels.Level
	// unplayable is why the level cannot be won, or nil. The run then keeps the
	// last version that could be, or stands in for one.
	unplayable error
	run        *training.Run
	standIn    bool
	// unedited is the bot as it was before the latest edits, if nothing else has
	// happened to it since. Undo starts from that, so it loses nothing.
	unedited *training.Run
	// seeded is whether the bot was begun on a given seed, in place of the stored one.
	seeded bool
	// visitedID is the built-in level that a bot from elsewhere is on, or "".
	visitedID string
	// untouched is whether a visitor is still just as its file or link has it.
	untouched bool
	fog       fog
	// past is the moment being looked back at, or nil for now.
	past *training.Mark
	// pair is two other bots that Watch shows in place of this one, or nil.
	pair *training.Pair
}

// New returns a workspace with nothing in hand. Resume, or open something.
func New(shelf store.Shelf, seed *uint64) *Workspace {
	s := store.New(shelf)
	return &Workspace{store: s, settings: s.Settings(), seed: seed, mode: Play}
}

// changed ends every command that changes the level or its bot.
func (w *Workspace) changed() {
	w.revision++
	w.past, w.unedited, w.untouched, w.saving.desk = nil, nil, false, true
}

// Advance lets the solver work until the deadline, and stores what is due.
func (w *Workspace) Advance(seconds float64, deadline time.Time) {
	w.referee.advance(w, seconds, deadline)
	w.saveIfDue(seconds)
}

// Revision rises with every command.
func (w *Workspace) Revision() int { return w.revision }

// Opening rises whenever another level is taken in hand.
func (w *Workspace) Opening() int { return w.opening }

// ID names the level in hand among Levels.
func (w *Workspace) ID() string { return w.id }

// Run returns the bot.
func (w *Workspace) Run() *training.Run { return w.run }

// PickSeed returns the seed that was given for everything, or else a new one.
func (w *Workspace) PickSeed() uint64 { return training.PickSeed(w.seed) }

// Unplayable returns why the level cannot be won, or nil.
func (w *Workspace) Unplayable() error { return w.unplayable }

// Mode returns what the player is doing.
func (w *Workspace) Mode() Mode { return w.mode }

// SetMode changes it. A level that cannot be won stays in the editor.
func (w *Workspace) SetMode(mode Mode) {
	if w.unplayable != nil {
		mode = Edit
	}
	if mode != Watch {
		w.pair = nil
	}
	if mode != Learn {
		w.endLesson()
	} else if w.lesson == nil {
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
	return w.presenting && (w.mode == Play || w.mode == Watch || w.mode == Learn)
}

// Present turns that on or off.
func (w *Workspace) Present(on bool) {
	if w.presenting = on; on && !w.Presenting() {
		w.SetMode(Watch)
	}
	w.revision++
}

// Settings returns the player's preferences.
func (w *Workspace) Settings() store.Settings { return w.settings }

// ChangeSettings changes them.
func (w *Workspace) ChangeSettings(change func(*store.Settings)) {
	before := w.settings
	change(&w.settings)
	if w.settings != before {
		w.store.ChangeSettings(change)
		w.revision++
	}
}

// Notices returns, once, what the player should be told.
func (w *Workspace) Notices() []string {
	notices := slices.Concat(w.notices, w.store.Notices())
	w.notices = nil
	return notices
}

// check is for errors that only a bug can cause: the window offers no setting
// that is out of range, and each level is checked before a run sees it.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
