package puzzle

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file finds the one choice that undid a bot in its test episode, and puts it into words.

// undoing returns the move that undid a bot. If it fell, that is the fall. Otherwise it is the
// first move that was not aimed homeward, from the point at which the bot was nearest home. If
// every one was, it is the last.
func undoing(bot *training.Run, moves []training.PlayedMove, way wayHome) training.PlayedMove {
	last := moves[len(moves)-1]
	if last.Fell(bot.World) {
		return last
	}
	nearest := 0
	for i, move := range moves {
		if way.distance[move.State] < way.distance[moves[nearest].State] {
			nearest = i
		}
	}
	for _, move := range moves[nearest:] {
		if !slices.Contains(way.homeward(move.State), move.Action) {
			return move
		}
	}
	return last
}

// describeChoice says, in the bot's own words, what it chose in the move that undid it, and why.
func describeChoice(bot *training.Run, move training.PlayedMove, way wayHome) string {
	w := bot.World
	place := w.CellName(w.CellOf(move.State))
	chosen := w.ActionPhrase(move.Action)
	homeward := way.homeward(move.State)
	aimedHome := slices.Contains(homeward, move.Action)
	switch {
	case move.Slipped() && move.Terminated:
		landing := w.CellName(w.CellOf(move.Next))
		return say.Text("At %s I chose %s, but I slipped into %s.", place, chosen, landing)
	case aimedHome:
		return say.Text("At %s I chose %s, towards home, but that was the last move allowed.", place, chosen)
	case len(homeward) == 0:
		return say.Text("At %s I chose %s, but no move leads home from there.", place, chosen)
	}
	better := homeward[0]
	for _, action := range homeward {
		if bot.Mind.Q.At(move.State, action) > bot.Mind.Q.At(move.State, better) {
			better = action
		}
	}
	choice := say.Text("At %s I chose %s, but the shortest way home is %s.", place, chosen, w.ActionPhrase(better))
	return say.Join(choice, whyNot(bot, move, better))
}

// whyNot says why a bot's table made it pass over a better action.
func whyNot(bot *training.Run, move training.PlayedMove, better int) string {
	chosenName := bot.World.ActionPhrase(move.Action)
	betterName := bot.World.ActionPhrase(better)
	chosenValue := bot.Mind.Q.At(move.State, move.Action)
	betterValue := bot.Mind.Q.At(move.State, better)
	switch {
	case chosenValue == betterValue:
		return say.Text("To me both are worth %s, and in a tie I take the first.", words.Value(chosenValue))
	case timesTried(bot, move.State, better) == 0:
		return say.Text("I have never tried %s there.", betterName)
	case words.Value(chosenValue) == words.Value(betterValue):
		return say.Text("To me %s is worth a shade more.", chosenName)
	default:
		return say.Text("To me %s is worth %s, and %s only %s.", chosenName, words.Value(chosenValue), betterName, words.Value(betterValue))
	}
}

// timesTried returns how often a bot has learned from an action in a state.
func timesTried(bot *training.Run, state, action int) int {
	return bot.Mind.Visits[state*bot.Mind.Q.Actions()+action]
}
