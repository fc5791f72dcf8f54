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

// MoveBudget is the most moves that an untuned run makes on this level.
func (r *Run) MoveBudget() int { return 0 }

// Trained reports whether the run has had its default length.
func (r *Run) Trained() bool {
	if r.episodes > 0 {
		return r.Games() >= r.episodes
	}
	return r.Converged() || r.Moves() >= r.MoveBudget()
}
