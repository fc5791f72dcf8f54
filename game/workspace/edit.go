package workspace

import (
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/levels"
)

// maxEdits is how many edits can be undone.
const maxEdits = 500

// Editor changes the level in hand, and remembers each version of it.
type Editor struct {
	// GivenName is the name that the game has given the level, which is not worth keeping through
	// a change of the whole map. It may be "".
	GivenName string

	w *Workspace
	// before has the versions that Undo goes back to, and undone has those that Redo does.
	before, undone []levels.Level
	// unedited is the bot as it was before the latest edits, if nothing else has happened to it
	// since. Undo starts from that, so that it leaves no trace of them.
	unedited *training.Run
	// dormant serves a bot that has gone on since.
	dormant dormantRows
}

// Edit changes the level, and reports whether that made any difference. With sameStroke it is
// undone together with the edit before. The first change to a level that the player did not
// make turns it into a copy. A map that is under fog cannot be edited.
func (e *Editor) Edit(edit func(*levels.Level), sameStroke bool) bool {
	level := e.w.level
	edit(&level)
	if e.w.Fog.Hides() || level.Text() == e.w.level.Text() {
		return false
	}
	e.apply(edit, sameStroke)
	return true
}

func (e *Editor) apply(edit func(*levels.Level), sameStroke bool) {
	e.makeCopy()
	if !sameStroke || !e.CanUndo() {
		e.remember()
	}
	level := e.w.level
	edit(&level)
	e.undone = nil
	e.setLevel(level)
}

func (e *Editor) remember() {
	e.before = append(newest(e.before, maxEdits-1), e.w.level)
	if e.unedited == nil && !e.w.run.Fresh() {
		e.unedited = must.Get(e.w.run.Clone())
	}
}

func (e *Editor) setLevel(level levels.Level) {
	w := e.w
	before := w.level
	unedited := e.unedited
	w.fit(level)
	w.fogFollowsEdit(before)
	w.changed()
	e.unedited = unedited
}

// makeCopy turns the level into one of the player's own, if its ID stands for its content.
func (e *Editor) makeCopy() {
	w := e.w
	if !mustStayAsItIs(w.id) {
		return
	}
	w.Saver.Save()
	if !mustStayAsItIs(w.id) {
		return // another window's work has made it a copy already
	}
	if isBuiltin(w.recordID()) {
		// The hint and the recipe were written for the original. A bot that has learned by
		// that recipe keeps its settings.
		w.level.Hint = ""
		w.level.Bot = levels.Recipe{}
		if !w.run.Fresh() {
			w.run.Level.Bot = w.level.Bot
		}
	}
	if w.recordID() != "" {
		w.level.Name = levels.CopyName(w.level.Name, levels.CopiedToEdit)
		e.GivenName = w.level.Name
	}
	w.id = store.NewID()
	w.Scenes.followID()
	w.Bot.asOpened = nil
	w.Fog.unsaved = true
	w.fit(w.level)
	w.changed()
	w.Saver.Save()
}

// mustStayAsItIs reports whether an ID is that of a level which the player did not make.
func mustStayAsItIs(id string) bool { return !isOwn(id) || store.IsOpened(id) }

// CanUndo reports whether there is an edit to take back.
func (e *Editor) CanUndo() bool { return len(e.before) > 0 }

// CanRedo reports whether there is one to make again.
func (e *Editor) CanRedo() bool { return len(e.undone) > 0 }

// Undo takes back the latest edit, and nothing else.
func (e *Editor) Undo() {
	if !e.CanUndo() {
		return
	}
	e.undone = append(e.undone, e.w.level)
	if e.unedited != nil {
		e.w.run = must.Get(e.unedited.Clone())
	}
	e.setLevel(pop(&e.before))
}

// Redo makes the latest undone edit again.
func (e *Editor) Redo() {
	if e.CanRedo() {
		e.remember()
		e.setLevel(pop(&e.undone))
	}
}

func pop(versions *[]levels.Level) levels.Level {
	n := len(*versions) - 1
	last := (*versions)[n]
	*versions = (*versions)[:n]
	return last
}

// SetIce changes the chance that a move goes as intended. It is no edit: a built-in level stays
// itself, and Undo leaves it as it is.
func (e *Editor) SetIce(successRate float64) {
	e.rewrite(func(l *levels.Level) { l.SuccessRate = successRate })
	e.setLevel(e.w.level)
}

// SetPartner changes whom the bot practises with. Like SetIce, it is no edit.
func (e *Editor) SetPartner(name string) {
	e.rewrite(func(l *levels.Level) { l.Partner = name })
	e.setLevel(e.w.level)
}

// rewrite makes a change to the level, and to every version of it.
func (e *Editor) rewrite(change func(*levels.Level)) {
	change(&e.w.level)
	for _, versions := range [][]levels.Level{e.before, e.undone} {
		for i := range versions {
			change(&versions[i])
		}
	}
}
