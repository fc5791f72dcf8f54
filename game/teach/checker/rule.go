package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
)

// The findings on a rule.
const (
	NoGamma         = "no-gamma"
	NoMinusOld      = "no-minus-old"
	TerminalKept    = "terminal-kept"
	SameAction      = "same-action"
	AlphaSwapped    = "alpha-swapped"
	OtherAlpha      = "other-alpha"
	WrongNext       = "wrong-next"
	WrongReward     = "wrong-reward"
	WrongArithmetic = "wrong-arithmetic"
	NoRule          = "no-rule"
)

// Rule is an update: Q += α (r + γ next − old), or something like it.
type Rule struct {
	// Alpha is the highest, if it falls.
	Alpha, Gamma float64
	reading
	form form
	// third is ε times γ in an expected rule, and what a loose one adds to the −1 of old.
	third float64
	// weights are α times 1, γ and that.
	weights [3]float64
}

// Initial returns the value that the table began with, or 0 if that is no one number.
func (r Rule) Initial() float64 {
	if math.IsNaN(r.initial) {
		return 0
	}
	return r.initial
}

func (r Rule) mixes() bool { return r.form == expected || r.form == fallingEpsilon }

func (r Rule) inRange() bool { return r.Alpha > 0 && r.Alpha <= 1 && r.Gamma > 0 && r.Gamma <= 1 }

// Agent returns our name for the rule, or "" if it has none.
func (r Rule) Agent() string {
	switch {
	case r.kept || r.late || r.anew || r.lost || r.next >= worst || r.form == loose || !r.inRange():
		return ""
	case r.mixes():
		return "expected-sarsa"
	case r.next == chosen:
		return "sarsa"
	default:
		return "q"
	}
}

// Title is its name in a sentence.
func (r Rule) Title() string {
	return cmp.Or(map[string]string{"q": "Q-learning", "sarsa": "SARSA", "expected-sarsa": "Expected SARSA"}[r.Agent()], "Its rule")
}

// Size returns α and γ as they stand before and inside the brackets. Where the reward has
// no weight, or a wrong sign, that takes α from the old value.
func (r Rule) Size() (alpha, gamma float64) {
	if alpha = math.Abs(r.Alpha); alpha == 0 {
		alpha = cmp.Or(math.Abs(r.weights[2]), math.Abs(r.weights[1]))
		return alpha, rounded(math.Abs(r.weights[1]/alpha), 6)
	}
	return alpha, math.Abs(r.Gamma)
}

// sum writes what α multiplies, with some words for γ, the next value and the old one.
func (r Rule) sum(times, gamma, next, old string) (text string) {
	alpha, size := r.Size()
	weights := [3]float64{r.Alpha / alpha, cmp.Or(r.weights[1], r.Alpha*r.Gamma) / alpha, -r.Alpha / alpha}
	if r.form == loose {
		weights[2] += r.weights[2] / alpha
	}
	for i, name := range []string{"r", next, old} {
		weight := rounded(math.Abs(weights[i]), 6)
		switch {
		case weight < 1e-6:
			continue
		case i == 1 && size != 1:
			name = gamma + times + name
		case weight != 1:
			name = words.Setting(weight) + times + name
		}
		text += map[bool]string{false: " + ", true: " - "}[weights[i] < 0] + name
	}
	return strings.TrimSpace(strings.TrimPrefix(text, " + "))
}

// Term writes the rule for the agent custom, or is "" if that cannot be done.
func (r Rule) Term() string {
	next := map[next]string{best: "best", allowed: "best", chosen: "chosen", worst: "worst", same: "same", floored: "max(0, best)"}[r.next]
	if r.mixes() {
		next = "mean"
	}
	if next == "" || r.kept || r.late || r.anew {
		return ""
	} else if r.lost {
		return "(1 - done)*(" + r.sum("*", "gamma", next, "old") + ")"
	}
	return r.sum("*", "gamma", next, "old")
}

// String writes it as a program would.
func (r Rule) String() string {
	next := [...]string{
		"max Q[next_state]", "max Q[next_state, allowed]", "Q[next_state, next_action]", "min Q[next_state]", "Q[next_state, action]",
		"max Q[state]", "argmax Q[next_state]", "max(0, max Q[next_state])", "sum Q[next_state]",
	}[r.next]
	if r.mixes() {
		next = "ε-greedy mean Q[next_state]"
	}
	alpha, gamma := r.Size()
	rate := words.Setting(alpha)
	if r.form == fallingAlpha {
		rate = "(α, falling from " + rate + ")"
	}
	text := "Q += " + rate + " × (" + strings.ReplaceAll(r.sum(" × ", words.Setting(gamma), next, "Q[state, action]"), "- ", "− ") + ")"
	for remark, holds := range map[string]bool{"also after the game's end": r.kept, "with the r of the move before": r.late, "on a new table each game": r.anew, "but not on a game's last move": r.lost} {
		if holds {
			text += ", " + remark
		}
	}
	return text
}

