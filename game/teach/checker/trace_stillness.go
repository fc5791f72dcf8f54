package checker

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/internal/english"
)

// This file finds a watched table that has stopped changing, though its program is still training.

// stillness is about the latest moves of a watched trace, during which its table has not changed.
type stillness struct {
	moves int
	// missedUpdates counts those of them that a program in training would have learned from.
	missedUpdates int
}

// tallyStillness counts the moves at the end of the stretch that left the table as it was.
//
// A table stands still in a test, and when its values have settled. So a move counts as a missed
// update only if its value is still far from its target, and it does not take the one best action
// of its state, as a test would.
func (r *Replay) tallyStillness() {
	const settledError = 0.01 // a value this close to its target, as a share, has settled
	trainingMoves := r.trainingMoves()
	if trainingMoves > 0 {
		r.stillness = stillness{}
	}
	r.stillness.moves += len(r.Moves) - trainingMoves
	if trainingMoves == len(r.Moves) {
		return
	}
	for i, q := range r.tableBeforeEachMove(r.Right.Initial(), keepTable) {
		if i < trainingMoves {
			continue
		}
		move := r.Moves[i]
		target := move.Reward
		if !move.Terminated {
			target += r.Right.Gamma * slices.Max(q[move.Next])
		}
		row := q[move.State]
		old := row[move.Action]
		explores := old < slices.Max(row) || slices.Min(row) == old
		if explores && math.Abs(target-old) > settledError*math.Abs(target) {
			r.stillness.missedUpdates++
		}
	}
}

// checkTableStillInUse finds a program that may have gone on training another table than the
// watched one. That proves no mistake, but it withholds a pass.
func (r *Replay) checkTableStillInUse() {
	const (
		manyMissedUpdates = 100 // far more than a few stray moves in a test
		useFunction       = "give Watch a function that returns the table in use, as in Watch(env, lambda: agent.Q)."
	)
	neverChanged := r.stillness.moves == r.MoveCount
	switch {
	case neverChanged && r.stillness.missedUpdates > 0:
		r.rules.ended = true
		r.doubt("The watched table never changed, though moves paid. Perhaps your program replaced it with another: if so, " +
			useFunction + " If not, no update is stored. " + noUpdateAdvice)
	case r.stillness.missedUpdates >= manyMissedUpdates && (r.Rule != nil || 2*r.stillness.moves > r.MoveCount):
		r.doubt("The watched table has not changed in its last " + english.Plural(r.stillness.moves, "move") +
			", and all of this is about the moves before. Perhaps your program replaced it. Make it once, before the loop over games, or " + useFunction)
	}
}
