package workspace

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// fog is what the player has seen of a foggy map.
type fog struct {
	seen []bool // by cell
	// revealed is whether the whole map has ever been shown, and lifted whether it
	// is on show now.
	revealed, lifted bool
	changed          bool
}

// newFog shows the starts, and whatever a record has.
func newFog(level levels.Level, record store.Fog) fog {
	f := fog{seen: make([]bool, len(level.Tiles)), revealed: record.Revealed, lifted: record.Lifted}
	for _, cell := range append(level.Find(world.Start), record.Seen...) {
		if cell >= 0 && cell < len(f.seen) {
			f.seen[cell] = true
		}
	}
	return f
}

func (f *fog) record() store.Fog {
	record := store.Fog{Revealed: f.revealed, Lifted: f.lifted}
	for cell, seen := range f.seen {
		if seen {
			record.Seen = append(record.Seen, cell)
		}
	}
	return record
}

// followEdit keeps the fog up with a change from another version of the level.
// Whoever changes a map has seen it.
func (w *Workspace) followEdit(from levels.Level) {
	if w.level.Fog && (!from.Fog || !from.Grid.Equal(w.level.Grid)) {
		w.store.PutFog(w.fogID(), w.fog.record())
		w.fog = newFog(w.level, w.store.Fog(w.fogID()))
		w.Reveal()
	}
}

// mapOf returns one of a level's maps, as far as it has been seen.
func (f *fog) mapOf(level levels.Level, index int) Map {
	level.Grid = level.OnMap(index).Grid
	if !level.Fog || f.lifted {
		return Map{Level: level, Description: world.Describe(level.Rules)}
	}
	level.Tiles, level.Changes = slices.Clone(level.Tiles), nil
	for cell, seen := range f.seen {
		// Coins and keys stay, under the fog, as they number the table's rows.
		if !seen && !level.Meaning(level.Tiles[cell]).Kind.IsPickup() {
			level.Tiles[cell] = world.Floor
		}
	}
	return Map{level, world.Describe(level.Rules), slices.Clone(f.seen)}
}

// fogID is the record of what has been seen, or "" if there is none.
func (w *Workspace) fogID() string {
	if !w.level.Fog {
		return ""
	}
	return w.recordID()
}

func (w *Workspace) storedFog(id string) store.Fog {
	if id == "" {
		return store.Fog{}
	}
	return w.store.Fog(id)
}

// Fogged reports whether part of the map is hidden.
func (w *Workspace) Fogged() bool { return w.level.Fog && !w.fog.lifted }

// Reveal lifts the fog, which forfeits the level's stars.
func (w *Workspace) Reveal() {
	w.fog.revealed, w.fog.lifted, w.fog.changed = true, true, true
	w.revision++
}

// Cover brings the fog down again. The stars stay forfeit.
func (w *Workspace) Cover() {
	w.fog.lifted, w.fog.changed = false, true
	w.revision++
}

// See lifts the fog from where the player's last move in a run led, and from any
// wall or door that it met.
func (w *Workspace) See(run *training.Run) {
	if w.level.Fog {
		w.fog.see(run.World.Description, run.Last())
		w.revision++
	}
}

func (f *fog) see(view world.Description, step training.PlayedMove) {
	from := view.CellOf(step.State)
	f.seen[from], f.seen[view.Landing(step.State, step.Direction)] = true, true
	if ahead, ok := view.Neighbour(from, max(0, view.Actions()[step.Direction].Direction)); ok && blocks(view.Look(ahead, view.LayerOf(step.State))) {
		f.seen[ahead] = true
	}
	f.changed = true
}

func blocks(look world.Look) bool {
	return look.Kind == world.KindWall || look.Kind == world.KindDoor && !look.Open
}
