package learner

// Mind is what every agent has: a table, settings and the ε-greedy choice.
// Read its fields freely, and change them through its methods.
type Mind struct {
	Q *Table
	// Visits counts the moves learned from, at state × actions + action.
	Visits   []int
	Settings Settings
	// Epsilon is the present chance of a random move.
	Epsilon float64
	// SeenChance is whether some move has had two different outcomes.
	SeenChance bool
	// AlphaFloor is the share of α that a falling α does not go below, unless
	// it has a pace. Unlike the fields above, it is the trainer's to set.
	AlphaFloor float64
	// Last holds the numbers that the latest Learn used.
	Last Update

	rand      Rand
	habit     int      // this game's order for ties: 2 × the first action, + 1 if backwards
	decay     float64  // what is left of ε's excess after a game
	firstNext []int32  // 1 + where each move first led, or 0
	gambles   []bool   // by entry
	pace      Pace     // empty unless SetPace has fixed α
	halves    []*Table // the tables that Q is the mean of, if any
}

// base gives an agent its Mind, and the methods that most rules leave alone.
type base struct{ mind }

// mind lets base embed a Mind and still have a method of that name.
type mind = Mind

func (b *base) Mind() *Mind      { return &b.mind }
func (*base) save(*Memory)       {}
func (*base) load(*Memory) error { return nil }
func (*base) dropExperience()    {}

// Act explores with chance ε, and otherwise exploits.
func (m *Mind) Act(state int) (action int, explored bool) {
	if m.rand.Float64() < m.Epsilon {
		return m.anyAction(state), true
	}
	if top := &m.Q.leaders[state]; top.alone() {
		return top.action, false // no tie to break
	}
	return m.Exploit(state), false
}

// Exploit returns a best action. Ties are broken at random: always taking the
// first would pin a new agent, whose values all tie, against one wall.
func (m *Mind) Exploit(state int) int {
	if m.Q.Max(state) == m.Settings.Initial {
		return m.anyBest(m.Q, state)
	}
	return m.habitualBest(state)
}

// habitualBest settles a tie between learned values by an order drawn once a
// game. A fresh draw at every tie would almost never walk the outermost of many
// equal paths, yet that is the one the greedy policy takes, and a stale value
// there would go unseen.
func (m *Mind) habitualBest(state int) int {
	actions := m.Q.actions
	action, stride := m.habit/2, 1+m.habit%2*(actions-2)
	for m.Q.At(state, action) != m.Q.Max(state) {
		action = (action + stride) % actions
	}
	return action
}

func (m *Mind) anyBest(q *Table, state int) int {
	for {
		if action := m.rand.IntN(q.actions); q.At(state, action) == q.Max(state) {
			return action
		}
	}
}

func (m *Mind) anyAction(state int) int {
	for {
		if action := m.rand.IntN(m.Q.actions); m.Q.At(state, action) != forbidden || m.Q.Max(state) == forbidden {
			return action
		}
	}
}

// NextGame ends one of the agent's own games: ε moves along its schedule.
func (m *Mind) NextGame() {
	m.habit = m.rand.IntN(2 * m.Q.actions)
	floor := m.Settings.EpsilonMin
	if m.Epsilon = floor + float64((m.Epsilon-floor)*m.decay); m.Epsilon-floor < 1e-12 {
		m.Epsilon = floor
	}
}

// Tune changes the settings. A new Epsilon starts its schedule again.
func (m *Mind) Tune(s Settings) error {
	if err := s.Check(); err != nil {
		return err
	}
	if s.Epsilon != m.Settings.Epsilon {
		m.Epsilon = s.Epsilon
	}
	m.Settings, m.Epsilon, m.decay = s, max(m.Epsilon, s.EpsilonMin), expNeg(s.EpsilonDecay)
	return nil
}

// RestartEpsilon takes ε back to the start of its schedule.
func (m *Mind) RestartEpsilon() { m.Epsilon = m.Settings.Epsilon }

// Assign sets an entry from outside, as when a table is loaded.
func (m *Mind) Assign(state, action int, value float64) {
	m.Q.Set(state, action, value)
	for _, half := range m.halves {
		half.Set(state, action, value)
	}
}

// Forbid rules an action out: it is never chosen, and its value reads −Inf.
func (m *Mind) Forbid(state, action int) { m.Assign(state, action, forbidden) }
