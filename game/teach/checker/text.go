package checker

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// EntryName gives both a state's number, which is in the author's code, and its cell.
func EntryName(view world.View, state, action int) string {
	return view.ActionNames()[action] + " in " + view.StateLabel(state)
}

func number(x float64, digits int) string {
	if math.IsInf(x, 1) {
		return "infinity"
	}
	return strings.NewReplacer("NaN", "nan", "-Inf", "−infinity", "e-", "e-", "-", "−").Replace(strconv.FormatFloat(x, 'g', digits, 64))
}

// GammaLine says which γ the values fit.
func (r *Report) GammaLine() string {
	if r.Fit == nil {
		return "Its values have not settled at any one γ."
	}
	return "Its values fit γ = " + words.Setting(*r.Fit) + "."
}

// ErrorLine says where the table is furthest from the true values.
func (r *Report) ErrorLine() string {
	if r.True == nil {
		return "The true values are not known: " + r.TrueErr.Error() + "."
	}
	if r.MaxError == nil {
		return "Its largest error has no limit."
	}
	state, action := r.ErrorState, r.ErrorAction
	if *r.MaxError < 1e-4 { // too little for the two numbers to show
		return "At γ = " + words.Setting(r.Gamma) + ", every value is within 0.0001 of the true one."
	}
	return fmt.Sprintf("Its largest error at γ = %s is %s: %s holds %s, and is worth %s.", words.Setting(r.Gamma), number(*r.MaxError, 4),
		EntryName(r.World.View, state, action), number(r.Q.At(state, action), 4), number(r.True.Q.At(state, action), 4))
}

// ScoreLine sets the table's play against perfect play.
func (r *Report) ScoreLine() string {
	if r.Score == nil {
		return "Its exact score would take too long to work out."
	}
	return r.StandingText(*r.Score)
}

// WrongLine counts the wrong choices. It needs the true values.
func (r *Report) WrongLine() string {
	states := words.Plural(len(r.World.Reachable()), "state")
	loop := ""
	if r.Gamma == 1 && r.Score != nil && r.Score.EndRate == 0 && r.World.Rewards.Step == 0 && !r.World.Endless {
		loop = "It walks in a loop for ever, which at γ = 1 ties with progress, and so is not counted here. "
	}
	if len(r.Wrong) == 0 {
		return loop + "It chooses a best move in all " + states + "."
	}
	return loop + fmt.Sprintf("It chooses wrongly in %s of %s. The costliest first:", words.Count(len(r.Wrong)), states)
}

// ChoiceLine describes one of them.
func (r *Report) ChoiceLine(c Choice) string {
	names, tie := r.World.ActionNames(), ""
	if !r.Q.Prefers(c.State) {
		tie = " (all tie)"
	}
	return fmt.Sprintf("S%s: it chooses %s%s where %s is best, which costs %s", strings.TrimPrefix(r.World.StateLabel(c.State), "s"), names[c.Chosen], tie, names[c.Best], number(c.Cost, 3))
}

// Summary says in a sentence how the table stands.
func (r *Report) Summary() string {
	return map[Verdict]string{
		Pass: "It plays as well as the true values, to within 5%.", Fail: "It plays badly, and holds what no correct rule gives.", Unclear: "It plays worse than the true values. " + HowToTell,
	}[r.Verdict]
}

// RuleLines gives the rule that was read, each under a name, with the right one if it is wrong.
func (r *Replay) RuleLines() [][2]string {
	switch {
	case r.Rule == nil:
		return nil
	case math.IsNaN(r.RightQ):
		return [][2]string{{"yours", r.Rule.String()}}
	default:
		return [][2]string{{"yours", r.Rule.String()}, {"Q-learning", r.Right.String()}}
	}
}
