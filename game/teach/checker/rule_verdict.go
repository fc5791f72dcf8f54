package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/english"
)

// This file judges the update rule behind a trace: a program's log of each move (step) and of the
// value that it then stored. The proof of a mistake is that a mistaken rule reproduces every
// logged value when no sound one does. That no known rule does is no proof, as the rule may be a
// correct one that we do not know.
//
// The "stated" α and γ are those that the program's author says it uses. Replay.Right is the
// correct rule that is shown beside the author's.

// ruleSearch is how far the search for a trace's rule has come.
type ruleSearch struct {
	// ended is whether the search has been given up, and the author told why.
	ended bool
	// changes counts the times that one rule has given way to another.
	changes int
	// beganAgain is whether the trace holds several runs, each with a table and settings of its own.
	beganAgain bool
	// evidence counts the updates that changed a value, and that Replay.Rule has explained.
	evidence int
	// notesBefore is how many notes there were before the search in the stretch in hand.
	notesBefore int
	// replayer is set once one of our agents has reproduced the trace.
	replayer *replayer
}

// checkUpdateRule finds the rule of the stretch in hand, and fails it if it is wrong or is not the
// stated one.
func (r *Replay) checkUpdateRule() {
	if r.rules.ended {
		return
	}
	if r.rules.replayer != nil {
		r.replayOn()
		return
	}
	whole := r.Stretch
	r.rules.notesBefore = len(r.Notes)
	isSettled := r.Rule != nil && r.follows(*r.Rule)
	for !isSettled && !r.gaveUp {
		isSettled = r.judgeRest()
	}
	r.Stretch = whole
	if r.Rule == nil || r.Verdict == Fail {
		return
	}
	if r.rules.replayer == nil && len(r.changes.indirect) >= minEvidence {
		r.doubt("Entries change that belong to other moves, as they do with planning, traces or a second environment. " +
			"Those changes are not checked.")
	}
	r.checkStatedAgent()
}

// judgeRest judges the moves in hand. If a sound rule explains only the first part of them, it
// keeps just the rest in hand, and reports false. So a rule that breaks late is still named.
func (r *Replay) judgeRest() (isSettled bool) {
	// A program may change its settings, or begin again, a few times. More is no pattern.
	const maxChanges = 30
	if r.skipToNewTable() {
		return false
	}
	found := r.searchRule()
	isDoubtful := found.whole == nil || len(r.changes.indirect) > 0 || r.isBandit()
	switch {
	case r.Rule == nil && isDoubtful && r.recogniseByReplay():
	case found.whole != nil:
		r.judgeRule(*found.whole)
	case found.opening != nil && r.rules.changes < maxChanges:
		r.adopt(*found.opening)
		r.rules.changes++
		r.Stretch = r.from(found.opening.explained)
		if r.beginsNewTable(found.opening.Rule) {
			r.start = nil
		}
		return false
	default:
		r.explainNoRule(found.qLearning)
	}
	return true
}

// skipToNewTable is a short cut for a log of many runs, which spares a search for each. If the rule
// so far, or else plain Q-learning, explains several episodes and then begins again with a new
// table, it keeps just the rest in hand.
func (r *Replay) skipToNewTable() (skipped bool) {
	if r.watched {
		return false
	}
	candidate := Rule{inputs: inputs{initial: statedOr(r.stated.Initial, 0)}}
	if r.Rule != nil {
		candidate = Rule{form: r.Rule.form, inputs: r.Rule.inputs}
	}
	run := r.fit(candidate)
	episodes := countFunc(r.Moves[:run.explained], func(move Move) bool { return move.First })
	if run.explained == len(r.Moves) || !run.isSoundOpening() || episodes < minEvidence {
		return false
	}
	whole := r.Stretch
	rest := r.from(run.explained)
	r.Stretch = rest
	skipped = r.beginsNewTable(candidate)
	r.Stretch = whole
	if skipped {
		r.adopt(run)
		r.Stretch = rest
		r.start = nil
	}
	return skipped
}

// beginsNewTable reports whether a sound rule explains the first of the moves in hand, if the table
// so far is forgotten. Only a printed log can hide that a program has made a new one.
func (r *Replay) beginsNewTable(rule Rule) bool {
	if r.watched {
		return false
	}
	kept := r.start
	r.start = nil
	afresh := r.fit(Rule{form: rule.form, inputs: rule.inputs})
	r.start = kept
	if afresh.isSoundOpening() {
		r.rules.beganAgain = true
		r.note("It begins again with a new table.")
	}
	return afresh.isSoundOpening()
}

