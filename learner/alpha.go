package learner

// Alpha counts a move as one more try of its action in its state, and returns the
// learning rate α for that try. Call it once for each move that is learned from.
func (m *Mind) Alpha(move *Move) float64 {
	return m.countTry(move.State, move.Action)
}

// countTry adds one to the tries of an action in a state, and returns α for that try.
func (m *Mind) countTry(state, action int) (alpha float64) {
	tries := &m.Visits[state*m.Q.actions+action]
	*tries++
	return m.alphaOnTry(*tries)
}

// alphaOf returns the α of a move's latest try, and counts nothing. It is for updates
// that no new try has brought, such as a replay.
func (m *Mind) alphaOf(state, action int) float64 {
	return m.alphaOnTry(max(1, m.tries(state, action)))
}

// alphaOnTry returns α for a move's nth try, from 1. With an AlphaHold of 0, α is
// constant. With a hold of h it is α h / (h − 1 + n), which has about halved after h
// tries. Jin, Allen-Zhu, Bubeck & Jordan (2018), "Is Q-learning provably efficient?".
func (m *Mind) alphaOnTry(n int) float64 {
	hold := m.Settings.AlphaHold
	if hold == 0 {
		return m.Settings.Alpha
	}
	return m.Settings.Alpha * hold / (hold + float64(n-1))
}

// tries returns how many times an action has been learned from in a state.
func (m *Mind) tries(state, action int) int { return m.Visits[m.Q.entry(state, action)] }

// VisitsTo returns how many moves from a state have been learned from.
func (m *Mind) VisitsTo(state int) int {
	visits := 0
	for action := range m.Q.actions {
		visits += m.tries(state, action)
	}
	return visits
}
