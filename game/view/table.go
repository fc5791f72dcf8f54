package view

// This file answers what a View, or a panel beside it, asks of the table in a Moment.

// Visits returns how many moves have been made from a state.
func (m *Moment) Visits(state int) int {
	actions := m.Table.Q.Actions()
	sum := 0
	for _, visits := range m.Table.Visits[state*actions:][:actions] {
		sum += visits
	}
	return sum
}

// Worth returns a state's value: the true one under that overlay, which is not known until the
// level has been solved, and otherwise the table's.
func (m *Moment) Worth(state int) (value float64, known bool) {
	switch {
	case m.Plan != nil:
		return m.Plan.V[state], true
	case m.Overlay != TrueValues:
		return m.Table.Q.Max(state), true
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

// HasArrow reports whether the overlay marks a move as a best one.
func (m *Moment) HasArrow(state, action int) bool {
	if m.Plan != nil {
		return m.Plan.Chooses(state, action)
	}
	if m.Overlay == TrueValues {
		return m.Truth != nil && m.Truth.Optimal(state, action)
	}
	return m.Favours(state, action)
}

// ChoosesWorse reports whether the table has a choice in a state, and a better one exists.
func (m *Moment) ChoosesWorse(state int) bool {
	q := m.Table.Q
	return m.Truth != nil && q.Prefers(state) && !m.Truth.Optimal(state, q.Best(state))
}
