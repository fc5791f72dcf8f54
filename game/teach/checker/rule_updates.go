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

// size is the sum of the sizes of the update's numbers.
func (u update) size() float64 {
	return math.Abs(u.old) + math.Abs(u.next) + math.Abs(u.reward) + math.Abs(u.old+u.change)
}

// roundingError returns how far change may be from what an exactly known rule predicts.
func (u update) roundingError() float64 { return u.tolerance / 2 }

// updates returns the first updates of the trace that are evidence of its rule, up to a limit.
func (r *Replay) updates(in inputs, limit int) []update {
	// Values this large have diverged, and will soon overflow a float32.
	const diverged = 1e30
	var updates []update
	rewardSoFar := 0.0
	for i, q := range r.tableBeforeEachMove(in.initial, in.slip == resetsTable) {
		move := r.Moves[i]
		u := r.updateAt(i, q, in)
		if in.slip == totalReward {
			if move.First {
				rewardSoFar = 0
			}
			rewardSoFar += move.Reward
			u.reward = rewardSoFar
		}
		size := u.size()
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
		u.tolerance = r.toleranceOf(u)
		updates = append(updates, u)
	}
	return updates
}

// toleranceOf allows for an author who computes in float32, and prints only a few digits. The
// error of printing is doubled to leave as much again for the fit.
func (r *Replay) toleranceOf(u update) float64 {
	const float32Error = 0x1p-21 // relative, for a few operations
	const smallestFloat32 = 0x1p-126
	printingError := r.printed.errorIn(u.old+u.change) + r.printed.errorIn(u.old) + r.printed.errorIn(u.next)
	return 2*printingError + float32Error*u.size() + smallestFloat32
}

// updateAt returns the update of the move at an index, but for its tolerance. The table
// is the author's, as it was before that move.
func (r *Replay) updateAt(index int, q [][]float64, in inputs) update {
	move := r.Moves[index]
	old := q[move.State][move.Action]
	u := update{index: index, reward: move.Reward, old: old, change: move.Q - old}
	var buffer [usualActions]float64 // spares an allocation
	switch {
	case in.slip == looksPastReset && move.Terminated && index+1 < len(r.Moves):
		start := r.appendAllowed(buffer[:0], q, r.Moves[index+1].State)
		u.next = slices.Max(start)
		u.nextMean = mean(start)
	case in.slip == looksPastReset && move.Terminated:
		u.next = math.NaN() // the trace ends before the next episode begins
	case in.slip == invertsTermination && !move.Terminated:
	case !move.Terminated || in.slip == ignoresTermination || in.slip == invertsTermination:
		u.next = r.nextValueAt(index, q, in.next)
		u.nextMean = mean(r.appendAllowed(buffer[:0], q, move.Next))
	}
	switch {
	case in.slip == lateReward && (move.First || index == 0):
		u.reward = 0
	case in.slip == lateReward:
		u.reward = r.Moves[index-1].Reward
	case in.slip == skipsLastMove && move.Terminated:
		u.reward = old // with the old value as its target, the rule predicts no change
	}
	return u
}

// nextValueAt returns the value of the state that the move at an index led to, by one of
// the ways to take it. The result is NaN if the trace does not tell.
func (r *Replay) nextValueAt(index int, q [][]float64, kind nextValue) float64 {
	move := r.Moves[index]
	var buffer [usualActions]float64 // spares an allocation
	row := q[move.Next]
	allowed := r.appendAllowed(buffer[:0], q, move.Next)
	switch kind {
	case nextMaxOfUseful:
		return r.bestOfUseful(q, move.Next)
	case nextMaxOfOwnMask:
		return r.bestOfOwnMask(q, move.Next)
	case nextChosen:
		if move.Terminated {
			// No action is logged there, but a terminal state's values are usually all alike.
			return slices.Max(row)
		}
		if r.endsEpisode(index) {
			return math.NaN() // the episode was cut short, so no next action is logged
		}
		return row[r.Moves[index+1].Action]
	case nextMin:
		return slices.Min(allowed)
	case nextSameAction:
		return row[move.Action]
	case nextMaxOfState:
		return slices.Max(r.appendAllowed(buffer[:0], q, move.State))
	case nextOfOldBest:
		return valueOfOldBest(q, move)
	case nextMaxOfTable:
		best := math.Inf(-1)
		for _, each := range q {
			best = max(best, slices.Max(each))
		}
		return best
	case nextMaxOfColumn:
		best := math.Inf(-1)
		for _, each := range q {
			best = max(best, each[move.Action])
		}
		return best
	case nextArgmax:
		best := slices.Max(row)
		if math.IsNaN(best) || math.IsInf(best, 0) {
			return math.NaN()
		}
		first := math.MaxInt
		for action, value := range row {
			if value == best {
				first = min(first, r.authorsNumber(action))
			}
		}
		return float64(first)
	case nextMaxOrZero:
		return max(0, slices.Max(allowed))
	case nextMaxUnmasked:
		return slices.Max(row)
	case nextSum:
		return sum(allowed)
	default:
		return slices.Max(allowed)
	}
}

// valueOfOldBest returns the next state's value for the action that is best in the state just left,
// or NaN if there is no one such action.
func valueOfOldBest(q [][]float64, move Move) float64 {
	best := slices.Max(q[move.State])
	if countFunc(q[move.State], func(value float64) bool { return value == best }) != 1 {
		return math.NaN() // programs break ties in different ways
	}
	return q[move.Next][slices.Index(q[move.State], best)]
}
