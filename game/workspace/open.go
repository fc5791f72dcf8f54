package workspace

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// FirstLevel is the ID of the first of Q-Maze's own levels. A user's program may put another
// before it; see levels.First.
const FirstLevel = "maze"

// IsFirstVisit reports whether there is no place to resume.
func (w *Workspace) IsFirstVisit() bool { return w.store.Place().Level == "" }

// Resume takes up the level that was last in use, or else the first. It returns the scene
// that was on screen there.
func (w *Workspace) Resume() scene.Scene {
	place := w.store.Place()
	if w.seed == nil && w.Open(place.Level) {
		return place.Scene
	}
	w.Open(levels.First())
	return scene.Scene{Mode: scene.Play}
}

// Open takes up one of the Library's levels, with its stored bot, and reports whether
// there is such a level.
func (w *Workspace) Open(id string) bool {
	w.Saver.Save() // which is then what is read, if this is the level in hand
	if id == "" || isOwn(id) && w.store.Removed(id) {
		return false
	}
	stored, unreadable := w.store.Open(id)
	opened := inHand{id: id, level: stored.Level}
	if w.storesBot(id) {
		opened.run = stored.Run
	}
	builtin, isBuiltin := levels.Builtin(id)
	switch {
	case isBuiltin && opened.run != nil:
		// These changes make no copy of a level, and so are stored only with its bot.
		builtin.SuccessRate = opened.run.Level.SuccessRate
		builtin.Partner = opened.run.Level.Partner
		builtin.Senses = opened.run.Level.Senses
		opened.level = builtin
	case isBuiltin:
		opened.level = builtin
	case !stored.Own:
		return false
	}
	// A new bot's seed is on screen, so it is stored too.
	isNew := opened.run == nil && unreadable == nil
	w.take(opened, isNew)
	return true
}

// take puts down the level in hand, and takes up another. One that is new has yet to be stored.
func (w *Workspace) take(opened inHand, isNew bool) {
	w.Saver.Save()
	earlier := w.Bot.earlier
	w.Bot = Bot{w: w}
	if opened.id != "" && opened.id == w.id {
		w.Bot.earlier = earlier // the level has not been left
	}
	w.inHand = opened
	w.Editor = Editor{w: w}
	w.Scenes.onLevel = map[string]scene.Scene{}
	w.Referee.Follow(nil)
	w.opening++
	w.revision++
	w.fit(opened.level)
	w.loadFog()
	w.Saver.entryChanged = isNew
}

// OpenRun takes up a bot that is not stored unless it is kept, such as a lesson's or one from
// the command line.
func (w *Workspace) OpenRun(run *training.Run) {
	w.take(inHand{level: run.Level, run: run}, false)
}

// OpenBot takes up a bot from elsewhere, which joins the Library under an ID made from its
// content. If it is there already, that one goes on.
func (w *Workspace) OpenBot(run *training.Run) error {
	saved, err := run.Save()
	if err != nil {
		return err
	}
	id := store.OpenedID(saved)
	w.store.Restore(id)
	// A stored bot that has yet to play has nothing to go on from.
	if !w.Open(id) || w.run.Fresh() {
		w.take(inHand{id: id, level: run.Level, run: run}, true)
		return nil
	}
	now, _ := w.run.Save() // one that cannot be saved differs too
	if !bytes.Equal(now, saved) {
		w.Bot.asOpened = run
	}
	return nil
}

// OpenLevel takes up a level, which joins the player's own unless it is known.
func (w *Workspace) OpenLevel(level levels.Level) {
	w.openFirstOf(w.Library.idsOf(level), level)
}

// OpenLevelFile is OpenLevel for a level's file. Several entries may have that level, and it
// never goes from a bot that has learned it to one that has not.
func (w *Workspace) OpenLevelFile(level levels.Level) {
	if level.Text() == w.level.Text() && (w.id != "" || !w.run.Fresh()) {
		return
	}
	w.Saver.Save()
	ids := w.Library.idsOf(level)
	trained := slices.IndexFunc(ids, func(id string) bool { return w.store.BotSummary(id).Episodes > 0 })
	w.openFirstOf(ids[max(0, trained):], level)
}

// openFirstOf takes up the first entry that can be opened, or else a level as a new entry.
func (w *Workspace) openFirstOf(ids []string, level levels.Level) {
	for _, id := range ids {
		if w.Open(id) {
			return
		}
	}
	w.take(inHand{id: store.NewID(), level: level}, true)
}

// NewLevel takes up an empty room.
func (w *Workspace) NewLevel() {
	const side = 6
	tiles := world.NewGrid(side, side, world.Floor).With(0, world.Start).With(side*side-1, world.Goal)
	level := levels.Level{Name: say.Key("My level"), Theme: levels.ThemeMaze, Rules: grid.NewRules(tiles)}
	level.Rewards.Hole = -1
	w.openFirstOf(nil, level)
	w.Editor.GivenName = level.Name
}

// CheckSize refuses a level that is too large to store and to draw, as a file of rules may be.
func CheckSize(level levels.Level) error {
	if len(level.Text()) > levels.MaxFileSize {
		return fmt.Errorf("the window takes rules of up to %d MiB; in a terminal, the commands train, solve, compare and check take these", levels.MaxFileSize>>20)
	}
	return nil
}
