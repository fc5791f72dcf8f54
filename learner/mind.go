package learner

import "cmp"

// Mind is what every agent has: a table and its settings, an ε-greedy choice
// (choice.go) and the update itself (update.go).
// Read its fields freely, and change them through its methods.
type Mind struct {
	Q *Table
	// Visits counts the moves learned from, at state × actions + action.
	Visits   []int
	Settings Settings
	// Epsilon is the present chance of a random move.
	Epsilon float64
	// Last holds the numbers that the latest Learn used.
	Last Update
	// Rand is the agent's own dice.
	Rand Rand
	// RanAway is whether a custom rule has stopped, as its values grew out of bounds.
	RanAway bool

	term    *Term
	decay   float64 // what is left of ε's excess after a game
	mirrors []*Table
}

// Base gives an agent that embeds it a [Mind], with its fields and methods.
type Base struct{ mind }

// mind lets Base embed a Mind and still have a method of that name.
type mind = Mind

// Mind implements [Agent].
func (b *Base) Mind() *Mind { return &b.mind }

// Tune changes the settings. A new Epsilon starts its schedule again.
func (m *Mind) Tune(s Settings) error {
	if err := s.Check(); err != nil {
		return err
	}
	m.term, _ = s.Term() // which Check has read
	s.Memory = cmp.Or(s.Memory, m.Settings.Memory)
	if s.Epsilon != m.Settings.Epsilon {
		m.Epsilon = s.Epsilon
	}
	m.Settings, m.Epsilon, m.decay = s.filled(), max(m.Epsilon, s.EpsilonMin), expNeg(s.EpsilonDecay)
	return nil
}

// Mirror returns a copy of Q for a rule that needs a second table. Assign and
// Forbid reach it too.
func (m *Mind) Mirror() *Table {
	table := m.Q.Clone()
	m.mirrors = append(m.mirrors, table)
	return table
}

// Assign sets an entry from outside, as when a table is loaded.
func (m *Mind) Assign(state, action int, value float64) {
	m.Q.Set(state, action, value)
	for _, table := range m.mirrors {
		table.Set(state, action, value)
	}
}

// Forbid rules an action out: it is never chosen, and its value reads −Inf.
func (m *Mind) Forbid(state, action int) { m.Assign(state, action, forbidden) }
