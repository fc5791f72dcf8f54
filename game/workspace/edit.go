package workspace

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Edit changes the level, and reports whether that made any difference. With
// sameStroke it is undone together with the edit before. The first change to a
// level that is not the player's own makes it a copy that is. A map that is under
// fog cannot be edited.
func (w *Workspace) Edit(edit func(*levels.Level), sameStroke bool) bool {
	level := w.level
	edit(&level)
	if w.Fogged() || level.Text() == w.level.Text() {
		return false
	}
	w.setEdited(edit, sameStroke)
	return true
}

func (w *Workspace) setEdited(edit func(*levels.Level), sameStroke bool) {
	if w.origin != own {
		w.makeCopy()
	}
	if !sameStroke || !w.CanUndo() {
		w.history.add(change{level: new(w.level)})
		w.keepUnedited()
	}
	level := w.level
	edit(&level)
	w.history.undone = nil
	w.setLevel(level)
}

func (w *Workspace) keepUnedited() {
	if w.unedited == nil && !w.run.Fresh() {
		w.unedited = must(w.run.Clone())
	}
}

func (w *Workspace) makeCopy() {
	w.Save()
	if w.origin == own {
		return // another window's work has made it a copy already
	}
	if w.origin == builtin || w.visitedID != "" {
		// The hint and the recipe were written for the original. A bot that has
		// learned by that recipe keeps its settings.
		level := w.level
		level.Name, level.Hint, level.Bot = store.CopyName(level.Name, "my copy"), "", levels.Recipe{}
		if !w.run.Fresh() {
			w.run.Level.Bot = level.Bot
		}
		w.level = level
	}
	w.becomeOwn()
}

// CanUndo reports whether there is an edit to take back.
func (w *Workspace) CanUndo() bool { return slices.ContainsFunc(w.history.changes, isEdit) }

// CanRedo reports whether there is one to make again.
func (w *Workspace) CanRedo() bool { return len(w.history.undone) > 0 }

// Undo takes back the latest edit, and nothing else.
func (w *Workspace) Undo() {
	if c, ok := w.history.pop(isEdit); ok {
		w.history.undone = append(w.history.undone, w.level)
		if w.unedited != nil {
			w.run = must(w.unedited.Clone())
		}
		w.setLevel(*c.level)
	}
}

// Redo makes the latest undone edit again.
func (w *Workspace) Redo() {
	if last := len(w.history.undone) - 1; last >= 0 {
		level := w.history.undone[last]
		w.history.undone = w.history.undone[:last]
		w.history.add(change{level: new(w.level)})
		w.keepUnedited()
		w.setLevel(level)
	}
}

// SetIce changes the chance that a move goes as intended. It is no edit: a
// built-in level stays itself, and Undo leaves it as it is.
func (w *Workspace) SetIce(successRate float64) {
	w.rewrite(func(l *levels.Level) { l.SuccessRate = successRate })
	w.setLevel(w.level)
}

// rewrite makes a change to the level, and to every version of it in the history.
func (w *Workspace) rewrite(change func(*levels.Level)) {
	change(&w.level)
	for _, c := range w.history.all(isEdit) {
		change(c.level)
	}
	for i := range w.history.undone {
		change(&w.history.undone[i])
	}
}

func (w *Workspace) setLevel(level levels.Level) {
	before, unedited := w.level, w.unedited
	w.fit(level)
	w.followEdit(before)
	w.changed()
	w.unedited = unedited
	w.SetMode(w.mode)
}

// fit makes a level the one in hand, and puts the bot on it. The bot keeps its
// table and the player's choices, and its other settings follow the level.
func (w *Workspace) fit(level levels.Level) {
	w.level, w.unplayable = level, level.Check()
	switch {
	case w.run == nil && w.unplayable != nil:
		maze, _ := levels.Builtin("maze")
		w.run, w.standIn = must(training.Begin(maze, levels.Recipe{}, 0)), true
	case w.unplayable != nil:
	case w.run == nil || w.standIn:
		w.run, w.standIn = must(training.Begin(level, levels.Recipe{}, w.PickSeed())), false
	case level.Equal(w.run.Level.Rules) && level.Bot.Empty() == w.run.Level.Bot.Empty():
		w.run.Level = level
	case w.run.Fresh():
		w.run = must(training.New(level, replan(w.run, level, chosenAgent(w.run)), w.run.Seed))
	default:
		plan := replan(w.run, level, w.run.Kind.Name)
		w.run.SetLevel(level)
		check(w.run.Tune(plan))
	}
}

// chosenAgent is a run's agent, or "" if that is only its level's default.
func chosenAgent(run *training.Run) string {
	if must(training.PlanOn(run.World, run.Level.Bot, levels.Recipe{})).Agent == run.Kind.Name {
		return ""
	}
	return run.Kind.Name
}

// replan returns a level's plan for an agent, with the player's overrides: the
// settings in which a run differs from its own level's plan.
func replan(run *training.Run, level levels.Level, agent string) training.Plan {
	now, usual := run.Mind.Settings, must(training.PlanFor(run.Level, levels.Recipe{Agent: run.Kind.Name})).Settings
	plan := must(training.PlanFor(level, levels.Recipe{Agent: agent}))
	for _, p := range learner.Parameters() {
		if p.Of(now) != p.Of(usual) {
			p.Set(&plan.Settings, p.Of(now))
		}
	}
	// What makes a stated α or ε hold goes with it.
	s := &plan.Settings
	if now.Alpha != usual.Alpha {
		s.AlphaHold = now.AlphaHold
	}
	if now.Epsilon != usual.Epsilon || now.EpsilonMin != usual.EpsilonMin {
		s.Epsilon, s.EpsilonMin = now.Epsilon, now.EpsilonMin
	}
	return plan
}
