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
	return m.heldRate(entry)
}

// heldRate lets α fall only once chance has been seen: where moves are certain
// there is nothing to average.
func (m *Mind) heldRate(entry int) float64 {
	if !m.SeenChance {
		return m.Settings.Alpha
	}
	floor, hold := m.AlphaFloor, m.Settings.AlphaHold
	if m.gambles[entry] {
		floor = m.GambleFloor
	}
	return m.Settings.Alpha * max(floor, hold/(hold+float64(max(0, m.Visits[entry]-1))))
}

// NoteEnding marks the move just learned from as a gamble, if it ended the game
// for less than its entry promised. A gamble's outcomes lie far apart, so it
// needs a much longer average than the moves that only pass values along.
func (m *Mind) NoteEnding(move *Move) {
	if move.Terminated && move.Reward < m.Last.Old {
		m.gambles[move.State*m.Q.actions+move.Action] = true
	}
}

// Knows reports whether any move from a state has been learned from.
func (m *Mind) Knows(state int) bool {
	return slices.Max(m.Visits[state*m.Q.actions:][:m.Q.actions]) > 0
}