// checkRule reads the rule, and names what is wrong with it.
func (r *Replay) checkRule() {
	a := r.search()
	alpha, gamma := a.Size()
	if !(alpha > 0 && alpha <= 1) {
		alpha = 0.1
	}
	if !(gamma > 0 && gamma <= 1) {
		gamma = r.usualGamma()
	}
	r.Right = Rule{Alpha: *cmp.Or(r.stated.Alpha, &alpha), Gamma: *cmp.Or(r.stated.Gamma, &gamma), reading: reading{initial: a.initial}}
	if a.lasts < len(r.Moves) {
		r.blameNoRule(a)
		return
	}
	if paid := r.firstPaid(); a.weights == [3]float64{} && a.form < fallingAlpha && paid >= 0 {
		r.fault(paid, NoUpdate, noUpdateText)
		return
	}
	if a.weights == [3]float64{} && a.form < fallingAlpha || !a.settled && (a.Agent() != "" || a.form == plain && a.reading == r.Right.reading && a.weights[1] == 0) {
		if !r.breaksStated(a.Rule) {
			r.Verdict = Unclear
			r.note("No reward has spread from one entry to another yet. Explore more, break ties at random (argmax always takes the first), or play more games.")
			return
		}
		a.Gamma = cmp.Or(a.Gamma, r.Right.Gamma)
	}
	r.Rule = &a.Rule
	if id, text := r.mistake(r.Rule); id != "" {
		if id == NoGamma && r.stated.Gamma == nil {
			r.Right.Gamma = r.usualGamma()
		}
		r.fail(id, text)
		r.findParting()
	}
}

// breaksStated reports whether a trace too short to give its own α and γ leaves the stated ones.
func (r *Replay) breaksStated(rule Rule) bool {
	return r.stated.Alpha != nil && r.stated.Gamma != nil && slices.ContainsFunc(r.updates(rule.reading, len(r.Moves)), func(u update) bool {
		return !rule.mixes() && math.Abs(u.change-r.Right.Alpha*(u.reward+r.Right.Gamma*u.next-u.old)) > u.slack/2
	})
}

func (r *Replay) usualGamma() float64 {
	if r.worlds == nil {
		return 0.99
	}
	return min(0.99, rounded(training.DefaultGamma(r.worlds[0].Rules), 2))
}

func (r *Replay) blameNoRule(a attempt) {
	// Planning and traces change many entries for each move.
	if r.others > 0.5 {
		r.Verdict = Unclear
		r.note("Only rules that make one update a move can be read.")
		return
	}
	if !slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Q != math.Trunc(m.Q) }) {
		r.fault(a.lasts, Integers, "Every value is a whole number, so each update is rounded away."+floatsFix)
		return
	}
	r.fault(a.lasts, NoRule, "No one rule explains its updates, and this is the first that breaks the pattern. Look for an if round the update, a value that is clipped or rounded, a variable left from an earlier move, or a second run with other settings. Planning, and rules of several steps or two tables, are not recognised.")
	if a.Agent() != "" && a.settled {
		r.Right = a.Rule
		r.findParting()
	}
}

// findParting finds the first move where the trace leaves the Right rule.
func (r *Replay) findParting() {
	how := r.Right
	if r.Rule != nil && r.Rule.next < worst {
		how.next = r.Rule.next
	}
	for _, u := range r.updates(how.reading, len(r.Moves)) {
		surprise := u.reward + how.Gamma*u.next - u.old
		if r.Rule != nil && r.Rule.form == fallingAlpha && u.change/surprise >= 0 && u.change/surprise <= how.Alpha*1.01 {
			continue // some α would give it
		}
		if !(math.Abs(u.change-how.Alpha*surprise) <= u.slack/2) {
			r.FirstWrong, r.RightQ = u.move+1, u.old+how.Alpha*surprise
			return
		}
	}
}

