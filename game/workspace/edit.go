package workspace

import (
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// maxEdits is how many edits can be undone.
const maxEdits = 500

// Editor changes the level in hand, and remembers each version of it.
type Editor struct {
	w *Workspace
	// before has the versions that Undo goes back to, and undone those that Redo does.
	before, undone []levels.Level
	// unedited is the bot as it was before the latest edits, if nothing else has
	// happened to it since. Undo starts from that, so it loses nothing.
	unedited *training.Run
}

// Edit changes the level, and reports whether that made any difference. With
// sameStroke it is undone together with the edit before. The first change to a
// level that the player did not make turns it into a copy. A map that is under
// fog cannot be edited.
func (e *Editor) Edit(edit func(*levels.Level), sameStroke bool) bool {
	level := e.w.level
	edit(&level)
	if e.w.Fogged() || level.Text() == e.w.level.Text() {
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
	e.w.setLevel(level)
}

func (e *Editor) remember() {
	e.before = append(e.before[max(0, len(e.before)+1-maxEdits):], e.w.level)
	if e.unedited == nil && !e.w.run.Fresh() {
		e.unedited = must(e.w.run.Clone())
	}
}

// makeCopy leaves alone a level whose ID stands for its content.
func (e *Editor) makeCopy() {
	w := e.w
	fixed := func() bool { return !isOwn(w.id) || store.IsOpened(w.id) }
	if !fixed() {
		return
	}
	if w.Save(); !fixed() {
		return // another window's work has made it a copy already
	}
	if isBuiltin(w.recordID()) {
		// The hint and the recipe were written for the original. A bot that has
		// learned by that recipe keeps its settings.
		w.level.Hint, w.level.Bot = "", levels.Recipe{}
		if !w.run.Fresh() {
			w.run.Level.Bot = w.level.Bot
		}
	}
	if w.recordID() != "" {
		w.level.Name = store.CopyName(w.level.Name, "my copy")
	}
	w.storeAs(store.NewID())
}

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
		e.w.run = must(e.unedited.Clone())
	}
	e.w.setLevel(pop(&e.before))
}

// Redo makes the latest undone edit again.
func (e *Editor) Redo() {
	if e.CanRedo() {
		e.remember()
		e.w.setLevel(pop(&e.undone))
	}
}

func pop(versions *[]levels.Level) (last levels.Level) {
	n := len(*versions) - 1
	last, *versions = (*versions)[n], (*versions)[:n]
	return last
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
