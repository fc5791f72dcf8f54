package learner

import "errors"

// Mind is what every agent has: a table, its settings and its counts. It also brings
// an ε-greedy policy (policy.go) and the learning rate (alpha.go).
//
// Read its fields freely, and change them through its methods.
type Mind struct {
	// Q is the table of action values.
	Q *Table
	// Visits counts the tries of each action in each state, at state × actions + action.
	Visits   []int
	Settings Settings
	// Epsilon is the present chance of a random action.
	Epsilon float64
	// Last holds the numbers that the latest Learn used.
	Last Update
	// Rand is the agent's own source of random numbers.
	Rand Rand
	// RanAway is whether the agent "custom" has stopped, as its values grew out of bounds.
	RanAway bool

	// term is Settings.Rule, ready to be worked out.
	term *Term
	// epsilonKept is the share of ε's excess over EpsilonMin that outlasts an episode.
	epsilonKept float64
	// mirrors are the further tables that Mirror has made.
	mirrors []*Table
}

// Base gives an agent that embeds it a [Mind], with all its fields and methods.
type Base struct{ mind }

// mind is only another name for Mind. An embedded field is named after its type, and
// Base cannot have both a field and a method that are called Mind.
type mind = Mind

// Mind implements [Agent]. A nil Base has none.
func (b *Base) Mind() *Mind {
	if b == nil {
		return nil
	}
	return &b.mind
}

// ErrEmptyBase is what an agent panics with if it acts before its Base has been filled in.
var ErrEmptyBase = errors.New("learner: this agent's Base is empty; describe the agent in a learner.Kind, and make it with that Kind's New")

// needTable names the mistake of using an agent that no Kind has made.
func (m *Mind) needTable() {
	if m == nil || m.Q == nil {
		panic(ErrEmptyBase)
	}
}

// Tune changes the settings. A new Epsilon starts its schedule again, and a Memory of
// 0 leaves that setting as it is.
func (m *Mind) Tune(settings Settings) error {
	if err := settings.Check(); err != nil {
		return err
	}
	term, err := settings.Term()
	if err != nil {
		return err
	}
	if settings.Memory == 0 {
		settings.Memory = m.Settings.Memory
	}
	if settings.Epsilon != m.Settings.Epsilon {
		m.Epsilon = settings.Epsilon
	}
	m.Epsilon = max(m.Epsilon, settings.EpsilonMin)
	m.epsilonKept = expNeg(settings.EpsilonDecay) // exp(−decay)
	// An N or a Memory that is still 0 becomes 1.
	m.Settings = settings.withZerosFilled()
	m.term = term
	return nil
}

// Mirror returns a copy of Q, for a rule that needs a further table. Whatever is later
// given to Assign or Forbid goes into that table too.
func (m *Mind) Mirror() *Table {
	table := m.Q.Clone()
	m.mirrors = append(m.mirrors, table)
	return table
}

// Assign sets a value from outside, as when a table is loaded.
func (m *Mind) Assign(state, action int, value float64) {
	m.Q.Set(state, action, value)
	for _, table := range m.mirrors {
		table.Set(state, action, value)
	}
}

// Forbid rules an action out in a state, at any time. It is never chosen, its value
// reads −Inf, and no learning brings it back.
func (m *Mind) Forbid(state, action int) { m.Assign(state, action, forbidden) }
