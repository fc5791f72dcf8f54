package training

import (
	"math"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file chooses the agent and the settings where nobody has stated them. Each default
// comes with its reason, which the player can read. They look at a level's size and
// rewards, and never at its solution.
//
// The reasons use the player's words: game for episode, and move for step or action. The
// "planner" is a model-based agent, which counts how each action has turned out and plans on
// those counts.

// manyPlaces is the number of cells in Gymnasium's large lake. From there on, few episodes on ice
// get as far as the goal.
const manyPlaces = 8 * 8

// DefaultAgent returns the agent for a world, and the reason if that is not Q-learning.
func DefaultAgent(w *world.World) (name, why string) {
	if !w.HasModel() {
		return "q", "" // a state may hide much of such a world, and a plan on counts would take it for all
	}
	if w.Stochastic() && places(w) >= manyPlaces {
		return "planner", say.Key("With this much left to chance few games get far, so it plans on counts to make the most of each.")
	}
	if hasTightLimit(w) {
		return "planner", say.Key("Games end too soon to try every move, so it plans on what it has tried.")
	}
	return "q", ""
}

// places returns how many cells a map has, or how many states a world with no map has.
func places(w *world.World) int {
	states, _ := w.Size()
	return states / w.Layers() // a cell has a state for each set of keys and coins held
}

// hasTightLimit reports whether some state can be reached only as the steps run out.
// An untried move there looks best for ever, and a table that began with optimistic values
// heads for it. The planner keeps its optimism out of the table that it shows.
func hasTightLimit(w *world.World) bool {
	states := w.Reachable()
	farthest := states[len(states)-1] // they come nearest first
	stepsToTryAMoveThere := w.Depth(farthest) + 1
	return w.StepLimit() <= stepsToTryAMoveThere
}

// defaultList lists default values of settings. If a name occurs twice, the later one counts.
type defaultList []learner.Default

func (l *defaultList) set(name string, value float64, why string) {
	*l = append(*l, learner.Default{Name: name, Value: value, Why: why})
}

// get returns a parameter's default, or the zero Default if it has none.
func (l *defaultList) get(name string) learner.Default {
	for _, d := range slices.Backward(*l) {
		if d.Name == name {
			return d
		}
	}
	return learner.Default{}
}

// defaults returns the settings for one kind of agent in a world, at some γ. It begins
// with Q-learning's, and then changes those that the agent needs otherwise.
func defaults(w *world.World, kind learner.Kind, gamma float64) defaultList {
	var list defaultList
	epsilon := defaultEpsilon(w)
	list.set("alpha", 1, say.Key("The first try of a move is all that it knows of it."))
	list.set("gamma", gamma, say.Key("It looks twice as far ahead as a game can last."))
	list.set("epsilon", epsilon, say.Key("About one random move for each crossing of the map."))
	list.set("epsilon_min", epsilon, say.Key("Random moves go on, to give an unlucky move another chance."))
	list.set("initial", HighestStart(w, gamma), say.Key("Just over the most that a game can pay, so whatever is untried looks best."))
	list = append(list, defaultMemory(w))
	if !w.HasModel() {
		list.set("alpha", 0.1, say.Key("A state may hide much, so one try of a move says little."))
		list.set("initial", 0, say.Key("There is no telling what a game can pay."))
	}

	// An on-policy agent's ε decays to 0. But Monte Carlo (WholeEpisodes) keeps its ε, as it
	// corrects a move's value only by making that move again. So does an agent that only
	// Predicts the values of random play.
	if kind.OnPolicy && !kind.WholeEpisodes && !kind.Predicts {
		list.set("epsilon_min", 0, say.Key("It values its own random moves, so they must die away."))
		list.set("epsilon_decay", 0.0001, say.Key("A default run is many thousands of games, and ε should last through much of it."))
	}
	if kind.UsesKappa && w.HasModel() { // without one, what a wasted step loses is not known
		list.set("kappa", defaultKappa(w, gamma), say.Key("A move's bonus outweighs a wasted step once there has been time to try every move 100 times."))
	}
	list = append(list, kind.Defaults...)
	// The agent that averages counts is the planner. This overrides the ε in its own Defaults.
	if kind.AveragesCounts && (w.StepLimit() < places(w) || hasTightLimit(w)) {
		list.set("epsilon", epsilon, say.Key("A game may end before it gets to what it wants to test, so it needs random moves too."))
	}

	// α must decay wherever targets vary by chance. For an on-policy agent they always do, as
	// they depend on its own random moves. A hold of 0 keeps α constant.
	switch {
	case !w.HasModel():
		list.set("alpha_hold", 0, say.Key("What a state hides changes as its play improves, so it must keep learning."))
	case w.Stochastic() || kind.OnPolicy:
		hold := DefaultHold(w, list.get("alpha").Value)
		list.set("alpha_hold", hold, say.Key("Chance needs a mean, but news needs many tries to travel the length of a game."))
	default:
		list.set("alpha_hold", 0, say.Key("Nothing is left to chance, so there is nothing to average."))
	}
	return list
}

// DefaultGamma returns the γ whose horizon, 1 / (1 − γ), is twice the step limit. A
// reward at the end of the longest episode then keeps over half of its worth.
func DefaultGamma(rules world.Rules) float64 { return 1 - 1/(2*float64(rules.StepLimit())) }

// defaultEpsilon returns 1 / (rows + columns) to three places, and at most the textbook's 0.1.
func defaultEpsilon(w *world.World) float64 {
	const usual = 0.1
	if !w.HasMap() {
		return usual
	}
	crossing := float64(w.Rows + w.Cols)
	return min(usual, math.Round(1000/crossing)/1000)
}

// maxSetting is the highest value that the settings "alpha_hold" and "kappa" may have.
const maxSetting = 1e9

// DefaultHold returns the default for "alpha_hold", which says how slowly α decays: with a
// hold of h, the nth try of a move uses α h / (h − 1 + n).
//
// With the default, that step size approaches horizon / n, where the horizon is twice as
// many steps as an episode can last. If α fell faster, a value would freeze before rewards had
// spread back to it from the far end. If it fell slower, the value would follow the latest luck.
func DefaultHold(w *world.World, alpha float64) float64 {
	horizon := 2 * float64(w.EpisodeLength())
	return min(maxSetting, math.Round(horizon/alpha))
}

// defaultMemory returns how many tries of a move a model keeps.
func defaultMemory(w *world.World) learner.Default {
	if w.Stochastic() {
		return learner.Default{Name: "memory", Value: 10_000, Why: say.Key("A move has several outcomes, and this many tries give their chances to within 1%.")}
	}
	return learner.Default{Name: "memory", Value: 1, Why: say.Key("Nothing is left to chance, so what a move did last is what it does.")}
}

// defaultKappa returns the κ at which Dyna-Q+'s bonus, κ √τ for a move last tried τ steps
// ago (Sutton & Barto, section 8.3), equals one wasted step once there has been time to try
// every move 100 times. A fixed κ would not suit every level: collected for ever by walking
// into a wall, it can outweigh the goal.
func defaultKappa(w *world.World, gamma float64) float64 {
	states, actions := w.Size()
	tau := float64(100 * states * actions)
	kappa := min(maxSetting, wastedStep(w, gamma)/math.Sqrt(tau))
	return toDigits(kappa, 1)
}

// Optimism returns a value that no move can beat. That is the best reward for ending an
// episode or, if it is more, the best repeatable reward collected at every step. The rewards
// of all keys and coins are added to it.
func Optimism(w *world.World, gamma float64) float64 {
	horizon := float64(w.StepLimit())
	if gamma < 1 {
		horizon = min(1/(1-gamma), 2*world.MaxStepLimit)
	}
	bestEnding, bestRepeatable := w.BestRewards()
	// float64 stops a processor from fusing the product into a sum, which would round differently.
	neverEnding := float64(max(0, bestRepeatable) * horizon)
	return max(bestEnding, neverEnding) + w.PickupRewards()
}

// HighestStart returns the default initial value of the table, which is half a wasted step above
// Optimism. At Optimism itself an untried move is as good as the goal, and a way to one
// can tie for ever with the real way.
func HighestStart(w *world.World, gamma float64) float64 {
	margin := toDigits(wastedStep(w, gamma)/2, 1)
	return toDigits(Optimism(w, gamma)+margin, 12) // 1.005, and not 1.00499999…
}

// wastedStep returns about the value that one needless step loses: the discount on what
// is to come, and the step's own cost if every step has one.
func wastedStep(w *world.World, gamma float64) float64 {
	wasted := float64((1 - gamma) * Optimism(w, gamma))
	_, bestRepeatable := w.BestRewards()
	// −Inf means that no step can be repeated: each ends the episode or picks something up.
	if bestRepeatable < 0 && !math.IsInf(bestRepeatable, -1) {
		wasted -= bestRepeatable
	}
	return wasted
}

// toDigits rounds to so many significant digits, so that a default can be read out.
func toDigits(x float64, digits int) float64 {
	text := strconv.FormatFloat(x, 'g', digits, 64)
	rounded, _ := strconv.ParseFloat(text, 64) // FormatFloat has just written it
	return rounded
}
