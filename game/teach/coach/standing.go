package coach

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// StandingText says in one sentence how a greedy policy's score compares with
// perfect play's.
func (y *Yardsticks) StandingText(score exact.Score) string {
	own := "Without exploring it " + ScoreText(y.World, score)
	switch {
	case y.PerfectErr != nil:
		return own + "; perfect play is not known."
	case y.Perfect == nil:
		return own + "."
	case y.World.Deterministic() && (score.WinRate == 1 || y.World.Endless) && score.Compare(y.Perfect.Score) == 0:
		return own + ": the best possible."
	default:
		return fmt.Sprintf("%s; perfect play %s.", own, ScoreText(y.World, y.Perfect.Score))
	}
}

// PerfectPlayText says in one sentence how well the level can be played.
func (y *Yardsticks) PerfectPlayText() string {
	switch {
	case y.PerfectErr != nil:
		return "Perfect play is not known: " + y.PerfectErr.Error() + "."
	case y.Perfect == nil:
		return "Working out perfect play…"
	case y.World.Deterministic() || y.World.Endless || y.Perfect.Steps == 0:
		return "Perfect play " + ScoreText(y.World, y.Perfect.Score) + "."
	default:
		return fmt.Sprintf("Perfect play %s, and a game takes %s on average.", ScoreText(y.World, y.Perfect.Score), meanMoves(y.Perfect.Steps))
	}
}

// ScoreText words a score as what its player does: "wins in 7 moves", "wins 74%",
// or on an endless level only "scores 98.0".
func ScoreText(w *world.World, score exact.Score) string {
	if w.Endless {
		return "scores " + words.Value(score.Return)
	}
	text := "wins " + words.Percent(score.WinRate)
	switch moves := words.Plural(int(score.Steps+0.5), "move"); {
	case !w.Deterministic():
	case score.WinRate == 1 && !paysOnTheWay(w):
		return "wins in " + moves // which says what it scores
	case score.WinRate == 1:
		text = "wins in " + moves
	case score.EndRate == 1 && !w.HasMap():
		text = "loses after " + moves
	case score.EndRate == 1:
		text = "falls in after " + moves
	default:
		text = "never finishes"
	}
	if ByScore(w) {
		text += " and scores " + words.Value(score.Return)
	}
	return text
}

// meanMoves keeps a decimal place where a whole number would mislead.
func meanMoves(moves float64) string {
	if moves < 10 && math.Abs(moves-math.Round(moves)) >= 0.05 {
		return words.Fixed(moves, 1) + " moves"
	}
	return words.Plural(int(moves+0.5), "move")
}
