package checker

import (
	"math"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
)

// This file writes out the update rule that was found in somebody's program: for that
// author to read, and for Q-Maze's agent "custom", which learns by any formula, to run.
// Text for the author says "game" for an episode, and "move" for a step.

// Title returns the rule's name, to begin a sentence with.
func (r Rule) Title() string {
	switch {
	case !r.isSound():
		return "Its rule"
	case r.isForBandit() && r.guess.averages():
		return "A running mean"
	case r.guess.settings.N == wholeEpisode:
		return "Every-visit Monte Carlo"
	case r.Agent() == nStepSarsaName:
		return strconv.Itoa(r.guess.settings.N) + "-step SARSA"
	default:
		return titleOf(r.Agent())
	}
}

// notation is how to spell the parts of the sum r + γ × next − old.
type notation struct {
	times string
	gamma string
	next  string
	old   string
}

// nextAsCode is each next value as it might stand in the author's program.
var nextAsCode = map[nextValue]string{
	nextMax:          "max Q[next_state]",
	nextMaxOfOwnMask: "max Q[next_state, allowed]",
	nextMaxUnmasked:  "max Q[next_state, allowed or not]",
	nextMaxOfTable:   "max Q",
	nextMaxOfColumn:  "max Q[:, action]",
	nextChosen:       "Q[next_state, next_action]",
	nextMaxOfUseful:  "max Q[next_state, allowed]",
	nextMin:          "min Q[next_state]",
	nextSameAction:   "Q[next_state, action]",
	nextMaxOfState:   "max Q[state]",
	nextArgmax:       "argmax Q[next_state]",
	nextMaxOrZero:    "max(0, max Q[next_state])",
	nextOfOldBest:    "Q[next_state, argmax Q[state]]",
	nextSum:          "sum Q[next_state]",
}

// String writes the rule much as a program would:
//
//	Q += 0.5 × (r + 0.95 × max Q[next_state] − Q[state, action])
func (r Rule) String() string {
	if r.form == replayed {
		return r.replayedString()
	}
	alpha, gamma := r.AlphaAndGamma()
	alphaText := english.Setting(alpha)
	if r.form == fallingAlpha {
		alphaText = "(α, falling from " + alphaText + ")"
	}
	next := nextAsCode[r.next]
	switch {
	case r.form.usesMean() && r.next == nextOfOldBest:
		next = "mean Q[next_state], weighted as in state"
	case r.form.usesMean():
		next = "ε-greedy mean Q[next_state]"
	case r.masked && r.next == nextMax:
		next = nextAsCode[nextMaxOfUseful]
	}
	sum := r.writeSum(notation{times: " × ", gamma: english.Setting(gamma), next: next, old: "Q[state, action]"})
	text := "Q += " + alphaText + " × (" + strings.ReplaceAll(sum, "- ", "− ") + ")"
	return text + slipAsWords[r.slip]
}

// slipAsWords follows the sum of a rule that has a slip.
var slipAsWords = map[slip]string{
	ignoresTermination: ", also after the game's end",
	invertsTermination: ", with the γ term only after the game's end",
	looksPastReset:     ", with the next game's start after the game's end",
	skipsLastMove:      ", but not on a game's last move",
	resetsTable:        ", on a new table each game",
	lateReward:         ", with the r of the move before",
	totalReward:        ", with the game's total so far for r",
}

// replayedString is String for the rule of one of our agents.
func (r Rule) replayedString() string {
	alpha := english.Setting(r.Alpha)
	if r.guess.averages() {
		alpha = "1/n"
	}
	if r.isForBandit() {
		return "Q += " + alpha + " × (r − Q[state, action])"
	}
	rewards := "the rewards to the game's end"
	if r.guess.countsOnNextAction() {
		rewards = "the next " + english.Plural(r.guess.settings.N, "reward") + " and the value of the move after them"
	}
	return "Q += " + alpha + " × (G − Q[state, action]), where G is " + rewards + ", at γ " + english.Setting(r.Gamma)
}

// nextAsTerm is each next value in the language of [learner.Term], if that can say it.
var nextAsTerm = map[nextValue]string{
	nextMax:          "best",
	nextMaxOfOwnMask: "best",
	nextChosen:       "chosen",
	nextMaxOfUseful:  "best",
	nextMin:          "worst",
	nextSameAction:   "same",
	nextMaxOrZero:    "max(0, best)",
}

// Term writes what α multiplies as a [learner.Term], such as "r + gamma*best - old", so
// that a bot can run the author's rule. It returns "" if no term can say the rule.
func (r Rule) Term() string {
	next := nextAsTerm[r.next]
	if r.form.usesMean() && r.next == nextMax {
		next = "mean"
	}
	// The other slips lie in what the loop hands to the sum, which no term can say.
	isSayable := r.slip == noSlip || r.slip == skipsLastMove
	if next == "" || r.form == replayed || !isSayable {
		return ""
	}
	sum := r.writeSum(notation{times: "*", gamma: "gamma", next: next, old: "old"})
	if r.slip == skipsLastMove {
		return "(1 - done)*(" + sum + ")"
	}
	return sum
}

// writeSum writes the sum that α multiplies. Each term's factor is its weight in the whole
// update, over the α that is written before the brackets. In Q-learning the factors are 1,
// γ and −1.
func (r Rule) writeSum(n notation) string {
	alpha, gamma := r.AlphaAndGamma()
	rewardFactor := r.Alpha / alpha
	nextFactor := r.weights.next / alpha
	if r.weights.next == 0 { // as in a rule whose weights were never fitted
		nextFactor = r.Alpha * r.Gamma / alpha
	}
	oldFactor := -r.Alpha / alpha
	if r.form == freeWeights {
		oldFactor += r.weights.extra / alpha
	}

	gammaSymbol := n.gamma
	if gamma == 1 {
		gammaSymbol = ""
	}
	text := n.writeTerm(rewardFactor, "", "r")
	text += n.writeTerm(nextFactor, gammaSymbol, n.next)
	text += n.writeTerm(oldFactor, "", n.old)
	return strings.TrimSpace(strings.TrimPrefix(text, " + "))
}

// writeTerm writes one term of a sum with its sign, as in " - 0.9*old". The symbol, if
// not "", is written in place of the factor's size. A factor of 1 is left out, and a term
// whose factor is all but 0 is left out altogether.
func (n notation) writeTerm(factor float64, symbol, name string) string {
	const (
		digits     = 6 // few enough that a factor which is 1 but for rounding becomes 1
		negligible = 1e-6
	)
	size := roundToDigits(math.Abs(factor), digits)
	if size < negligible {
		return ""
	}
	sign := " + "
	if factor < 0 {
		sign = " - "
	}
	switch {
	case symbol != "":
		return sign + symbol + n.times + name
	case size != 1:
		return sign + english.Setting(size) + n.times + name
	default:
		return sign + name
	}
}
