package workspace

import (
	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// Sight is all that may be shown of the level and of what the bot knows. Panels
// and the board get nothing else, so none can give a foggy map away.
type Sight struct {
	Map
	// World is the Map's, or nil while the level cannot be won.
	World *world.World
	// Table is the bot's, now or as it was. In fog it is nil once the bot knows
	// more than the player has taught it.
	Table *training.Snapshot
	// Truth is nil in fog, and until it has been found.
	Truth *coach.TrueValues
	// Last is the latest move and Update what it taught, while Table is the
	// present one. Otherwise it is by Nobody.
	Last   training.Step
	Update learner.Update
	Kind   learner.Kind
}

// masked is the foggy map at some revision.
type masked struct {
	revision int
	Map
	world *world.World
}

// Sight returns what is on show.
func (w *Workspace) Sight() Sight {
	s := Sight{Map: Map{Level: w.level}, Kind: w.run.Kind}
	switch {
	case w.Fogged():
		w.mask()
		s.Map, s.World = w.masked.Map, w.masked.world
	case w.unplayable == nil:
		s.World, s.Truth = w.run.World, w.Yardsticks().True
	}
	if s.World == nil || w.Fogged() && w.knowsMore() {
		return s
	}
	s.Table = w.table()
	if w.past == nil {
		s.Last, s.Update = w.run.Last(), w.run.Mind.Last
	}
	return s
}

// knowsMore reports whether the bot has played, or been taught where the player
// has not been.
func (w *Workspace) knowsMore() bool {
	if w.run.Moves() > 0 || w.run.History.Imported {
		return true
	}
	for entry, visits := range w.run.Mind.Visits {
		if visits > 0 && !w.fog.seen[w.run.World.CellOf(entry/w.run.Mind.Q.Actions())] {
			return true
		}
	}
	return false
}

func (w *Workspace) mask() {
	if w.masked.revision == w.revision {
		return
	}
	w.masked = masked{revision: w.revision, Map: w.fog.mask(w.level)}
	if w.unplayable == nil {
		w.masked.world = world.New(w.masked.Level.Rules)
	}
}
