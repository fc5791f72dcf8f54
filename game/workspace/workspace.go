// Package workspace is all that the player has in hand: the library, one level with its bot,
// and what has been seen of it. It knows no mode.
//
// It changes only through commands, and each raises the revision. Storing and the solver's
// work follow the revision in [Workspace.Advance], so no mode has to remember to save.
package workspace

import (
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Workspace is the player's work. What its methods return is for reading only.
type Workspace struct {
	Library Library
	Bot     Bot
	Editor  Editor
	Referee Referee
	Scenes  Scenes
	Saver   Saver
	// Fog is what has been seen of the level in hand.
	Fog *Fog

	store    *store.Store
	settings store.Settings
	// seed, if set, begins every level afresh and leaves stored bots alone.
	seed *uint64
	inHand
	// revision counts commands, and opening counts those that took up another level.
	revision, opening int
}

// inHand is the level that is open, and its bot.
type inHand struct {
	// id is what they are stored under. It is "" for a bot that is not stored, such as one from
	// the command line.
	id    string
	level levels.Level
	// unplayable is why the level cannot be won, or nil. The run then stays on the last
	// version that could be.
	unplayable error
	run        *training.Run
	// standIn is whether the run is on another level, as this one has never been playable.
	standIn bool
}

// New returns a workspace with nothing in hand. Open something before all else.
func New(storage store.Storage, seed *uint64) *Workspace {
	records := store.New(storage)
	w := &Workspace{store: records, settings: records.Settings(), seed: seed}
	w.Library = Library{w: w}
	w.Referee = Referee{w: w}
	w.Scenes = Scenes{w: w, free: map[string]scene.Scene{}}
	w.Saver = Saver{w: w}
	return w
}

// changed ends every command that changes the level or its bot.
func (w *Workspace) changed() {
	w.revision++
	w.Saver.noteChange()
	w.Bot.past = nil
	w.Editor.unedited = nil
}

// Advance lets the solver work until the deadline, and stores what is due.
func (w *Workspace) Advance(seconds float64, deadline time.Time) {
	w.Referee.advance(seconds, deadline)
	w.Saver.advance(seconds)
}

// Revision rises with every command.
func (w *Workspace) Revision() int { return w.revision }

// Opening rises whenever another level is taken in hand.
func (w *Workspace) Opening() int { return w.opening }

// ID names the level in hand in the Library. It is "" if that is not stored.
func (w *Workspace) ID() string { return w.id }

// Level returns the whole of the level in hand, to be saved or checked. What is shown of it
// must come from a Sight or a Map, which leave out what fog hides.
func (w *Workspace) Level() levels.Level { return w.level }

// Run returns the level's bot.
func (w *Workspace) Run() *training.Run { return w.run }

// PickSeed returns the seed that was given for everything, or else a new one.
func (w *Workspace) PickSeed() uint64 { return training.PickSeed(w.seed) }

// Unplayable returns why the level cannot be won, or nil.
func (w *Workspace) Unplayable() error { return w.unplayable }

// Reword drops the sentences that have been kept, after a change of language.
func (w *Workspace) Reword() {
	w.unplayable = w.level.Check()
	w.Referee.advised = nil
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
func (w *Workspace) Notices() []string { return w.store.Notices() }

// Fingerprint returns a short text that differs between any two levels that play differently.
func Fingerprint(level levels.Level) string {
	return store.OpenedID([]byte(levels.Level{Rules: level.Rules, Theme: levels.ThemeMaze}.Text()))
}
