package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/english"
)

// Once an update rule has been found that reproduces a program's log, this file names what
// is wrong with it. A "sound" rule is a correct one, and the "stated" α and γ are those
// that the program's author says it uses. Text for the author says "game" for an episode,
// and "move" for a step.

// findMistake names what is wrong with a rule, whatever settings the author meant.
func (r *Replay) findMistake(rule Rule) (finding Finding, found bool) {
	// The weights give the change as w.reward × (r − old) + w.next × next + w.extra × old. So if
	// w.extra equals w.reward, the old value drops out.
	oldCancels := rule.weights.next != 0 && rule.weights.extra == rule.weights.reward
	switch {
	case rule.takesNoNext():
		return Finding{WrongNext, "The next state's value never counts, so no reward spreads back. " + notDoneText}, true
	case rule.next == nextSameAction:
		return Finding{SameAction, "It counts on the next state's value for the same action. " + r.nextValueAdvice()}, true
	case !rule.next.isSound():
		return Finding{WrongNext, wrongNextTexts[rule.next] + " " + r.nextValueAdvice()}, true
	case rule.slip != noSlip:
		return slipFindings[rule.slip], true
	case r.takesPlainMeanWrongly(rule):
		return Finding{WrongNext, "It counts on the plain mean of the next state's values. " + r.nextValueAdvice()}, true
	case oldCancels:
		return Finding{NoMinusOld, "There is no “− old Q”. Add α × (target − old Q), not α × target."}, true
	case !rule.isSound():
		return Finding{WrongArithmetic, arithmeticAdvice(rule)}, true
	default:
		return Finding{}, false
	}
}

var slipFindings = map[slip]Finding{
	ignoresTermination: {TerminalKept, "The γ term is kept after the game has ended. When terminated is true, the target is the reward alone."},
	looksPastReset: {TerminalKept, "A game's last move counts on the start of the next game. " +
		"Update before you reset, and when terminated is true let the target be the reward alone."},
	skipsLastMove: {LastMoveLost, lastMoveLostText},
	resetsTable:   {TableAnew, tableAnewText},
	lateReward:    {WrongReward, "Each update uses the reward of the move before. Use the one that this step returned."},
	totalReward:   {WrongReward, totalRewardText},
}

var wrongNextTexts = map[nextValue]string{
	nextMin:         "It counts on the next state's lowest value.",
	nextMaxOfState:  "It counts on the state that it has just left.",
	nextMaxOfTable:  "It counts on the best value of the whole table.",
	nextMaxOfColumn: "It counts on the best value down the action's column.",
	nextArgmax:      "It counts on the best action's number, and not on its value.",
	nextMaxOrZero:   "Its search for the best value starts from 0, so it never finds a negative one.",
	nextMaxUnmasked: "Its maximum includes actions that its mask never lets it take, whose values are never learned; or it starts from 0.",
	nextOfOldBest:   "It picks the next action by the values of the state that it has just left.",
	nextSum:         "It counts on the sum of the next state's values.",
}

// nextValueAdvice says which next value the stated agent, or else Q-learning, counts on.
func (r *Replay) nextValueAdvice() string {
	switch {
	case r.stated.Agent == sarsaName:
		return "Count on the action that you will take next: Q[next_state, next_action]."
	case r.stated.Agent == expectedSarsaName:
		return "Weigh each of the next state's values by the chance that your policy takes its action."
	case r.hasMask():
		return "Count on the next state's best allowed value: Q[next_state, allowed].max()."
	default:
		return "Count on the next state's best value: Q[next_state].max()."
	}
}

// takesPlainMeanWrongly reports whether a rule is Expected SARSA with an ε of 1, in a program that
// does not play at random.
func (r *Replay) takesPlainMeanWrongly(rule Rule) bool {
	const (
		sameNumber   = 1e-6
		mostlyRandom = 0.9
	)
	if rule.form != expectedSarsa || math.Abs(rule.meanWeight-rule.Gamma) > sameNumber { // meanWeight is ε × γ
		return false
	}
	epsilon, margin := r.stretchEpsilon()
	return epsilon+margin < mostlyRandom
}

