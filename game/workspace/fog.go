package workspace

import (
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Fog is what the player has seen of a level. On one that has no fog, it hides nothing.
type Fog struct {
	// foggy is whether the level begins hidden.
	foggy bool
	seen  []bool // by cell
	// revealed is whether the whole map has ever been shown, and lifted whether it is on show now.
	revealed, lifted bool

	// unsaved is whether it has changed since it was given to the store.
	unsaved bool
	// partMap is the last map that was worked out, as far as it has been seen. It may be nil.
	partMap *partMap
}

// NewFog returns a fog that has lifted only from the starts.
func NewFog(level levels.Level) *Fog { return restoreFog(level, store.Fog{}) }

func restoreFog(level levels.Level, record store.Fog) *Fog {
	f := &Fog{foggy: level.Fog, seen: make([]bool, len(level.Tiles)), revealed: record.Revealed, lifted: record.Lifted}
	for _, cell := range append(level.Find(world.Start), record.Seen...) {
		if cell >= 0 && cell < len(f.seen) {
			f.seen[cell] = true
		}
	}
	return f
}

func (f *Fog) record() store.Fog {
	record := store.Fog{Revealed: f.revealed, Lifted: f.lifted}
	for cell, seen := range f.seen {
		if seen {
			record.Seen = append(record.Seen, cell)
		}
	}
	return record
}

// Hides reports whether part of the map is hidden.
func (f *Fog) Hides() bool { return f.foggy && !f.lifted }

// Lifted reports whether there is fog that Reveal has lifted.
func (f *Fog) Lifted() bool { return f.foggy && f.lifted }

// Reveal lifts the fog, which forfeits the level's stars.
func (f *Fog) Reveal() {
	f.revealed = true
	f.lifted = true
	f.changed()
}

// Cover brings the fog down again. The stars stay forfeit.
func (f *Fog) Cover() {
	f.lifted = false
	f.changed()
}

// See lifts the fog from where a person's move led, and from any wall or door that it met.
func (f *Fog) See(w *world.World, move training.PlayedMove) {
	if !f.foggy {
		return
	}
	from := w.CellOf(move.State)
	f.seen[from] = true
	f.seen[w.Landing(move.State, move.Direction)] = true
	if direction := w.Actions()[move.Direction].Direction; direction != world.Nowhere {
		ahead, onMap := w.Neighbour(from, direction)
		if onMap && blocks(w.Look(ahead, w.LayerOf(move.State))) {
			f.seen[ahead] = true
		}
	}
	f.changed()
}

func (f *Fog) changed() {
	f.unsaved = true
	f.partMap = nil
}

func blocks(look world.Look) bool {
	return look.Kind == world.KindWall || look.Kind == world.KindDoor && !look.Open
}

// loadFog takes up what has been seen of the level in hand.
func (w *Workspace) loadFog() {
	var record store.Fog
	if id := w.fogID(); id != "" {
		record = w.store.Fog(id)
	}
	w.Fog = restoreFog(w.level, record)
}

// fogID is the record of what has been seen, or "" if there is none.
func (w *Workspace) fogID() string {
	if !w.level.Fog {
		return ""
	}
	return w.recordID()
}

// fogFollowsEdit keeps the fog up with a change from another version of the level. Whoever
// changes a map has seen it.
func (w *Workspace) fogFollowsEdit(from levels.Level) {
	w.Fog.foggy = w.level.Fog
	w.Fog.partMap = nil
	if w.level.Fog && (!from.Fog || !from.Grid.Equal(w.level.Grid)) {
		w.store.PutFog(w.fogID(), w.Fog.record())
		w.loadFog()
		w.Fog.Reveal()
	}
}
