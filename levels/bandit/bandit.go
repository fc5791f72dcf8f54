// Package bandit is the ten-armed testbed of Sutton & Barto's chapter 2. It has one
// state, and each pull is a whole game.
package bandit

import (
	"strconv"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is the key "world" of its level's file.
const ID = "bandit"

// Arms is how many machines there are.
const Arms = 10

// Noise is the standard deviation of a pull round its machine's mean.
const Noise = 1

// stream is the seed's random stream for the means, apart from those of a run's dice.
const stream = 1 << 32

// machines are the means that each pays.
type machines [Arms]float64

// NewRules returns the machines of seed 0. A run draws its own.
func NewRules() world.Rules {
	return world.Rules{Mechanics: machines{}.For(0), SuccessRate: 1, MaxSteps: 1, Endless: true}
}

func (m machines) For(seed uint64) world.Mechanics {
	dice := learner.NewRand(seed, stream)
	for arm := range m {
		m[arm] = mdp.Normal(&dice)
	}
	return m
}

func (machines) ID() string                     { return ID }
func (machines) Slips() bool                    { return false }
func (machines) Check(world.Rules) error        { return nil }
func (m machines) Lay(world.Rules) world.Layout { return m }
func (m machines) Model() mdp.Model             { return m }
func (machines) Size() (states, actions int)    { return 1, Arms }
func (machines) Starts() []int                  { return []int{0} }
func (machines) StateName(int) string           { return "the slots" }
func (machines) Actions() []world.Action        { return actions }

func (m machines) AppendOutcomes(to []mdp.Outcome, _, arm int) []mdp.Outcome {
	return append(to, mdp.Outcome{Chance: 1, Reward: m[arm], Noise: Noise, Terminated: true})
}

var actions = func() (all []world.Action) {
	for number := 1; number <= Arms; number++ {
		all = append(all, world.Action{Name: "Machine " + strconv.Itoa(number), Sign: strconv.Itoa(number), Direction: world.Nowhere})
	}
	return all
}()
