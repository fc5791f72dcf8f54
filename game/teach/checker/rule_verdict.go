package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
)

// This file judges the update rule behind a trace: a program's log of each move (step) and
// of the value that it then stored. The proof of a mistake is that a mistaken rule
// reproduces every logged value when no sound one does, or that no known rule does at all.
//
// The "stated" α and γ are those that the program's author says it uses. Replay.Right is
// the correct Q-learning that is shown beside the author's rule.

// checkUpdateRule finds the rule, and fails it if it is wrong or is not the stated one.
func (r *Replay) checkUpdateRule() {
	fitted := r.searchRule()
	r.Right = r.qLearningLike(fitted.Rule)
	if fitted.explained < len(r.Moves) {
		r.explainNoRule(fitted)
		return
	}

	// Weights that are all 0 mean that no update changed its entry. That does not follow in a
	// flexible form, such as one with a falling α, whose weights may never have been fitted.
	neverChanges := fitted.weights == (weights{}) && !fitted.form.isFlexible()
	firstRewarded := r.firstRewardedMove() // an index, or −1 if no move paid
	if neverChanges && firstRewarded >= 0 {
		r.failAt(firstRewarded, NoUpdate, noUpdateText)
		return
	}
	// With so little to go on, the verdict is Unclear, unless the stated α and γ are already
	// disproved.
	if neverChanges || fitted.needsMoreEvidence() {
		if !r.contradictsStated(fitted.Rule) {
			r.Verdict = Unclear
			r.note("No reward has spread from one entry to another yet. " +
				"Explore more, break ties at random (argmax always takes the first), or play more games.")
			return
		}
		if fitted.Gamma == 0 {
			fitted.Gamma = r.Right.Gamma // nothing has shown γ, so it is not to be blamed
		}
	}

	rule := fitted.Rule
	if rule.form == freeWeights {
		rule = r.allowScaledRewards(rule)
	}
	r.Rule = &rule
	finding, wrong := findMistake(rule)
	if !wrong {
		finding, wrong = r.findWrongSetting(rule)
	}
	if !wrong {
		r.noteOddities(rule)
		return
	}
	if finding.ID == NoGamma && r.stated.Gamma == nil {
		r.Right.Gamma = r.usualGamma() // or the right rule would copy the faulty γ of 1
	}
	r.fail(finding.ID, finding.Text)
	r.findFirstWrongUpdate()
}

// qLearningLike returns the Q-learning that the author of a rule most likely meant. Its
// α and γ are the stated ones, or else the rule's if they make sense, or else usual ones.
func (r *Replay) qLearningLike(rule Rule) Rule {
	const usualAlpha = 0.1
	alpha, gamma := rule.AlphaAndGamma()
	if !isFraction(alpha) {
		alpha = usualAlpha
	}
	if !isFraction(gamma) {
		gamma = r.usualGamma()
	}
	return Rule{
		Alpha:  statedOr(r.stated.Alpha, alpha),
		Gamma:  statedOr(r.stated.Gamma, gamma),
		inputs: inputs{initial: rule.initial},
	}
}

// usualGamma returns a γ to show in the right rule when the trace gives none: the 0.99 of
// most tutorials, or the level's default if that is lower.
func (r *Replay) usualGamma() float64 {
	const tutorialGamma = 0.99
	if r.worlds == nil { // no level was named
		return tutorialGamma
	}
	const digits = 2 // as in a γ that somebody would type
	return min(tutorialGamma, roundToDigits(training.DefaultGamma(r.worlds[0].Rules), digits))
}

// needsMoreEvidence reports whether a rule shows no mistake so far, but its α and γ are
// not pinned down. Until some next value is not 0, Q-learning fits with a γ of 0.
func (f fittedRule) needsMoreEvidence() bool {
	if f.determined {
		return false
	}
	isQLearning := f.form == standard && f.inputs == inputs{initial: f.initial}
	return f.isSound() || (isQLearning && f.weights.next == 0)
}

// contradictsStated reports whether a trace that is too short to give its own α and γ
// has an update that the stated ones cannot give.
func (r *Replay) contradictsStated(rule Rule) bool {
	if r.stated.Alpha == nil || r.stated.Gamma == nil {
		return false
	}
	if rule.form.usesMean() {
		return false // ε cannot be stated, so there is no prediction to test
	}
	for _, u := range r.updates(rule.inputs, len(r.Moves)) {
		predicted := *r.stated.Alpha * u.tdError(*r.stated.Gamma)
		if math.Abs(u.change-predicted) > u.roundingError() {
			return true
		}
	}
	return false
}

// explainNoRule judges a trace that no known rule explains. It is given Q-learning as
// fitted to the moves before the first that breaks the pattern.
func (r *Replay) explainNoRule(qLearning fittedRule) {
	if r.manyUpdatesPerMove { // as in planning, which may be correct though no rule here fits it
		r.Verdict = Unclear
		r.note("Only rules that make one update a move can be read.")
		return
	}
	hasFractions := slices.ContainsFunc(r.Moves, func(move Move) bool { return move.Q != math.Trunc(move.Q) })
	if !hasFractions {
		r.failAt(qLearning.explained, Integers, "Every value is a whole number, so each update is rounded away. "+useFloatsText)
		return
	}
	r.failAt(qLearning.explained, NoRule, "No one rule explains its updates, and this is the first that breaks the pattern. "+
		"Look for an if round the update, a value that is clipped or rounded, a variable left from an earlier move, "+
		"or a second run with other settings. Planning, and rules of several steps or two tables, are not recognised.")
	if qLearning.isSound() && qLearning.determined {
		// It began as Q-learning, so we can say what the odd update should have been.
		r.Right = qLearning.Rule
		r.findFirstWrongUpdate()
	}
}

// findFirstWrongUpdate sets FirstWrong and RightQ from the first update that the Right
// rule would have made differently. What is sound in the author's rule is not held
// against it: SARSA's next value, an action mask, or a falling α.
func (r *Replay) findFirstWrongUpdate() {
	const alphaMargin = 1.01 // a falling α's highest value is known to only three digits
	right := r.Right
	if r.Rule != nil && r.Rule.next.isSound() {
		right.next = r.Rule.next
	}
	alphaFalls := r.Rule != nil && r.Rule.form == fallingAlpha

	for _, u := range r.updates(right.inputs, len(r.Moves)) {
		tdError := u.tdError(right.Gamma)
		impliedAlpha := u.change / tdError
		if alphaFalls && impliedAlpha >= 0 && impliedAlpha <= right.Alpha*alphaMargin {
			continue
		}
		rightChange := right.Alpha * tdError
		if !within(u.change-rightChange, u.roundingError()) {
			r.FirstWrong = u.index + 1 // it counts from 1
			r.RightQ = u.old + rightChange
			return
		}
	}
}
