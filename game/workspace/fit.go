package workspace

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// fit makes a level the one in hand, and puts the bot on it. The bot keeps its table and the
// player's choices, and its other settings follow the level.
func (w *Workspace) fit(level levels.Level) {
	w.level = level
	w.unplayable = level.Check()
	switch {
	case w.run == nil && w.unplayable != nil:
		w.run = must.Get(training.Begin(builtins()[FirstLevel], levels.Recipe{}, 0))
		w.standIn = true
	case w.unplayable != nil:
	case w.run == nil || w.standIn:
		w.run = must.Get(training.Begin(level, levels.Recipe{}, w.PickSeed()))
		w.standIn = false
	case level.Equal(w.run.Level.Rules) && level.Bot.Empty() == w.run.Level.Bot.Empty():
		w.run.Level = level
	case w.run.Fresh():
		w.run = must.Get(training.New(level, replan(w.run, level, chosenAgent(w.run)), w.run.Seed))
	default:
		plan := replan(w.run, level, w.run.Kind.Name)
		w.Editor.dormant.moveRun(w.run, level)
		must.Succeed(w.run.Replan(plan))
	}
}

// chosenAgent is a run's agent, or "" if that is only its level's default.
func chosenAgent(run *training.Run) string {
	usual := must.Get(training.PlanOn(run.World, run.Level.Bot, levels.Recipe{}))
	if usual.Agent == run.Kind.Name {
		return ""
	}
	return run.Kind.Name
}

// replan returns a level's plan for an agent, with the player's overrides: the settings in
// which a run differs from its own level's plan.
func replan(run *training.Run, level levels.Level, agent string) training.Plan {
	now := run.Mind.Settings
	usual := must.Get(training.PlanFor(run.Level, levels.Recipe{Agent: run.Kind.Name})).Settings
	plan := must.Get(training.PlanFor(level, levels.Recipe{Agent: agent}))
	for _, p := range learner.Parameters() {
		if p.Of(now) != p.Of(usual) {
			p.Set(&plan.Settings, p.Of(now))
		}
	}
	plan.Settings.Rule = now.Rule
	// What keeps a stated α or ε steady goes with it.
	if now.Alpha != usual.Alpha {
		plan.Settings.AlphaHold = now.AlphaHold
	}
	if now.Epsilon != usual.Epsilon || now.EpsilonMin != usual.EpsilonMin {
		plan.Settings.Epsilon = now.Epsilon
		plan.Settings.EpsilonMin = now.EpsilonMin
	}
	return plan
}
