package learner

import "math"

// Act is the ε-greedy policy (Sutton & Barto, section 2.2). With a chance of ε it
// explores, by taking any action. Otherwise it exploits, by taking a best one.
func (m *Mind) Act(state int) (action int, explored bool) {
	m.needTable()
	if m.Rand.Float64() < m.Epsilon {
		return m.randomAction(state), true
	}
	// This is Exploit, written out: a call at every step would slow training by a thirtieth.
	if best := &m.Q.best[state]; best.untied() { // one action alone has the highest value
		return best.action, false
	}
	return m.breakTie(m.Q, state), false
}

// Exploit returns an action with the highest value in a state.
func (m *Mind) Exploit(state int) int { return m.AnyBest(m.Q, state) }

// AnyBest returns an action with the highest value in a state, by any table.
func (m *Mind) AnyBest(q *Table, state int) int {
	if best := &q.best[state]; best.untied() {
		return best.action
	}
	return m.breakTie(q, state)
}

// breakTie draws one of several best actions at random. Always taking the first would
// pin a new agent, whose values all tie, against one wall.
func (m *Mind) breakTie(q *Table, state int) int {
	highest := q.Max(state)
	if math.IsNaN(highest) {
		return m.randomAction(state) // no value equals NaN, so the loop would never end
	}
	for {
		action := m.Rand.IntN(q.actions)
		if q.At(state, action) == highest {
			return action
		}
	}
}

// randomAction draws any action that is not forbidden, unless all are.
func (m *Mind) randomAction(state int) int {
	for {
		action := m.Rand.IntN(m.Q.actions)
		if m.Q.allows(state, action) || m.Q.Max(state) == forbidden {
			return action
		}
	}
}

// negligibleEpsilon is the distance from EpsilonMin at which ε is taken to have arrived.
const negligibleEpsilon = 1e-12

// NextGame lets ε decay. Call it after each of the agent's own episodes.
func (m *Mind) NextGame() {
	lowest := m.Settings.EpsilonMin
	m.Epsilon = lowest + float64((m.Epsilon-lowest)*m.epsilonKept)
	if m.Epsilon-lowest < negligibleEpsilon {
		m.Epsilon = lowest
	}
}

// RestartEpsilon takes ε back to the start of its schedule.
func (m *Mind) RestartEpsilon() { m.Epsilon = m.Settings.Epsilon }

// expNeg returns exp(−x) for x from 0 to 10, by the series of exp(x). math.Exp differs
// in its last bit between platforms, and one bit is enough to part two runs of a seed.
func expNeg(x float64) float64 {
	const tooSmallToCount = 1e-18
	sum := 1.0
	term := 1.0 // xⁿ / n!
	for n := 1.0; term > tooSmallToCount; n++ {
		term = term * x / n
		sum += term
	}
	return 1 / sum
}
