package training

import (
	"math"

	"github.com/qmaze/qmaze/learner"
)

// quietGames is how many games in a row must change no value for the table to
// count as converged.
const quietGames = 1000

// changed reports whether an update moved its value by more than a billionth.
// It is relative because far from a goal the values themselves are tiny.
func changed(u *learner.Update) bool { return math.Abs(u.New-u.Old) > 1e-9*math.Abs(u.New) }

// Converged reports whether the values have stopped changing. A table that has
// never changed because the bot has never won does not count.
func (r *Run) Converged() bool { return r.quiet >= quietGames && r.History.Wins > 0 }

// MoveBudget is the most moves that a run of unstated length makes.
func (r *Run) MoveBudget() int {
	cells := len(r.Level.Tiles)
	budget := min(cells*200_000, max(80_000_000, cells*20_000))
	if r.Kind.Plans {
		return budget / (1 + r.Mind.Settings.Planning/2) // each move takes that much longer
	}
	return budget
}

// schooling is how far a run of unstated length has come, from 0 to 1. It
// changes only between games.
func (r *Run) schooling() float64 {
	return min(1, float64(r.History.Moves+r.practice.Granted-r.since.Moves)/float64(r.MoveBudget()))
}

// cool holds a falling α up early in the run. Left to fall with visits alone,
// it would freeze the starting optimism into every safe loop, and the bot
// would walk those loops for ever.
//
// Practice sets α by its own stages, which end when it does.
func (r *Run) cool() {
	left := 1 - r.schooling()
	r.Mind.AlphaFloor = 0.25 * (left * left)
	if !r.Practising() {
		r.practice.Stage = 0
		r.Mind.DropPace()
	}
}

// Progress returns how much of its default length the run has had, from 0 to 1.
func (r *Run) Progress() float64 {
	switch {
	case r.episodes > 0:
		return min(1, float64(r.Games())/float64(r.episodes))
	case r.Converged():
		return 1
	default:
		return r.schooling()
	}
}

// Trained reports whether the run has had its default length.
func (r *Run) Trained() bool { return r.Progress() == 1 }
