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
}

// inputs says where a rule takes the reward, the next value and the old value from.
// The zero value is correct Q-learning on a table of zeros.
type inputs struct {
	// initial is the value that every entry began with. NaN means that an entry's value
	// is not known until the trace logs it.
	initial float64
	next    nextValue

	// The rest are mistakes, of which a rule has at most one.

	// ignoresTermination adds a next value even when the episode has ended.
	ignoresTermination bool
	// skipsLastMove makes no update for the move that ends an episode.
	skipsLastMove bool
	// resetsTable starts each episode with a new table.
	resetsTable bool
	// lateReward uses the reward of the move before.
	lateReward bool
}

// hasMistake reports whether the inputs are wrong in any way.
func (in inputs) hasMistake() bool {
	return !in.next.isSound() || in.skipsLastMove || in.hasMistakeInLoop()
}

// hasMistakeInLoop reports whether the inputs have a mistake that cannot be written
// into the sum, because it lies in what the loop hands to the sum.
func (in inputs) hasMistakeInLoop() bool {
	return in.ignoresTermination || in.resetsTable || in.lateReward
}

// nextValue is what a rule takes as the value of the next state.
type nextValue int

const (
	nextMax        nextValue = iota // the highest value there, as in Q-learning
	nextMaxMasked                   // the highest among those that an action mask would allow
	nextChosen                      // that of the action taken next, as in SARSA
	nextMin                         // the lowest value there
	nextSameAction                  // that of the action just taken
	nextMaxOfState                  // the highest value of the state just left
	nextArgmax                      // the best action's number, in place of its value
	nextMaxOrZero                   // the highest value there, but never below 0
	nextSum                         // the sum of the values there
)

var (
	soundNextValues = []nextValue{nextMax, nextMaxMasked, nextChosen}
	wrongNextValues = []nextValue{nextMin, nextSameAction, nextMaxOfState, nextArgmax, nextMaxOrZero, nextSum}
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
	return !r.hasMistake() && r.form != freeWeights && r.inRange()
}

// Agent returns the name of Q-Maze's own learning algorithm that has this rule, or "" if
// the rule is wrong.
func (r Rule) Agent() string {
	switch {
	case !r.isSound():
		return ""
	case r.form.usesMean():
		return "expected-sarsa"
	case r.next == nextChosen:
		return "sarsa"
	default:
		return "q"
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
