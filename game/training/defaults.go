package training

import (
	"math"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// largeIce is the fewest places among which chance is left to the planner.
const largeIce = 8 * 8

// DefaultAgent is the agent for a world where nothing says how to learn it, and
// why, if that is not Q-learning.
func DefaultAgent(w *world.World) (name, why string) {
	if w.Stochastic() && places(w) >= largeIce {
		return "planner", "With this much left to chance few games get far, so it plans on counts to make the most of each."
	}
	if tightLimit(w) {
		return "planner", "Games end too soon to try every move, so it plans on what it has tried."
	}
	return "q", ""
}

// places is how many cells a map has, or how many states a game with none.
func places(w *world.World) int {
	states, _ := w.Size()
	return states / w.Layers()
}

// DefaultGamma is a discount whose horizon is twice the step limit, so that a
// reward at the end of the longest game keeps over half of its worth.
func DefaultGamma(rules world.Rules) float64 { return 1 - 1/(2*float64(rules.StepLimit())) }

// DefaultHold makes a falling α near horizon / tries, with the default γ's
// horizon. Any faster, and the starting values would fade more slowly than 1 / tries.
func DefaultHold(rules world.Rules, alpha float64) float64 {
	return math.Min(1e9, math.Round(2*float64(rules.StepLimit())/alpha))
}

// defaultMemory is how many tries of a move a model keeps, and why.
func defaultMemory(w *world.World) learner.Default {
	if w.Stochastic() {
		return learner.Default{Name: "memory", Value: 10_000, Why: "A move has several outcomes, and this many tries give their chances to within 1%."}
	}
	return learner.Default{Name: "memory", Value: 1, Why: "Nothing is left to chance, so what a move did last is what it does."}
}

// defaults are the settings that nobody has stated, each with its reason. They
// look at the level's size and rewards, and never at its solution. Of two with
// one name, the later stands.
func defaults(w *world.World, kind learner.Kind, gamma float64) []learner.Default {
	epsilon := min(0.1, math.Round(1000/float64(w.Rows+w.Cols))/1000)
	all := []learner.Default{
		{Name: "alpha", Value: 1, Why: "The first try of a move is all that it knows of it."},
		{Name: "gamma", Value: gamma, Why: "It looks twice as far ahead as a game can last."},
		{Name: "epsilon", Value: epsilon, Why: "About one random move for each crossing of the map."},
		{Name: "epsilon_min", Value: epsilon, Why: "Random moves go on, to give an unlucky move another chance."},
		{Name: "initial", Value: HighestStart(w, gamma), Why: "Just over the most that a game can pay, so whatever is untried looks best."},
		defaultMemory(w),
	}
	// A rule that learns from whole games corrects a move only by making it again.
	if kind.OnPolicy && !kind.WholeGames && !kind.Predicts {
		all = append(all,
			learner.Default{Name: "epsilon_min", Why: "It values its own random moves, so they must die away."},
			learner.Default{Name: "epsilon_decay", Value: 0.0001, Why: "A default run is many thousands of games, and ε should last through much of it."})
	}
	if kind.Curious {
		all = append(all, learner.Default{Name: "kappa", Value: defaultKappa(w, gamma), Why: "A move's bonus outweighs a wasted step once there has been time to try every move 100 times."})
	}
	all = append(all, kind.Defaults...)
	if kind.Counts && (w.StepLimit() < places(w) || tightLimit(w)) {
		all = append(all, learner.Default{Name: "epsilon", Value: epsilon, Why: "A game may end before it gets to what it wants to test, so it needs random moves too."})
	}
	if !w.Stochastic() && !kind.OnPolicy {
		return append(all, learner.Default{Name: "alpha_hold", Why: "Nothing is left to chance, so there is nothing to average."})
	}
	hold := DefaultHold(w.Rules, lastNamed(all, "alpha").Value)
	return append(all, learner.Default{Name: "alpha_hold", Value: hold, Why: "Chance needs a mean, but news needs as many tries to travel as γ looks ahead."})
}

// tightLimit reports whether some state can be reached only as the moves run out.
// An untried move there looks best for ever, and a table that began with optimism
// heads for it. The planner keeps its optimism out of the table that it shows.
func tightLimit(w *world.World) bool {
	states := w.Reachable()
	return w.StepLimit() <= w.Depth(states[len(states)-1])+1
}

// HighestStart is half a step over Optimism. At Optimism itself an untried move is
// as good as the goal, and a stale way to one can tie for ever with the real way.
func HighestStart(w *world.World, gamma float64) float64 {
	return rounded(Optimism(w, gamma)+rounded(wastedStep(w, gamma)/2, 1), 12)
}

// wastedStep is about the value that one needless move costs.
func wastedStep(w *world.World, gamma float64) float64 {
	wasted := float64((1 - gamma) * Optimism(w, gamma))
	if _, passing := w.BestRewards(); passing < 0 && !math.IsInf(passing, -1) {
		wasted -= passing
	}
	return wasted
}

// defaultKappa keeps the bonus to the scale of the level's rewards and γ. A fixed
// κ, collected for ever by walking into a wall, can outweigh the goal.
func defaultKappa(w *world.World, gamma float64) float64 {
	states, actions := w.Size()
	return rounded(min(1e9, wastedStep(w, gamma)/math.Sqrt(float64(100*states*actions))), 1)
}

// rounded keeps so many significant digits, so that a default can be read out.
func rounded(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return x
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

// Optimism is a value that no move can beat: the best ending, or the best reward
// on the way at every move, and all that can be picked up.
func Optimism(w *world.World, gamma float64) float64 {
	horizon := float64(w.StepLimit())
	if gamma < 1 {
		horizon = min(1/(1-gamma), 2*world.MaxStepLimit)
	}
	ending, passing := w.BestRewards()
	return max(ending, float64(max(0, passing)*horizon)) + w.Treasure()
}
