package view

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Narrate implements View: the action, the state that it led to, and the reward.
func (*Base) Narrate(_ levels.Level, w *world.World, move training.PlayedMove) string {
	outcome := whereNow(w, move.Next)
	switch {
	case move.Won:
		outcome = say.Text("You won.")
	case move.Terminated:
		outcome = say.Text("The game is over.")
	}
	return Narration(w, move, outcome)
}

// Situation implements View: the state that the player is in.
func (*Base) Situation(w *world.World, player Player) string { return whereNow(w, player.State) }

func whereNow(w *world.World, state int) string {
	return say.Text("You are at %s.", w.StateName(state))
}

// Narration puts some sentences about a move's outcome between its action and its reward.
func Narration(w *world.World, move training.PlayedMove, outcome ...string) string {
	chosen := ActionName(w.Description, move.Action)
	sentences := []string{say.Text("%s.", chosen)}
	if move.Slipped() {
		sentences[0] = say.Text("%s, but slipped %s.", chosen, ActionName(w.Description, move.Direction))
	}
	sentences = append(sentences, outcome...)
	if move.Truncated {
		sentences = append(sentences, say.Text("Out of moves."))
	}
	sentences = append(sentences, say.Text("Reward %s.", words.Signed(move.Reward)))
	return say.Join(sentences...)
}

// ActionName returns what the player reads for an action.
func ActionName(d world.Description, action int) string { return d.ActionPhrase(action) }
