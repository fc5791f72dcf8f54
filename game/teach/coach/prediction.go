package coach

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// FindRandomValues is FindTrueValues for a rule that predicts. Each legal move holds what
// its state is worth to random play, and there is no Score.
func FindRandomValues(w *world.World, gamma float64, pause exact.Pause) (*TrueValues, error) {
	v, err := exact.RandomValues(w, gamma, pause)
	if err != nil {
		return nil, err
	}
	q := TableOfValues(w, v)
	return &TrueValues{Solution: &exact.Solution{Q: q, Policy: q.Greedy()}, World: w, Gamma: gamma, Lowest: min(0, slices.Min(v)), Highest: max(0, slices.Max(v))}, nil
}

// TableOfValues gives each legal move its state's value, as a rule that predicts does.
func TableOfValues(w *world.World, v []float64) *learner.Table {
	states, actions := w.Size()
	q := learner.NewTable(states, actions, math.Inf(-1))
	for entry := range states * actions {
		if state, action := entry/actions, entry%actions; w.Legal(state, action) {
			q.Set(state, action, v[state])
		}
	}
	return q
}

// PredictionText is Standing for a rule that predicts.
func (y *Yardsticks) PredictionText(q *learner.Table) string {
	switch {
	case y.TrueErr != nil:
		return "What random play is worth is not known: " + y.TrueErr.Error() + "."
	case y.True == nil:
		return "Working out what random play is worth…"
	default:
		return "Its RMS error is " + words.Number(y.True.RMS(q)) + ", against what each state is worth to random play."
	}
}
