package learner

import (
	"math"
	"slices"
)

// forbidden is the value of an action that may not be taken. It loses every
// comparison, so taking a maximum needs no special case.
var forbidden = math.Inf(-1)

// Table holds one value for each action in each state: Q(S, A). A state is a row, and
// an action a column.
type Table struct {
	actions int
	// values are the rows, one after another.
	values []float64
	// best has each row's maximum. Every move asks for that twice and few moves change
	// it much, so keeping it up to date is quicker than searching the row.
	best []rowBest
}

// NewTable returns a table with every value set to initial.
func NewTable(states, actions int, initial float64) *Table {
	t := &Table{
		actions: actions,
		values:  slices.Repeat([]float64{initial}, states*actions),
		best:    make([]rowBest, states),
	}
	for state := range states {
		t.findBest(state)
	}
	return t
}

// States returns the number of rows.
func (t *Table) States() int { return len(t.best) }

// Actions returns the number of columns.
func (t *Table) Actions() int { return t.actions }

// At returns Q(state, action).
func (t *Table) At(state, action int) float64 { return t.values[state*t.actions+action] }

// Set changes Q(state, action).
//
// A learning rule's sum on a forbidden value, which is −Inf, comes to NaN. Set ignores
// that, so an action that is forbidden after it was learned stays forbidden.
func (t *Table) Set(state, action int, value float64) {
	entry := &t.values[state*t.actions+action]
	best := &t.best[state]
	switch {
	case action == best.action && value > best.runnerUp: // the best action stays the best
		*entry = value
		best.value = value
	case action != best.action && value < best.value && best.untied(): // another stays behind it
		*entry = value
		best.runnerUp = max(best.runnerUp, value)
	case value == *entry: // nothing changes
	case *entry == forbidden && math.IsNaN(value): // it stays forbidden
	default:
		*entry = value
		t.findBest(state)
	}
}

// Row returns a state's values, for reading only.
func (t *Table) Row(state int) []float64 {
	first := state * t.actions
	end := first + t.actions
	return t.values[first:end:end]
}

// Max returns a state's highest value.
func (t *Table) Max(state int) float64 { return t.best[state].value }

// Best returns the first action with the highest value, as numpy.argmax does.
func (t *Table) Best(state int) int { return t.best[state].action }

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

// Expected returns Σ π(a | state) Q(state, a) for an ε-greedy policy π. With a chance
// of ε that gets the mean of the allowed values, and otherwise the best.
func (t *Table) Expected(state int, epsilon float64) float64 {
	sum := 0.0
	allowed := 0.0
	for _, value := range t.Row(state) {
		if value != forbidden {
			sum += value
			allowed++
		}
	}
	mean := sum / allowed
	best := t.Max(state)
	return best + float64(epsilon*(mean-best))
}

// Prefers reports whether a state's allowed actions differ in value at all.
func (t *Table) Prefers(state int) bool {
	// A crowd asks this of every bot and state in each frame, so it stops at the first difference.
	best := t.Max(state)
	for _, value := range t.Row(state) {
		if value < best && value != forbidden {
			return true
		}
	}
	return false
}

// Greedy returns the greedy policy: the Best action of every state.
func (t *Table) Greedy() []int {
	policy := make([]int, t.States())
	for state := range policy {
		policy[state] = t.Best(state)
	}
	return policy
}

// Clone returns an independent copy.
func (t *Table) Clone() *Table {
	return &Table{actions: t.actions, values: slices.Clone(t.values), best: slices.Clone(t.best)}
}

// entries returns how many values there are.
func (t *Table) entries() int { return len(t.values) }

// entry numbers a state and an action together, from 0 to entries. Any list with an
// item for each value in the table is in this order.
func (t *Table) entry(state, action int) int { return state*t.actions + action }

// stateAndAction undoes entry.
func (t *Table) stateAndAction(entry int) (state, action int) {
	return entry / t.actions, entry % t.actions
}

// has reports whether a state and an action are within the table.
func (t *Table) has(state, action int) bool {
	hasState := state >= 0 && state < t.States()
	return hasState && action >= 0 && action < t.actions
}

// allows reports whether an action is not forbidden in a state.
func (t *Table) allows(state, action int) bool { return t.At(state, action) != forbidden }

// rowBest is the maximum of one row.
type rowBest struct {
	// action is the first with the highest value.
	action int
	value  float64
	// runnerUp is at least as high as every other action's value, and may be higher, as Set does
	// not lower it when another action's value falls. It equals value only if there is a tie.
	runnerUp float64
}

// untied reports whether one action alone has the highest value.
func (b *rowBest) untied() bool { return b.value > b.runnerUp }

// findBest searches a row for its maximum and its runner-up.
func (t *Table) findBest(state int) {
	// This finds the two lowest of the negated values, as Go's min is quicker than its max.
	bestAction := 0
	lowest := math.Inf(1)
	second := math.Inf(1)
	for action, value := range t.Row(state) {
		if -value < lowest {
			bestAction = action
		}
		second = min(second, max(lowest, -value))
		lowest = min(lowest, -value)
	}
	t.best[state] = rowBest{action: bestAction, value: -lowest, runnerUp: -second}
}

// Forbids reports whether an action is ruled out in a state that has others to take.
func (t *Table) Forbids(state, action int) bool {
	return !t.allows(state, action) && t.Max(state) != forbidden
}
