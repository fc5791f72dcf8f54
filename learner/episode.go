package learner

import (
	"errors"
	"math"
	"slices"
)

// Episodes holds what a rule recalls of an episode in progress. There are two of
// those, the agent's own and a guest's (see [Move].Guest), and they must never mix.
type Episodes[T any] struct {
	Own   T `json:"own"`
	Guest T `json:"guest"`
}

// Of returns what is recalled of the episode that a move belongs to.
func (e *Episodes[T]) Of(move *Move) *T {
	if move.Guest {
		return &e.Guest
	}
	return &e.Own
}

// trajectory is the steps of one episode that have yet to be learned from. Monte Carlo
// and n-step SARSA keep one, as they wait for later rewards before they value a step.
type trajectory struct {
	// End is the state that the latest step led to.
	End int `json:"end"`
	// Steps are in order of time.
	Steps []step `json:"steps,omitempty"`
}

// step is the textbook's Sₜ, Aₜ and Rₜ₊₁.
type step struct {
	State  int     `json:"state"`
	Action int     `json:"action"`
	Reward float64 `json:"reward"`
}

// addStep adds a move to the trajectory that it belongs to, and returns that trajectory. If the
// move does not follow from the one before, the earlier episode was given up. Its return is then
// unknown, so its waiting steps are dropped and teach nothing.
func (m *Mind) addStep(episodes *Episodes[trajectory], move *Move) *trajectory {
	episode := episodes.Of(move)
	if move.First || move.State != episode.End {
		episode.clear()
	}
	episode.Steps = append(episode.Steps, step{State: move.State, Action: move.Action, Reward: move.Reward})
	episode.End = move.Next
	m.recordWaiting(move, episode) // for the screen
	return episode
}

func (t *trajectory) clear() { t.Steps = t.Steps[:0] }

// checkTrajectories refuses steps from a file that do not fit the table.
func checkTrajectories(episodes Episodes[trajectory], q *Table) error {
	for _, s := range slices.Concat(episodes.Own.Steps, episodes.Guest.Steps) {
		if !q.has(s.State, s.Action) || math.Abs(s.Reward) > maxSavedReward {
			return errors.New("a game in progress holds a move that cannot have happened")
		}
	}
	return nil
}
