package checker

import (
	"math"
	"slices"
)

// This file describes the update rules that the checker can recognise in a trace: the log
// of a Q-learning program. An "entry" is the value of one action in one state, and a
// "move" is one step of an episode. In the formulas, "old" is the entry before its update,
// and "next" is the value of the state that the move led to.

// Rule is an update rule, sound (that is, correct) or not, of the family
//
//	Q += α × (reward + γ × next − old)
//
// Its inputs say which numbers go into that sum, and its form how they are combined.
type Rule struct {
	// Alpha is α, or its highest value if it falls. In a mistaken rule it may be 0 or negative.
	Alpha float64
	// Gamma is γ. In a mistaken rule it may be anything.
	Gamma float64
	inputs
	form form
	// weights are the factors of the sum once its brackets are multiplied out. They are
	// what is fitted to a trace, and are left at 0 in the forms in which α or ε falls.
	weights weights
	// meanWeight is how much the mean of the next state's values counts in the target. It
	// is ε × γ in the form expectedSarsa, and is otherwise 0.
	meanWeight float64
	// masked is whether some actions are not allowed, which its text should then say.
	masked bool
	// guess is the agent that reproduces the trace, in the form replayed.
	guess guess
}

// inputs says where a rule takes the reward, the next value and the old value from.
// The zero value is correct Q-learning on a table of zeros.
type inputs struct {
	// initial is the value that every entry began with. NaN means that an entry's value
	// is not known until the trace logs it.
	initial float64
	next    nextValue

	slip slip
}

// slip is a mistake in what a loop hands to a sound sum.
type slip int

const (
	noSlip             slip = iota
	ignoresTermination      // a next value is added even when the episode has ended
	invertsTermination      // a next value is added only when it has ended
	looksPastReset          // an episode's last move counts on the next episode's start
	skipsLastMove           // the move that ends an episode has no update
	resetsTable             // each episode starts with a new table
	lateReward              // the reward is that of the move before
	totalReward             // the reward is the episode's total so far
)

var slips = []slip{ignoresTermination, invertsTermination, skipsLastMove, looksPastReset, resetsTable, lateReward, totalReward}

// hasMistake reports whether the inputs are wrong in any way.
func (in inputs) hasMistake() bool { return !in.next.isSound() || in.slip != noSlip }

// nextValue is what a rule takes as the value of the next state.
type nextValue int

const (
	nextMax          nextValue = iota // the highest value among the actions allowed there, as in Q-learning
	nextChosen                        // that of the action taken next, as in SARSA
	nextMaxOfUseful                   // the highest among those that do something, though it takes the others too
	nextMaxOfOwnMask                  // the highest among those that the program ever takes there
	nextMin                           // the lowest value there
	nextSameAction                    // that of the action just taken
	nextMaxOfState                    // the highest value of the state just left
	nextMaxOfTable                    // the highest value anywhere
	nextMaxOfColumn                   // the highest value that the action just taken has in any state
	nextOfOldBest                     // that of the action which is best in the state just left
	nextArgmax                        // the best action's number, in place of its value
	nextMaxOrZero                     // the highest value there, but never below 0
	nextMaxUnmasked                   // the highest value there, even of an action that is not allowed
	nextSum                           // the sum of the values there
)

var (
	soundNextValues = []nextValue{nextMax, nextChosen, nextMaxOfUseful, nextMaxOfOwnMask}
	wrongNextValues = []nextValue{
		nextMin, nextSameAction, nextMaxOfState, nextArgmax, nextMaxUnmasked, nextMaxOrZero, nextOfOldBest, nextSum, nextMaxOfTable, nextMaxOfColumn,
	}
)

func (n nextValue) isSound() bool { return slices.Contains(soundNextValues, n) }

// form is the shape of a rule's sum.
type form int

