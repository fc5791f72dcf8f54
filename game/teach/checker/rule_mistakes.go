package checker

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
)

// Once an update rule has been found that reproduces a program's log, this file names what
// is wrong with it. A "sound" rule is a correct one, and the "stated" α and γ are those
// that the program's author says it uses. Text for the author says "game" for an episode,
// and "move" for a step.

// findMistake names what is wrong with a rule, whatever settings the author meant.
func findMistake(rule Rule) (finding Finding, found bool) {
	const takeMax = " Count on the next state's best value: Q[next_state].max()."
	// The weights give the change as w.reward × (r − old) + w.next × next + w.extra × old. So if
	// w.extra equals w.reward, the old value drops out.
	oldCancels := rule.weights.next != 0 && rule.weights.extra == rule.weights.reward
	// Expected SARSA with ε = 1 takes the plain mean of the next values. meanWeight is ε × γ.
	const sameNumber = 1e-6
	takesPlainMean := rule.form == expectedSarsa && math.Abs(rule.meanWeight-rule.Gamma) < sameNumber
	takesNoNext := rule.form != freeWeights && rule.Gamma == 0

	switch {
	case rule.ignoresTermination:
		text := "The γ term is kept after the game has ended. When terminated is true, the target is the reward alone."
		return Finding{TerminalKept, text}, true
	case rule.skipsLastMove:
		return Finding{LastMoveLost, lastMoveLostText}, true
	case rule.resetsTable:
		return Finding{TableAnew, tableAnewText}, true
	case rule.lateReward:
		return Finding{WrongReward, "Each update uses the reward of the move before. Use the one that this step returned."}, true
	case rule.next == nextSameAction:
		return Finding{SameAction, "It counts on the next state's value for the same action." + takeMax}, true
	case rule.next.isSound() && oldCancels:
		return Finding{NoMinusOld, "There is no “− old Q”. Add α × (target − old Q), not α × target."}, true
	case !rule.next.isSound() || takesPlainMean || takesNoNext:
		return Finding{WrongNext, "It counts on the wrong next value." + takeMax}, true
	case !rule.isSound():
		text := "A sign, a bracket or a factor is out of place. " +
			"α is above 0 and at most 1, and so is γ, which multiplies only the next value."
		return Finding{WrongArithmetic, text}, true
	default:
		return Finding{}, false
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
	// The misplaced bracket in α × (r + γ × (next − old)) gives next and old the same weight,
	// which reads here as scaled rewards with a γ of 1. So a γ of 1 is not excused.
	if !scaled.isSound() || scale <= 0 || gamma == 1 {
		return rule
	}
	if !isBracketFactor(scale, alpha, gamma) {
		return scaled
	}
	// With α = 0.1, say, a misplaced bracket and rewards × 10 give the same updates. A log that
	// the program printed would normally show the scaled rewards, so there the bracket is
	// blamed. But the Python package's Watch, which logs from outside the program, sees only the
	// level's rewards. So in its trace, a scale that somebody might choose is left Unclear.
	roundScale := slices.Contains([]float64{0.01, 0.1, 10, 100}, scale)
	if r.watched && roundScale {
		r.Verdict = Unclear
		r.note("Each reward counts " + words.Setting(scale) + " times over. That is sound if you scale rewards so. " +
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
	wrongGamma := differs(r.stated.Gamma, rule.Gamma)
	wrongAlpha := rule.form != fallingAlpha && differs(r.stated.Alpha, rule.Alpha)
	switch {
	case rule.Gamma == 1 && wrongGamma:
		return Finding{NoGamma, "γ is left out. Multiply the next state's value by γ."}, true
	case rule.Gamma == 1 && r.stated.Gamma == nil && r.needsDiscount(rule): // no γ was stated
		text := "γ is left out, or is 1. No move costs anything here, so walking in circles will look as good as winning. " +
			"Multiply the next state's value by a γ below 1."
		return Finding{NoGamma, text}, true
	case wrongGamma:
		text := fmt.Sprintf("Its γ is %s, not %s.", words.Setting(rule.Gamma), words.Setting(*r.stated.Gamma))
		return Finding{OtherGamma, text}, true
	case wrongAlpha && !differs(r.stated.Alpha, 1-rule.Alpha): // its α is 1 − the stated one
		return Finding{AlphaSwapped, "α and 1 − α are swapped. The old value keeps 1 − α, and the target gets α."}, true
	case wrongAlpha:
		text := fmt.Sprintf("Its α is %s, not %s.", words.Setting(rule.Alpha), words.Setting(*r.stated.Alpha))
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
	if rule.form == ownRewards {
		return false // the author's rewards may include a cost that we cannot see
	}
	someMoveCosts := slices.ContainsFunc(r.Moves, func(move Move) bool { return move.Reward < 0 && !move.Terminated })
	return !someMoveCosts
}

// noteOddities remarks on what is unusual in a sound rule.
func (r *Replay) noteOddities(rule Rule) {
	const lowGamma = 0.5 // a reward loses over half of its worth with each move
	if rule.Gamma == 1 && r.stated.Gamma == nil {
		r.note("Its γ is 1. If you meant a discount, it has been left out.")
	}
	if rule.Gamma < lowGamma {
		r.note("Its γ is so low that a reward is all but forgotten a few moves earlier.")
	}
	if rule.form == ownRewards {
		r.note("It learns from rewards of its own, not those in the trace.")
	}
	if rule.next == nextMaxMasked {
		r.note("It counts only on moves that do something, as an action mask allows.")
	}
	if rule.Initial() != 0 {
		r.note("Its table began at " + words.Setting(rule.Initial()) + ".")
	}
	if math.IsNaN(rule.initial) {
		r.note("Its table began with values that the trace does not give, so the first updates of each entry could not be checked.")
	}
}
