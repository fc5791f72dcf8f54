package checker

import (
	"math"
	"slices"
)

// This file finds a trace's update rule by trying a list of candidates. Each candidate
// fixes the rule's inputs and form, and leaves α and γ to be fitted. The first that
// explains every update is the answer. Sound rules come before mistaken ones, so a trace
// that cannot tell them apart is given the benefit of the doubt.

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

// soundThenMistaken lists a rule for each choice of inputs. All have the usual form, but
// for Expected SARSA, which has its own.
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
		// These two show only through the initial values, so those have to be known.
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

// inferInitial works out the value that every entry of a printed log began with, if it
// was one value. A watched trace needs no such guess, as it has the initial values.
//
// The most lenient candidate gives α and γ whatever the table began as. The first
// update, in which both the old and the next value are still the initial one, is then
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
	return roundToDigits(initial, 5), true
}

// fit fits a candidate to the trace. Most candidates are contradicted early, so it tries
// the first few updates before it pays for all of them.
func (r *Replay) fit(candidate Rule) fittedRule {
	const fewUpdates = 1000
	updates := r.updates(candidate.inputs, fewUpdates)
	fitted := r.fitTo(candidate, updates)
	mayBeMore := len(updates) == fewUpdates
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
// differ because some moves are no evidence, and contradict no rule.
func (r *Replay) movesExplained(updates []update, updatesExplained int) int {
	if updatesExplained == len(updates) {
		return len(r.Moves)
	}
	return updates[updatesExplained].index
}
