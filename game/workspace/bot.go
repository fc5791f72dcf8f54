package workspace

import (
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Move makes the player's move, which the bot learns from.
func (w *Workspace) Move(action int) training.PlayedMove {
	w.run.PlayHuman(action)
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
	begun := w.run.Human.Steps > 0
	if begun {
		w.run.Human.Reset()
	}
	return begun
}

// ownBot is the level's bot, as a subject of Playback.
type ownBot struct{ *Workspace }

func (w ownBot) train(moves, games int) (reached bool) {
	if old := w.Editor.unedited; old != nil && old.Mind.Q.States() > w.run.Mind.Q.States() {
		w.putAway(old) // Undo can no longer bring back the rows that the edits took
	}
	done := func() bool { return games > 0 && w.run.Episodes() >= games }
	if games == toTheEnd {
		done = w.run.Trained
	}
	reached = w.run.Mind.RanAway || w.run.Train(moves, done)
	if w.run.Mind.RanAway {
		w.Playback.Halt()
	}
	w.changed()
	return reached
}

func (w ownBot) age() int { return w.run.Episodes() }

func (ownBot) width() int { return 1 }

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

// SetRule starts a new run that learns by a term which can be read.
func (w *Workspace) SetRule(term string) *training.Run {
	return w.restart(w.rulePlan(term), w.run.Seed)
}

func (w *Workspace) rulePlan(term string) training.Plan {
	return replan(w.run, w.run.Level, "custom").With(levels.Recipe{Rule: term})
}

// RestoreRecipe drops the player's overrides. That takes a new run only if the
// table began with other values.
func (w *Workspace) RestoreRecipe() *training.Run {
	if original, ok := levels.Builtin(w.recordID()); ok {
		w.SetIce(original.SuccessRate)
	}
	plan := must(training.PlanFor(w.run.Level, levels.Recipe{Agent: w.run.Kind.Name, Rule: w.run.Mind.Settings.Rule}))
	if plan.Settings.Initial != w.run.Mind.Settings.Initial {
		return w.restart(plan, w.run.Seed)
	}
	check(w.run.Tune(plan))
	w.run.Mind.RestartEpsilon()
	w.changed()
	return nil
}

// Follow makes the coach's fix.
func (w *Workspace) Follow(advice coach.Advice) (old *training.Run) {
	if level := advice.FixedLevel(w.level); !level.Equal(w.level.Rules) {
		w.Editor.apply(func(l *levels.Level) { l.Rules = level.Rules }, false)
	}
	w.Referee.advice = coach.Advice{}
	if fixed := must(advice.Apply(w.run)); fixed != w.run {
		old = w.replace(fixed)
	}
	w.changed()
	switch games := advice.Recipe.Episodes; {
	case advice.FullRunEpisodes > 0:
		w.Playback.Finish()
	case games != nil:
		w.Playback.running, w.Playback.target = false, *games
	}
	return old
}

func (w *Workspace) restart(plan training.Plan, seed uint64) *training.Run {
	return w.replace(must(training.New(w.run.Level, plan, seed)))
}

func (w *Workspace) replace(run *training.Run) (old *training.Run) {
	if !w.run.Fresh() {
		old = w.run
		w.putAway(old)
	}
	w.run, w.Playback.target = run, 0
	w.changed()
	return old
}

// maxEarlier is how many replaced runs can be brought back.
const maxEarlier = 8

func (w *Workspace) putAway(run *training.Run) {
	w.earlier = append(slices.Clone(w.earlier[max(0, len(w.earlier)+1-maxEarlier):]), run)
}

// Earlier lists the runs that can be brought back, latest last.
func (w *Workspace) Earlier() []*training.Run { return slices.Clip(w.earlier) }

// BringBack swaps an earlier run for the present one, so neither is lost. It
// goes on in the level as that now is.
func (w *Workspace) BringBack(run *training.Run) {
	if i := slices.Index(w.earlier, run); i >= 0 {
		w.earlier = slices.Concat(w.earlier[:i], w.earlier[i+1:])
		w.replace(run)
		w.fit(w.level)
		w.abandonGame()
	}
}

// LookBack shows the table as it was at a mark, or with nil as it is. That never
// alters the run.
func (w *Workspace) LookBack(past *training.Mark) { w.past, w.Referee.rest = past, 0 }

// Past returns the moment being looked back at, or nil.
func (w *Workspace) Past() *training.Mark { return w.past }

// table returns the table that is on show: now, or as it was.
func (w *Workspace) table() *training.Snapshot {
	if w.past != nil {
		return w.past.Snapshot
	}
	return tableOf(w.Shown())
}

func tableOf(run *training.Run) *training.Snapshot {
	return &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}
}
