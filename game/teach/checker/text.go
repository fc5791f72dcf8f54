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
	return strings.NewReplacer("-Inf", "−infinity", "e-", "e-", "-", "−").Replace(strconv.FormatFloat(x, 'g', digits, 64))
}

// GammaLine says which γ the values fit.
func (r *Report) GammaLine() string {
	switch {
	case r.Fit == nil:
		return "Its values fit no γ."
	case r.Fit.Settled:
		return "Its values fit γ = " + words.Setting(r.Fit.Gamma) + "."
	default:
		return "Its values are nearest to γ = " + words.Setting(r.Fit.Gamma) + ", but have not settled, so that is only an estimate."
	}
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
	return r.Standing(*r.Score)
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
	return fmt.Sprintf("S%s: %s%s, not %s, costs %s", strings.TrimPrefix(r.World.StateLabel(c.State), "s"), names[c.Chosen], tie, names[c.Best], number(c.Cost, 3))
}

// NoFindings is what to say of a table that has none.
const NoFindings = "It shows none of the usual mistakes."
