package checker

import (
	"fmt"
	"iter"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// This file rebuilds a program's Q-table from its trace. That is a log of each move (step)
// with the new value of one entry, the one for its state and action. So the whole table is
// known at any moment if its initial values are. A trace may also have "sightings": values
// that were seen in other entries, each just before some move.

// maxActionsWithNoLevel bounds the actions of a trace whose level is not known. A
// higher number is surely not an action.
const maxActionsWithNoLevel = 1000

// checkTableSize finds the size of the author's table, and fails a move that lies
// outside it. The size is the level's or, with no level, just enough for every move.
func (r *Replay) checkTableSize() {
	const maxEntries = world.MaxStates * world.Directions // the table of the largest map
	r.states = world.MaxStates
	r.actions = maxActionsWithNoLevel
	if r.worlds != nil { // a level was named, and all its maps have one size
		r.states, r.actions = r.worlds[0].Size()
	}

	statesUsed := 0
	actionsUsed := 0
	for i, move := range r.Moves {
		if !r.hasState(move.State) || !r.hasState(move.Next) {
			text := fmt.Sprintf("It goes from state %d to %d, and the states are 0 to %d. Check that it is the same level.",
				move.State, move.Next, r.states-1)
			r.failAt(i, WrongRules, text)
			return
		}
		statesUsed = max(statesUsed, move.State+1, move.Next+1)
		actionsUsed = max(actionsUsed, move.Action+1)
		if !r.hasAction(move.Action) || statesUsed*actionsUsed > maxEntries {
			r.failAt(i, WrongRules, fmt.Sprintf("Its action is %d, and the actions are 0 to %d.", move.Action, r.actions-1))
			return
		}
	}
	if r.worlds == nil {
		r.states = statesUsed
		r.actions = actionsUsed
	}
	// The author's table may be larger than it need be. The spare entries tell nothing.
	r.Sightings = slices.DeleteFunc(r.Sightings, func(s Sighting) bool {
		return !r.hasState(s.State) || !r.hasAction(s.Action)
	})
}

func (r *Replay) hasState(state int) bool { return state >= 0 && state < r.states }

func (r *Replay) hasAction(action int) bool { return action >= 0 && action < r.actions }

// InTable reports whether a move's states and action are all inside the table.
func (r *Replay) InTable(move Move) bool {
	return r.hasState(move.State) && r.hasState(move.Next) && r.hasAction(move.Action)
}

// newTable returns a table of the author's size, with one value in every entry.
func (r *Replay) newTable(value float64) [][]float64 {
	return filledTable(r.states, r.actions, value)
}

// tableBeforeEachMove yields each move's index, and the author's table just before that
// move. It is one table, changed in place. The initial value may be NaN for "not known".
// With resetEachEpisode, the table goes back to that value whenever an episode begins.
// The sequence ends early if the caller gives up the check.
func (r *Replay) tableBeforeEachMove(initial float64, resetEachEpisode bool) iter.Seq2[int, [][]float64] {
	return func(yield func(int, [][]float64) bool) {
		q := r.newTable(initial)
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
			for len(sightings) > 0 && sightings[0].Before <= i {
				seen := sightings[0]
				q[seen.State][seen.Action] = seen.Q
				sightings = sightings[1:]
			}
			if r.stoppedAt(i) || !yield(i, q) {
				return
			}
			q[move.State][move.Action] = move.Q
		}
	}
}

// TableAfter returns the author's table after so many moves, as far as it is known.
// It is for display, and skips any move that lies outside the table.
func (r *Replay) TableAfter(moves int) [][]float64 {
	q := r.newTable(r.Right.Initial()) // the value that the table seems to have begun with
	for _, seen := range r.Sightings {
		if seen.Before < moves && r.hasState(seen.State) && r.hasAction(seen.Action) {
			q[seen.State][seen.Action] = seen.Q
		}
	}
	for _, move := range r.Moves[:moves] {
		if r.InTable(move) {
			q[move.State][move.Action] = move.Q
		}
	}
	return q
}
