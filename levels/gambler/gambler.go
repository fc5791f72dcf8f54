// Package gambler is Sutton & Barto's Example 4.3. The state is the capital, and an
// action's number is its stake.
package gambler

import (
	"strconv"

	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is the key "world" of its level's file.
const ID = "gambler"

const (
	goal  = 100
	heads = 0.4
	// moves is enough for stakes of 1 to lose all from any capital, nearly always.
	moves = 2000
)

// NewRules returns the rules, in which a game begins with any capital.
func NewRules() world.Rules {
	return world.Rules{Mechanics: world.Fixed{Name: ID, Layout: game{}}, SuccessRate: 1, MaxSteps: moves}
}

type game struct{}

func (g game) Model() mdp.Model          { return g }
func (game) Size() (states, actions int) { return goal + 1, goal/2 + 1 }
func (game) StateName(state int) string  { return "capital " + strconv.Itoa(state) }
func (game) Actions() []world.Action     { return stakes }

var stakes = func() (all []world.Action) {
	for stake := range goal/2 + 1 {
		all = append(all, world.Action{Name: "Stake " + strconv.Itoa(stake), Sign: strconv.Itoa(stake), Direction: world.Nowhere})
	}
	return all
}()

func (game) Starts() (starts []int) {
	for capital := 1; capital < goal; capital++ {
		starts = append(starts, capital)
	}
	return starts
}

func (game) AppendOutcomes(to []mdp.Outcome, capital, stake int) []mdp.Outcome {
	if stake < 1 || stake > min(capital, goal-capital) {
		return to
	}
	win := mdp.Outcome{Chance: heads, Next: capital + stake}
	if win.Next == goal {
		win.Reward, win.Terminated, win.Won = 1, true, true
	}
	return append(to, win, mdp.Outcome{Chance: 1 - heads, Next: capital - stake, Terminated: capital == stake})
}
