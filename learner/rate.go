package learner

import "slices"

// visit counts a move, and returns its entry's index.
func (m *Mind) visit(state, action, next int) int {
	entry := state*m.Q.actions + action
	m.Visits[entry]++
	if !m.SeenChance {
		first := m.firstNext[entry]
		m.SeenChance = first != 0 && first != int32(next+1)
		m.firstNext[entry] = int32(next + 1)
	}
	return entry
}

// rate returns α for an entry.
func (m *Mind) rate(entry int) float64 {
	if m.Settings.AlphaHold == 0 {
		return m.Settings.Alpha
	}
	return m.fallingRate(entry)
}

// fallingRate lets α fall only once chance has been seen: where moves are
// certain there is nothing to average.
func (m *Mind) fallingRate(entry int) float64 {
	switch {
	case m.pace.Shares != nil:
		return m.Settings.Alpha * m.pace.Shares[entry]
	case m.SeenChance:
		return m.Settings.Alpha * max(m.AlphaFloor, m.heldShare(entry))
	default:
		return m.Settings.Alpha
	}
}

func (m *Mind) heldShare(entry int) float64 {
	hold := m.Settings.AlphaHold
	return hold / (hold + float64(max(0, m.Visits[entry]-1)))
}

// Knows reports whether any move from a state has been learned from.
func (m *Mind) Knows(state int) bool {
	return slices.Max(m.Visits[state*m.Q.actions:][:m.Q.actions]) > 0
}
