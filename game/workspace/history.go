package workspace

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// How many edits can be undone, and how many replaced runs brought back.
const maxEdits, maxRuns = 500, 8

// change is what a command put away. Exactly one field is set, and each kind is
// undone by a command of its own, so that no undo takes back another kind.
type change struct {
	level   *levels.Level
	run     *training.Run
	removed *removal
}

type removal struct {
	id   string
	desk store.Desk
}

func isEdit(c change) bool { return c.level != nil }
func isRun(c change) bool  { return c.run != nil }

// history is what can be undone, oldest first, and the edits that have been.
type history struct {
	changes []change
	undone  []levels.Level
}

func (h *history) add(c change) {
	h.changes = append(h.changes, c)
	h.limit(isEdit, maxEdits)
	h.limit(isRun, maxRuns)
}

func (h *history) limit(kind func(change) bool, most int) {
	if len(h.all(kind)) > most {
		oldest := slices.IndexFunc(h.changes, kind)
		h.changes = slices.Delete(h.changes, oldest, oldest+1)
	}
}

func (h *history) all(kind func(change) bool) []change {
	return slices.DeleteFunc(slices.Clone(h.changes), func(c change) bool { return !kind(c) })
}

// pop takes out the latest change that matches.
func (h *history) pop(matches func(change) bool) (change, bool) {
	for i, c := range slices.Backward(h.changes) {
		if matches(c) {
			h.changes = slices.Delete(h.changes, i, i+1)
			return c, true
		}
	}
	return change{}, false
}

// removals is the history that outlasts the level in hand.
func (h *history) removals() history {
	return history{changes: h.all(func(c change) bool { return c.removed != nil })}
}
