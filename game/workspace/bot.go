package workspace

import (
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Move makes the player's move, which the bot learns from.
func (w *Workspace) Move(action int) training.Step {
	w.run.Play(action)
	w.See(w.run)
	w.changed()
	return w.run.Last()
}

// GiveUp ends the player's game in progress, if there is one.
func (w *Workspace) GiveUp() {
	if w.abandonGame() {
		w.changed()
	}
}

func (w *Workspace) abandonGame() bool {
	begun := w.run.Human.Moves > 0
	if begun {
		w.run.Human.Reset()
	}
	return begun
}

// Train lets the bot make up to so many moves, as far as there is time for them.
// With games above 0 it stops at that game, and reports whether it has.
func (w *Workspace) Train(moves, games int, deadline time.Time) (reached bool) {
	const stride = 128 // moves between looks at the clock
	if old := w.unedited; old != nil && old.Mind.Q.States() > w.run.Mind.Q.States() {
		w.history.add(change{run: old}) // Undo can no longer bring back the rows that the edits took
	}
	done := func() bool { return games > 0 && w.run.Games() >= games }
	for late := false; moves > 0 && !reached && !late; moves -= stride {
		reached, late = w.run.Train(min(moves, stride), done), time.Now().After(deadline)
	}
	w.changed()
	return reached
}

// Tune states one of the bot's settings as it runs.
func (w *Workspace) Tune(name string, value float64) {
	check(w.run.Tune(w.run.Plan().With(levels.Recipe{Values: levels.Values{name: value}})))
	if name == "epsilon" {
		w.run.Mind.RestartEpsilon()
	}
	w.changed()
}

// Forget starts a new run with the same agent, settings and seed. Like each
// command that replaces the run, it returns the old one if that can be brought back.
func (w *Workspace) Forget() *training.Run { return w.restart(w.run.Plan(), w.run.Seed) }

// SetSeed starts a new run on another seed.
func (w *Workspace) SetSeed(seed uint64) *training.Run { return w.restart(w.run.Plan(), seed) }

// SetAgent starts a new run with another agent: on the very same settings, or on
// its own with only the player's overrides.
func (w *Workspace) SetAgent(name string, sameSettings bool) *training.Run {
	plan := replan(w.run, w.run.Level, name)
	if sameSettings {
		plan = w.run.Plan().With(levels.Recipe{Agent: name})
	}
	return w.restart(plan, w.run.Seed)
}

// RestoreRecipe drops the player's overrides. That takes a new run only if the
// table began with other values.
func (w *Workspace) RestoreRecipe() *training.Run {
	if original, ok := levels.Builtin(w.starsID()); ok {
		w.SetIce(original.SuccessRate)
	}
	plan := must(training.PlanFor(w.run.Level, levels.Recipe{Agent: w.run.Kind.Name}))
	if plan.Settings.Initial != w.run.Mind.Settings.Initial {
		return w.restart(plan, w.run.Seed)
	}
	check(w.run.Tune(plan))
	w.run.Mind.RestartEpsilon()
	w.changed()
	return nil
}

// Follow makes the coach's fix.
func (w *Workspace) Follow(advice coach.Advice) *training.Run {
	if level := advice.Level(w.level); !level.Equal(w.level.Rules) {
		w.setEdited(func(l *levels.Level) { l.Rules = level.Rules }, false)
	}
	w.referee.advice = coach.Advice{}
	fixed := must(advice.Apply(w.run))
	if fixed != w.run {
		return w.replace(fixed)
	}
	w.changed()
	return nil
}

func (w *Workspace) restart(plan training.Plan, seed uint64) *training.Run {
	return w.replace(must(training.New(w.run.Level, plan, seed)))
}

func (w *Workspace) replace(run *training.Run) (old *training.Run) {
	if !w.run.Fresh() {
		old = w.run
		w.history.add(change{run: old})
	}
	w.run = run
	w.changed()
	return old
}

// Earlier lists the runs that can be brought back, latest last.
func (w *Workspace) Earlier() (runs []*training.Run) {
	for _, c := range w.history.all(isRun) {
		runs = append(runs, c.run)
	}
	return runs
}

// BringBack swaps an earlier run for the present one, so neither is lost. It
// goes on in the level as that now is.
func (w *Workspace) BringBack(run *training.Run) {
	if _, ok := w.history.pop(func(c change) bool { return c.run == run && run != nil }); ok {
		w.replace(run)
		w.fit(w.level)
		w.abandonGame()
	}
}

// LookBack shows the table as it was at a mark, or with nil as it is. That never
// alters the run.
func (w *Workspace) LookBack(past *training.Mark) { w.past, w.referee.rest = past, 0 }

// Past returns the moment being looked back at, or nil.
func (w *Workspace) Past() *training.Mark { return w.past }

// table returns the table that is on show: now, or as it was.
func (w *Workspace) table() *training.Snapshot {
	if w.past != nil {
		return w.past.Snapshot
	}
	return &training.Snapshot{Q: w.run.Mind.Q, Visits: w.run.Mind.Visits}
}

// NewRival returns a bot to race: a new one, on the level's own settings.
func (w *Workspace) NewRival() *training.Run {
	return must(training.Begin(w.level, levels.Recipe{}, w.run.Seed))
}
