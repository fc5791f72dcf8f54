package training

import (
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Tune changes the bot's settings as it runs.
func (r *Run) Tune(settings learner.Settings) error {
	r.quiet, r.steered = 0, !r.Fresh()
	if was := r.Mind.Settings; settings.Gamma != was.Gamma || settings.AlphaHold != was.AlphaHold {
		r.startOver()
	}
	defer r.cool() // a planner's budget of moves depends on its settings
	return r.Mind.Tune(settings)
}

// SetPractice changes how much the bot practises, to a ratio that passes a
// plan's Check.
func (r *Run) SetPractice(ratio int) {
	if ratio != r.practiceRatio {
		r.practiceRatio, r.steered = ratio, !r.Fresh()
		r.practice.cancel()
		r.cool()
	}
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
	before, q, epsilon := r.Level.Grid, r.Mind.Q, r.Mind.Epsilon
	bot, human := r.Bot.Position, r.Human.Position

	resized := level.Rows != before.Rows || level.Cols != before.Cols
	if resized {
		agent, err := learner.New(r.Kind.Name, len(level.Tiles), world.Actions, r.Mind.Settings, r.Seed)
		if err != nil {
			return err
		}
		r.agent, r.Mind = agent, agent.Mind()
		r.Mind.Epsilon = epsilon
		r.History.dropSnapshots()
	}
	learner.Reconsider(r.agent)
	for state := range level.Tiles {
		old, existed := before.State(level.Cell(state))
		for action := range world.Actions {
			if !existed || !before.Tiles[old].Standable() {
				r.Mind.Assign(state, action, r.Mind.Settings.Initial)
			} else if resized {
				r.Mind.Assign(state, action, q.At(old, action))
			}
		}
	}

	r.enter(level, bot.Dice, human.Dice)
	if !resized {
		_, _ = r.Bot.Resume(bot), r.Human.Resume(human) // where one cannot, its new game stands
	}
	r.startOver()
	return nil
}

// startOver gives the run its default length again, and warms a falling α, as
// there are new values to learn.
func (r *Run) startOver() {
	r.practice.cancel()
	r.quiet, r.since, r.practice.Begun = 0, r.History.Totals, false
	r.since.Moves += r.practice.Granted
	r.cool()
}

// SetTable gives the bot a table that was trained elsewhere.
func (r *Run) SetTable(rows [][]float64) error {
	if err := r.Mind.Q.CheckRows(rows); err != nil {
		return err
	}
	for state, row := range rows {
		for action := 0; action < len(row) && r.Level.Tiles[state].Standable(); action++ {
			r.Mind.Assign(state, action, row[action])
		}
	}
	r.History, r.since, r.steered = History{}, Totals{}, true
	r.practice.ledger = ledger{}
	r.History.begin(r.Mind)
	r.cool()
	return nil
}