const (
	// standard is α × (reward + γ × next − old), with constant α and γ.
	standard form = iota
	// freeWeights gives the reward, the next value and the old value a weight each. It
	// covers a wrong sign, a misplaced bracket and a missing term.
	freeWeights
	// expectedSarsa takes (1 − ε) × max + ε × mean as the next value, with a constant ε.
	expectedSarsa
	// fallingAlpha is standard, with an α that may change but never rises for an entry.
	fallingAlpha
	// fallingEpsilon is expectedSarsa, with an ε that may change but never rises.
	fallingEpsilon
	// ownRewards is standard, but learns from rewards that are not those in the trace.
	// Each transition may have any reward, as long as it always has the same.
	ownRewards
	// replayed is no sum of this file, but the rule of one of our own agents.
	replayed
)

// isFlexible reports whether a form has many unknowns beside α and γ, so that it can
// bend to a short trace that it did not make.
func (f form) isFlexible() bool {
	return f == fallingAlpha || f == fallingEpsilon || f == ownRewards
}

// usesMean reports whether a form is one of those of Expected SARSA.
func (f form) usesMean() bool { return f == expectedSarsa || f == fallingEpsilon }

// weights, written w here, give the change in an entry as
//
//	w.reward × (reward − old) + w.next × next + w.extra × an extra term
//
// So in Q-learning they are α, α × γ and 0. The extra term is the old value in the form
// freeWeights, and the next state's mean less its max in the form expectedSarsa.
type weights struct{ reward, next, extra float64 }

// isFraction reports whether a number is fit to be α or γ: above 0 and at most 1.
func isFraction(x float64) bool { return x > 0 && x <= 1 }

// inRange reports whether the rule's α and γ are both ones that somebody might mean.
func (r Rule) inRange() bool { return isFraction(r.Alpha) && isFraction(r.Gamma) }

// isSound reports whether the rule is a correct one.
func (r Rule) isSound() bool {
	if r.form == replayed {
		return true
	}
	// meanWeight is ε × γ. An ε a little over 1 comes of drawing only among the worse actions.
	const highestEpsilon = 2
	hasSoundEpsilon := r.meanWeight >= 0 && r.meanWeight <= highestEpsilon*r.Gamma
	return !r.hasMistake() && r.form != freeWeights && r.inRange() && hasSoundEpsilon
}

// takesNoNext reports whether the next state's value never counts.
func (r Rule) takesNoNext() bool {
	return r.slip == invertsTermination || (r.form != freeWeights && r.form != replayed && r.Gamma == 0 && r.weights.next == 0)
}

// alphaFalls reports whether the rule has no one α.
func (r Rule) alphaFalls() bool { return r.form == fallingAlpha || r.guess.averages() }

// isForBandit reports whether the rule was found where nothing that follows a move matters.
func (r Rule) isForBandit() bool { return r.form == replayed && r.guess.kind == qName }

// Agent returns the name of Q-Maze's own learning algorithm that has this rule, or "" if
// the rule is wrong.
func (r Rule) Agent() string {
	if !r.isSound() {
		return ""
	}
	return r.family()
}

// family returns the agent that the rule is, or would be but for its mistake.
func (r Rule) family() string {
	switch {
	case r.form == replayed && r.guess.waitsForEnd():
		return monteCarloName
	case r.form == replayed:
		return r.guess.kind
	case r.form.usesMean():
		return expectedSarsaName
	case r.next == nextChosen:
		return sarsaName
	default:
		return qName
	}
}

// Initial returns the value that every entry began with, or 0 if that is not known.
func (r Rule) Initial() float64 {
	if math.IsNaN(r.initial) {
		return 0
	}
	return r.initial
}

// AlphaAndGamma returns α and γ for printing the rule. They have no signs, which are printed
// with the terms of the sum. A mistaken rule may give the reward no weight, and so have an
// Alpha of 0. The weight of the old value is then printed as α or, if that is 0 too, the
// weight of the next value.
func (r Rule) AlphaAndGamma() (alpha, gamma float64) {
	if r.Alpha != 0 {
		return math.Abs(r.Alpha), math.Abs(r.Gamma)
	}
	alpha = math.Abs(r.weights.extra)
	if alpha == 0 {
		alpha = math.Abs(r.weights.next)
	}
	const digits = 6 // few enough to hide the rounding error of the division
	return alpha, roundToDigits(math.Abs(r.weights.next/alpha), digits)
}
