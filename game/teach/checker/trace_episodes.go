package checker

import (
	"math"
	"slices"
)

// This file finds the episodes in a trace, which is a Q-learning program's log of its moves
// (steps). A "watched" trace, made by the Python package's Watch, marks where each begins.
// A log that the program printed does not.
//
// Within an episode, a move starts in the state where the one before it ended, so a jump
// shows where an episode was cut short. Jumps in the wrong places prove two mistakes in the
// training loop: a state that never advances, and a loop that breaks before its last update.

// isCutShort reports whether the episode stops after the move at an index, though the
// rules of the game would let it go on.
func (r *Replay) isCutShort(index int) bool {
	move := r.Moves[index]
	if move.Terminated {
		// Many programs log "terminated or truncated". The level tells which it was.
		// With no level named the outcome is not known, and the log is believed.
		outcome, known := r.findOutcome(move)
		return known && !outcome.Terminated
	}
	if index+1 == len(r.Moves) {
		return false
	}
	following := r.Moves[index+1]
	return following.First || following.State != move.Next
}

// cutShortByLength counts the episodes that were cut short, by their number of moves.
func (r *Replay) cutShortByLength() map[int]int {
	counts := map[int]int{}
	length := 0
	for i, move := range r.Moves {
		length++
		if r.isCutShort(i) {
			counts[length]++
			length = 0
		} else if move.Terminated {
			length = 0
		}
	}
	return counts
}

// guessStepLimit returns the step limit that the program used, which need not be the
// level's. It is the commonest length of the episodes that were cut short, and of
// equally common ones the shortest. With none to go by, it is the named level's limit for
// a printed log, and otherwise math.MaxInt, which stands for no limit.
func (r *Replay) guessStepLimit() int {
	// Nobody sets a limit as low as this, so shorter episodes were cut by something else.
	const lowestLimit = 10
	limit := math.MaxInt
	if r.worlds != nil && !r.watched {
		limit = r.worlds[0].StepLimit()
	}
	counts := r.cutShortByLength()
	for length, count := range counts {
		commoner := count > counts[limit]
		asCommonAndShorter := count == counts[limit] && length < limit
		if length >= lowestLimit && (commoner || asCommonAndShorter) {
			limit = length
		}
	}
	return limit
}

// markEpisodes sets First and Truncated on the moves, which a printed log does not have.
func (r *Replay) markEpisodes() {
	limit := r.guessStepLimit()
	length := 0
	for i := range r.Moves {
		move := &r.Moves[i]
		length++
		if length == 1 && !r.watched {
			move.First = true
		}

		cutShort := r.isCutShort(i)
		atLimit := length == limit
		switch {
		case move.Terminated && cutShort && atLimit:
			// The program logged its step limit as a termination.
			move.Terminated = false
			move.Truncated = true
		case !move.Terminated && cutShort:
			move.Truncated = true
		case !move.Terminated && atLimit && !r.watched:
			// No jump shows if the limit falls when the player is back at the start.
			move.Truncated = true
		}
		if move.Terminated || move.Truncated {
			length = 0
		}
	}
}

// checkStateAdvances fails a program that lacks state = next_state. The proof is that
// after most moves that lead to another state, the next move starts from the old one.
func (r *Replay) checkStateAdvances() {
	const movesToExamine = 1000 // the mistake shows from the very start
	departures := 0
	var stuck []int
	for i := range min(len(r.Moves)-1, movesToExamine) {
		move := r.Moves[i]
		if move.Next == move.State || move.Terminated {
			continue
		}
		departures++
		if r.Moves[i+1].State == move.State {
			stuck = append(stuck, i+1)
		}
	}
	if len(stuck) >= minEvidence && 2*len(stuck) > departures {
		r.failAt(stuck[0], StateStuck, stateStuckText)
	}
}

// checkEpisodesEnd fails a program that breaks out of its loop before it has updated,
// and so logged, an episode's last move. The proof is that no move is terminated, yet
// episodes stop at many different lengths, which no step limit explains. Watch sees
// every move, so this can only happen in a printed log.
func (r *Replay) checkEpisodesEnd() {
	const manyLengths = 2 * minEvidence
	if r.watched || len(r.cutShortByLength()) < manyLengths {
		return
	}
	if slices.ContainsFunc(r.Moves, func(move Move) bool { return move.Terminated }) {
		return
	}
	firstCut := slices.IndexFunc(r.Moves, func(move Move) bool { return move.Truncated })
	r.failAt(firstCut, LastMoveLost, "No game ends in this log: each breaks off a move early. "+lastMoveLostText)
}
