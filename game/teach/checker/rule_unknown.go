package checker

import (
	"math"
	"slices"
)

// This file judges a trace that no known rule explains. It is unclear, unless something else proves a mistake.

// explainNoRule judges moves that no known rule explains. It is given Q-learning as
// fitted to the moves before the first that breaks the pattern.
func (r *Replay) explainNoRule(qLearning fittedRule) {
	differsAt := min(qLearning.explained, len(r.Moves)-1)
	if qLearning.takesNoNext() && !r.isBandit() {
		// It fits so far only with a γ of 0, and so has differed since a next value first counted.
		updates := r.updates(qLearning.inputs, len(r.Moves))
		if first := slices.IndexFunc(updates, func(u update) bool { return u.next != 0 }); first >= 0 {
			differsAt = min(differsAt, updates[first].index)
		}
	}
	beganSoundly := r.Rule != nil
	r.Notes = r.Notes[:r.rules.notesBefore] // the rest are about rules that did not hold
	if !beganSoundly {
		r.Right = r.rightLike(qLearning.Rule)
	}
	switch {
	case r.roundsToWholeNumbers():
		r.failAt(differsAt, Integers, "Every value is a whole number, so each update is rounded away. "+useFloatsText)
	case r.isProvedNotStatedAgent(differsAt):
		r.failAt(differsAt, NoRule, "No α and no γ make these updates "+titleOf(r.statedOneStepAgent())+"'s. "+noRuleAdvice)
	case r.lastMovesRuleOutStatedAgent():
		r.failAt(differsAt, NoRule, "In "+titleOf(r.stated.Agent)+", the return of a game's last move is its own reward, and nothing else. "+
			"These updates of last moves are not towards that. Check how the return is added up, and that it starts from 0 for each game.")
	case r.isBandit():
		r.giveUpAt(differsAt, "Its values are not the running mean of each action's rewards, and its α is not constant. "+
			"For a running mean, divide by the number of times that this action has been taken.")
	case len(r.changes.indirect) >= minEvidence:
		r.giveUpAt(differsAt, "Entries change that belong to other moves, and not as in Monte Carlo or n-step SARSA. "+
			"Planning, traces and a second environment do that. They may be correct, but cannot be checked.")
	default:
		r.giveUpAt(differsAt, "No rule that is known here explains its updates. It may be a correct one, such as Double Q. "+noRuleAdvice)
	}
	r.Rule = nil
	hasStatedSettings := r.stated.Alpha != nil && r.stated.Gamma != nil
	if beganSoundly || hasStatedSettings || (qLearning.isSound() && qLearning.determined) {
		r.findFirstWrongUpdate() // α and γ are known, so we can say what the odd update should have been
	}
}

// giveUpAt ends the search for a rule, at the move at an index.
func (r *Replay) giveUpAt(index int, note string) {
	r.rules.ended = true
	r.Rule = nil
	r.doubt(note)
	r.blame(index)
}

// roundsToWholeNumbers reports whether a table holds only whole numbers because each update of a
// sound rule is rounded. Every change is then within 1 of that rule's.
func (r *Replay) roundsToWholeNumbers() bool {
	hasFractions := slices.ContainsFunc(r.Moves, func(move Move) bool { return move.Q != math.Trunc(move.Q) })
	if hasFractions || len(r.changes.indirect) > 0 {
		return false
	}
	for _, next := range []nextValue{nextMax, nextChosen} {
		updates := r.updates(inputs{initial: math.Trunc(statedOr(r.stated.Initial, 0)), next: next}, len(r.Moves))
		for i := range updates {
			updates[i].tolerance = 2 // half for the rounding, and half for the fit, as in any update
		}
		// The many updates that are rounded away altogether would pull a fit towards an α of 0.
		changes := slices.DeleteFunc(slices.Clone(updates), func(u update) bool { return u.change == 0 })
		rule := r.fitConstant(Rule{}, changes)
		if len(updates) >= manyTimes && len(changes) > 0 && allHold(r.equationsFor(standard, updates), rule.weights.asVector()) {
			return true
		}
	}
	return false
}
