package checker

import (
	"fmt"
	"iter"
	"math"
	"slices"
)

// This file rebuilds a program's Q-table from its trace. That is a log of each move (step)
// with the new value of one entry, the one for its state and action. So the whole table is
// known at any moment if its initial values are. A trace may also have "sightings": values
// that were seen in other entries, each just before some move.

// checkTableSize finds the size of the author's table, and fails a move that lies
// outside it. The size is the level's or, with no level, just enough for all that was named.
func (r *Replay) checkTableSize() {
	if r.worlds == nil {
		r.states = len(r.stateNames.names)
		r.actions = len(r.actionNames.names)
		return
	}
	r.states, r.actions = r.worlds[0].Size() // all of a level's maps have one size
	// The author's table may be larger than it need be. The spare entries tell nothing.
	r.Sightings = slices.DeleteFunc(r.Sightings, func(s Sighting) bool {
		return !r.hasState(s.State) || !r.hasAction(s.Action)
	})
	for i, move := range r.Moves {
		if !r.hasState(move.State) || !r.hasState(move.Next) {
			text := fmt.Sprintf("It goes from state %d to %d, and the states are 0 to %d. Check that it is the same level.",
				move.State, move.Next, r.states-1)
			r.failAt(i, WrongRules, text)
			return
		}
		if !r.hasAction(move.Action) {
			r.failAt(i, WrongRules, fmt.Sprintf("Its action is %d, and the actions are 0 to %d.", move.Action, r.actions-1))
			return
		}
	}
}

func (r *Replay) hasState(state int) bool { return state >= 0 && state < r.states }

func (r *Replay) hasAction(action int) bool { return action >= 0 && action < r.actions }

// inTable reports whether a move's states and action are all inside the table.
func (r *Replay) inTable(move Move) bool {
	return r.hasState(move.State) && r.hasState(move.Next) && r.hasAction(move.Action)
}

// newTable returns a table of the author's size, with one value in every entry.
func (r *Replay) newTable(value float64) [][]float64 {
	return filledTable(r.states, r.actions, value)
}

// grown returns a copy of a table at the author's present size. Whatever it lacks, or has as NaN,
// gets a default value.
func (r *Replay) grown(table [][]float64, defaultValue float64) [][]float64 {
	result := r.newTable(defaultValue)
	for state, row := range table {
		for action, value := range row {
			if !math.IsNaN(value) {
				result[state][action] = value
			}
		}
	}
	return result
}

// keepTable is for tableBeforeEachMove, where a table lasts from one episode to the next.
const keepTable = false

// tableBeforeEachMove yields each move's index, and the author's table just before that
// move. It is one table, changed in place. The initial value may be NaN for "not known".
// With resetEachEpisode, the table goes back to that value whenever an episode begins.
// The sequence ends early if the caller gives up the check.
func (r *Replay) tableBeforeEachMove(initial float64, resetEachEpisode bool) iter.Seq2[int, [][]float64] {
	return func(yield func(int, [][]float64) bool) {
		q := r.grown(r.start, initial)
		sightings := r.Sightings
		episodeStart := 0
		for i, move := range r.Moves {
			if resetEachEpisode && move.First {
				// Undoing only the last episode's moves is much quicker than filling a large table.
				for _, earlier := range r.Moves[episodeStart:i] {
					q[earlier.State][earlier.Action] = initial
				}
				episodeStart = i
			}
			for _, seen := range takeSightings(&sightings, r.Offset+i) {
				q[seen.State][seen.Action] = seen.Q
			}
			if r.stoppedAt(i) || !yield(i, q) {
				return
			}
			q[move.State][move.Action] = move.Q
		}
	}
}

// takeSightings removes and returns those that were made by the time of so many moves.
func takeSightings(sightings *[]Sighting, moves int) []Sighting {
	count := 0
	for count < len(*sightings) && (*sightings)[count].Before <= moves {
		count++
	}
	taken := (*sightings)[:count]
	*sightings = (*sightings)[count:]
	return taken
}

// tableAfter returns the author's table after so many of the stretch's moves. A value that had not
// been seen by then is NaN.
func (r *Replay) tableAfter(moves int) [][]float64 {
	q := r.grown(r.start, math.NaN())
	sightings := r.Sightings
	for i := 0; i <= moves; i++ {
		for _, seen := range takeSightings(&sightings, r.Offset+i) {
			q[seen.State][seen.Action] = seen.Q
		}
		if i < moves {
			move := r.Moves[i]
			q[move.State][move.Action] = move.Q
		}
	}
	return q
}

// tableAtEnd returns what is known of the table when the stretch in hand is over, or nil if there
// is none in hand yet.
func (r *Replay) tableAtEnd() [][]float64 {
	if r.Moves == nil {
		return nil
	}
	return r.tableAfter(len(r.Moves))
}

// from returns the rest of the stretch in hand, from the move at an index on.
func (r *Replay) from(index int) Stretch {
	sightings := r.Sightings
	takeSightings(&sightings, r.Offset+index)
	return Stretch{
		Offset:    r.Offset + index,
		Moves:     r.Moves[index:],
		Sightings: sightings,
		start:     r.tableAfter(index),
	}
}
