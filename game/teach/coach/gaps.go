package coach

import (
	"iter"
	"math"

	"github.com/qmaze/qmaze/learner"
)

// gaps yields how far each of a table's values is from the true one, over the states that
// some game makes a move from.
func (t *TrueValues) gaps(q *learner.Table) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for _, state := range t.World.Reachable() {
			for action := range q.Actions() {
				if t.World.Legal(state, action) && !yield(q.At(state, action)-t.Q.At(state, action)) {
					return
				}
			}
		}
	}
}

// Distance is the mean size of the gaps between a table's values and the true ones.
func (t *TrueValues) Distance(q *learner.Table) float64 {
	sum, entries := 0.0, 0.0
	for gap := range t.gaps(q) {
		sum, entries = sum+math.Abs(gap), entries+1
	}
	return sum / entries
}

// RMS is the root of their mean square.
func (t *TrueValues) RMS(q *learner.Table) float64 {
	sum, entries := 0.0, 0.0
	for gap := range t.gaps(q) {
		sum, entries = sum+gap*gap, entries+1
	}
	return math.Sqrt(sum / entries)
}

// BestShare is the share of best moves among those made between two counts of a bot's
// visits. A state in which every move is a best one offers no choice, and is left out.
func (t *TrueValues) BestShare(before, after []int) float64 {
	best, all, actions := 0, 0, t.Q.Actions()
	for _, state := range t.World.Reachable() {
		good, made, choice := 0, 0, false
		for action := range actions {
			tries := after[state*actions+action] - before[state*actions+action]
			if made += tries; t.Optimal(state, action) {
				good += tries
			} else {
				choice = choice || t.World.Legal(state, action)
			}
		}
		if choice {
			best, all = best+good, all+made
		}
	}
	if all == 0 {
		return 1
	}
	return float64(best) / float64(all)
}
