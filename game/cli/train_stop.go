//go:build !js

package cli

import (
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/english"
)

// stopReason is why `game train` stopped training.
type stopReason struct {
	// code is the value of "ended" in the JSON.
	code string
	// remark ends the summary's line "Trained …". It may be empty.
	remark string
}

// whyStopped decides what train says about why it stopped.
//
// A run stops early once its values have stood still for a long time. That does not prove
// that they always will, so it is called converged only if the true values, which are among the
// yardsticks, bear it out. Otherwise it is only "quiet". The remarks say "game" for episode.
func (t *trainer) whyStopped(yardsticks *coach.Yardsticks) stopReason {
	flags := t.flags
	run := t.run
	// A plan's Episodes is 0 if it states no length.
	hasLength := flags.Episodes != nil || flags.Moves != nil || run.Plan().Episodes > 0
	mayStopEarly := flags.UntilConverged || !hasLength
	stoppedEarly := mayStopEarly && run.Settled()
	stoodStill := "no value changed by over a billionth in its last " + english.Plural(run.QuietEpisodes(), "game")

	switch {
	case t.report.interrupted:
		return stopReason{code: "interrupted", remark: "; interrupted"}
	case run.Mind.RanAway: // a user's own update rule made the values grow without limit
		return stopReason{code: "ran_away", remark: "; stopped: its values ran away"}
	case stoppedEarly && yardsticks.Converged(run):
		return stopReason{code: "converged", remark: "; converged: its values stand still, and those of its best moves are true"}
	case stoppedEarly:
		return stopReason{code: "quiet", remark: "; stopped: " + stoodStill + ", though more games might change some"}
	case flags.UntilConverged && run.QuietEpisodes() >= training.MinQuietEpisodes:
		// Standing still was not enough to stop it. A rare outcome may be yet to come, say, or the
		// bot may have found nothing to learn from.
		return stopReason{code: "cap", remark: "; it stopped at the cap of " + t.capInWords() + ", and " + stoodStill}
	case flags.UntilConverged:
		return stopReason{code: "cap", remark: "; not converged: it stopped at the cap of " + t.capInWords()}
	default: // it trained for as long as was planned
		return stopReason{code: "length"}
	}
}

// capInWords returns the length at which --until-converged gives up, such as "50 games".
func (t *trainer) capInWords() string {
	switch {
	case t.flags.Episodes != nil:
		return english.Plural(*t.flags.Episodes, "game")
	case t.flags.Moves != nil:
		return english.Plural(*t.flags.Moves, "move")
	default:
		return english.Plural(t.stepBudget, "move") + ", once that game had ended"
	}
}
