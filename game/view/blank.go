package view

// This file says which of a table's entries are left blank, as the bot has yet to learn them.

// StartingValue returns what every entry of the table held at first.
func (m *Moment) StartingValue() float64 { return m.Kind.StartingValue(m.Settings) }

// Blank reports whether an entry still holds only its starting value. A table from a file has no blanks.
func (m *Moment) Blank(state, action int) bool {
	if m.Table.Visits == nil || m.Imported {
		return false
	}
	if m.Table.Q.At(state, action) != m.StartingValue() {
		return false
	}
	// Discounting wears a hope down, so one that has outlasted a try was borne out by a reward.
	// Otherwise the very move that wins would stay blank for good.
	borneOut := m.StartingValue() != 0 && m.Settings.Gamma < 1 && m.tried(state, action)
	return !borneOut
}

func (m *Moment) tried(state, action int) bool {
	return m.Table.Visits[state*m.Table.Q.Actions()+action] > 0
}

// untouched reports whether an entry is blank and its move has never been made.
func (m *Moment) untouched(state, action int) bool {
	return m.Blank(state, action) && !m.tried(state, action)
}

// LearnedBest returns the first of a state's best moves that is not blank, or None.
func (m *Moment) LearnedBest(state int) int {
	q := m.Table.Q
	for action, value := range q.Row(state) {
		isBest := value == q.Max(state) || action == q.Best(state)
		if isBest && !m.Blank(state, action) {
			return action
		}
	}
	return None
}

// blankState reports whether a state's value is only a starting value. It is more than that once
// a best move has been learned, or has been tried and has beaten another.
func (m *Moment) blankState(state int) bool {
	if m.LearnedBest(state) != None {
		return false
	}
	for action := range m.Table.Q.Actions() {
		if m.prefers(state, action) {
			return false
		}
	}
	return true
}

// prefers reports whether a move is one of the table's best, and not just for want of a try.
func (m *Moment) prefers(state, action int) bool {
	return isBest(m.Table.Q, state, action) && !m.untouched(state, action)
}

// IsBlank reports whether an Opinion has no value to show for a state. Only a table's has blanks.
func IsBlank(o Opinion, state int) bool {
	table, ok := o.(tableOpinion)
	return ok && table.m.blankState(state)
}

// IsBlankMove reports whether an Opinion has no value to show for a move.
func IsBlankMove(o Opinion, state, action int) bool {
	table, ok := o.(tableOpinion)
	return ok && table.m.Blank(state, action)
}
