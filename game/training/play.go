package training

import (
	"math"

	"github.com/qmaze/qmaze/learner/mdp"
)

// player chooses the actions in an episode. An agent is one.
type player interface {
	Act(state int) (action int, explored bool)
}

// decided is a player whose action has been chosen already, as by a key.
type decided int

func (d decided) Act(int) (action int, explored bool) { return int(d), false }

// play is the one path from a move to Learn: act, step, learn. It takes from one to so
// many steps, and stops early if the episode ends.
func (r *Run) play(game *mdp.Game, who player, steps int) (taken int, over bool) {
	agent := r.agent
	explored := false
	for taken < steps && !over {
		var action int
		action, explored = who.Act(game.State)
		move := game.Step(action)
		agent.Learn(move)

		if r.stopping.quietEpisodes > 0 && changedAValue(r.Mind) {
			r.stopping.quietEpisodes = 0
		}
		taken++
		over = move.Over()
	}
	r.lastBy = Exploited
	if explored {
		r.lastBy = Explored
	}
	return taken, over
}

// afterMove does what is due after one of the bot's moves: it may have ended the
// episode, and it may be time for the map to change.
func (r *Run) afterMove(over bool) {
	if over {
		r.stopping.quietEpisodes++
		r.Mind.NextGame() // lets ε decay
		r.History.add(r.Bot, r.Mind)
		r.Bot.Reset()
	}
	if r.Steps() == r.nextChange {
		r.changeMap()
	}
}

// Step lets the bot take one step.
func (r *Run) Step() { r.Train(1, func() bool { return false }) }

// Train lets the bot take up to so many steps. It stops early, and reports true, once
// done holds, which it asks only between episodes.
func (r *Run) Train(steps int, done func() bool) bool {
	if r.Bot.Steps == 0 && done() {
		return true
	}
	if r.stopping.hasLastStep {
		steps = min(steps, r.stopping.lastStep-r.Steps())
	}
	for steps > 0 {
		// play must stop at the very step of a change, or afterMove would miss it. With no change
		// to come, nextChange is math.MaxInt.
		untilMapChanges := r.nextChange - r.Steps()
		taken, over := r.play(r.Bot, r.agent, min(steps, untilMapChanges))
		steps -= taken
		r.afterMove(over)
		if over && done() {
			return true
		}
	}
	return r.AtLastStep()
}

// stepsBetweenPauses is little enough work to fit in any frame.
const stepsBetweenPauses = 256

// TrainUntil trains until done holds, and then reports true.
//
// A pause, which may be nil, is called every few hundred steps, so that a caller can draw
// a frame. If it returns false, training stops there.
func (r *Run) TrainUntil(done func() bool, pause func() bool) bool {
	return r.TrainUpTo(math.MaxInt, done, pause)
}

// TrainUpTo is TrainUntil, but also finishes once the bot has taken so many steps in
// all, even in the middle of an episode.
func (r *Run) TrainUpTo(totalSteps int, done func() bool, pause func() bool) bool {
	for {
		steps := min(stepsBetweenPauses, totalSteps-r.Steps())
		isDone := r.Train(steps, done)
		finished := isDone || r.Steps() >= totalSteps
		goOn := pause == nil || pause()
		if finished || !goOn {
			return finished
		}
	}
}

// HasPlayed returns a condition for Train: that the bot has finished so many episodes.
func (r *Run) HasPlayed(episodes int) func() bool {
	return func() bool { return r.Episodes() >= episodes }
}

// StepWith is like Step, but the caller chooses the bot's action. The move belongs to
// the bot's own episode, and the bot learns from it.
func (r *Run) StepWith(action int) {
	r.stepBy(decided(action))
}

// stepBy makes one move of the bot's episode. It returns the action that the player
// chose, and whether that ended the episode.
func (r *Run) stepBy(who player) (action int, over bool) {
	_, over = r.play(r.Bot, who, 1)
	action = r.Bot.Last.Action
	r.afterMove(over)
	return action, over
}

// PlayHuman makes a person's move, which the bot learns from as from its own.
func (r *Run) PlayHuman(action int) {
	_, over := r.play(r.Human, decided(action), 1)
	r.lastBy = Human
	r.intervened = true
	if over {
		r.HumanEpisodes++
		r.Human.Reset()
	}
}

// PlayAgainstHuman makes a move in a game for two, such as tic-tac-toe, where a person
// is the bot's opponent. The action is the bot's, and the person's reply has led to next.
func (r *Run) PlayAgainstHuman(action, next int) {
	r.Human.ForceNext(action, next) // rigs the world's dice, so that its reply is the person's
	r.PlayHuman(action)
}

// Abandon gives up the bot's episode in progress. Its steps still count.
func (r *Run) Abandon() {
	r.History.OtherSteps += r.Bot.Steps
	r.History.OtherReturn += r.Bot.Return
	r.Bot.Reset()
}
