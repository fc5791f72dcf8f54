package workspace

import (
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Bot is the commands for the bot of the level in hand. Each that replaces its run returns the
// old one, if that can be brought back.
type Bot struct {
	w *Workspace
	// earlier are the runs that can be brought back, latest last.
	earlier []*training.Run
	// asOpened is the bot as its file or link has it, if the stored one has gone on since.
	asOpened *training.Run
	// past is the moment being looked back at, or nil for now.
	past *training.Mark
}

// Teach lets a person move in the bot's own run. The bot learns from that as from its own moves.
func (b *Bot) Teach(play func(*training.Run)) {
	play(b.w.run)
	b.w.changed()
}

// GiveUp ends the person's game in progress, if there is one.
func (b *Bot) GiveUp() {
	if b.w.run.Human.Steps > 0 {
		b.w.run.Human.Reset()
		b.w.changed()
	}
}

// Train lets the bot take up to so many steps. It reports whether it stopped early: because done
// holds, or because its values have run away.
func (b *Bot) Train(steps int, done func() bool) (stopped bool) {
	w := b.w
	unedited := w.Editor.unedited
	if unedited != nil && unedited.Mind.Q.States() > w.run.Mind.Q.States() {
		b.putAway(unedited) // Undo can no longer bring back the rows that the edits took
	}
	stopped = w.run.Mind.RanAway || w.run.Train(steps, done)
	w.changed()
	return stopped
}

// Tune sets one of the bot's settings as it runs.
func (b *Bot) Tune(name string, value float64) {
	run := b.w.run
	change := levels.Recipe{Values: levels.Values{name: value}}
	must.Succeed(run.Tune(run.Plan().With(change)))
	if name == "epsilon" {
		run.Mind.RestartEpsilon()
	}
	b.w.changed()
}

// Forget starts a new run with the same agent, settings and seed.
func (b *Bot) Forget() (old *training.Run) { return b.Restart(b.w.run.Plan(), b.w.run.Seed) }

// Restart starts a new run on the same level.
func (b *Bot) Restart(plan training.Plan, seed uint64) (old *training.Run) {
	return b.replace(must.Get(training.New(b.w.run.Level, plan, seed)))
}

// SetSenses starts a new run whose states are made of other senses, unless the level refuses them.
// Like a change of ice it is no edit, so a built-in level stays itself.
func (b *Bot) SetSenses(picks world.Picks) (old *training.Run, err error) {
	w := b.w
	level := w.level
	level.Senses = picks
	if level.Equal(w.level.Rules) {
		return nil, nil
	}
	if err := level.Check(); err != nil {
		return nil, err
	}
	plan := replan(w.run, level, chosenAgent(w.run))
	return b.replace(must.Get(training.New(level, plan, w.run.Seed))), nil
}

// PlanWith returns the level's plan for an agent, with the player's overrides.
func (b *Bot) PlanWith(agent string) training.Plan { return replan(b.w.run, b.w.run.Level, agent) }

// PlanWithRule is PlanWith for the agent that learns by a term which the player has written.
func (b *Bot) PlanWithRule(term string) training.Plan {
	return b.PlanWith("custom").With(levels.Recipe{Rule: term})
}

// UseTable starts a new run of Q-learning from a table.
func (b *Bot) UseTable(rows [][]float64) (old *training.Run, err error) {
	run := must.Get(training.New(b.w.run.Level, b.PlanWith("q"), b.w.run.Seed))
	if err := run.SetTable(rows); err != nil {
		return nil, err
	}
	return b.replace(run), nil
}

// RestoreRecipe drops the player's overrides. That takes a new run only if the table began
// with other values.
func (b *Bot) RestoreRecipe() (old *training.Run) {
	w := b.w
	if original, ok := builtins()[w.recordID()]; ok {
		w.Editor.SetIce(original.SuccessRate)
	}
	sameAgent := levels.Recipe{Agent: w.run.Kind.Name, Rule: w.run.Mind.Settings.Rule}
	plan := must.Get(training.PlanFor(w.run.Level, sameAgent))
	if plan.Settings.Initial != w.run.Mind.Settings.Initial {
		return b.Restart(plan, w.run.Seed)
	}
	must.Succeed(w.run.Tune(plan))
	w.run.Mind.RestartEpsilon()
	w.changed()
	return nil
}

// Follow makes the coach's fix, to the level and to the bot.
func (b *Bot) Follow(advice coach.Advice) (old *training.Run) {
	w := b.w
	fixedLevel := advice.FixedLevel(w.level)
	if !fixedLevel.Equal(w.level.Rules) {
		w.Editor.apply(func(l *levels.Level) { l.Rules = fixedLevel.Rules }, false)
	}
	w.Referee.advice = coach.Advice{}
	fixed := must.Get(advice.Apply(w.run))
	if fixed != w.run {
		return b.replace(fixed)
	}
	w.changed()
	return nil
}

func (b *Bot) replace(run *training.Run) (old *training.Run) {
	w := b.w
	if !w.run.Fresh() {
		old = w.run
		b.putAway(old)
	}
	w.run = run
	if run.Level.HasSenses() { // a table means nothing with other senses than its own
		w.Editor.rewrite(func(l *levels.Level) { l.Senses = run.Level.Senses })
	}
	w.Editor.dormant = nil // those rows were the old run's
	w.changed()
	return old
}

// maxEarlier is how many replaced runs can be brought back.
const maxEarlier = 8

func (b *Bot) putAway(run *training.Run) {
	b.earlier = append(slices.Clone(newest(b.earlier, maxEarlier-1)), run)
}

// newest returns the last n items of a list, or all of a shorter one.
func newest[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

// Earlier lists the runs that can be brought back, latest last.
func (b *Bot) Earlier() []*training.Run { return slices.Clip(b.earlier) }

// BringBack swaps an earlier run for the present one, so neither is lost. It goes on in the
// level as that now is, but with its own senses.
func (b *Bot) BringBack(run *training.Run) {
	i := slices.Index(b.earlier, run)
	if i < 0 {
		return
	}
	b.earlier = slices.Concat(b.earlier[:i], b.earlier[i+1:])
	b.replace(run)
	b.w.fit(b.w.level)
}

// LookBack shows the table as it was at a mark, or with nil as it is. That never alters the run.
func (b *Bot) LookBack(past *training.Mark) {
	b.past = past
	b.w.Referee.rest = 0
}

// Past returns the moment being looked back at, or nil.
func (b *Bot) Past() *training.Mark { return b.past }

// Stored reports whether the bot is being stored. All are, but for a lesson's, one from the
// command line, and those that a given seed has begun.
func (b *Bot) Stored() bool { return b.w.storesBot(b.w.id) }

// Reopened reports whether the bot had been opened before, and has gone on since.
func (b *Bot) Reopened() bool { return b.asOpened != nil }

// StartAsOpened replaces such a bot with the one that its file or link holds.
func (b *Bot) StartAsOpened() (old *training.Run) {
	run := b.asOpened
	if run == nil {
		return nil
	}
	b.asOpened = nil
	asOpened := run.Level
	old = b.replace(run)
	b.w.Editor.SetIce(asOpened.SuccessRate)
	b.w.Editor.SetPartner(asOpened.Partner)
	return old
}
