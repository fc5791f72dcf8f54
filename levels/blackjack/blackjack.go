// Package blackjack is Sutton & Barto's Example 5.1, with the states of Gymnasium's
// Blackjack-v1. The deck is endless, the dealer sticks on 17, and a natural pays no bonus.
package blackjack

import (
	"cmp"
	"fmt"
	"strconv"
	"sync"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is the key "world" of its level's file.
const ID = "blackjack"

// The actions.
const (
	Stick = iota
	Hit
)

const (
	// Most is the highest sum that is not bust.
	Most         = 21
	dealerSticks = 17
	// ranks run from 1, the ace, to the king.
	ranks = 13
	// sums and upCards are how many values each has in a state's number.
	sums, upCards = 32, 11
)

// Hand is all that matters of some cards.
type Hand struct {
	Sum int
	// Soft is whether an ace is counted as 11 in it: the book's "usable ace".
	Soft bool
}

// With returns the hand after a card of some rank.
func (h Hand) With(rank int) Hand {
	low := h.Sum + min(rank, 10)
	if h.Soft {
		low -= 10
	}
	if (h.Soft || rank == 1) && low+10 <= Most {
		return Hand{low + 10, true}
	}
	return Hand{low, false}
}

// Encode returns the state of holding a hand against a dealer's card, from 1 to 10.
func Encode(h Hand, dealer int) int {
	state := (h.Sum*upCards + dealer) * 2
	if h.Soft {
		state++
	}
	return state
}

// Decode is the reverse of Encode.
func Decode(state int) (h Hand, dealer int) {
	return Hand{state / 2 / upCards, state%2 == 1}, state / 2 % upCards
}

// against returns what sticking pays, once the dealer has finished.
func (h Hand) against(dealer Hand) int {
	if dealer.Sum > Most {
		return 1
	}
	return cmp.Compare(h.Sum, dealer.Sum)
}

// NewRules returns the rules. No hand can take more cards than its limit of moves.
func NewRules() world.Rules {
	return world.Rules{Mechanics: world.Fixed{Name: ID, Layout: game{}}, SuccessRate: 1, MaxSteps: Most}
}

type game struct{}

var table = sync.OnceValue(func() *mdp.Tabulated { return mdp.Tabulate(game{}) })

func (game) Model() mdp.Model            { return table() }
func (game) Size() (states, actions int) { return sums * upCards * 2, 2 }
func (game) Shape() []int                { return []int{sums, upCards, 2} }

func (game) Actions() []world.Action {
	return []world.Action{{Name: "Stick", Sign: "S", Direction: world.Nowhere}, {Name: "Hit", Sign: "H", Direction: world.Nowhere}}
}

func (game) StateName(state int) string {
	h, dealer := Decode(state)
	return fmt.Sprintf("%s%d against %s", map[bool]string{true: "soft "}[h.Soft], h.Sum, RankName(dealer))
}

// RankName returns what a card has in its corner.
func RankName(rank int) string {
	return cmp.Or(map[int]string{1: "A", 11: "J", 12: "Q", 13: "K"}[rank], strconv.Itoa(rank))
}

// deals returns the states that two cards and the dealer's one can give, and their chances.
func deals() (states []int, chances []float64) {
	ways := make([]int, sums*upCards*2)
	for deal := range ranks * ranks * ranks {
		ways[Encode(Hand{}.With(1+deal%ranks).With(1+deal/ranks%ranks), min(10, 1+deal/ranks/ranks))]++
	}
	for state, n := range ways {
		if n > 0 {
			states, chances = append(states, state), append(chances, float64(n)/(ranks*ranks*ranks))
		}
	}
	return states, chances
}

func (game) Starts() []int           { states, _ := deals(); return states }
func (game) StartChances() []float64 { _, chances := deals(); return chances }

func (game) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	h, dealer := Decode(state)
	switch {
	case dealer == 0 || h.Sum < 4 || h.Sum > Most || h.Soft && h.Sum < 12:
		return to
	case action == Hit:
		for rank := 1; rank <= 10; rank++ {
			o := mdp.Outcome{Chance: chanceOf(rank), Next: Encode(h.With(rank), dealer)}
			if h.With(rank).Sum > Most {
				o.Reward, o.Terminated = -1, true
			}
			to = append(to, o)
		}
		return to
	}
	for i, chance := range h.showdown(Hand{}.With(dealer), map[Hand][3]float64{}) {
		if chance > 0 {
			to = append(to, mdp.Outcome{Chance: chance, Next: state, Reward: float64(i - 1), Terminated: true, Won: i == 2})
		}
	}
	return to
}

// chanceOf counts the three court cards as tens.
func chanceOf(rank int) float64 {
	if rank == 10 {
		return 4.0 / ranks
	}
	return 1.0 / ranks
}

// showdown returns the chances of a loss, a draw and a win, as the dealer plays on.
func (h Hand) showdown(dealer Hand, known map[Hand][3]float64) (chances [3]float64) {
	if dealer.Sum >= dealerSticks {
		chances[h.against(dealer)+1] = 1
		return chances
	} else if chances, ok := known[dealer]; ok {
		return chances
	}
	for rank := 1; rank <= 10; rank++ {
		for i, chance := range h.showdown(dealer.With(rank), known) {
			chances[i] += float64(chanceOf(rank) * chance)
		}
	}
	known[dealer] = chances
	return chances
}