// judgeRule judges a rule that explains all the moves in hand.
func (r *Replay) judgeRule(fitted fittedRule) {
	if r.Rule == nil {
		r.Right = r.rightLike(fitted.Rule)
	}
	if fitted.needsMoreEvidence() && !r.contradictsStated(fitted.Rule) {
		r.checkLogShowsUpdates(fitted)
		if r.Rule != nil {
			r.giveUpAt(0, "From this move on, its rule is another, and there is too little to tell which.")
		}
		return
	}
	if !fitted.determined && fitted.Gamma == 0 {
		fitted.Gamma = r.Right.Gamma // nothing has shown γ, so it is not to be blamed
	}
	if fitted.form == freeWeights {
		fitted.Rule = r.allowScaledRewards(fitted.Rule)
	}
	fitted = r.preferStatedAgent(fitted)
	fitted.masked = r.hasMask()

	finding, wrong := r.findMistake(fitted.Rule)
	if !wrong {
		finding, wrong = r.findWrongSetting(fitted.Rule)
	}
	switch {
	case !wrong:
		r.adopt(fitted)
	case r.mayMinimiseCosts(fitted.Rule):
		r.giveUpAt(0, "It counts on each state's lowest value, and chooses it too. That is correct if its rewards are costs.")
	case r.mayPlayBothSides(fitted.Rule):
		r.giveUpAt(0, "It subtracts the next state's value. That is correct if two players take turns with one table. "+
			"Otherwise, the target is the reward plus γ × that value.")
	case r.mayBeAccident(fitted, finding):
		r.explainNoRule(r.fit(Rule{inputs: inputs{initial: statedOr(r.stated.Initial, 0)}}))
	default:
		if finding.ID == NoGamma && r.stated.Gamma == nil {
			r.Right.Gamma = r.usualGamma() // or the right rule would copy the faulty γ of 1
		}
		r.Rule = &fitted.Rule
		r.fail(finding.ID, finding.Text)
		r.findFirstWrongUpdate()
	}
}

// adopt takes a sound rule to be the author's, from the first move in hand.
func (r *Replay) adopt(fitted fittedRule) {
	rule := fitted.Rule
	r.rules.evidence += fitted.changes
	switch {
	case r.Rule == nil:
		r.Rule = &rule
		r.Right = r.rightLike(rule)
	case rule.Agent() != r.Rule.Agent():
		r.doubt("From move " + english.Count(r.Offset+1) + " on, it is " + rule.Title() + ".")
		r.Rule = &rule
	case rule.Gamma != r.Rule.Gamma || (rule.Alpha != r.Rule.Alpha && rule.form != fallingAlpha):
		r.note("Its α or its γ changes during the run. The rule shown is the last.")
		r.Rule = &rule
	case rule.form != r.Rule.form:
		r.Rule = &rule
	}
	r.noteOddities(rule)
}

// mayMinimiseCosts reports whether a rule's minimum may be meant. The program then chooses the lowest
// value more often than chance would, and its rewards are not known to be the level's.
func (r *Replay) mayMinimiseCosts(rule Rule) bool {
	if rule.next != nextMin || (r.worlds != nil && !r.hasOwnRewards) {
		return false
	}
	epsilon, margin := r.stretchEpsilon()
	return epsilon-margin > 1
}

// mayPlayBothSides reports whether a rule may be negamax, in which the next state is the opponent's
// and its value is this player's loss. A level has only one player who learns, and so has each agent.
func (r *Replay) mayPlayBothSides(rule Rule) bool {
	if r.worlds != nil || r.stated.Agent != "" {
		return false
	}
	return isFraction(rule.Alpha) && isFraction(-rule.Gamma)
}

// mayBeAccident reports whether a mistaken rule could fit a correct program by chance, because the
// trace is short or because the mistake is a sound choice elsewhere.
func (r *Replay) mayBeAccident(fitted fittedRule, finding Finding) bool {
	if fitted.takesNoNext() && r.stated.Gamma == nil {
		// A γ of 0 is right where an action has no bearing on the next state, which only a level
		// or a teacher can rule out.
		mayBeMeant := r.states == 1 || (r.worlds == nil && r.stated.Agent == "")
		return mayBeMeant || fitted.nextValues < manyTimes
	}
	if finding.ID == OtherAlpha || finding.ID == AlphaSwapped {
		// Double Q's mean of two tables, for one, moves by half its α.
		return r.stated.Agent != "" && r.statedOneStepAgent() == ""
	}
	isAllStated := r.stated.Alpha != nil && r.stated.Gamma != nil && fitted.form == standard
	hasKnownGamma := !differs(r.stated.Gamma, fitted.Gamma) || finding.ID == NoGamma
	if isAllStated && !differs(r.stated.Alpha, fitted.Alpha) && hasKnownGamma {
		return false // the fit had no number left to choose
	}
	// A rule has up to three numbers to choose, so it fits any three changes. If the program may be
	// Double Q, the tosses of its coin can make a good many more fit.
	enough := manyTimes
	if r.statedOneStepAgent() != "" {
		enough = unknownCount + 2
	}
	if fitted.changes < enough && !fitted.isSound() {
		return true
	}
	// It may fit many more, if few of them have a next value. And where a state has only one value
	// other than 0, Expected SARSA's weighing of the values looks like any other at some γ.
	mayWeigh := r.stated.Agent == "" || r.stated.Agent == expectedSarsaName
	isWeak := fitted.nextValues < enoughToTellAgents || (mayWeigh && !fitted.next.isSound())
	return isWeak && r.mayBeSoundWithAnyAlpha(fitted.initial)
}

