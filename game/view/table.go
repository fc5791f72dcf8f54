package view

import (
	"math"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

// This file answers what a View, or a panel beside it, asks of the table in a Moment.

// Visits returns how many moves have been made from a state.
func (m *Moment) Visits(state int) int {
	if m.Table == nil || m.Table.Visits == nil {
		return 0
	}
	actions := m.Table.Q.Actions()
	sum := 0
	for _, visits := range m.Table.Visits[state*actions:][:actions] {
		sum += visits
	}
	return sum
}

// Worth returns a state's value: the true one under that overlay, which is not known until the
// level has been solved, and otherwise the table's, which is not known while it is blank.
func (m *Moment) Worth(state int) (value float64, known bool) {
	switch {
	case m.Plan != nil:
		return m.Plan.V[state], true
	case m.Table == nil:
		return 0, false
	case m.Overlay != TrueValues:
		return m.Table.Q.Max(state), !m.blankState(state)
	case m.Truth != nil:
		return m.Truth.Q.Max(state), true
	default:
		return 0, false
	}
}

// Favours reports whether a move is one of the table's best. Where all tie, none is.
func (m *Moment) Favours(state, action int) bool {
	if m.Table == nil {
		return false
	}
	q := m.Table.Q
	return q.At(state, action) == q.Max(state) && q.Prefers(state)
}

// Predicts reports whether the values are those of a policy that is given, such as random
// play. They then imply no choice of move.
func (m *Moment) Predicts() bool {
	if m.Plan != nil {
		return m.Plan.Method == exact.PolicyEvaluation
	}
	return m.Kind.Predicts
}

// roundOff is the share of a value by which rounding alone may set two equal moves apart.
const roundOff = 1e-12

// HasArrow reports whether the overlay marks a move as a best one.
func (m *Moment) HasArrow(state, action int) bool {
	switch {
	case m.Predicts():
		return false
	case m.Plan != nil:
		return m.Plan.Chooses(state, action)
	case m.Table == nil:
		return false
	case m.Overlay == TrueValues:
		return m.Truth != nil && m.Truth.Optimal(state, action)
	}
	return m.prefers(state, action)
}

// isBest reports whether a move is one of a table's best, but for rounding. Where all tie, none is.
func isBest(q *learner.Table, state, action int) bool {
	best := q.Max(state)
	return best-q.At(state, action) <= roundOff*math.Abs(best) && q.Prefers(state)
}

// ChoosesWorse reports whether the table has a choice in a state, and a better one exists.
func (m *Moment) ChoosesWorse(state int) bool {
	if m.Table == nil || m.Truth == nil || m.Plan != nil || m.Predicts() {
		return false
	}
	q := m.Table.Q
	return m.prefers(state, q.Best(state)) && !m.Truth.Optimal(state, q.Best(state))
}
