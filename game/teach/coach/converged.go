package coach

import (
	"math"

	"github.com/qmaze/qmaze/game/training"
)

// convergedWithin is how near a value must be to the true one, as a share of the true one.
// It matches the six digits that the terminal prints.
const convergedWithin = 1e-6

// Converged reports whether a run is known to have nothing left to learn about its best
// moves. Its table must have stopped changing, and that alone proves little: a better path
// may lie behind moves that it seldom makes. So from every start, its greedy policy must
// also take only optimal actions, and value them truly.
func (y *Yardsticks) Converged(run *training.Run) bool {
	if y.True == nil || y.Predicts || !run.Quiet() {
		return false // Q* is not known, the bot only evaluates random play, or its values still change
	}
	// A run is Quiet only in a world that leaves no move to chance, so each start has just one path.
	q := run.Mind.Q
	checked := make([]bool, q.States())
	for _, state := range y.World.Starts() {
		for !checked[state] { // until the path loops, or joins one from an earlier start
			checked[state] = true
			action := q.Best(state)
			if !y.True.Optimal(state, action) || !nearlyEqual(q.Max(state), y.True.Q.Max(state)) {
				return false
			}
			outcome := IntendedOutcome(y.World, state, action)
			if outcome.Terminated {
				break
			}
			state = outcome.Next
		}
	}
	return true
}

func nearlyEqual(value, truth float64) bool {
	return math.Abs(value-truth) <= convergedWithin*math.Abs(truth)
}
