package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/words"
)

// This file looks at which entries of a program's Q-table change, and not at how much. An
// entry is the value of one action in one state, and the trace is the log of the program's
// moves (steps).
//
// A correct one-step rule changes only the entry of the move just made: call that a direct
// change. A "watched" trace is made by the Python package's Watch, which looks at the table
// itself. It also has a Sighting when any other entry changes: call that an indirect change.
// Their pattern can prove that updates go to the wrong place, go nowhere, or are thrown away.

// entryChanges counts the changes to a table over a whole trace.
type entryChanges struct {
	direct   int
	indirect int
	// awayFromStart counts the changes of both kinds in states where no episode began.
	awayFromStart int
	// resets counts the indirect changes that put an entry back to its initial value.
	resets int
	// learningEpisodes counts the episodes that had a direct change.
	learningEpisodes int
	// beforeUntried has the index of the move just before each change to an entry
	// whose own action had never been tried.
	beforeUntried []int
}

// changeCounter follows the author's table through a trace, and counts its changes.
type changeCounter struct {
	entryChanges
	// current and initial hold each entry's latest and first value, or NaN if not yet seen.
	current, initial [][]float64
	// tries counts each entry's moves so far.
	tries [][]float64
	// isStart marks the states in which any episode of the trace begins.
	isStart []bool
	// isPlayed marks the states from which any move of the trace is made.
	isPlayed []bool
}

func (r *Replay) newChangeCounter() *changeCounter {
	c := &changeCounter{
		current:  r.newTable(math.NaN()),
		initial:  r.newTable(math.NaN()),
		tries:    r.newTable(0),
		isStart:  make([]bool, r.states),
		isPlayed: make([]bool, r.states),
	}
	for _, move := range r.Moves {
		c.isPlayed[move.State] = true
		if move.First {
			c.isStart[move.State] = true
		}
	}
	return c
}

// addSighting takes in a value that was seen just after the move at an index.
func (c *changeCounter) addSighting(seen Sighting, afterMove int) {
	state := seen.State
	action := seen.Action
	firstSight := math.IsNaN(c.current[state][action])
	c.current[state][action] = seen.Q
	if firstSight {
		c.initial[state][action] = seen.Q
		return
	}
	if !c.isPlayed[state] {
		return // some sound programs set the values of a terminal state by hand
	}
	c.indirect++
	if !c.isStart[state] {
		c.awayFromStart++
	}
	if seen.Q == c.initial[state][action] {
		c.resets++
	}
	if c.tries[state][action] == 0 {
		c.beforeUntried = append(c.beforeUntried, afterMove)
	}
}

// addMove takes in a move and its entry's new value.
func (c *changeCounter) addMove(move Move) {
	old := c.current[move.State][move.Action]
	if math.IsNaN(old) {
		old = 0 // an entry that has not been seen most likely began at 0
	}
	if move.Q != old {
		c.direct++
		if !c.isStart[move.State] {
			c.awayFromStart++
		}
	}
	c.current[move.State][move.Action] = move.Q
	c.tries[move.State][move.Action]++
}

// countChanges counts the changes over the whole trace. It also marks as frozen the
// moves of each watched episode that had no direct change.
func (r *Replay) countChanges() entryChanges {
	counter := r.newChangeCounter()
	sightings := r.Sightings
	episodeStart := 0
	directBeforeEpisode := 0
	for i, move := range r.Moves {
		for len(sightings) > 0 && sightings[0].Before <= i {
			counter.addSighting(sightings[0], max(0, i-1))
			sightings = sightings[1:]
		}
		counter.addMove(move)

		episodeEnds := i+1 == len(r.Moves) || r.Moves[i+1].First
		if !episodeEnds {
			continue
		}
		learned := counter.direct > directBeforeEpisode
		if learned {
			counter.learningEpisodes++
		}
		for j := episodeStart; j <= i; j++ {
			r.Moves[j].frozen = r.watched && !learned
		}
		episodeStart = i + 1
		directBeforeEpisode = counter.direct
	}
	return counter.entryChanges
}

