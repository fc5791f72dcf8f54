package training

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Tune changes the bot's settings and the run's length as it runs. The agent
// stays what it is.
func (r *Run) Tune(plan levels.Plan) error {
	was := r.Mind.Settings
	if err := plan.Check(); err != nil {
		return err
	}
	r.length.episodes = plan.Episodes
	if plan.Settings == was {
		return nil
	}
	r.length.quiet, r.steered = 0, !r.Fresh()
	if plan.Settings.Gamma != was.Gamma || plan.Settings.AlphaHold != was.AlphaHold {
		r.length.from = r.Moves()
	}
	if plan.Settings.Gamma != was.Gamma && plan.Settings.AlphaHold > 0 && !r.Kind.Counts {
		r.Mind.ForgetVisits() // there are new values to learn, and α has fallen too far for that
	}
	return r.Mind.Tune(plan.Settings)
}

// SetLevel changes the level under the bot, to one that passes Check. The bot
// keeps its values for every cell that is still there, and both games go on
// from where they stand if they can.
func (r *Run) SetLevel(level levels.Level) error {
	if level.Equal(r.Level.Rules) {
		r.Level = level
		return nil
	}
	r.steered = !r.Fresh()
	moves, before, mind := r.Moves(), r.World, r.Mind
	bot, human := r.Bot.Position, r.Human.Position
	r.enter(level, bot.Dice, human.Dice)

	alike := r.World.NumbersLike(before.View)
	if alike {
		learner.Reconsider(r.agent)
		_, _ = r.Bot.Resume(bot), r.Human.Resume(human) // where one cannot, its new game stands
	} else {
		if err := r.newAgent(mind.Settings); err != nil {
			return err
		}
		r.Mind.Epsilon = mind.Epsilon
		r.History.dropSnapshots()
	}
	untried := slices.Repeat([]float64{mind.Settings.Initial}, r.Mind.Q.Actions())
	for state := range r.Mind.Q.States() {
		old, existed := r.World.Counterpart(state, before.View)
		switch known := existed && before.Playable(old); {
		case !r.World.Playable(state):
		case !known:
			r.setRow(state, untried)
		case !alike:
			r.setRow(state, mind.Q.Row(old))
		}
	}
	r.History.OtherMoves += moves - r.Moves()
	r.History.noteChange()
	r.length.quiet, r.length.from = 0, moves
	return nil
}

// SetTable gives a new bot a table that was trained elsewhere.
func (r *Run) SetTable(rows [][]float64) error {
	if err := r.Mind.Q.CheckRows(rows); err != nil {
		return err
	}
	for state, row := range rows {
		if r.World.Playable(state) {
			r.setRow(state, row)
		}
	}
	r.steered, r.History.Imported = true, true
	r.History.begin(r.Mind)
	return nil
}
