package learner

import (
	"fmt"
	"math"
	"slices"
)

// forbidden is the value of an action that may not be taken. It loses every
// comparison, so taking a maximum needs no special case.
var forbidden = math.Inf(-1)

// maxValue keeps sums of table entries far from overflowing.
const maxValue = 1e100

// Table holds one value for each action in each state.
type Table struct {
	actions int
	values  []float64
	leaders []leader
}

// leader caches a row's maximum. Every move asks for it twice, and few moves
// change which action holds it.
type leader struct {
	action int // the first that holds the maximum
	value  float64
	// No other action is above rival. It equals value only if there is a tie.
	rival float64
}

func (l *leader) alone() bool { return l.value > l.rival }

// NewTable returns a table with every entry set to initial.
func NewTable(states, actions int, initial float64) *Table {
	t := &Table{actions, slices.Repeat([]float64{initial}, states*actions), make([]leader, states)}
	for state := range states {
		t.rank(state)
	}
	return t
}

// States returns the number of rows.
func (t *Table) States() int { return len(t.leaders) }

// Actions returns the number of columns.
func (t *Table) Actions() int { return t.actions }

// At returns Q(state, action).
func (t *Table) At(state, action int) float64 { return t.values[state*t.actions+action] }

func (t *Table) entry(state, action int) int { return state*t.actions + action }

func (t *Table) has(state, action int) bool {
	return state >= 0 && state < t.States() && action >= 0 && action < t.actions
}

// Row returns a state's values, for reading only.
func (t *Table) Row(state int) []float64 { return t.values[state*t.actions:][:t.actions:t.actions] }

// Max returns a state's highest value.
func (t *Table) Max(state int) float64 { return t.leaders[state].value }

// Min returns the lowest value among a state's allowed actions.
func (t *Table) Min(state int) float64 {
	lowest := t.Max(state)
	for _, value := range t.Row(state) {
		if value != forbidden {
			lowest = min(lowest, value)
		}
	}
	return lowest
}

// Expected returns Σ π(a | state) Q(state, a), for an ε-greedy π.
func (t *Table) Expected(state int, epsilon float64) float64 {
	sum, allowed := 0.0, 0.0
	for _, value := range t.Row(state) {
		if value != forbidden {
			sum += value
			allowed++
		}
	}
	best := t.Max(state)
	return best + float64(epsilon*(sum/allowed-best))
}

// Best returns the first action with the highest value, as numpy.argmax does.
func (t *Table) Best(state int) int { return t.leaders[state].action }

// Prefers reports whether any action that a state allows is valued above another.
func (t *Table) Prefers(state int) bool {
	return slices.ContainsFunc(t.Row(state), func(value float64) bool { return value < t.Max(state) && value != forbidden })
}

// Set changes Q(state, action).
func (t *Table) Set(state, action int, value float64) {
	entry := &t.values[t.entry(state, action)]
	old := *entry
	if *entry = value; !t.leaders[state].absorb(action, value) && value != old {
		t.rank(state)
	}
}

// absorb takes in an action's new value, unless that may change which one leads.
func (l *leader) absorb(action int, value float64) bool {
	switch {
	case l.action == action && value > l.rival:
		l.value = value
	case l.action != action && value < l.value && l.alone():
		l.rival = max(l.rival, value)
	default:
		return false
	}
	return true
}

// rank is rarely needed, and inlined it would slow Set's common case.
//
//go:noinline
func (t *Table) rank(state int) {
	// min and max compile without branches, which here could not be predicted.
	// It works on the negatives because min is the cheaper of the two.
	best, first, second := 0, -forbidden, -forbidden
	for action, value := range t.Row(state) {
		if -value < first {
			best = action
		}
		first, second = min(first, -value), min(second, max(first, -value))
	}
	t.leaders[state] = leader{best, -first, -second}
}

// Greedy returns the Best action of every state.
func (t *Table) Greedy() []int {
	policy := make([]int, t.States())
	for state := range policy {
		policy[state] = t.Best(state)
	}
	return policy
}

// Clone returns an independent copy.
func (t *Table) Clone() *Table {
	return &Table{t.actions, slices.Clone(t.values), slices.Clone(t.leaders)}
}

// Rows returns a copy of the values, one slice a state.
func (t *Table) Rows() [][]float64 {
	return slices.Collect(slices.Chunk(slices.Clone(t.values), t.actions))
}

// CheckRows reports why rows could not be this table's values.
func (t *Table) CheckRows(rows [][]float64) error {
	if len(rows) != t.States() {
		return fmt.Errorf("the table has %d rows, not one for each of %d states", len(rows), t.States())
	}
	for state, row := range rows {
		if len(row) != t.actions {
			return fmt.Errorf("row %d has %d values, not %d", state, len(row), t.actions)
		}
		for action, value := range row {
			if math.IsNaN(value) || math.Abs(value) > maxValue && value != t.At(state, action) {
				return fmt.Errorf("row %d, column %d is %v; values must be numbers within ±%g", state, action, value, maxValue)
			}
		}
	}
	return nil
}

// saved is Rows with 0 for each forbidden entry.
func (t *Table) saved() [][]float64 {
	rows := t.Rows()
	for entry, value := range t.values {
		if value == forbidden {
			rows[entry/t.actions][entry%t.actions] = 0
		}
	}
	return rows
}

func (t *Table) load(rows [][]float64) error {
	if err := t.CheckRows(rows); err != nil {
		return err
	}
	for state, row := range rows {
		copy(t.Row(state), row)
		t.rank(state)
	}
	return nil
}
