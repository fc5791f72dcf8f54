package blackjack

import (
	"cmp"
	"strconv"
)

// The ranks of cards that are not plain numbers.
const (
	ace   = 1
	jack  = 11
	queen = 12
	king  = 13
)

const (
	// MaxSum is the highest sum that is not bust.
	MaxSum = 21
	// maxCardValue is what a ten, a jack, a queen and a king each count.
	maxCardValue = 10
	// softAceExtra is what an ace adds when it is counted as 11 rather than 1.
	softAceExtra = 10
)

// cardValue returns what a card of some rank counts, with an ace as 1.
func cardValue(rank int) int { return min(rank, maxCardValue) }

// RankName returns what a card has in its corner.
func RankName(rank int) string {
	switch rank {
	case ace:
		return "A"
	case jack:
		return "J"
	case queen:
		return "Q"
	case king:
		return "K"
	}
	return strconv.Itoa(rank)
}

// Hand is all that the rules need to know of some cards.
type Hand struct {
	Sum int
	// Soft is whether the sum counts an ace as 11: the book's "usable ace".
	Soft bool
	// Natural is whether the hand is 21 in two cards: an ace, and a card that counts 10.
	Natural bool
}

// firstTwo returns the hand that a player's or the dealer's first two cards make.
func firstTwo(firstRank, secondRank int) Hand {
	hand := Hand{}.with(firstRank).with(secondRank)
	hand.Natural = hand.Sum == MaxSum
	return hand
}

// with returns the hand after one more card. An ace counts 11 unless that would bust it.
func (h Hand) with(rank int) Hand {
	hardSum := h.Sum + cardValue(rank)
	if h.Soft {
		hardSum -= softAceExtra
	}
	hasAce := h.Soft || rank == ace
	if hasAce && hardSum+softAceExtra <= MaxSum {
		return Hand{Sum: hardSum + softAceExtra, Soft: true}
	}
	return Hand{Sum: hardSum}
}

// Bust reports whether the hand is over 21.
func (h Hand) Bust() bool { return h.Sum > MaxSum }

// String names the hand as a player would: "17", "soft 17" or "natural".
func (h Hand) String() string {
	switch {
	case h.Natural:
		return "natural"
	case h.Soft:
		return "soft " + strconv.Itoa(h.Sum)
	}
	return strconv.Itoa(h.Sum)
}

// The rewards for the three ways that a hand can end.
const (
	lossReward = -1
	drawReward = 0
	winReward  = 1
)

// rewardAgainst returns what the player gets for sticking on h, once the dealer has finished.
// A player's natural wins unless the dealer has one too. As in the book and in Gymnasium, the
// dealer's natural is only a 21 against any other hand.
func (h Hand) rewardAgainst(dealer Hand) int {
	if dealer.Bust() {
		return winReward
	}
	if h.Natural && !dealer.Natural {
		return winReward
	}
	return cmp.Compare(h.Sum, dealer.Sum) // −1, 0 or 1, as the three rewards are
}
