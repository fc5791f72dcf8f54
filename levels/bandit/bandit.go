// Package bandit is the ten-armed testbed of Sutton & Barto's chapter 2. It has one state, an
// action for each slot machine (or arm), and one step in each episode.
package bandit

import (
	"strconv"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ID is what a level file writes after "world =" to get this world.
const ID = "bandit"

// Arms is how many machines there are.
const Arms = 10

// Noise is the standard deviation of a reward round its machine's mean.
const Noise = 1

// meansStream picks the random stream that the means are drawn from. It is far from the
// streams that a run on the same seed uses, so the means are independent of its luck.
const meansStream = 1 << 32

// machines holds each machine's mean reward. It is the [world.Mechanics], the
// [world.Layout] and the [mdp.Model] of this world.
type machines [Arms]float64

// NewRules returns the bandit with the machines of seed 0. Each run draws its own. Endless
// means that there is no win, and only the reward counts.
func NewRules() world.Rules {
	return world.Rules{Mechanics: drawMachines(0), SuccessRate: 1, MaxSteps: 1, Endless: true}
}

// drawMachines draws each mean from the standard normal distribution.
func drawMachines(seed uint64) machines {
	random := learner.NewRand(seed, meansStream)
	var means machines
	for arm := range means {
		means[arm] = mdp.Normal(&random)
	}
	return means
}

// ForSeed implements [world.Seeded].
func (machines) ForSeed(seed uint64) world.Mechanics { return drawMachines(seed) }

func (machines) ID() string                           { return ID }
func (machines) Slips() bool                          { return false }
func (machines) Check(world.Rules) error              { return nil }
func (m machines) NewLayout(world.Rules) world.Layout { return m }

func (m machines) Model() mdp.Model      { return m }
func (machines) StateName(int) string    { return "the slots" }
func (machines) Actions() []world.Action { return actions }
func (machines) Parts() []world.Part     { return []world.Part{{Name: "state", Size: 1}} }

// EpisodesPerRound implements [world.PlayedInRounds]. It is enough to try every machine several
// times, and then to use what was found.
func (machines) EpisodesPerRound() int { return 10 * Arms }

func (machines) Size() (states, actions int) { return 1, Arms }
func (machines) Starts() []int               { return []int{0} }

// AppendOutcomes appends the one outcome of pulling an arm: a noisy reward, and the end. The
// state is ignored, as there is only one.
func (m machines) AppendOutcomes(outcomes []mdp.Outcome, _, arm int) []mdp.Outcome {
	return append(outcomes, mdp.Outcome{Chance: 1, Reward: m[arm], Noise: Noise, Terminated: true})
}

var actions = listActions()

// listActions names the machines as players count them, from 1.
func listActions() []world.Action {
	var list []world.Action
	for arm := range Arms {
		number := strconv.Itoa(arm + 1)
		list = append(list, world.NewAction("Machine "+number, number))
	}
	return list
}
