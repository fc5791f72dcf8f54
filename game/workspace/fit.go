package workspace

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// SetIce changes the chance that a move goes as intended. It is no edit: a
// built-in level stays itself, and Undo leaves it as it is.
func (w *Workspace) SetIce(successRate float64) {
	w.Editor.rewrite(func(l *levels.Level) { l.SuccessRate = successRate })
	w.setLevel(w.level)
}

func (w *Workspace) setLevel(level levels.Level) {
	before, unedited := w.level, w.Editor.unedited
	w.fit(level)
	w.followEdit(before)
	w.changed()
	w.Editor.unedited = unedited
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
	s.Rule = now.Rule
	if now.Alpha != usual.Alpha {
		s.AlphaHold = now.AlphaHold
	}
	if now.Epsilon != usual.Epsilon || now.EpsilonMin != usual.EpsilonMin {
		s.Epsilon, s.EpsilonMin = now.Epsilon, now.EpsilonMin
	}
	return plan
}
