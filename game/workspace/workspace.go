// Package workspace is all that the player has in hand: one level, its bot, what
// has been seen of it, and the Scene that is on show there.
//
// It changes only through commands, and each raises the revision. Storing and the
// solver's work follow the revision in [Workspace.Advance], so no screen has to
// remember to save or to refresh.
package workspace

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Workspace is the player's work. What its methods return is for reading only.
type Workspace struct {
	Library  Library
	Editor   Editor
	Referee  Referee
	Playback Playback

	store    *store.Store
	settings store.Settings
	// seed, if set, begins every level afresh and leaves stored bots alone.
	seed *uint64

	desk
	stage
	// before is the ID of the level that a lesson or a puzzle took the place of.
	before string
	// placings are the pieces on each puzzle that has been in hand, by its name in a Scene.
	placings map[string]puzzle.Placing
	saving   saving
	drawn    drawn
	solution solution
	notices  []string

	// revision counts commands, and opening those that took up another level.
	revision, opening int
	// sittings counts those begun, so that under one seed each has other machines.
	sittings uint64
}

// desk is the level in hand and its bot.
type desk struct {
	// id is what they are stored under. It is "" for a lesson's bot and for one from
	// the command line, which their own text would make again.
	id    string
	level levels.Level
	// unplayable is why the level cannot be won, or nil. The run then keeps the
	// last version that could be, or stands in for one.
	unplayable error
	run        *training.Run
	standIn    bool
	// earlier are the runs that can be brought back, latest last.
	earlier []*training.Run
	// asOpened is the bot as its file or link has it, if the stored one has gone on since.
	asOpened *training.Run
	fog      fog
	// past is the moment being looked back at, or nil for now.
	past *training.Mark
}

// New returns a workspace with nothing in hand. Resume, or open something.
func New(storage store.Storage, seed *uint64) *Workspace {
	s := store.New(storage)
	w := &Workspace{store: s, settings: s.Settings(), seed: seed, placings: map[string]puzzle.Placing{}, stage: stage{mode: Play}}
	w.Library.w, w.Editor.w, w.Referee.w, w.Playback.w = w, w, w, w
	return w
}

// changed ends every command that changes the level or its bot.
func (w *Workspace) changed() {
	w.revision++
	w.saving.dropFile()
	w.past, w.Editor.unedited, w.saving.desk = nil, nil, true
}

// Advance lets the solver work until the deadline, and stores what is due.
func (w *Workspace) Advance(seconds float64, deadline time.Time) {
	w.Referee.advance(seconds, deadline)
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
