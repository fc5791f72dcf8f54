package checker

import (
	"math"
	"slices"
)

// This file finds which entries of a program's Q-table change, and not by how much. An entry is
// the value of one action in one state.
//
// A correct one-step rule changes only the entry of the move just made: call that a direct change.
// A "watched" trace is made by the Python package's Watch, which looks at the table itself. It also
// has a Sighting when any other entry changes: call that an indirect change.

// entryChanges are the changes to a table over one stretch.
type entryChanges struct {
	// direct has the index of each move that changed its own entry.
	direct []int
	// indirect are the rest, but for resets.
	indirect []indirectChange
	// resets counts the indirect changes that put an entry back to its first value.
	resets int
	// whereEpisodesEnd counts the changes in terminal states, but for each entry's first.
	whereEpisodesEnd int
}

// indirectChange is a change to another entry than that of the move just made.
type indirectChange struct {
	state, action int
	// afterMove is the index of the move before it was seen.
	afterMove int
	// untried is whether the entry's own move had never been made.
	untried bool
	// wasEnteredBy is whether its action is the one that had last led into its state.
	wasEnteredBy bool
	// copiesLatest is whether it now holds what a move had last stored for its action elsewhere.
	copiesLatest bool
}

func (c *entryChanges) count() int { return len(c.direct) + len(c.indirect) + c.resets }

// changeCounter follows the author's table through a stretch.
type changeCounter struct {
	entryChanges
	// current and first hold each entry's latest and first value, or NaN if not yet seen.
	current, first [][]float64
	// tries counts each entry's moves so far.
	tries [][]float64
	// isPlayed marks the states from which any move of the stretch is made.
	isPlayed []bool
	// isEnd marks the states in which any episode of the stretch terminates.
	isEnd []bool
	// enteredBy has, for each state, the actions of the last two moves that led there.
	enteredBy [][2]int
	// latest has, for each action, the value that its latest move stored.
	latest []float64
}

func (r *Replay) newChangeCounter() *changeCounter {
	c := &changeCounter{
		current:   r.grown(r.start, math.NaN()),
		first:     r.grown(r.start, math.NaN()),
		tries:     r.grown(r.tries, 0),
		isPlayed:  r.playedStates(),
		isEnd:     make([]bool, r.states),
		enteredBy: slices.Repeat([][2]int{{-1, -1}}, r.states),
		latest:    slices.Repeat([]float64{math.NaN()}, r.actions),
	}
	for _, move := range r.Moves {
		c.isEnd[move.Next] = c.isEnd[move.Next] || move.Terminated
	}
	return c
}

// addSighting takes in a value that was seen just after the move at an index.
func (c *changeCounter) addSighting(seen Sighting, afterMove int) {
	state := seen.State
	action := seen.Action
	old := c.current[state][action]
	c.current[state][action] = seen.Q
	switch {
	case math.IsNaN(old):
		c.first[state][action] = seen.Q
	case old == seen.Q:
	case !c.isPlayed[state]:
		// Some sound programs set the values of a terminal state by hand, once.
		if c.isEnd[state] && old != c.first[state][action] && seen.Q != c.first[state][action] {
			c.whereEpisodesEnd++
		}
	case math.IsInf(seen.Q, -1): // some sound programs rule an action out when they first meet its state
	case seen.Q == c.first[state][action]:
		c.resets++
	default:
		c.indirect = append(c.indirect, indirectChange{
			state:        state,
			action:       action,
			afterMove:    afterMove,
			untried:      c.tries[state][action] == 0,
			wasEnteredBy: slices.Contains(c.enteredBy[state][:], action),
			copiesLatest: seen.Q == c.latest[action],
		})
	}
}

// addMove takes in the move at an index, and its entry's new value.
func (c *changeCounter) addMove(move Move, index int) {
	old := c.current[move.State][move.Action]
	if math.IsNaN(old) {
		old = 0 // an entry that has not been seen most likely began at 0
	}
	if move.Q != old {
		c.direct = append(c.direct, index)
	}
	c.current[move.State][move.Action] = move.Q
	c.tries[move.State][move.Action]++
	c.enteredBy[move.Next] = [2]int{c.enteredBy[move.Next][1], move.Action}
	c.latest[move.Action] = move.Q
}

// countChanges finds the changes of the stretch in hand, and adds its moves to the tries. It also
// marks as frozen the moves of each watched episode in which nothing changed.
func (r *Replay) countChanges() {
	counter := r.newChangeCounter()
	sightings := r.Sightings
	for _, seen := range takeSightings(&sightings, r.Offset) {
		counter.addSighting(seen, 0)
	}
	episodeStart := 0
	updatesBeforeEpisode := 0
	for i, move := range r.Moves {
		counter.addMove(move, i)
		for _, seen := range takeSightings(&sightings, r.Offset+i+1) {
			counter.addSighting(seen, i)
		}
		if !r.endsEpisode(i) {
			continue
		}
		updates := len(counter.direct) + len(counter.indirect)
		learned := updates > updatesBeforeEpisode
		for j := episodeStart; j <= i; j++ {
			r.Moves[j].frozen = r.watched && !learned
		}
		episodeStart = i + 1
		updatesBeforeEpisode = updates
	}
	r.changes = counter.entryChanges
	r.tries = counter.tries
	r.masksIdleActions = r.neverTakesIdleAction()
}

// trainingMoves returns the number of the stretch's moves before any final episodes in which a
// watched table stood still.
func (r *Replay) trainingMoves() int {
	moves := len(r.Moves)
	for moves > 0 && r.Moves[moves-1].frozen {
		moves--
	}
	return moves
}
