package coach

import (
	"math"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// A bot that predicts does not try to play well. It plays at random, and learns what each
// state is worth to such play (Sutton & Barto, section 6.1).

// FindRandomValues returns the values that a bot that predicts is heading for. Each legal
// move holds what its state is worth to random play. The result's Score is left at zero, as
// such a bot is not judged by its play.
func FindRandomValues(w *world.World, gamma float64, pause exact.Pause) (*TrueValues, error) {
	values, err := exact.RandomValues(w, gamma, pause)
	if err != nil {
		return nil, err
	}
	q := TableOfValues(w, values)
	return newTrueValues(w, gamma, &exact.Solution{Q: q, Policy: q.Greedy()}), nil
}

// TableOfValues gives each legal move its state's value, which is how a bot that predicts
// keeps its table.
func TableOfValues(w *world.World, values []float64) *learner.Table {
	states, actions := w.Size()
	q := learner.NewTable(states, actions, math.Inf(-1)) // −Inf is left on the illegal moves
	for state := range states {
		for action := range actions {
			if w.Legal(state, action) {
				q.Set(state, action, values[state])
			}
		}
	}
	return q
}

// PredictionText says, in a sentence, how far the table of a bot that predicts is from
// the truth.
func (y *Yardsticks) PredictionText(q *learner.Table) string {
	switch {
	case !y.World.HasModel():
		return say.Text("This world has no true values to compare with.")
	case y.TrueErr != nil:
		return say.Text("What random play is worth is not known: %s.", say.Known(y.TrueErr.Error()))
	case y.True == nil:
		return say.Text("Working out what random play is worth…")
	default:
		return say.Text("Its RMS error is %s, against what each state is worth to random play.", words.Number(words.Rounded(y.True.RMS(q))))
	}
}