// arithmeticAdvice says which part of a rule's sum is out of place.
func arithmeticAdvice(rule Rule) string {
	// keptOld is the share of the old value that is in the new one. It should be 1 − α.
	keptOld := roundToDigits(1-rule.weights.reward+rule.weights.extra, 6)
	isFree := rule.form == freeWeights
	switch {
	case isFree && keptOld == -rule.weights.reward:
		return "The correction replaces the value. Add it with +=, and do not store it with =."
	case isFree && keptOld > 1 && keptOld == roundToDigits(2-rule.weights.reward, 6):
		return "The old value is counted twice. Store (1 − α) × old Q + α × target with =, and not with +=."
	case isFree && keptOld == 0:
		return "The old value is lost. The bracket that α multiplies must hold “− old Q” too."
	case isFree && rule.weights.reward == 0:
		return "The reward is left out of the target."
	case rule.Alpha < 0:
		return "Each value moves away from its target. Add α × (target − old Q), in that order."
	case rule.Gamma < 0:
		return "The next state's value is subtracted. The target is the reward plus γ × that value."
	case rule.form == expectedSarsa:
		return "The weights of the next state's values are not the chances of a policy. Each is at least 0, and they add up to 1."
	default:
		return "A sign, a bracket or a factor is out of place. " +
			"α is above 0 and at most 1, and so is γ, which multiplies only the next value."
	}
}

// allowScaledRewards looks again at a rule of the form freeWeights, in which the reward, the
// next value and the old value each have any weight. If only the reward's weight is odd,
// the author may have scaled the rewards on purpose, and the result is then the sound rule
// on rewards of its own. Otherwise it is the rule as it was.
func (r *Replay) allowScaledRewards(rule Rule) Rule {
	// Rounding to these many digits hides the error of the fit.
	const (
		settingDigits = 5
		scaleDigits   = 4
	)
	// Take α from the old value's weight, which scaling the rewards does not touch.
	alpha := roundToDigits(rule.weights.reward-rule.weights.extra, settingDigits)
	gamma := roundToDigits(rule.weights.next/alpha, settingDigits)
	scale := roundToDigits(rule.Alpha/alpha, scaleDigits)
	scaled := Rule{Alpha: alpha, Gamma: gamma, inputs: rule.inputs, form: ownRewards}
	scaled.weights = weights{reward: alpha, next: alpha * gamma}
	// Two misplaced brackets read as scaled rewards with settings that nobody means.
	// α × (r + γ × (next − old)) has a γ of 1, and rewards × 1/γ.
	// α × (r + γ × next) − old has an α of 1, and rewards × α, with a γ that is lower still.
	discountsOld := gamma == 1 && scale > 1 && scale < 2
	dropsOld := alpha == 1 && scale < 1 && gamma <= scale
	if !scaled.isSound() || scale <= 0 || discountsOld || dropsOld {
		return rule
	}
	if !isBracketFactor(scale, alpha, gamma) {
		return scaled
	}
	// With α = 0.1, say, another misplaced bracket and rewards × 10 give the same updates. So a scale
	// that somebody might choose is left Unclear.
	isWhole := func(x float64) bool { return roundToDigits(x, scaleDigits-1) == math.Round(x) }
	if isWhole(scale) || isWhole(1/scale) {
		r.doubt("Each reward counts " + english.Setting(scale) + " times over. That is sound if you scale rewards so. " +
			"If you do not, a bracket is out of place: α multiplies r + γ × next − old, once.")
		return scaled
	}
	return rule
}

// isBracketFactor reports whether a misplaced bracket could multiply the reward by a scale.
// For example, old + r + α × (γ × next − old) counts the reward 1/α times over.
func isBracketFactor(scale, alpha, gamma float64) bool {
	const relativeError = 1e-3 // the scale is known to four digits
	for _, factor := range []float64{1 / alpha, alpha, gamma, 1 / gamma, alpha / (1 - alpha), 1 - alpha} {
		if math.Abs(factor/scale-1) < relativeError {
			return true
		}
	}
	return false
}

