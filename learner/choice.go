package learner

import "math"

// Act is ε-greedy (Sutton & Barto, section 2.2): it explores with chance ε, and
// otherwise exploits.
func (m *Mind) Act(state int) (action int, explored bool) {
	if m.Rand.Float64() < m.Epsilon {
		return m.anyAction(state), true
	}
	if top := &m.Q.leaders[state]; top.alone() {
		return top.action, false // no tie to break
	}
	return m.Exploit(state), false
}

// Exploit returns a best action. Ties are broken at random: always taking the
// first would pin a new agent, whose values all tie, against one wall.
func (m *Mind) Exploit(state int) int { return m.AnyBest(m.Q, state) }

// AnyBest draws one of a table's best actions. In a row with a NaN none is best,
// and it draws any.
func (m *Mind) AnyBest(q *Table, state int) int {
	switch top := &q.leaders[state]; {
	case top.alone():
		return top.action
	case math.IsNaN(top.value):
		return m.anyAction(state)
	default:
		for {
			if action := m.Rand.IntN(q.actions); q.At(state, action) == top.value {
				return action
			}
		}
	}
}

func (m *Mind) anyAction(state int) int {
	for {
		action := m.Rand.IntN(m.Q.actions)
		if m.Q.At(state, action) != forbidden || m.Q.Max(state) == forbidden {
			return action
		}
	}
}

// NextGame ends one of the agent's own games: ε moves along its schedule.
func (m *Mind) NextGame() {
	floor := m.Settings.EpsilonMin
	m.Epsilon = floor + float64((m.Epsilon-floor)*m.decay)
	if m.Epsilon-floor < 1e-12 {
		m.Epsilon = floor
	}
}

// RestartEpsilon takes ε back to the start of its schedule.
func (m *Mind) RestartEpsilon() { m.Epsilon = m.Settings.Epsilon }

// expNeg is exp(−x) for x from 0 to 10. math.Exp differs in its last bit
// between platforms, and one bit is enough to part two runs of a seed.
func expNeg(x float64) float64 {
	sum, term := 1.0, 1.0
	for n := 1.0; term > 1e-18; n++ {
		term = term * x / n
		sum += term
	}
	return 1 / sum
}
