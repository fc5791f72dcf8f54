package coach

import (
	"fmt"

	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// Standing says in one sentence how a greedy policy's score compares with
// perfect play's.
func (t *Truth) Standing(score exact.Score) string {
	best := t.Score
	switch {
	case t.certain() && score.WinRate == 1 && score.Moves == best.Moves && score.Return == best.Return:
		return fmt.Sprintf("Without exploring it wins in %s: the best possible.", words.Plural(int(score.Moves), "move"))
	case t.certain():
		return fmt.Sprintf("Without exploring it %s; perfect play %s.", fate(score), fate(best))
	case movesCost(t.World):
		return fmt.Sprintf("Without exploring it wins %s and scores %s; perfect play wins %s and scores %s.",
			words.Percent(score.WinRate), words.Value(score.Return), words.Percent(best.WinRate), words.Value(best.Return))
	default:
		return fmt.Sprintf("Without exploring it wins %s; perfect play wins %s.", words.Percent(score.WinRate), words.Percent(best.WinRate))
	}
}

// Ceiling says in one sentence how well the level can be played.
func (t *Truth) Ceiling() string {
	if t.certain() {
		return fmt.Sprintf("Perfect play %s.", fate(t.Score))
	}
	return fmt.Sprintf("Perfect play wins %s of games, and a game takes %s moves on average.",
		words.Percent(t.Score.WinRate), words.Count(int(t.Score.Moves+0.5)))
}

func fate(score exact.Score) string {
	switch {
	case score.WinRate == 1:
		return "wins in " + words.Plural(int(score.Moves), "move")
	case score.EndRate == 1:
		return "falls in after " + words.Plural(int(score.Moves), "move")
	default:
		return "never finishes"
	}
}
