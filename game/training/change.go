package training

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// This file changes a run that is under way: its settings, its map or its table.

// Tune changes the bot's settings and the run's length. The agent stays the kind that it is.
// The history notes when that was.
func (r *Run) Tune(plan Plan) error {
	before := r.Mind.Settings
	if err := r.Replan(plan); err != nil {
		return err
	}
	if r.Mind.Settings != before && r.Steps() > 0 {
		r.History.Tunings = r.History.withNow(r.History.Tunings) // adds the present episode
	}
	return nil
}

// Replan is Tune for settings that only follow a change of level. Nobody chose them, so the
// history has the change of level alone.
func (r *Run) Replan(plan Plan) error {
	if err := plan.Check(); err != nil {
		return err
	}
	r.stopping.episodes = plan.Episodes
	before := r.Mind.Settings
	if plan.Settings == before {
		return nil
	}
	r.stopping.quietEpisodes = 0 // values that had stopped changing may now change again
	r.intervened = !r.Fresh()    // a change before any play is just another plan
	// Another γ has other values to learn, and another AlphaHold makes α decay at another rate.
	// Either way the run gets its whole budget of steps again.
	if plan.Settings.Gamma != before.Gamma || plan.Settings.AlphaHold != before.AlphaHold {
		r.stopping.budgetFrom = r.Steps()
	}
	return r.Mind.Tune(plan.Settings)
}

// SetTable gives a new bot a table that was trained elsewhere.
func (r *Run) SetTable(rows [][]float64) error {
	if err := r.Mind.Q.CheckRows(rows); err != nil {
		return err
	}
	for state, row := range rows {
		if r.World.Playable(state) {
			r.assignRow(state, row)
		}
	}
	r.intervened = true
	r.History.Imported = true
	r.History.begin(r.Mind) // again, so that the history starts from this table
	return nil
}

func (r *Run) assignRow(state int, row []float64) {
	for action, value := range row {
		r.Mind.Assign(state, action, value)
	}
}

// SetLevel replaces the level in the middle of a run, with one that has passed its Check. The bot
// keeps what it has learned of every cell that is still there, and its episode and a
// person's both go on from where they stand if they can. The agent is told nothing: it has
// to find out.
func (r *Run) SetLevel(level levels.Level) {
	if !level.Equal(r.Level.Rules) {
		r.intervened = !r.Fresh()
	}
	r.maps = nil // any worlds shared with other bots are those of the old level
	r.setSchedule(level, r.Steps())
	r.enterMapInForce()
}

// setSchedule takes a level as the run's own, and notes when its map next changes,
// given the steps that have been taken.
func (r *Run) setSchedule(level levels.Level, steps int) {
	r.Level = level
	r.nextChange = math.MaxInt
	if index := level.MapAfter(steps); index < len(level.Changes) {
		r.nextChange = level.Changes[index].AfterMoves
	}
}

// MapIndex returns which of the level's maps is in force, from 0.
func (r *Run) MapIndex() int { return r.Level.MapAfter(r.Steps()) }

// changeMap makes a change that the level itself has scheduled for this step.
func (r *Run) changeMap() {
	oldWorld := r.World
	oldGame := r.Bot
	lastBy := r.lastBy
	r.setSchedule(r.Level, r.Steps())
	r.enterMapInForce()

	// The move that led up to the change is kept for the screen to show, if its states still
	// mean the same.
	if r.World.SameStates(oldWorld.Description) {
		r.Bot.Last = oldGame.Last
		r.Bot.Direction = oldGame.Direction
		r.Bot.Won = oldGame.Won
		r.lastBy = lastBy
	}
}

// enterMapInForce moves the run to the map that is now due, unless it is there already.
func (r *Run) enterMapInForce() {
	if r.Level.OnMap(r.MapIndex()).Equal(r.World.Rules) {
		return
	}
	steps := r.Steps()
	oldWorld := r.World
	bot := r.Bot.Position
	human := r.Human.Position

	r.enter(r.worldInForce(), bot.Dice, human.Dice)
	r.resumeIfPossible(r.Bot, bot, oldWorld)
	r.resumeIfPossible(r.Human, human, oldWorld)
	if !r.World.SameStates(oldWorld.Description) {
		r.renumberStates(oldWorld)
	}
	r.resetNewStates(oldWorld)

	// If the bot's episode could not go on, its steps and rewards still count. If it did go on,
	// both differences are 0.
	r.History.OtherSteps += bot.Steps - r.Bot.Steps
	r.History.OtherReturn += bot.Return - r.Bot.Return
	if steps > 0 {
		r.History.Changes = r.History.withNow(r.History.Changes)
	}
	r.stopping.quietEpisodes = 0
	r.stopping.budgetFrom = steps
}

// worldInForce returns the world of the map that is now due. The bots of a [Crowd] share theirs,
// in r.maps, and a bot on its own builds one.
func (r *Run) worldInForce() *world.World {
	if r.maps != nil {
		return r.maps[r.MapIndex()]()
	}
	return world.New(r.Level.OnMap(r.MapIndex()))
}

// resumeIfPossible takes an episode up where it stood in the old world. If that place
// is gone, or is now a wall, the game keeps the new episode that it has just begun.
func (r *Run) resumeIfPossible(game *mdp.Game, position mdp.Position, oldWorld *world.World) {
	state, exists := oldWorld.Counterpart(position.State, r.World.Description)
	if exists {
		position.State = state
		_ = game.Resume(position) // if it refuses, the game is left as it was
	}
}

// renumberStates is for a new world that numbers its states differently, as it has
// another size, or other coins or keys. A new agent takes over all that the old one knew.
func (r *Run) renumberStates(oldWorld *world.World) {
	oldAgent := r.agent
	r.newAgent(r.Mind.Settings)
	learner.Transfer(r.agent, oldAgent, func(state int) (old int, existed bool) {
		return r.World.Counterpart(state, oldWorld.Description)
	})
	r.History.dropSnapshots() // those copies of past tables have the old numbering
}

// resetNewStates gives the table's initial value to each state that could not be played from in
// the old world, such as a cell that was a wall.
func (r *Run) resetNewStates(oldWorld *world.World) {
	untried := slices.Repeat([]float64{r.Mind.Settings.Initial}, r.Mind.Q.Actions())
	for state := range r.Mind.Q.States() {
		old, existed := r.World.Counterpart(state, oldWorld.Description)
		wasPlayable := existed && oldWorld.Playable(old)
		if r.World.Playable(state) && !wasPlayable {
			r.assignRow(state, untried)
		}
	}
}