// checkLogShowsUpdates fails a printed log in which moves pay, and no value ever changes.
func (r *Replay) checkLogShowsUpdates(fitted fittedRule) {
	if r.watched || r.Rule != nil || fitted.changes > 0 {
		return
	}
	// An entry that equals its reward may be right as it is.
	shouldChange := func(move Move) bool { return move.Reward != 0 && move.Reward != move.Q }
	enough := manyTimes
	if r.statedOneStepAgent() != "" {
		enough = 1
	}
	if countFunc(r.Moves, shouldChange) >= enough {
		r.failAt(slices.IndexFunc(r.Moves, shouldChange), NoUpdate, "This move paid, and its value did not change. "+noUpdateAdvice)
	}
}

// checkRuleWasFound withholds a pass from a whole trace in which too little was learned.
func (r *Replay) checkRuleWasFound() {
	if r.Rule == nil && !r.rules.ended {
		r.doubt("No reward has spread from one entry to another yet. " +
			"Explore more, break ties at random (argmax always takes the first), or play more games.")
	}
}

// rightLike returns the correct rule that the author of some rule most likely meant. It is
// Q-learning, unless SARSA was stated. Its α and γ are the stated ones, or else the rule's if they
// make sense, or else usual ones.
func (r *Replay) rightLike(rule Rule) Rule {
	const usualAlpha = 0.1
	alpha, gamma := rule.AlphaAndGamma()
	if !isFraction(alpha) {
		alpha = usualAlpha
	}
	if !isFraction(gamma) {
		gamma = r.usualGamma()
	}
	right := Rule{
		Alpha:  statedOr(r.stated.Alpha, alpha),
		Gamma:  statedOr(r.stated.Gamma, gamma),
		inputs: inputs{initial: rule.initial},
		masked: r.hasMask(),
	}
	if r.stated.Agent == sarsaName || (r.stated.Agent == "" && rule.next == nextChosen) {
		right.next = nextChosen
	}
	return right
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
	if f.changes == 0 {
		return true
	}
	if f.determined {
		return false
	}
	isQLearning := f.form == standard && f.inputs == inputs{initial: f.initial}
	return f.isSound() || (isQLearning && f.weights.next == 0 && isFraction(f.Alpha))
}

// contradictsStated reports whether a trace that is too short to give its own α and γ
// has a change that the stated ones cannot give.
func (r *Replay) contradictsStated(rule Rule) bool {
	if r.stated.Alpha == nil || r.stated.Gamma == nil || (r.stated.Agent != "" && r.statedOneStepAgent() == "") {
		return false
	}
	if rule.form.usesMean() {
		return false // ε cannot be stated, so there is no prediction to test
	}
	return slices.ContainsFunc(r.updates(rule.inputs, len(r.Moves)), func(u update) bool {
		predicted := *r.stated.Alpha * u.tdError(*r.stated.Gamma)
		return u.change != 0 && math.Abs(u.change-predicted) > u.roundingError()
	})
}

// findFirstWrongUpdate sets FirstWrong and RightQ from the first update that the Right
// rule would have made differently. What is sound in the author's rule is not held
// against it: an action mask, or a falling α.
func (r *Replay) findFirstWrongUpdate() {
	if r.stated.Agent != "" && r.statedOneStepAgent() != qName && r.stated.Agent != sarsaName {
		return // Right is not the rule that was meant
	}
	right := r.Right
	if r.Rule != nil && r.Rule.next.isSound() && r.Rule.next != nextChosen && right.next == nextMax {
		right.next = r.Rule.next
	}
	// Where α falls, each update shows its own, by the rule that was found.
	var alphas map[int]float64
	if r.Rule != nil && r.Rule.form == fallingAlpha {
		r.Right.form = fallingAlpha
		alphas = r.alphaOfEachUpdate(*r.Rule)
	}

	for _, u := range r.updates(right.inputs, len(r.Moves)) {
		alpha, isKnown := alphas[u.index]
		if alphas == nil {
			alpha = right.Alpha
		} else if !isKnown {
			continue
		}
		rightChange := alpha * u.tdError(right.Gamma)
		if !within(u.change-rightChange, u.roundingError()) {
			r.blame(u.index)
			r.RightQ = u.old + rightChange
			return
		}
	}
}
