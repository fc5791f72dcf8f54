// Package blackjack is Sutton & Barto's Example 5.1, which is Gymnasium's Blackjack-v1 as it
// comes. To hit is to take a card, and to stick is to take no more. The deck is endless, and
// the dealer sticks on 17. A natural, which is 21 in two cards, pays no bonus, but beats a 21
// that the dealer draws to.
package blackjack

import (
	"fmt"
	"sync"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level's file gives as its "world" to be blackjack.
const ID = "blackjack"

// The actions.
const (
	Stick = iota
	Hit
)

const (
	// dealerSticksFrom is the lowest sum on which the dealer takes no more cards.
	dealerSticksFrom = 17
	// rankCount is how many ranks there are, from the ace to the king. All are equally likely.
	rankCount = king
)

// NewRules returns the rules of blackjack. Their step limit never cuts an episode short, as
// every card counts at least 1.
func NewRules() world.Rules {
	return world.Rules{Mechanics: world.Fixed{Name: ID, Layout: game{}}, SuccessRate: 1, MaxSteps: MaxSum}
}

// game is both the [world.Layout] of blackjack and its [mdp.Model].
type game struct{}

// tabulated works the model's outcomes out once, for all who play.
var tabulated = sync.OnceValue(func() *mdp.Tabulated { return mdp.Tabulate(game{}) })

func (game) Model() mdp.Model { return tabulated() }

func (game) Size() (states, actions int) { return stateCount, 2 }

func (game) Parts() []world.Part { return parts }

// EpisodesPerRound implements [world.PlayedInRounds]. A hand has only a choice or two.
func (game) EpisodesPerRound() int { return 10 }

func (game) Actions() []world.Action {
	return []world.Action{Stick: world.NewAction("Stick", "S"), Hit: world.NewAction("Hit", "H")}
}

func (game) StateName(state int) string {
	hand, dealerCard := Decode(state)
	return fmt.Sprintf("%s against %s", hand, RankName(dealerCard))
}

// StatePhrase implements [world.PhrasesStates].
func (game) StatePhrase(state int) string {
	hand, dealerCard := Decode(state)
	switch {
	case hand.Natural:
		return say.Text("natural against %s", RankName(dealerCard))
	case hand.Soft:
		return say.Text("soft %d against %s", hand.Sum, RankName(dealerCard))
	default:
		return say.Text("%d against %s", hand.Sum, RankName(dealerCard))
	}
}

func (game) Starts() []int {
	states, _ := deals()
	return states
}

func (game) StartChances() []float64 {
	_, chances := deals()
	return chances
}

// deals returns the states that the player's two cards and the dealer's one can give, and the
// chance of each.
func deals() (states []int, chances []float64) {
	dealsByState := make([]int, stateCount)
	for first := ace; first <= king; first++ {
		for second := ace; second <= king; second++ {
			for dealerRank := ace; dealerRank <= king; dealerRank++ {
				state := Encode(firstTwo(first, second), cardValue(dealerRank))
				dealsByState[state]++
			}
		}
	}
	const allDeals = rankCount * rankCount * rankCount
	for state, count := range dealsByState {
		if count > 0 {
			states = append(states, state)
			chances = append(chances, float64(count)/allDeals)
		}
	}
	return states, chances
}

func (game) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	switch {
	case !playable(state):
		return to // a bust hand, or one that cannot occur, has no outcomes
	case action == Hit:
		return appendHitOutcomes(to, state)
	default:
		return appendStickOutcomes(to, state)
	}
}

// appendHitOutcomes appends an outcome for each value that the next card can have.
func appendHitOutcomes(to []mdp.Outcome, state int) []mdp.Outcome {
	hand, dealerCard := Decode(state)
	for card := ace; card <= maxCardValue; card++ {
		next := hand.with(card)
		outcome := mdp.Outcome{Chance: chanceOf(card), Next: Encode(next, dealerCard)}
		if next.Bust() {
			outcome.Reward = lossReward
			outcome.Terminated = true
		}
		to = append(to, outcome)
	}
	return to
}

// appendStickOutcomes appends an outcome for a loss, a draw and a win, where each can happen. The
// dealer's whole turn is this one step.
func appendStickOutcomes(to []mdp.Outcome, state int) []mdp.Outcome {
	hand, dealerCard := Decode(state)
	turn := dealerTurn{player: hand, known: map[Hand]rewardChances{}}
	chances := turn.afterNextCard(func(card int) Hand { return firstTwo(dealerCard, card) })
	for _, reward := range rewards {
		if chances[reward] == 0 {
			continue
		}
		to = append(to, mdp.Outcome{
			Chance:     chances[reward],
			Next:       state,
			Reward:     float64(reward),
			Terminated: true,
			Won:        reward == winReward,
		})
	}
	return to
}

// chanceOf returns the chance that a card counts some value, from 1 to 10.
func chanceOf(value int) float64 {
	if value == maxCardValue {
		return 4.0 / rankCount // the ten, the jack, the queen and the king
	}
	return 1.0 / rankCount
}

// rewards are all that sticking can pay.
var rewards = []int{lossReward, drawReward, winReward}

// rewardChances has the chance of each of the rewards.
type rewardChances map[int]float64

// dealerTurn works out how the dealer's turn can end for a player who has stuck.
type dealerTurn struct {
	player Hand
	// known has the answers so far, by the dealer's hand, as many orders of cards give one hand.
	known map[Hand]rewardChances
}

// from returns the chances as the dealer plays on from a hand.
func (t dealerTurn) from(dealer Hand) rewardChances {
	if dealer.Sum >= dealerSticksFrom {
		return rewardChances{t.player.rewardAgainst(dealer): 1}
	}
	if t.known[dealer] == nil {
		t.known[dealer] = t.afterNextCard(dealer.with)
	}
	return t.known[dealer]
}

// afterNextCard averages the chances over the dealer's next card. handWith gives the hand that
// the dealer has with that card.
func (t dealerTurn) afterNextCard(handWith func(card int) Hand) rewardChances {
	chances := rewardChances{}
	for card := ace; card <= maxCardValue; card++ {
		later := t.from(handWith(card))
		for _, reward := range rewards {
			// float64 stops a processor from fusing the product into the sum, which would round differently.
			chances[reward] += float64(chanceOf(card) * later[reward])
		}
	}
	return chances
}
