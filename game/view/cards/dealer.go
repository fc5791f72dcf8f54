package cards

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/world"
)

// dealer finds cards that go with what has happened. The rules know only sums, so the cards
// decide nothing. They depend only on the states and the moves of the hand.
type dealer struct {
	// cards are those last dealt, and move is the one that left them so, if any did.
	cards blackjack.Cards
	move  training.PlayedMove
}

// diceFor returns the dice for a state, or for what followed it.
func diceFor(state int, stream uint64) *learner.Rand {
	dice := learner.NewRand(uint64(state), stream)
	return &dice
}

// firstCards returns those of a hand that begins in a playable state.
func firstCards(state int) blackjack.Cards {
	return blackjack.Cards{}.ForState(state, diceFor(state, 0))
}

// after returns the cards as a move leaves them. It reports false for a move that the rules
// cannot give, as one from a student's trace may be.
func (d *dealer) after(w *world.World, move training.PlayedMove) (blackjack.Cards, bool) {
	if move.By == training.Nobody {
		return blackjack.Cards{}, false
	}
	if move == d.move {
		return d.cards, true
	}
	if !isPossible(w, move) {
		return blackjack.Cards{}, false
	}
	before := d.cards.ForState(move.State, diceFor(move.State, 0))
	d.cards = before.AfterMove(move.Move, diceFor(move.State, uint64(1+move.Next)))
	d.move = move
	return d.cards, true
}

func isPossible(w *world.World, move training.PlayedMove) bool {
	if !w.Playable(move.State) {
		return false // no cards make that state, so dealing for it would never end
	}
	return slices.ContainsFunc(w.AppendOutcomes(nil, move.State, move.Action), func(outcome mdp.Outcome) bool {
		return outcome.Next == move.Next && outcome.Reward == move.Reward
	})
}

// goesOn reports whether a player's hand is the one that its latest move was made in.
func goesOn(player view.Player) bool {
	move := player.Motion.Move
	return move.By != training.Nobody && !move.Over() && move.Next == player.State
}

// onShow returns the cards that lie before a player, if any can.
func (d *dealer) onShow(w *world.World, player view.Player) (blackjack.Cards, bool) {
	if player.Motion.ShowsEnd() || goesOn(player) {
		if cards, ok := d.after(w, player.Motion.Move); ok {
			return cards, true
		}
	}
	if !w.Playable(player.State) {
		return blackjack.Cards{}, false
	}
	if d.move.By != training.Nobody { // the cards are those of another hand
		*d = dealer{}
	}
	d.cards = d.cards.ForState(player.State, diceFor(player.State, 0))
	return d.cards, true
}