// checkChangedEntries fails a trace whose updates do not end up where they belong.
func (r *Replay) checkChangedEntries() {
	changes := r.countChanges()
	firstRewarded := r.firstRewardedMove()
	// A table that is cleared for each episode shows resets in most episodes that learned, and
	// few other indirect changes. So resets must be over half of both counts.
	oftenReset := changes.resets >= minEvidence && 2*changes.resets > max(changes.indirect, changes.learningEpisodes)
	switch {
	case oftenReset:
		r.fail(TableAnew, tableAnewText)
	case changes.indirect > 0 && changes.awayFromStart == 0:
		// Wherever the player goes, only the start's values change.
		r.fail(StateStuck, stateStuckText)
	case len(changes.beforeUntried) > 0:
		// Even planning changes only the entries of actions that it has tried.
		r.failAt(changes.beforeUntried[0], WrongEntry, "By this move, an entry has changed whose move was never made. "+
			"Update only Q[state, action], with the state from before the move, and see that no two states share a row.")
	case changes.direct+changes.indirect == 0 && firstRewarded >= 0:
		r.failAt(firstRewarded, NoUpdate, noUpdateText)
	case r.learnsOnlyInFirstEpisode(changes):
		r.failAt(r.secondEpisodeStart(), TableAnew, "The table changes only in the first game. "+
			"If you make a new one for each game, make it once instead, before the loop.")
	case changes.indirect > 0:
		// "Many" is over one indirect change for every two direct ones.
		r.manyUpdatesPerMove = 2*changes.indirect > changes.direct
		r.note("Entries change that belong to other moves, as they do with planning or traces.")
	}
}

// firstRewardedMove returns the index of the first move whose reward should have changed
// its entry, or −1. An entry that equals its reward may be right as it is.
func (r *Replay) firstRewardedMove() int {
	return slices.IndexFunc(r.Moves, func(move Move) bool {
		return move.Reward != 0 && move.Reward != move.Q
	})
}

// learnsOnlyInFirstEpisode reports whether a watched table changed in the first episode
// and never again, though later rewards left entries at 0. That is how it looks when the
// program makes a new table for each episode, while Watch still holds the first.
func (r *Replay) learnsOnlyInFirstEpisode(changes entryChanges) bool {
	onlyFirst := changes.learningEpisodes == 1 && !r.Moves[0].frozen
	if !r.watched || !onlyFirst {
		return false
	}
	laterMoves := r.Moves[r.secondEpisodeStart():]
	return slices.ContainsFunc(laterMoves, func(move Move) bool { return move.Reward != 0 && move.Q == 0 })
}

// secondEpisodeStart returns the index of the second episode's first move, or the
// number of moves if there is only one episode.
func (r *Replay) secondEpisodeStart() int {
	for i := 1; i < len(r.Moves); i++ {
		if r.Moves[i].First {
			return i
		}
	}
	return len(r.Moves)
}

// trainingMoves returns the number of moves before any final episodes in which a
// watched table stood still.
func (r *Replay) trainingMoves() int {
	moves := len(r.Moves)
	for moves > 0 && r.Moves[moves-1].frozen {
		moves--
	}
	return moves
}

// checkTableStillInUse finds a program that has gone on training another table than
// the watched one. That proves no mistake, but it withholds a pass.
//
// A table also stands still in a test, and when its values have settled. So a move counts as a
// missed update only if it explores, which a test does not, and its value is still far from
// its target.
func (r *Replay) checkTableStillInUse() {
	const (
		manyMissedUpdates = 100  // far more than a few stray moves in a test
		settledError      = 0.01 // a value this close to its target, as a share, has settled
	)
	trainingMoves := r.trainingMoves()
	frozenMoves := len(r.Moves) - trainingMoves
	if trainingMoves == 0 || frozenMoves == 0 || r.Rule == nil { // with no Rule, no γ gives the targets
		return
	}
	// r.Right is correct Q-learning, with the settings that the program seems to have.
	const resetEachEpisode = false
	missedUpdates := 0
	for i, q := range r.tableBeforeEachMove(r.Right.initial, resetEachEpisode) {
		if i < trainingMoves {
			continue
		}
		move := r.Moves[i]
		discount := r.Right.Gamma
		if move.Terminated {
			discount = 0
		}
		old := q[move.State][move.Action]
		target := move.Reward + discount*slices.Max(q[move.Next])
		explores := old < slices.Max(q[move.State])
		unsettled := math.Abs(target-old) > settledError*math.Abs(target)
		if explores && unsettled {
			missedUpdates++
		}
	}
	if missedUpdates < manyMissedUpdates {
		return
	}
	if r.Verdict == Pass {
		r.Verdict = Unclear
	}
	r.note("The watched table has not changed in its last " + words.Plural(frozenMoves, "move") +
		", and all of this is about the moves before. If you have made a new table, make a new Watch for it.")
}
