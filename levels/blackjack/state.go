package blackjack

import (
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/levels/world"
)

// A state is numbered by the place of Gymnasium's observation (the player's sum, the dealer's
// card, usable ace) in an array of shape (32, 11, 2). Most of those places are never used. A
// hand is soft if it has a usable ace, one that counts 11, and hard otherwise. A natural is 21
// in two cards.
const (
	sumCount        = 32
	dealerCardCount = 11
	aceCount        = 2
	stateCount      = sumCount * dealerCardCount * aceCount
)

// naturalSum is the sum that stands for a natural in a state's number. Gymnasium shows a natural
// as a soft 21, but it pays more than a soft 21 that was drawn to, and so needs a state of its
// own. It borrows the number of a soft 22, which cannot occur: the ace would count 1.
const naturalSum = MaxSum + 1

// parts are those of Gymnasium's observation, so a table may be keyed by its tuples.
var parts = []world.Part{
	{Name: "sum", Size: sumCount, Labels: numbersBut(sumCount, naturalSum, "natural")},
	{Name: "dealer's card", Size: dealerCardCount, Labels: numbersBut(dealerCardCount, ace, "A")},
	{Name: "usable ace", Size: aceCount, Labels: []string{"no", "yes"}},
}

// numbersBut labels so many values by their numbers, but for one that has a name.
func numbersBut(count, named int, name string) []string {
	labels := make([]string, count)
	for value := range labels {
		labels[value] = strconv.Itoa(value)
	}
	labels[named] = name
	return labels
}

// Natural is the hand of an ace and a card that counts 10.
var Natural = Hand{Sum: MaxSum, Soft: true, Natural: true}

// Encode returns the state of holding a hand against the dealer's card, which counts 1 to 10.
func Encode(hand Hand, dealerCard int) int {
	sum := hand.Sum
	if hand.Natural {
		sum = naturalSum
	}
	state := (sum*dealerCardCount + dealerCard) * aceCount
	if hand.Soft {
		state++
	}
	return state
}

// Decode is the reverse of Encode.
func Decode(state int) (hand Hand, dealerCard int) {
	hand.Soft = state%aceCount == 1
	dealerCard = state / aceCount % dealerCardCount
	hand.Sum = state / aceCount / dealerCardCount
	if hand.Soft && hand.Sum == naturalSum {
		return Natural, dealerCard
	}
	return hand, dealerCard
}

// playable reports whether the player can ever have a choice to make in a state.
func playable(state int) bool {
	const (
		lowestHardSum = 4  // two twos
		lowestSoftSum = 12 // two aces
	)
	hand, dealerCard := Decode(state)
	if dealerCard < ace || hand.Bust() {
		return false
	}
	if hand.Soft {
		return hand.Sum >= lowestSoftSum
	}
	return hand.Sum >= lowestHardSum
}

// GymnasiumState returns the number of the state that Gymnasium shows in place of one of ours.
// The two differ only for a natural.
func GymnasiumState(state int) int {
	if !playable(state) {
		return state
	}
	hand, dealerCard := Decode(state)
	hand.Natural = false
	return Encode(hand, dealerCard)
}

// FillNaturals fits a Q-table that was learned in Gymnasium to our states. Such a table plays a
// natural by its row for a soft 21, so that row is copied to the natural's. A table that has
// learned rows of its own for naturals is left as it is.
func FillNaturals(rows [][]float64) {
	if hasLearnedNaturals(rows) {
		return
	}
	for state := range rows {
		rows[state] = slices.Clone(rows[GymnasiumState(state)])
	}
}

// hasLearnedNaturals reports whether the rows for naturals stand out from those of the states
// that are never played. In a table from Gymnasium they do not: both are as the table began,
// whether that was at one value or at random.
func hasLearnedNaturals(rows [][]float64) bool {
	initial := rows[0][Stick] // state 0 is never played
	learned := false
	for state, row := range rows {
		untouched := row[Stick] == initial && row[Hit] == initial
		if untouched {
			continue
		}
		if !playable(state) {
			return false // the table began at random
		}
		if hand, _ := Decode(state); hand.Natural {
			learned = true
		}
	}
	return learned
}
