package checker

import (
	"math"
	"slices"
)

// This file finds the update rule behind a trace: a program's log of each move (step) and
// of the value that it then stored. It tries a list of candidate rules. Each fixes which
// numbers go into the update (its inputs) and how they are combined (its form), and leaves
// α and γ to be fitted. The first that explains every update is the answer. Among rules of
// one kind the sound ones come before the mistaken, so a trace that cannot tell them apart
// is given the benefit of the doubt.
//
// "initial" is the value that the whole table began with, or NaN if that is unknown. A
// setting is "stated" if the program's author has told us it.

// fittedRule is a candidate with the α and γ that suit a trace best.
type fittedRule struct {
	Rule
	// explained is how many moves it explains, from the first until one contradicts it.
	explained int
	// determined is whether those moves pin down α and γ, and do not merely allow them.
	determined bool
	// changes counts the explained updates that changed a value, and nextValues those that had a
	// next value other than 0.
	changes, nextValues int
}

// searchResult is what the candidates make of the moves in hand.
type searchResult struct {
	// whole is the first that explains them all, or nil.
	whole *fittedRule
	// opening is the sound rule that explains most from the first, or nil if none explains many.
	opening *fittedRule
	// qLearning is plain Q-learning, fitted to as many as it explains.
	qLearning fittedRule
}

// searchRule tries the candidates in turn, until one explains all the moves in hand.
func (r *Replay) searchRule() searchResult {
	initial := statedOr(r.stated.Initial, 0)
	var result searchResult
	for _, candidate := range r.candidates(initial) {
		fitted := r.fit(candidate)
		if fitted.explained == len(r.Moves) && fitted.isCredible() {
			result.whole = &fitted
			break
		}
		// A rule that assumes more is preferred only if it goes much further, as it can bend to a
		// few of the updates after the break.
		goesFurther := result.opening == nil || !isNearlyAll(result.opening.explained, fitted.explained)
		if fitted.isSoundOpening() && goesFurther {
			result.opening = &fitted
		}
		// Inputs that are zero but for the initial value are those of correct Q-learning.
		if candidate.form == standard && candidate.inputs == (inputs{initial: initial}) {
			result.qLearning = fitted
		}
	}
	return result
}

// isSoundOpening reports whether a sound rule explains enough updates to be believed, even if it
// does not explain the rest. Rewards of the program's own would let it bend to too much.
func (f fittedRule) isSoundOpening() bool {
	return f.isSound() && f.form != ownRewards && f.determined && f.changes >= enoughToTellAgents
}

// follows reports whether a rule that was found earlier explains the moves in hand too.
func (r *Replay) follows(rule Rule) bool {
	updates := r.updates(rule.inputs, len(r.Moves))
	if rule.form == fallingAlpha || rule.form == fallingEpsilon {
		explained, _ := followFallingRate(rule, updates, r.schedulesOf(rule.form, updates))
		return explained == len(updates)
	}
	return allHold(r.equationsFor(rule.form, updates), rule.weights.asVector())
}

// isCredible reports whether to believe a rule that explains every move. With much of
// the table unknown, or many numbers to choose, a rule can do that by accident. Such a
// rule must also be pinned down, with a sensible α and γ.
func (f fittedRule) isCredible() bool {
	// Of two values, max + 2 × (mean − max) is the minimum, which is a candidate of its own.
	if f.form == expectedSarsa && f.Gamma > 0 && f.meanWeight == 2*f.Gamma {
		return false
	}
	oddExpectedSarsa := f.form.usesMean() && !f.inRange()
	mayBeAccident := math.IsNaN(f.initial) || f.next == nextMaxOfOwnMask || f.next == nextOfOldBest || f.form.isFlexible() || oddExpectedSarsa
	if !mayBeAccident {
		return true
	}
	return f.determined && (f.inRange() || f.form == freeWeights || (f.form == fallingAlpha && f.Gamma == 0))
}

// candidates lists every rule to try, those that assume the least first. The initial
// value is the stated one, or 0.
func (r *Replay) candidates(initial float64) []Rule {
	unknown := math.NaN()
	rules := slices.Concat(constantCandidates(initial), fallingCandidates(initial))
	if inferred, ok := r.inferInitial(); ok {
		rules = append(rules, constantCandidates(inferred)...)
	}
	rules = slices.Concat(
		rules,
		constantCandidates(unknown),
		fallingCandidates(unknown),
		ownRewardCandidates(initial),
		ownRewardCandidates(unknown),
	)
	hasOwnMask := r.mayHaveOwnMask()
	return slices.DeleteFunc(rules, func(rule Rule) bool { return !r.isWorthTrying(rule, hasOwnMask) })
}

// isWorthTrying rules out a candidate that would only repeat another on this trace, or take too long.
func (r *Replay) isWorthTrying(rule Rule, hasOwnMask bool) bool {
	const smallTable = 10_000 // entries, few enough to look through for each update
	if rule.hasMistake() && rule.form.isFlexible() && math.IsNaN(rule.initial) {
		return false // with so much left open, a fit would prove little
	}
	switch rule.next {
	case nextMaxOfOwnMask:
		return hasOwnMask
	case nextMaxOfUseful:
		return r.worlds != nil && !r.masksIdleActions && rule.slip == noSlip && rule.form != freeWeights
	case nextMaxOfTable, nextMaxOfColumn:
		return r.states*r.actions <= smallTable
	default:
		return true
	}
}

