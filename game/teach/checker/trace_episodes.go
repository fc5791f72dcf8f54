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
		// Watch marks each reset, but an environment may begin again by itself.
		if length == 1 && (!r.watched || (i > 0 && r.Moves[i-1].Terminated)) {
			move.First = true
		}

		cutShort := r.isCutShort(i)
		atLimit := length == limit
		switch {
		case move.Terminated && cutShort:
			// The program logged its step limit as a termination, or has an ending of its own.
			move.Terminated = false
			move.Truncated = true
			if !atLimit {
				r.note("It ends some games where the level does not. The last moves of those are not checked.")
			}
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
	if r.worlds == nil {
		r.markLongestEpisodes()
	}
}

// markLongestEpisodes is for a trace with no level, which cannot tell a step limit that was logged as
// a termination from a real one. A limit stops only the longest episodes, and in states where others
// go on. So those last moves are marked as truncated too, and are no evidence of a rule.
func (r *Replay) markLongestEpisodes() {
	lastMovesByLength := map[int][]int{}
	longest := 0
	length := 0
	for i, move := range r.Moves {
		length++
		longest = max(longest, length)
		if move.Terminated {
			lastMovesByLength[length] = append(lastMovesByLength[length], i)
		}
		if r.endsEpisode(i) {
			length = 0
		}
	}
	isPlayed := r.playedStates()
	for _, index := range lastMovesByLength[longest] {
		if longest > 1 && isPlayed[r.Moves[index].Next] {
			r.Moves[index].Truncated = true
		}
	}
}

// playedStates marks the states from which any move of the stretch is made.
func (r *Replay) playedStates() []bool {
	isPlayed := make([]bool, r.states)
	for _, move := range r.Moves {
		isPlayed[move.State] = true
	}
	return isPlayed
}

// logsMovesOutOfTurn reports whether the trace has moves that belong to no episode, as those of
// planning or of a replay buffer do.
func (r *Replay) logsMovesOutOfTurn() bool {
	return countFunc(r.Moves, func(move Move) bool { return move.First && move.Truncated }) >= minEvidence
}

// walksInCircles reports whether any episode comes back to a state in which it has been.
func (r *Replay) walksInCircles() bool {
	visited := map[int]bool{}
	for _, move := range r.Moves {
		if move.First {
			clear(visited)
		}
		visited[move.State] = true
		if visited[move.Next] && !move.Terminated {
			return true
		}
	}
	return false
}

// checkStateAdvances fails a program that lacks state = next_state. The proof is that
// after many moves that lead to another state, the next move starts from the old one.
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
		// A program may learn from one move several times over, and log each.
		if r.Moves[i+1].State == move.State && r.Moves[i+1].Next != move.Next {
			stuck = append(stuck, i+1)
		}
	}
	if r.watched || len(stuck) < minEvidence || 3*len(stuck) <= departures {
		return
	}
	// So far it could also be a program that tries each action of each state in turn. But a stuck
	// one makes moves that are impossible from where it takes itself to be, and it never learns in
	// most of the states that it reaches.
	isImpossible := func(index int) bool { return !r.isPossibleAs(r.Moves[index], r.Moves[index].Action) }
	switch {
	case r.worlds != nil && !slices.ContainsFunc(stuck, isImpossible):
	case r.worlds != nil || r.ignoresMostStatesReached():
		r.failAt(stuck[0], StateStuck, stateStuckText)
	default:
		r.doubt("Its moves often start from the state before, and not from where the last one led. " +
			"Unless you mean to try each action in turn, end the loop's body with state = next_state.")
	}
}

// ignoresMostStatesReached reports whether no move is made from most of the states that moves lead
// to without ending the episode.
func (r *Replay) ignoresMostStatesReached() bool {
	isPlayed := r.playedStates()
	reached := map[int]bool{}
	ignored := 0
	for _, move := range r.Moves {
		if move.Terminated || reached[move.Next] {
			continue
		}
		reached[move.Next] = true
		if !isPlayed[move.Next] {
			ignored++
		}
	}
	return 2*ignored > len(reached)
}

// checkEpisodesEnd fails a program that breaks out of its loop before it has updated, and so
// logged, an episode's last move. The proof is that no move is terminated, yet episodes stop at
// many different lengths, which no step limit explains, and each a move short of an ending. Watch
// sees every move, so this can only happen in a printed log.
func (r *Replay) checkEpisodesEnd() {
	const manyLengths = 2 * minEvidence
	if r.watched || slices.ContainsFunc(r.Moves, func(move Move) bool { return move.Terminated }) {
		return
	}
	lengths := map[int]bool{}
	first := -1
	length := 0
	for i, move := range r.Moves {
		length++
		if !r.isCutShort(i) {
			continue
		}
		if r.isOneMoveFromEnd(move.Next) {
			lengths[length] = true
			if first < 0 {
				first = i
			}
		}
		length = 0
	}
	if len(lengths) < manyLengths {
		return
	}
	if r.worlds == nil {
		r.doubt("No game ends in this log, and they break off at many lengths. If yours do end, update and log before you break.")
		return
	}
	r.failAt(first, LastMoveLost, "No game ends in this log: each breaks off a move early. "+lastMoveLostText)
}

// isOneMoveFromEnd reports whether some action can end the episode from a state. With no level
// named, any may.
func (r *Replay) isOneMoveFromEnd(state int) bool {
	if r.worlds == nil {
		return true
	}
	for action := range r.actions {
		_, ends := r.findOutcome(Move{State: state, Action: action, Next: anyState, Terminated: true})
		if ends {
			return true
		}
	}
	return false
}
