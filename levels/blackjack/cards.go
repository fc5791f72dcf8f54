package blackjack

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// Card has a Rank from 1 to 13, and a Suit from 0 to 3.
type Card struct{ Rank, Suit int }

// Cards are what lies on the table. A state holds only sums, so they are dealt until they
// agree with what happened. They are then as likely as if they had been dealt first.
type Cards struct{ Player, Dealer []Card }

// HandOf sums some cards.
func HandOf(cards []Card) (h Hand) {
	for _, card := range cards {
		h = h.With(card.Rank)
	}
	return h
}

func draw(dice *learner.Rand) Card { return Card{1 + dice.IntN(ranks), dice.IntN(4)} }

func (c Cards) state() int { return Encode(HandOf(c.Player), min(10, c.Dealer[0].Rank)) }

// In returns cards that give a state in which a move can be made: these, if they do.
func (c Cards) In(state int, dice *learner.Rand) Cards {
	if len(c.Dealer) == 1 && c.state() == state {
		return c
	}
	size := 2
	if h, _ := Decode(state); h == (Hand{Sum: Most}) { // the one hand that takes three cards
		size = 3
	}
	for c = (Cards{make([]Card, size), make([]Card, 1)}); ; {
		for i := range c.Player {
			c.Player[i] = draw(dice)
		}
		if c.Dealer[0] = draw(dice); c.state() == state {
			return c
		}
	}
}

// After returns the cards as one of the rules' moves leaves them.
func (c Cards) After(move learner.Move, dice *learner.Rand) Cards {
	for c = c.In(move.State, dice); ; {
		next := Cards{slices.Clip(c.Player), slices.Clip(c.Dealer)}
		if move.Action == Hit {
			if next.Player = append(next.Player, draw(dice)); next.state() == move.Next {
				return next
			}
			continue
		}
		for HandOf(next.Dealer).Sum < dealerSticks {
			next.Dealer = append(next.Dealer, draw(dice))
		}
		if float64(HandOf(c.Player).against(HandOf(next.Dealer))) == move.Reward {
			return next
		}
	}
}