// mistake names what is wrong with a rule that fits, and notes what is only unusual.
func (r *Replay) mistake(rule *Rule) (id, text string) {
	const takeBest = " Count on the next state's best value: Q[next_state].max()."
	if rule.form == loose {
		r.unscale(rule)
	}
	switch {
	case rule.kept:
		return TerminalKept, "The γ term is kept after the game has ended. When terminated is true, the target is the reward alone."
	case rule.lost:
		return LastMoveLost, lastMoveText
	case rule.anew:
		return TableAnew, anewText
	case rule.late:
		return WrongReward, "Each update uses the reward of the move before. Use the one that this step returned."
	case rule.next == same:
		return SameAction, "It counts on the next state's value for the same action." + takeBest
	case rule.next < worst && rule.weights[1] != 0 && rule.weights[0] == rule.weights[2]:
		return NoMinusOld, "There is no “− old Q”. Add α × (target − old Q), not α × target."
	case rule.next >= worst, rule.mixes() && rule.form == expected && math.Abs(rule.third-rule.Gamma) < 1e-6, rule.form != loose && rule.Gamma == 0:
		return WrongNext, "It counts on the wrong next value." + takeBest
	case rule.Agent() == "":
		return WrongArithmetic, "A sign, a bracket or a factor is out of place. α is above 0 and at most 1, and so is γ, which multiplies only the next value."
	}
	return r.unlikeStated(rule)
}

// unscale takes a rule whose only oddity is the reward's weight for one with rewards of its
// own, unless a misplaced bracket gives that weight.
func (r *Replay) unscale(rule *Rule) {
	alpha := rounded(rule.weights[0]-rule.weights[2], 5)
	plain := Rule{Alpha: alpha, Gamma: rounded(rule.weights[1]/alpha, 5), reading: rule.reading, form: ownRewards}
	scale := rounded(rule.Alpha/alpha, 4)
	slips := []float64{1 / alpha, alpha, plain.Gamma, 1 / plain.Gamma, alpha / (1 - alpha), 1 - alpha}
	switch {
	case plain.Agent() == "" || scale <= 0 || plain.Gamma == 1:
	case !slices.ContainsFunc(slips, func(x float64) bool { return math.Abs(x/scale-1) < 1e-3 }):
		*rule = plain
	case r.watched && (scale == 10 || scale == 100 || scale == 0.1 || scale == 0.01):
		*rule, r.Verdict = plain, Unclear
		r.note("Each reward counts " + words.Setting(scale) + " times over. That is sound if you scale rewards so. If you do not, a bracket is out of place: α multiplies r + γ × next − old, once.")
	}
}

func (r *Replay) unlikeStated(rule *Rule) (id, text string) {
	differs := func(stated *float64, fitted float64) bool {
		return stated != nil && math.Abs(*stated-fitted) > 0.002*max(*stated, 0.05)
	}
	steady := rule.form != fallingAlpha
	switch costless := !slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Reward < 0 && !m.Terminated }); {
	case rule.Gamma == 1 && differs(r.stated.Gamma, 1):
		return NoGamma, "γ is left out. Multiply the next state's value by γ."
	case rule.Gamma == 1 && r.stated.Gamma == nil && costless && rule.form != ownRewards && r.worlds != nil && r.worlds[0].Deterministic():
		return NoGamma, "γ is left out, or is 1. No move costs anything here, so walking in circles will look as good as winning. Multiply the next state's value by a γ below 1."
	case differs(r.stated.Gamma, rule.Gamma):
		return OtherGamma, fmt.Sprintf("Its γ is %s, not %s.", words.Setting(rule.Gamma), words.Setting(*r.stated.Gamma))
	case steady && differs(r.stated.Alpha, rule.Alpha) && !differs(r.stated.Alpha, 1-rule.Alpha):
		return AlphaSwapped, "α and 1 − α are swapped. The old value keeps 1 − α, and the target gets α."
	case steady && differs(r.stated.Alpha, rule.Alpha):
		return OtherAlpha, fmt.Sprintf("Its α is %s, not %s.", words.Setting(rule.Alpha), words.Setting(*r.stated.Alpha))
	}
	for _, n := range []struct {
		holds bool
		text  string
	}{
		{rule.Gamma == 1 && r.stated.Gamma == nil, "Its γ is 1. If you meant a discount, it has been left out."},
		{rule.Gamma < 0.5, "Its γ is so low that a reward is all but forgotten a few moves earlier."},
		{rule.form == ownRewards, "It learns from rewards of its own, not those in the trace."},
		{rule.next == allowed, "It counts only on moves that do something, as an action mask allows."},
		{rule.Initial() != 0, "Its table began at " + words.Setting(rule.Initial()) + "."},
		{math.IsNaN(rule.initial), "Its table began with values that the trace does not give, so the first updates of each entry could not be checked."},
	} {
		if n.holds {
			r.note(n.text)
		}
	}
	return "", ""
}
