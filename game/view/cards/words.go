package cards

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/world"
)

// sumOf names what a hand comes to, to fill a gap.
func sumOf(hand blackjack.Hand) string {
	switch {
	case hand.Natural:
		return say.Text("natural")
	case hand.Bust():
		return say.Text("%d, bust", hand.Sum)
	case hand.Soft:
		return say.Text("soft %d", hand.Sum)
	default:
		return words.Count(hand.Sum)
	}
}

// dealersHand counts the dealer's natural as one only against the player's, as the rules do.
func dealersHand(cards blackjack.Cards) blackjack.Hand {
	hand := blackjack.HandOf(cards.Dealer)
	hand.Natural = hand.Natural && blackjack.HandOf(cards.Player).Natural
	return hand
}

func dealerCaption(cards blackjack.Cards) string {
	if len(cards.Dealer) == 1 {
		return say.Text("Dealer")
	}
	return say.Text("Dealer: %s", sumOf(dealersHand(cards)))
}

func playerCaption(cards blackjack.Cards, player view.Player) string {
	who := say.Text("The bot")
	if player.Sprite == assets.Human {
		who = say.Text("You")
	}
	sum := sumOf(blackjack.HandOf(cards.Player))
	move := player.Motion.Move
	switch {
	case !player.Motion.ShowsEnd() || !move.Terminated:
		return say.Text("%s: %s", who, sum)
	case move.Reward > 0:
		return say.Text("%s: %s · won", who, sum)
	case move.Reward < 0:
		return say.Text("%s: %s · lost", who, sum)
	default:
		return say.Text("%s: %s · drawn", who, sum)
	}
}

// namesOf lists some cards by rank. Their suits do not matter.
func namesOf(cards []blackjack.Card) string {
	var names []string
	for _, card := range cards {
		names = append(names, rankInWords(card.Rank))
	}
	return say.And(names...)
}

func rankInWords(rank int) string {
	switch rank {
	case 1:
		return say.Text("ace")
	case 11:
		return say.Text("jack")
	case 12:
		return say.Text("queen")
	case 13:
		return say.Text("king")
	default:
		return words.Count(rank)
	}
}

func yourCards(cards blackjack.Cards) string {
	return say.Text("You hold %s: %s.", namesOf(cards.Player), sumOf(blackjack.HandOf(cards.Player)))
}

// Narrate implements view.View. It names the cards, and says how the hand ended.
func (v *View) Narrate(level levels.Level, w *world.World, move training.PlayedMove) string {
	cards, ok := v.dealer.after(w, move)
	if !ok {
		return v.Base.Narrate(level, w, move)
	}
	dealt := yourCards(cards)
	if move.Action == blackjack.Stick {
		dealt = say.Text("The dealer holds %s: %s.", namesOf(cards.Dealer), sumOf(dealersHand(cards)))
	}
	return view.Narration(w, move, dealt, resultOf(move))
}

func resultOf(move training.PlayedMove) string {
	switch {
	case !move.Terminated:
		return ""
	case move.Reward > 0:
		return say.Text("You won.")
	case move.Reward < 0:
		return say.Text("You lost.")
	default:
		return say.Text("It is a draw.")
	}
}

// Situation implements view.View.
func (v *View) Situation(w *world.World, player view.Player) string {
	if goesOn(player) {
		if cards, ok := v.dealer.after(w, player.Motion.Move); ok {
			return facing(cards)
		}
	}
	if !w.Playable(player.State) {
		return v.Base.Situation(w, player)
	}
	return say.Join(say.Text("A new hand."), facing(firstCards(player.State)))
}

func facing(cards blackjack.Cards) string {
	return say.Join(yourCards(cards), say.Text("The dealer shows %s.", namesOf(cards.Dealer)))
}
