package coach

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// This file puts scores into words for the player, who says game for episode and move for
// step. Perfect play is the best that any play can do within the step limit. An endless
// level needs no goal, and is judged by its return alone.

// StandingText says in one sentence how a greedy policy's score compares with
// perfect play's.
func (y *Yardsticks) StandingText(score exact.Score) string {
	text := "Without exploring it " + ScoreText(y.World, score)
	switch {
	case y.PerfectErr != nil:
		return text + "; perfect play is not known."
	case y.Perfect == nil:
		return text + "." // perfect play is still being worked out
	case y.isBestPossible(score):
		return text + ": the best possible."
	default:
		return fmt.Sprintf("%s; perfect play %s.", text, ScoreText(y.World, y.Perfect.Score))
	}
}

// isBestPossible reports whether a score is a success that equals perfect play's, on
// a level with no luck in it. Where luck plays a part, the player is always shown both scores.
func (y *Yardsticks) isBestPossible(score exact.Score) bool {
	succeeds := score.WinRate == 1 || y.World.Endless
	return y.World.Deterministic() && succeeds && score.Compare(y.Perfect.Score) == 0
}

// PerfectPlayText says in one sentence how well the level can be played.
func (y *Yardsticks) PerfectPlayText() string {
	if y.PerfectErr != nil {
		return "Perfect play is not known: " + y.PerfectErr.Error() + "."
	}
	if y.Perfect == nil {
		return "Working out perfect play…"
	}
	text := "Perfect play " + ScoreText(y.World, y.Perfect.Score)
	lengthVaries := !y.World.Deterministic() && !y.World.Endless
	lengthKnown := y.Perfect.Moves != 0 // it is left at 0 on a large slippery level, to save time
	if lengthVaries && lengthKnown {
		text += ", and a game takes " + meanStepsText(y.Perfect.Moves) + " on average"
	}
	return text + "."
}

// meanStepsText words a mean length of episode. A short one keeps a decimal place,
// unless that digit would be 0.
func meanStepsText(steps float64) string {
	nearlyWhole := math.Abs(steps-math.Round(steps)) < 0.05
	if steps < 10 && !nearlyWhole {
		return words.Fixed(steps, 1) + " moves"
	}
	return wholeStepsText(steps)
}

// wholeStepsText words a number of steps, to the nearest one: "7 moves".
func wholeStepsText(steps float64) string {
	return words.Plural(int(steps+0.5), "move")
}

// ScoreText words a score as what its player does: "wins in 7 moves", "wins 74%",
// or on an endless level only "scores 98.0".
func ScoreText(w *world.World, score exact.Score) string {
	returnText := "scores " + words.Value(score.Return)
	if w.Endless {
		return returnText
	}
	text := outcomeText(w, score)
	// Where a sure win pays nothing on the way, "wins in 7 moves" says it all.
	lengthTellsReturn := w.Deterministic() && score.WinRate == 1 && !paysOnTheWay(w)
	if JudgedByScore(w) && !lengthTellsReturn {
		text += " and " + returnText
	}
	return text
}

// outcomeText says how a policy's episodes end. With no luck they all end one way.
func outcomeText(w *world.World, score exact.Score) string {
	switch {
	case !w.Deterministic():
		return "wins " + words.Percent(score.WinRate)
	case score.WinRate == 1:
		return "wins in " + wholeStepsText(score.Moves)
	case score.EndRate == 1 && w.HasMap():
		return "falls in after " + wholeStepsText(score.Moves)
	case score.EndRate == 1:
		return "loses after " + wholeStepsText(score.Moves)
	default:
		return "never finishes"
	}
}
