package learner

// update is the one sum by which the agents learn:
//
//	Q ← Q + α (R + γ next − Q)
//
// Each float64() stops a processor from fusing a product into a sum, which would
// round differently from one machine to the next.
func update(q, alpha, reward, gamma, next float64) float64 {
	return q + float64(alpha*(reward+float64(gamma*next)-q))
}

// Update moves a move's entry towards its reward plus γ times a next value, which
// is all that sets many rules apart. A move that terminates has no next value.
// It counts the visit, and records the numbers in Last.
func (m *Mind) Update(move *Move, nextAction int, next float64) {
	if move.Terminated {
		nextAction, next = NoAction, 0
	}
	entry := m.visit(move.State, move.Action)
	old, alpha, gamma := m.Q.values[entry], m.rate(entry), m.Settings.Gamma
	value := update(old, alpha, move.Reward, gamma, next)
	m.Last.record(old, value, alpha, gamma, nextAction, next)
	// This is Q.Set, whose call would cost a tenth of a move.
	if m.Q.values[entry] = value; !m.Q.leaders[move.State].absorb(move.Action, value) && value != old {
		m.Q.rank(move.State)
	}
}

// updateSpan is Update for the first move of a span, which ends with last.
func (m *Mind) updateSpan(g Span, last *Move, nextAction int, next float64) {
	if last.Terminated {
		nextAction, next = NoAction, 0
	}
	old, alpha := m.Q.At(g.State, g.Action), m.rate(m.visit(g.State, g.Action))
	m.Q.Set(g.State, g.Action, update(old, alpha, g.Rewards, g.Discount, next))
	m.recordSpan(g, old, alpha, nextAction, next)
}

// replay is Update for a move that is only imagined, and so is no visit.
func (m *Mind) replay(entry int, alpha, reward, next float64) {
	state, action := entry/m.Q.actions, entry%m.Q.actions
	old := m.Q.values[entry]
	m.Q.Set(state, action, update(old, alpha, reward, m.Settings.Gamma, next))
	m.recordReplay(Span{state, action, 1, reward, m.Settings.Gamma}, old, alpha, next)
}

// visit counts a move, and returns its entry's index.
func (m *Mind) visit(state, action int) int {
	entry := m.Q.entry(state, action)
	m.Visits[entry]++
	return entry
}

// VisitsTo returns how many moves from a state have been learned from.
func (m *Mind) VisitsTo(state int) (visits int) {
	for _, tries := range m.Visits[m.Q.entry(state, 0):][:m.Q.actions] {
		visits += tries
	}
	return visits
}

// rate returns α for an entry.
func (m *Mind) rate(entry int) float64 { return m.rateOnTry(m.Visits[entry]) }

// rateOnTry is α, which with a hold h falls to α h / (h − 1 + n) on the nth try.
// Jin, Allen-Zhu, Bubeck & Jordan (2018), "Is Q-learning provably efficient?".
func (m *Mind) rateOnTry(n int) float64 {
	hold := m.Settings.AlphaHold
	if hold == 0 {
		return m.Settings.Alpha
	}
	return m.Settings.Alpha * hold / (hold + float64(max(0, n-1)))
}
