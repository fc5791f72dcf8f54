package checker

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/internal/say"
)

// This file words the Report on a Q-table, for the author of the program that made it. The
// "true values" are Q*. "Perfect play" is the best mean return within the step limit.

// Summary says in a sentence or two how the table stands.
func (r *Report) Summary() string {
	switch r.Verdict {
	case Pass: // its greedy policy's mean return, or its win rate, is at least 95% of theirs
		return "It plays as well as the true values, to within 5%."
	case Fail:
		if r.playsWell() {
			return "It happens to play well, but holds what no correct rule gives."
		}
		return "It plays badly, and holds what no correct rule gives."
	case Unclear: // the advice is for the Python package, whose Watch records a program's updates
		return "It plays worse than the true values. " +
			"A table cannot tell a bug from too little training, but its updates can. " +
			"Put env = qmaze.Watch(env, Q) before your loop, and env.report() after it."
	default:
		return ""
	}
}

// ScoreLine compares the table's greedy policy with perfect play.
func (r *Report) ScoreLine() string {
	if r.Score == nil {
		return "Its exact score would take too long to work out."
	}
	return say.InEnglish(func() string { return r.StandingText(*r.Score) })
}

// GammaLine says at which γ, if any, the values meet the Bellman equation.
func (r *Report) GammaLine() string {
	if r.SettledGamma == nil {
		return "Its values have not settled at any one γ."
	}
	return "Its values fit γ = " + english.Setting(*r.SettledGamma) + "."
}

// ErrorLine says where the table is furthest from the true values.
func (r *Report) ErrorLine() string {
	if r.True == nil {
		return "The true values are not known: " + r.TrueErr.Error() + "."
	}
	if r.MaxError == nil {
		return "Its largest error cannot be given, as not every value is a finite number."
	}
	gamma := english.Setting(r.Gamma)
	const (
		digits         = 4
		tooSmallToShow = 0.0001 // in values that are printed to so many digits
	)
	if *r.MaxError < tooSmallToShow {
		return "At γ = " + gamma + ", every value is within 0.0001 of the true one."
	}
	entry := entryName(r.World.Description, r.ErrorState, r.ErrorAction)
	value := r.Q.At(r.ErrorState, r.ErrorAction)
	trueValue := r.True.Q.At(r.ErrorState, r.ErrorAction)
	return fmt.Sprintf("Its largest error at γ = %s is %s: %s holds %s, and is worth %s.",
		gamma, formatNumber(*r.MaxError, digits), entry, formatNumber(value, digits), formatNumber(trueValue, digits))
}

// WrongLine counts the wrong choices: the states whose greedy action is not optimal. It
// makes sense only if the true values are known.
func (r *Report) WrongLine() string {
	text := ""
	if r.loopsForFree() {
		text = "It walks in a loop for ever, which at γ = 1 ties with progress, and so is not counted here. "
	}
	states := english.Plural(len(r.World.Reachable()), "state")
	if len(r.Wrong) == 0 {
		return text + "It chooses a best move in all " + states + "."
	}
	return text + fmt.Sprintf("It chooses wrongly in %s of %s. The costliest first:", english.Count(len(r.Wrong)), states)
}

// loopsForFree reports whether the greedy policy never finishes, yet loses no true value
// by that, because there is no discount and steps cost nothing.
func (r *Report) loopsForFree() bool {
	// On an Endless level there need be no goal, so never to finish is no fault.
	neverFinishes := r.Score != nil && r.Score.EndRate == 0 && !r.World.Endless
	return neverFinishes && r.Gamma == 1 && r.World.Rewards.Step == 0
}

// ChoiceLine describes one wrong choice.
func (r *Report) ChoiceLine(choice Choice) string {
	names := r.World.ActionNames()
	chosen := names[choice.Chosen]
	if !r.Q.Prefers(choice.State) {
		chosen += " (all tie)"
	}
	// The label is "state 5 (1, 1)", which needs a capital here.
	state := "S" + strings.TrimPrefix(r.World.StateLabel(choice.State), "s")
	const digits = 3
	return fmt.Sprintf("%s: it chooses %s where %s is best, which costs %s",
		state, chosen, names[choice.Best], formatNumber(choice.Cost, digits))
}
