package coach

import (
	"math"
	"sync"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// TrueValues is Q*, the optimal action values, at one γ and with no step limit. It is what a
// bot's table should converge to.
type TrueValues struct {
	*exact.Solution
	World *world.World
	Gamma float64
	// Score is how their greedy policy does, within the step limit.
	Score exact.Score
	// Lowest is the lowest finite value, but at most 0.
	Lowest float64
	// Highest is the highest finite value, but at least 0.
	Highest float64

	// measuredEntries returns the state-action pairs on which a bot's table is compared with
	// these values. It works the list out at its first call.
	measuredEntries func() []measuredEntry
}

// FindTrueValues solves a world. pause, which may be nil, lets the caller suspend or stop
// the work.
func FindTrueValues(w *world.World, gamma float64, pause exact.Pause) (*TrueValues, error) {
	solution, err := exact.Solve(w, gamma, pause)
	if err != nil {
		return nil, err
	}
	t := newTrueValues(w, gamma, solution)
	t.Score, err = exact.Evaluate(w, solution.Policy, w.StepLimit(), pause)
	if err != nil {
		return nil, err
	}
	return t, nil
}

// newTrueValues fills in all but the Score.
func newTrueValues(w *world.World, gamma float64, solution *exact.Solution) *TrueValues {
	t := &TrueValues{Solution: solution, World: w, Gamma: gamma}
	t.measuredEntries = sync.OnceValue(t.findMeasuredEntries)
	for state := range t.Q.States() {
		for _, value := range t.Q.Row(state) {
			// A move that is not legal has −Inf, and one whose return has no limit has NaN.
			if !math.IsInf(value, 0) && !math.IsNaN(value) {
				t.Lowest = min(t.Lowest, value)
				t.Highest = max(t.Highest, value)
			}
		}
	}
	return t
}

// matches reports whether a score is as good as following the true values. It must be
// near theirs and, where nothing is left to chance, take no more steps to win.
func (t *TrueValues) matches(score exact.Score) bool {
	hasOneWinningPath := t.World.Deterministic() && !t.World.Endless && t.Score.WinRate == 1
	if hasOneWinningPath && score.Moves > t.Score.Moves {
		return false
	}
	return Near(t.World, score, t.Score)
}

// Learned reports whether a table, given the score of its greedy policy, plays about as well
// as the true values, and not just because the first of some tied moves happens to be right.
func (t *TrueValues) Learned(q *learner.Table, score exact.Score) bool {
	if !t.matches(score) {
		return false
	}
	route := FollowPolicy(t.World, t.World.Starts()[0], q.Best)
	for _, state := range route.States {
		if t.isRightByLuck(q, state) {
			return false
		}
	}
	return true
}

// isRightByLuck reports whether a table's first choice in a state is a best move, but is
// tied in the table with a move that is not.
func (t *TrueValues) isRightByLuck(q *learner.Table, state int) bool {
	if !t.Optimal(state, q.Best(state)) {
		return false
	}
	for action, value := range q.Row(state) {
		if value == q.Max(state) && !t.Optimal(state, action) {
			return true
		}
	}
	return false
}