// constantCandidates lists the rules whose α and ε never change.
func constantCandidates(initial float64) []Rule {
	rules := soundThenMistaken(initial, standard, expectedSarsa)
	for _, next := range soundNextValues {
		rules = append(rules, Rule{form: freeWeights, inputs: inputs{initial: initial, next: next}})
	}
	return rules
}

// fallingCandidates lists the rules in which α or ε falls.
func fallingCandidates(initial float64) []Rule {
	return soundThenMistaken(initial, fallingAlpha, fallingEpsilon)
}

// ownRewardCandidates lists the sound rules with rewards that the trace does not hold.
func ownRewardCandidates(initial float64) []Rule {
	var rules []Rule
	for _, next := range soundNextValues {
		rules = append(rules, Rule{form: ownRewards, inputs: inputs{initial: initial, next: next}})
	}
	return rules
}

// soundThenMistaken lists a rule for each choice of inputs, the sound choices first. The
// one for Expected SARSA has expectedSarsaForm, and all the others have usualForm.
func soundThenMistaken(initial float64, usualForm, expectedSarsaForm form) []Rule {
	var rules []Rule
	add := func(f form, in inputs) {
		in.initial = initial
		rules = append(rules, Rule{form: f, inputs: in})
	}
	for _, next := range soundNextValues {
		add(usualForm, inputs{next: next})
	}
	add(expectedSarsaForm, inputs{next: nextMax})
	for _, slip := range slips {
		// These mistakes show only through the initial values: two add a terminal state's, which no
		// move updates, and the other goes back to them. So none can be tested if initial is unknown.
		needsInitial := slip == ignoresTermination || slip == invertsTermination || slip == resetsTable
		if needsInitial && math.IsNaN(initial) {
			continue
		}
		for _, next := range soundNextValues {
			add(usualForm, inputs{next: next, slip: slip})
		}
		add(expectedSarsaForm, inputs{next: nextMax, slip: slip})
	}
	for _, next := range wrongNextValues {
		add(usualForm, inputs{next: next})
	}
	add(expectedSarsaForm, inputs{next: nextOfOldBest})
	// Many programs never test for the end, as a terminal state's values are 0. That stops being
	// harmless when the next value is taken from somewhere else.
	for _, next := range []nextValue{nextMaxOfState, nextMaxOfTable, nextMaxOfColumn} {
		add(usualForm, inputs{next: next, slip: ignoresTermination})
	}
	return rules
}

// inferInitial works out the value that the whole table began with, if it was one value.
// Only a log that the program printed needs this guess. A watched trace, which the Python
// package's Watch made by looking at the table itself, has the initial values.
//
// The most lenient candidate assumes nothing of the rewards or of the initial values, so
// it gives α and γ whatever the table began as. In the first update, both the old and the
// next value are still the initial one, so the logged Q is
//
//	Q = (1 − α) × initial + α × (reward + γ × initial)
func (r *Replay) inferInitial() (initial float64, ok bool) {
	if r.watched {
		return 0, false
	}
	lenient := r.fit(Rule{form: ownRewards, inputs: inputs{initial: math.NaN()}})
	if lenient.explained < len(r.Moves) || !lenient.determined {
		return 0, false
	}
	first := r.Moves[0]
	alpha := lenient.Alpha
	gamma := lenient.Gamma
	if first.Terminated {
		gamma = 0
	}
	initial = (first.Q - alpha*first.Reward) / (1 - alpha + alpha*gamma)
	const digits = 5 // people choose round numbers, so any more are the error of the fit
	return roundToDigits(initial, digits), true
}

// fit fits a candidate to the moves in hand. Most candidates are contradicted early, so it tries
// the first few updates, and then more and more, before it pays for all of them.
func (r *Replay) fit(candidate Rule) fittedRule {
	const (
		fewUpdates = 200
		growth     = 8
	)
	for limit := fewUpdates; ; limit *= growth {
		updates := r.updates(candidate.inputs, limit)
		fitted := r.fitTo(candidate, updates)
		// A fit that nothing contradicts claims every move, even if it was given only the first few.
		if fitted.explained == len(r.Moves) && len(updates) == limit {
			continue
		}
		for _, u := range updates {
			if u.index < fitted.explained && u.change != 0 {
				fitted.changes++
			}
			if u.index < fitted.explained && u.next != 0 {
				fitted.nextValues++
			}
		}
		return fitted
	}
}

// fitTo fits a candidate to some updates, by the method that suits its form.
func (r *Replay) fitTo(candidate Rule, updates []update) fittedRule {
	if candidate.form == fallingAlpha || candidate.form == fallingEpsilon {
		return r.fitFalling(candidate, updates)
	}
	return r.fitConstant(candidate, updates)
}

// movesExplained turns a count of explained updates into a count of moves. The two
// differ because the updates leave out moves that are no evidence, such as those in which
// every number is 0. Those contradict no rule.
func (r *Replay) movesExplained(updates []update, updatesExplained int) int {
	if updatesExplained == len(updates) {
		return len(r.Moves)
	}
	return updates[updatesExplained].index
}
