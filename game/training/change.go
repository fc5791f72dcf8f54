package training

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Tune changes the bot's settings and the run's length as it runs. The agent
// stays what it is.
func (r *Run) Tune(plan Plan) error {
	was := r.Mind.Settings
	if err := plan.Check(); err != nil {
		return err
	}
	r.length.episodes = plan.Episodes
	if plan.Settings == was {
		return nil
	}
	r.length.quiet, r.intervened = 0, !r.Fresh()
	if r.Steps() > 0 {
		r.History.Tunings = r.History.noted(r.History.Tunings)
	}
	if plan.Settings.Gamma != was.Gamma || plan.Settings.AlphaHold != was.AlphaHold {
		r.length.from = r.Steps()
	}
	return r.Mind.Tune(plan.Settings)
}

// SetLevel changes the level under the bot, to one that passes Check. The bot
// keeps its values for every cell that is still there, and both games go on
// from where they stand if they can. The agent is told nothing: it has to find out.
func (r *Run) SetLevel(level levels.Level) {
	if !level.Equal(r.Level.Rules) {
		r.intervened = !r.Fresh()
	}
	r.maps = nil
	r.schedule(level, r.Steps())
	r.setMap()
}

// schedule takes a level as the run's own, after so many moves.
func (r *Run) schedule(level levels.Level, moves int) {
	r.Level, r.nextChange = level, math.MaxInt
	if index := level.MapAfter(moves); index < len(level.Changes) {
		r.nextChange = level.Changes[index].AfterMoves
	}
}

// MapIndex returns which of the level's maps is in force, from 0.
func (r *Run) MapIndex() int { return r.Level.MapAfter(r.Steps()) }

// changeMap makes the level's own change, which is due. The move that led up to
// it stays on show, if its states still mean the same.
func (r *Run) changeMap() {
	before, bot, by := r.World, r.Bot, r.lastBy
	r.schedule(r.Level, r.Steps())
	r.setMap()
	if r.World.SameStates(before.View) {
		r.Bot.Last, r.Bot.Direction, r.Bot.Won, r.lastBy = bot.Last, bot.Direction, bot.Won, by
	}
}

// setMap enters the map that is now in force, unless the run is on it already.
func (r *Run) setMap() {
	rules := r.Level.OnMap(r.MapIndex())
	if rules.Equal(r.World.Rules) {
		return
	}
	moves, before, mind := r.Steps(), r.World, r.Mind
	bot, human := r.Bot.Position, r.Human.Position
	if r.maps != nil {
		r.enter(r.maps[r.MapIndex()](), bot.Dice, human.Dice)
	} else {
		r.enter(world.New(rules), bot.Dice, human.Dice)
	}
	r.carryOn(r.Bot, bot, before.View)
	r.carryOn(r.Human, human, before.View)

	alike := r.World.SameStates(before.View)
	if !alike {
		r.newAgent(mind.Settings)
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
	r.History.OtherSteps += moves - r.Steps()
	r.History.OtherReturn += bot.Return - r.Bot.Return
	if moves > 0 {
		r.History.Changes = r.History.noted(r.History.Changes)
	}
	r.length.quiet, r.length.from = 0, moves
}

// carryOn takes a game up from its position on the map before. Where it cannot,
// the new game stands.
func (r *Run) carryOn(game *mdp.Game, at mdp.Position, before world.View) {
	if state, ok := before.Counterpart(at.State, r.World.View); ok {
		at.State = state
		_ = game.Resume(at)
	}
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
	r.intervened, r.History.Imported = true, true
	r.History.begin(r.Mind)
	return nil
}
