package blackjack

import (
	"slices"

	"github.com/qmaze/qmaze/learner"
)

const suitCount = 4

// Card is one playing card.
type Card struct {
	// Rank runs from 1, the ace, to 13, the king.
	Rank int
	// Suit runs from 0 to 3.
	Suit int
}

// Cards are the cards that the screen shows. They decide nothing: the rules know only sums, and
// cards are dealt afterwards, again and again until they agree with what happened. Each deal is
// then exactly as likely as if the cards had come first.
type Cards struct {
	Player []Card
	// Dealer has only the card that is face up, until the player sticks.
	Dealer []Card
}

// HandOf returns the hand that some cards make.
func HandOf(cards []Card) Hand {
	if len(cards) == 2 {
		return firstTwo(cards[0].Rank, cards[1].Rank)
	}
	var hand Hand
	for _, card := range cards {
		hand = hand.with(card.Rank)
	}
	return hand
}

func drawCard(random *learner.Rand) Card {
	rank := ace + random.IntN(rankCount)
	suit := random.IntN(suitCount)
	return Card{Rank: rank, Suit: suit}
}

func (c Cards) state() int {
	return Encode(HandOf(c.Player), cardValue(c.Dealer[0].Rank))
}

// ForState returns c if it shows a state already, and otherwise deals cards that do. The player
// must have a choice in that state, or the dealing might never end.
func (c Cards) ForState(state int, random *learner.Rand) Cards {
	if len(c.Dealer) == 1 && c.state() == state {
		return c
	}
	hand, _ := Decode(state)
	playerCards := 2
	if hand.Sum == MaxSum && !hand.Natural { // 21 in two cards would be a natural
		playerCards = 3
	}
	for {
		var dealt Cards
		for range playerCards {
			dealt.Player = append(dealt.Player, drawCard(random))
		}
		dealt.Dealer = []Card{drawCard(random)}
		if dealt.state() == state {
			return dealt
		}
	}
}

// AfterMove returns the cards as a move, which is one step of an episode, leaves them. The
// move must be one that the rules can give.
func (c Cards) AfterMove(move learner.Move, random *learner.Rand) Cards {
	before := c.ForState(move.State, random)
	if move.Action == Hit {
		return before.afterHit(move.Next, random)
	}
	return before.afterStick(move.Reward, random)
}

// afterHit gives the player a card that leads to the next state.
func (c Cards) afterHit(next int, random *learner.Rand) Cards {
	for {
		after := c
		after.Player = append(slices.Clone(c.Player), drawCard(random))
		if after.state() == next {
			return after
		}
	}
}

// afterStick plays out a dealer's turn that gives the player some reward.
func (c Cards) afterStick(reward float64, random *learner.Rand) Cards {
	player := HandOf(c.Player)
	for {
		dealer := slices.Clone(c.Dealer)
		for HandOf(dealer).Sum < dealerSticksFrom {
			dealer = append(dealer, drawCard(random))
		}
		if float64(player.rewardAgainst(HandOf(dealer))) == reward {
			return Cards{Player: c.Player, Dealer: dealer}
		}
	}
}
