// Package gambler is the gambler's problem, Sutton & Barto's Example 4.3. The gambler
// stakes some capital on the toss of a coin, again and again, until he has 100 or nothing.
// The state is the capital, and an action's number is its stake.
package gambler

import (
	"strconv"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "gambler"

const (
	// goal is the capital that wins, for a reward of 1.
	goal = 100
	// maxStake is the most that can ever be both afforded and needed to reach the goal.
	maxStake = goal / 2
	// headsChance is the chance of winning a toss.
	headsChance = 0.4
	// stepLimit is long enough for nearly every episode to end, even with stakes of 1.
	stepLimit = 2000
)

// NewRules returns the gambler's rules. Nothing slips, and no level file can change the states
// or the actions.
func NewRules() world.Rules {
	return world.Rules{Mechanics: world.Fixed{Name: ID, Layout: game{}}, SuccessRate: 1, MaxSteps: stepLimit}
}

// game is the [world.Layout] and the [mdp.Model] of this world. Its states and actions both
// count from 0.
type game struct{}

func (g game) Model() mdp.Model          { return g }
func (game) Size() (states, actions int) { return goal + 1, maxStake + 1 }
func (game) StateName(state int) string  { return "capital " + strconv.Itoa(state) }
func (game) Actions() []world.Action     { return stakes }
func (game) Parts() []world.Part         { return []world.Part{{Name: "capital", Size: goal + 1}} }

// StatePhrase implements [world.PhrasesStates].
func (game) StatePhrase(capital int) string { return say.Text("capital %d", capital) }

var stakes = listStakes()

// listStakes includes a stake of 0, which is never legal, so that each action's number
// is its stake.
func listStakes() []world.Action {
	var list []world.Action
	for stake := range maxStake + 1 {
		amount := strconv.Itoa(stake)
		list = append(list, world.NewAction("Stake "+amount, amount))
	}
	return list
}

// Starts lets an episode begin with any capital that has neither won nor lost.
func (game) Starts() []int {
	var starts []int
	for capital := 1; capital < goal; capital++ {
		starts = append(starts, capital)
	}
	return starts
}

// AppendOutcomes appends heads and tails, or nothing if the stake is not legal.
func (game) AppendOutcomes(outcomes []mdp.Outcome, capital, stake int) []mdp.Outcome {
	if stake < 1 || stake > min(capital, goal-capital) {
		return outcomes
	}
	heads := mdp.Outcome{Chance: headsChance, Next: capital + stake}
	if heads.Next == goal {
		heads.Reward = 1
		heads.Terminated = true
		heads.Won = true
	}
	tails := mdp.Outcome{Chance: 1 - headsChance, Next: capital - stake}
	if tails.Next == 0 {
		tails.Terminated = true
	}
	return append(outcomes, heads, tails)
}
