package learner

// sighting is how a move turned out when it was first made.
type sighting struct {
	next   int // 1 + the state that it led to, or 0 before then
	reward float64
}

// visit counts a move, and returns its entry's index.
func (m *Mind) visit(move *Move) int {
	entry := m.Q.entry(move.State, move.Action)
	m.Visits[entry]++
	if !m.SeenChance {
		was, now := m.first[entry], sighting{move.Next + 1, move.Reward}
		m.SeenChance, m.first[entry] = was.next != 0 && was != now, now
	}
	return entry
}

// rate returns α for an entry. It falls as h / (h − 1 + n), after Jin,
// Allen-Zhu, Bubeck & Jordan (2018), "Is Q-learning provably efficient?". Where
// moves are certain there is nothing to average, so it waits to see chance.
func (m *Mind) rate(entry int) float64 {
	hold := m.Settings.AlphaHold
	if hold == 0 || !m.SeenChance {
		return m.Settings.Alpha
	}
	return m.Settings.Alpha * hold / (hold + float64(max(0, m.Visits[entry]-1)))
}

// ForgetVisits starts the counts again, and with them a falling α.
func (m *Mind) ForgetVisits() {
	clear(m.Visits)
	clear(m.first)
	m.SeenChance = false
}
