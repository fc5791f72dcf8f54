package checker

import (
	"math"
	"slices"
)

// This file finds which actions a program may choose from in a state. A correct program counts only
// on those when it values the next state. An "idle" action is one that does nothing, such as
// picking up where nobody waits. Gymnasium's Taxi rules those out with its action_mask.

// isIdle is doesNothing on the level's first map. Each state is looked up only once, as a search
// for the rule asks millions of times.
func (r *Replay) isIdle(state, action int) bool {
	if r.idle == nil {
		r.idle = make([][]bool, r.states)
	}
	if r.idle[state] == nil {
		for each := range r.actions {
			r.idle[state] = append(r.idle[state], doesNothing(r.worlds[0], state, each))
		}
	}
	return r.idle[state][action]
}

// neverTakesIdleAction reports whether the program masks the level's idle actions. It has then
// often had the chance to take one, and has never taken any.
func (r *Replay) neverTakesIdleAction() bool {
	const manyChances = 100 // even at an ε of 0.1, several would have been taken
	if r.worlds == nil {
		return false
	}
	w := r.worlds[0]
	chances := 0.0
	for state, tries := range r.tries {
		visits := sum(tries)
		if visits == 0 {
			continue
		}
		hasIdle := false
		for action := range tries {
			if !w.Legal(state, action) || !r.isIdle(state, action) {
				continue
			}
			if tries[action] > 0 {
				return false
			}
			hasIdle = true
		}
		if hasIdle {
			chances += visits
		}
	}
	return chances >= manyChances
}

// allows reports whether the level, and the program's mask if it has one, allow an action. All are
// allowed in a state from which no move is made, as only a mistaken rule looks there.
func (r *Replay) allows(state, action int) bool {
	switch {
	case r.worlds == nil || !r.worlds[0].Playable(state):
		return true
	case r.masksIdleActions:
		return !r.isIdle(state, action)
	default:
		return !r.isIdle(state, action) || r.worlds[0].Legal(state, action) // an illegal action is idle too
	}
}

// hasMask reports whether any move of the stretch is made where some action is not allowed.
func (r *Replay) hasMask() bool {
	return slices.ContainsFunc(r.Moves, func(move Move) bool {
		for action := range r.actions {
			if !r.allows(move.State, action) {
				return true
			}
		}
		return false
	})
}

// appendAllowed appends the values of a state's allowed actions. A program may also rule an action
// out by giving it the value −Inf. If none is left, the whole row is appended.
func (r *Replay) appendAllowed(values []float64, q [][]float64, state int) []float64 {
	before := len(values)
	for action, value := range q[state] {
		if r.allows(state, action) && !math.IsInf(value, -1) {
			values = append(values, value)
		}
	}
	if len(values) == before {
		return append(values, q[state]...)
	}
	return values
}

// appendTried appends the values of the actions that the program ever takes in a state.
func (r *Replay) appendTried(values []float64, q [][]float64, state int) []float64 {
	for action, value := range q[state] {
		if r.tries[state][action] > 0 {
			values = append(values, value)
		}
	}
	return values
}

// bestOfUseful returns a state's highest value among the actions that are not idle, if the level
// is known and there are any.
func (r *Replay) bestOfUseful(q [][]float64, state int) float64 {
	best := math.Inf(-1)
	for action, value := range q[state] {
		if r.worlds != nil && !r.isIdle(state, action) {
			best = max(best, value)
		}
	}
	if math.IsInf(best, -1) {
		return slices.Max(q[state])
	}
	return best
}

// mayHaveOwnMask reports whether the program leaves an allowed action untried in a state where it
// has often been. With no level named, that is taken to be so.
func (r *Replay) mayHaveOwnMask() bool {
	if r.worlds == nil {
		return true
	}
	for state, tries := range r.tries {
		for action := range tries {
			if tries[action] == 0 && sum(tries) >= manyTimes && r.allows(state, action) {
				return true
			}
		}
	}
	return false
}

// bestOfOwnMask returns a state's highest value under a mask that only the program knows, or NaN if
// the trace does not tell. The mask is taken to allow the actions that were tried there.
func (r *Replay) bestOfOwnMask(q [][]float64, state int) float64 {
	var buffer [usualActions]float64 // spares an allocation
	tried := r.appendTried(buffer[:0], q, state)
	best := slices.Max(q[state])
	switch {
	case slices.Contains(tried, best) || slices.Min(q[state]) == best:
		return best // it is the same under any mask
	case sum(r.tries[state]) < manyTimes:
		return math.NaN() // an allowed action may not have had its turn
	default:
		return slices.Max(tried)
	}
}
