package learner

import (
	"errors"
	"math"
	"slices"
)

// path is the latest moves of one game, oldest first, and the state that they
// have led to.
type path struct {
	End   int    `json:"end"`
	Steps []step `json:"steps,omitempty"`
}

// step is Sₜ, Aₜ and Rₜ₊₁.
type step struct {
	State  int     `json:"state"`
	Action int     `json:"action"`
	Reward float64 `json:"reward"`
}

// add takes a move, and first forgets a game that the move does not follow from.
func (p *path) add(move *Move) {
	if move.First || move.State != p.End {
		p.Steps = p.Steps[:0]
	}
	p.End, p.Steps = move.Next, append(p.Steps, step{move.State, move.Action, move.Reward})
}

func checkPaths(games Episodes[path], q *Table) error {
	broken := func(s step) bool { return !q.has(s.State, s.Action) || math.Abs(s.Reward) > maxValue/1e10 }
	if slices.ContainsFunc(games.Own.Steps, broken) || slices.ContainsFunc(games.Guest.Steps, broken) {
		return errors.New("a game in progress holds a move that cannot have happened")
	}
	return nil
}

// Span is a run of moves that ends with the latest one.
type Span struct {
	// State and Action are those of its first move.
	State, Action int
	Moves         int
	// Rewards is R₁ + γ R₂ + γ² R₃ + …, and Discount is γ to the power of Moves.
	Rewards, Discount float64
}

// from returns the span that begins one step earlier.
func (g Span) from(s step, gamma float64) Span {
	return Span{s.State, s.Action, g.Moves + 1, s.Reward + float64(gamma*g.Rewards), gamma * g.Discount}
}
