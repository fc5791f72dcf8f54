package checker

import (
	"math"
	"slices"
)

// A trace is a Q-learning program's log of each move (step), and of the value that the
// update then stored in the table's entry for that state and action. This file recovers
// the numbers that went into each update, so that a rule can be fitted to them. They depend
// on the rule's "inputs": a guess at where the program's author took each number from.
// NaN stands for a value that the log has not shown yet.

// update is the numbers that went into one move's update, and the change that came out.
type update struct {
	// index is the move's, in Replay.Moves.
	index  int
	reward float64
	// next is the next state's value, or 0 if the episode has ended.
	next float64
	// nextMean is the mean of the next state's values, or 0 if the episode has ended.
	nextMean float64
	// old is the entry's value before the update.
	old float64
	// change is its logged value after the update, less old.
	change float64
	// tolerance is how far change may be from what a fitted rule predicts. Half of it is
	// for rounding in the trace, and the other half for the error of the fit.
	tolerance float64
}

// tdError returns the temporal-difference error at some γ: the target less the old value.
func (u update) tdError(gamma float64) float64 {
	return u.reward + gamma*u.next - u.old
}

// roundingError returns how far change may be from what an exactly known rule predicts.
func (u update) roundingError() float64 { return u.tolerance / 2 }

// updates returns the first updates of the trace that are evidence of its rule, up to a limit.
func (r *Replay) updates(in inputs, limit int) []update {
	// Values this large have diverged, and will soon overflow a float32.
	const diverged = 1e30
	var updates []update
	for i, q := range r.tableBeforeEachMove(in.initial, in.resetsTable) {
		move := r.Moves[i]
		u := r.updateAt(i, q, in)
		size := math.Abs(u.old) + math.Abs(u.next) + math.Abs(u.reward) + math.Abs(move.Q)
		// Values that have diverged end the evidence, unless there is too little yet to fit a rule
		// to.
		if len(updates) == limit || (size > diverged && len(updates) >= minEvidence) {
			break
		}
		allZero := size == 0 // which every rule explains
		unknown := math.IsNaN(u.old + u.next)
		// A frozen move is from an episode in which the table stood still, as in a test.
		// Programs differ on whether a step limit ends the episode, and neither way is a
		// mistake, so a truncated move is no evidence.
		notTraining := move.frozen || move.Truncated
		if allZero || unknown || notTraining {
			continue
		}
		// The author may compute in float32, and print only a few digits. The error of
		// printing is doubled to leave as much again for the fit.
		const float32Error = 0x1p-21 // relative, for a few operations
		const smallestFloat32 = 0x1p-126
		printingError := r.printingError(move.Q) + r.printingError(u.old) + r.printingError(u.next)
		u.tolerance = 2*printingError + float32Error*size + smallestFloat32
		updates = append(updates, u)
	}
	return updates
}

// updateAt returns the update of the move at an index, but for its tolerance. The table
// is the author's, as it was before that move.
func (r *Replay) updateAt(index int, q [][]float64, in inputs) update {
	move := r.Moves[index]
	old := q[move.State][move.Action]
	u := update{index: index, reward: move.Reward, old: old, change: move.Q - old}
	if !move.Terminated || in.ignoresTermination {
		u.next = r.nextValueAt(index, q, in.next)
		u.nextMean = mean(q[move.Next])
	}
	switch {
	case in.lateReward && move.First:
		u.reward = 0
	case in.lateReward:
		u.reward = r.Moves[index-1].Reward
	case in.skipsLastMove && move.Terminated:
		u.reward = old // with the old value as its target, the rule predicts no change
	}
	return u
}

// nextValueAt returns the value of the state that the move at an index led to, by one of
// the ways to take it. The result is NaN if the trace does not tell.
func (r *Replay) nextValueAt(index int, q [][]float64, kind nextValue) float64 {
	move := r.Moves[index]
	row := q[move.Next]
	switch kind {
	case nextMaxMasked: // with no level named, r.worlds is nil and nothing is masked
		best := math.Inf(-1)
		for action, value := range row {
			if r.worlds == nil || !doesNothing(r.worlds[0], move.Next, action) {
				best = max(best, value)
			}
		}
		return best
	case nextChosen:
		if move.Terminated {
			// No action is logged there, but a terminal state's values are usually all alike.
			return slices.Max(row)
		}
		if index+1 == len(r.Moves) || r.Moves[index+1].First {
			return math.NaN() // the episode was cut short, so no next action is logged
		}
		return row[r.Moves[index+1].Action]
	case nextMin:
		return slices.Min(row)
	case nextSameAction:
		return row[move.Action]
	case nextMaxOfState:
		return slices.Max(q[move.State])
	case nextArgmax:
		best := slices.Max(row)
		if math.IsNaN(best) || math.IsInf(best, 0) {
			return math.NaN()
		}
		return float64(slices.Index(row, best))
	case nextMaxOrZero:
		return max(0, slices.Max(row))
	case nextSum:
		return mean(row) * float64(len(row))
	default:
		return slices.Max(row)
	}
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

// printingError returns how far printing may have moved a value: half a unit in the last
// place. The author may have fixed the decimal places or the significant digits, so it
// takes whichever is coarser for this value.
func (t *Trace) printingError(value float64) float64 {
	const float32Digits = 9 // enough to write any float32 exactly
	lastPlace := math.Pow10(-t.Places)
	if t.Digits > float32Digits {
		return lastPlace // rounding to so many digits is within float32Error, in updates
	}
	const tiny = 1e-300 // 0 has no logarithm
	exponent := int(math.Floor(math.Log10(math.Abs(value) + tiny)))
	lastDigit := math.Pow10(exponent + 1 - t.Digits)
	return max(lastPlace, lastDigit) / 2
}
