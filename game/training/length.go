package training

import (
	"math"

	"github.com/qmaze/qmaze/learner"
)

// quietGames is how many games in a row must change no value for the table to
// count as converged.
const quietGames = 1000

// length is what decides when a run has trained enough.
type length struct {
	// episodes is the plan's.
	episodes int
	// quiet counts the games since a move last changed a value.
	quiet int
	// from is the move at which the level, or γ, last changed.
	from int
}

// watch notices an update that moved its value by more than a billionth. That is
// relative because far from a goal the values themselves are tiny.
func (l *length) watch(u *learner.Update) {
	if l.quiet > 0 && math.Abs(u.New-u.Old) > 1e-9*math.Abs(u.New) {
		l.quiet = 0
	}
}

// Converged reports whether the values have stopped changing. A table that has
// never changed because the bot has never won does not count.
func (r *Run) Converged() bool { return r.length.quiet >= quietGames && r.History.Wins > 0 }

// MoveBudget is the most moves that a run of unstated length makes: as many
// updates for each state as take a blink on a small level, up to a few seconds'
// worth. A replay counts as an update.
func (r *Run) MoveBudget() int {
	states := r.Mind.Q.States()
	updates := min(states*200_000, max(80_000_000, states*20_000))
	if r.Kind.Plans {
		return updates / (1 + r.Mind.Settings.Planning)
	}
	return updates
}

// Progress returns how much of its default length the run has had, from 0 to 1.
func (r *Run) Progress() float64 {
	switch {
	case r.length.episodes > 0:
		return min(1, float64(r.Games())/float64(r.length.episodes))
	case r.Converged():
		return 1
	default:
		return min(1, float64(r.Moves()-r.length.from)/float64(r.MoveBudget()))
	}
}

// Trained reports whether the run has had its default length.
func (r *Run) Trained() bool { return r.Progress() == 1 }

// Reached returns a condition for Train: that the bot has played so many games.
func (r *Run) Reached(games int) func() bool { return func() bool { return r.Games() >= games } }
