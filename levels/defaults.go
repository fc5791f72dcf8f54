package levels

import (
	"math"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// largeIce is the fewest cells on which slippery ground is left to the planner.
const largeIce = 8 * 8

// DefaultAgent is the agent for a level where nothing says how to learn it, and
// why, if that is not Q-learning.
func DefaultAgent(rules world.Rules) (name, why string) {
	if rules.Slippery() && len(rules.Tiles) >= largeIce {
		return "planner", "On this much ice few games get far, so it plans on counts to make the most of each."
	}
	return "q", ""
}

// DefaultGamma is a discount whose horizon is twice the step limit, so that a
// reward at the end of the longest game keeps over half of its worth.
func DefaultGamma(rules world.Rules) float64 { return 1 - 1/(2*float64(rules.StepLimit())) }

// Defaults are the settings that nobody has stated, each with its reason. They
// look at the level's size and rewards, and never at its solution. Of two with
// one name, the later stands.
func Defaults(rules world.Rules, kind learner.Kind, gamma float64) []learner.Default {
	epsilon := min(0.1, math.Round(1000/float64(rules.Rows+rules.Cols))/1000)
	defaults := []learner.Default{
		{Name: "alpha", Value: 1, Why: "Until it has seen chance, one try of a move tells it everything."},
		{Name: "gamma", Value: gamma, Why: "It looks twice as far ahead as a game can last."},
		{Name: "epsilon", Value: epsilon, Why: "About one random move for each crossing of the map."},
		{Name: "epsilon_min", Value: epsilon, Why: "Random moves go on, to give an unlucky move another chance."},
		{Name: "initial", Value: Optimism(rules, gamma), Why: "The most that a game can pay, so whatever is untried looks best."},
	}
	// A rule that learns from whole games corrects a move only by making it again.
	if kind.OnPolicy && !kind.WholeGames {
		defaults = append(defaults,
			learner.Default{Name: "epsilon_min", Why: "It values its own random moves, so they must die away."},
			learner.Default{Name: "epsilon_decay", Value: 0.0001, Why: "A default run is many thousands of games, and ε should last through much of it."})
	}
	if kind.Curious {
		defaults = append(defaults, learner.Default{Name: "kappa", Value: defaultKappa(rules, gamma), Why: "A move's bonus outweighs a wasted step once there has been time to try every move 100 times."})
	}
	defaults = append(defaults, kind.Defaults...)
	hold := DefaultHold(rules, lastNamed(defaults, "alpha").Value)
	return append(defaults, learner.Default{Name: "alpha_hold", Value: hold, Why: "Chance needs a mean, but news needs as many tries to travel as γ looks ahead."})
}

// defaultKappa keeps the bonus to the scale of the level's rewards and γ. A fixed
// κ, collected for ever by walking into a wall, can outweigh the goal.
func defaultKappa(rules world.Rules, gamma float64) float64 {
	states, actions := world.New(rules).Size()
	wasted := float64((1-gamma)*Optimism(rules, gamma)) + max(0, -rules.Rewards.Step)
	kappa := min(1e9, wasted/math.Sqrt(float64(100*states*actions)))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(kappa, 'g', 1, 64), 64) // to one digit, for reading out
	return rounded
}

// lastNamed returns the default that stands for a parameter, which has no Why if
// there is none.
func lastNamed(defaults []learner.Default, name string) learner.Default {
	for _, d := range slices.Backward(defaults) {
		if d.Name == name {
			return d
		}
	}
	return learner.Default{}
}

// Optimism is the most that a game can pay: its best ending, or the step reward
// for ever, all its coins, and any larger reward on the way. That counts only once,
// as a table that began by expecting it at every move would take too long to come
// down.
func Optimism(rules world.Rules, gamma float64) float64 {
	horizon := float64(rules.StepLimit())
	if gamma < 1 {
		horizon = min(1/(1-gamma), 2*world.MaxStepLimit)
	}
	ending, passing := world.New(rules.WithoutCoins()).BestRewards()
	return max(ending, float64(rules.Rewards.Step*horizon), 0) + world.NewView(rules).Treasure() + max(0, passing-max(0, rules.Rewards.Step))
}

// DefaultHold makes a falling α near horizon / tries, with the default γ's
// horizon. Any faster, and the starting values would fade more slowly than 1 / tries.
func DefaultHold(rules world.Rules, alpha float64) float64 {
	return math.Min(1e9, math.Round(2*float64(rules.StepLimit())/alpha))
}
