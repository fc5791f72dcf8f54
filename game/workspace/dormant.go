package workspace

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// dormantRows are the rows of the bot's table that edits have put out of use, as by painting a
// wall on their cell. The latest edit's come last. A row wakes when its state is back in play.
type dormantRows []rowsOfMap

// rowsOfMap are some rows of a table, by the numbers that their states had on one map.
type rowsOfMap struct {
	numbering world.Description
	rows      map[int][]float64
}

// moveRun puts a run on an edited level, and loses none of what it has learned.
func (d *dormantRows) moveRun(run *training.Run, level levels.Level) {
	before := run.World
	tableBefore := run.Mind.Q
	run.SetLevel(level)
	after := run.World

	for state := range run.Mind.Q.States() {
		if onlyPlayableIn(after, state, before) {
			for action, value := range d.find(after.Description, state) {
				run.Mind.Assign(state, action, value)
			}
		}
	}

	dormant := rowsOfMap{numbering: before.Description, rows: map[int][]float64{}}
	for state := range tableBefore.States() {
		if onlyPlayableIn(before, state, after) {
			dormant.rows[state] = slices.Clone(tableBefore.Row(state))
		}
	}
	if len(dormant.rows) > 0 {
		*d = append(*d, dormant)
	}
}

// onlyPlayableIn reports whether a state of one world can be played from there, and not in another.
func onlyPlayableIn(w *world.World, state int, other *world.World) bool {
	counterpart, exists := w.Counterpart(state, other.Description)
	return w.Playable(state) && (!exists || !other.Playable(counterpart))
}

// find returns the latest dormant row of a state, or nil.
func (d *dormantRows) find(numbering world.Description, state int) []float64 {
	for _, old := range slices.Backward(*d) {
		counterpart, exists := numbering.Counterpart(state, old.numbering)
		if row := old.rows[counterpart]; exists && row != nil {
			return row
		}
	}
	return nil
}
