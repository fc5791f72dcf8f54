package checker

import "math"

// This file finds the α and γ with which a Q-learning program made its logged updates, on
// the assumption that they and ε were constant. With "old" for the value being updated
// and "next" for that of the next state, each update multiplies out to
//
//	change = α × (reward − old) + αγ × next
//
// which is a linear equation in the unknown weights α and αγ. Two forms of rule add an
// extra term, with a third weight: Expected SARSA, and freeWeights, in which the old value
// has a weight of its own. Least squares finds the weights, and the rule holds if they
// meet every equation.

// fitConstant fits a candidate, which is a rule that lacks only its numbers, to as many of
// the updates as it can, from the first.
func (r *Replay) fitConstant(candidate Rule, updates []update) fittedRule {
	equations := r.equationsFor(candidate.form, updates)
	solution := solveLongestPrefix(equations)
	met := equations[:solution.met]

	found := weights{reward: solution.unknowns[0], next: solution.unknowns[1], extra: solution.unknowns[2]}
	const negligibleShare = 1e-9 // of the other weights: mere rounding in the solver
	if math.Abs(found.reward) < negligibleShare*(math.Abs(found.next)+math.Abs(found.extra)) {
		found.reward = 0
	}

	// People choose round numbers, so take the roundest that still meet the equations.
	const mostDigits = 9
	var rule Rule
	for digits := 1; digits <= mostDigits; digits++ {
		rule = candidate.withWeights(found, digits)
		if allHold(met, rule.weights.asVector()) {
			break
		}
	}
	return fittedRule{
		Rule:       rule,
		explained:  r.movesExplained(updates, solution.met),
		determined: solution.determined[0] && solution.determined[1], // the weights α and αγ
	}
}

// asVector returns the weights as the unknowns of the equations.
func (w weights) asVector() vector { return vector{w.reward, w.next, w.extra} }

// withWeights returns the rule with α and γ taken from fitted weights, and rounded to so
// many significant digits. The rule's own weights are then those of the rounded numbers.
func (r Rule) withWeights(found weights, digits int) Rule {
	if found.reward == 0 {
		// There is no α to divide by, so α and γ stay 0 and only the weights tell.
		r.weights = weights{next: roundToDigits(found.next, digits), extra: roundToDigits(found.extra, digits)}
		return r
	}
	const negligibleGamma = 1e-4 // nobody means a γ so low
	r.Alpha = roundToDigits(found.reward, digits)
	r.Gamma = roundToDigits(found.next/r.Alpha, digits)
	if math.Abs(r.Gamma) < negligibleGamma {
		r.Gamma = 0
	}
	extraFactor := roundToDigits(found.extra/r.Alpha, digits)
	if r.form == expectedSarsa {
		r.meanWeight = extraFactor
	}
	r.weights = weights{reward: r.Alpha, next: r.Alpha * r.Gamma, extra: r.Alpha * extraFactor}
	return r
}

// equationsFor returns an equation for each update. The unknowns are the three fields
// of weights, in order.
func (r *Replay) equationsFor(f form, updates []update) []equation {
	equations := make([]equation, len(updates))
	firstOf := map[transition]equation{}
	for i, u := range updates {
		extraTerm := 0.0
		switch f {
		case freeWeights:
			extraTerm = u.old
		case expectedSarsa:
			// (1 − ε) × max + ε × mean is max + ε × (mean − max), so this term's weight is αγε.
			extraTerm = u.nextMean - u.next
		}
		if math.IsNaN(extraTerm) {
			equations[i] = alwaysTrue // NaN marks a value that the log has not shown yet
			continue
		}
		e := equation{terms: vector{u.reward - u.old, u.next, extraTerm}, result: u.change, tolerance: u.tolerance}

		if f == ownRewards {
			// The program learns from other rewards than it logs. Each is unknown, but is the
			// same whenever a transition (a state, an action and the next state) is made.
			// So it drops out when that transition's first equation is subtracted.
			key := transitionOf(r.Moves[u.index])
			if _, seen := firstOf[key]; !seen {
				firstOf[key] = e
			}
			e = e.minus(firstOf[key])
		}
		equations[i] = e
	}
	return equations
}
