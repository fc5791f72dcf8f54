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
}

// searchRule returns the first candidate that explains the whole trace. If none does,
// it returns plain Q-learning, fitted to as many moves as that explains.
func (r *Replay) searchRule() fittedRule {
	initial := statedOr(r.stated.Initial, 0)
	var qLearning fittedRule
	for _, candidate := range r.candidates(initial) {
		fitted := r.fit(candidate)
		if fitted.explained == len(r.Moves) && fitted.isCredible() {
			return fitted
		}
		// Inputs that are zero but for the initial value are those of correct Q-learning.
		if candidate.form == standard && candidate.inputs == (inputs{initial: initial}) {
			qLearning = fitted
		}
	}
	return qLearning
}

// isCredible reports whether to believe a rule that explains every move. With much of
// the table unknown, or many numbers to choose, a rule can do that by accident. Such a
// rule must also be pinned down, with a sensible α and γ.
func (f fittedRule) isCredible() bool {
	oddExpectedSarsa := f.form.usesMean() && !f.inRange()
	mayBeAccident := math.IsNaN(f.initial) || f.form.isFlexible() || oddExpectedSarsa
	if !mayBeAccident {
		return true
	}
	return f.determined && (f.inRange() || f.form == freeWeights)
}

// candidates lists every rule to try, those that assume the least first. The initial
// value is the stated one, or 0.
func (r *Replay) candidates(initial float64) []Rule {
	unknown := math.NaN()
	rules := slices.Concat(constantCandidates(initial), fallingCandidates(initial))
	if inferred, ok := r.inferInitial(); ok {
		rules = append(rules, constantCandidates(inferred)...)
	}
	return slices.Concat(
		rules,
		constantCandidates(unknown),
		fallingCandidates(unknown),
		ownRewardCandidates(initial),
		ownRewardCandidates(unknown),
	)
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

// ownRewardCandidates lists Q-learning and SARSA with rewards that the trace does not hold.
func ownRewardCandidates(initial float64) []Rule {
	return []Rule{
		{form: ownRewards, inputs: inputs{initial: initial, next: nextMax}},
		{form: ownRewards, inputs: inputs{initial: initial, next: nextChosen}},
	}
}

// commonMistakes are the mistakes that keep a sound next value, in Q-learning and SARSA.
var commonMistakes = []inputs{
	{next: nextMax, ignoresTermination: true},
	{next: nextChosen, ignoresTermination: true},
	{next: nextMax, skipsLastMove: true},
	{next: nextChosen, skipsLastMove: true},
	{next: nextMax, resetsTable: true},
	{next: nextMax, lateReward: true},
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
	for _, mistake := range commonMistakes {
		// These two mistakes show only through the initial values: one adds a terminal state's,
		// which no move updates, and the other goes back to them. So neither can be tested if
		// initial is unknown.
		needsInitial := mistake.ignoresTermination || mistake.resetsTable
		if !needsInitial || !math.IsNaN(initial) {
			add(usualForm, mistake)
		}
	}
	for _, next := range wrongNextValues {
		add(usualForm, inputs{next: next})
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

// fit fits a candidate to the trace. Most candidates are contradicted early, so it tries
// the first few updates before it pays for all of them.
func (r *Replay) fit(candidate Rule) fittedRule {
	const fewUpdates = 1000
	updates := r.updates(candidate.inputs, fewUpdates)
	fitted := r.fitTo(candidate, updates)
	mayBeMore := len(updates) == fewUpdates
	// A fit that nothing contradicts claims every move, even if it was given only the first few.
	if fitted.explained == len(r.Moves) && mayBeMore {
		return r.fitTo(candidate, r.updates(candidate.inputs, len(r.Moves)))
	}
	return fitted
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