// findWrongSetting names what is wrong with the α or γ of a sound rule.
func (r *Replay) findWrongSetting(rule Rule) (finding Finding, found bool) {
	wrongGamma := !rule.isForBandit() && differs(r.stated.Gamma, rule.Gamma)
	// The stated α is the one that a run begins with, and a schedule may go on from it.
	wrongAlpha := r.rules.evidence == 0 && !rule.alphaFalls() && differs(r.stated.Alpha, rule.Alpha)
	switch {
	case rule.Gamma == 1 && wrongGamma:
		return Finding{NoGamma, "γ is left out. Multiply the next state's value by γ."}, true
	case rule.Gamma == 1 && r.stated.Gamma == nil && r.needsDiscount(rule): // no γ was stated
		text := "γ is left out, or is 1. No move costs anything here, so walking in circles will look as good as winning. " +
			"Multiply the next state's value by a γ below 1."
		return Finding{NoGamma, text}, true
	case wrongGamma:
		text := fmt.Sprintf("Its γ is %s, not %s.", english.Setting(rule.Gamma), english.Setting(*r.stated.Gamma))
		return Finding{OtherGamma, text}, true
	case wrongAlpha && !differs(r.stated.Alpha, 1-rule.Alpha): // its α is 1 − the stated one
		return Finding{AlphaSwapped, "α and 1 − α are swapped. The old value keeps 1 − α, and the target gets α."}, true
	case wrongAlpha:
		text := fmt.Sprintf("Its α is %s, not %s.", english.Setting(rule.Alpha), english.Setting(*r.stated.Alpha))
		return Finding{OtherAlpha, text}, true
	default:
		return Finding{}, false
	}
}

// differs reports whether a setting was stated, and is further from the fitted one than
// the error of a fit explains.
func differs(stated *float64, fitted float64) bool {
	const (
		relativeError = 0.002
		// Below this size, a setting's allowance shrinks no further.
		smallSetting = 0.05
	)
	if stated == nil {
		return false
	}
	return math.Abs(*stated-fitted) > relativeError*max(*stated, smallSetting)
}

// needsDiscount reports whether γ = 1 is certain to spoil learning: wasted moves cost
// nothing and risk nothing, so that only a discount could count against them.
func (r *Replay) needsDiscount(rule Rule) bool {
	if r.worlds == nil || !r.worlds[0].Deterministic() {
		return false // the level is not known, or chance may make wasted moves risky
	}
	if rule.form == ownRewards || r.hasOwnRewards {
		return false // the author's rewards may include a cost that we cannot see
	}
	if rule.family() != qName {
		return false // it values its own exploring, and a longer way gives that more chances to lose
	}
	someMoveCosts := slices.ContainsFunc(r.Moves, func(move Move) bool { return move.Reward < 0 && !move.Terminated })
	return !someMoveCosts && r.walksInCircles()
}

// noteOddities remarks on what is unusual in a sound rule.
func (r *Replay) noteOddities(rule Rule) {
	const lowGamma = 0.5 // a reward loses over half of its worth with each move
	if rule.Gamma == 1 && r.stated.Gamma == nil {
		r.note("Its γ is 1. If you meant a discount, it has been left out.")
	}
	if rule.Gamma < lowGamma && !rule.isForBandit() {
		r.note("Its γ is so low that a reward is all but forgotten a few moves earlier.")
	}
	// Weights that add up to less than 1 read as a lower γ.
	const chosenDigits = 4
	if rule.form == expectedSarsa && r.stated.Gamma == nil && roundToDigits(rule.Gamma, chosenDigits) != rule.Gamma {
		r.doubt("Its γ comes out as " + english.Setting(rule.Gamma) + ". If you chose another, the weights of the next state's values do not add up to 1.")
	}
	if rule.form == ownRewards {
		r.note("It learns from rewards of its own, not those in the trace.")
	}
	if rule.next == nextMaxOfUseful || (rule.next == nextMax && r.masksIdleActions) {
		r.note("It counts only on moves that do something, as an action mask allows.")
	}
	if rule.next == nextMaxOfOwnMask {
		r.note("It counts only on the actions that it takes in a state, as with a mask of its own.")
	}
	if rule.Initial() != 0 {
		r.note("Its table began at " + english.Setting(rule.Initial()) + ".")
	}
	if math.IsNaN(rule.initial) && r.Offset == 0 {
		r.note("Its table began with values that the trace does not give, so the first updates of each entry could not be checked.")
	}
}
