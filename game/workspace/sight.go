package workspace

import (
	"sync"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Map is one of a level's maps, as the player has seen it.
type Map struct {
	// Level has this map for its first, with plain floor wherever there is fog.
	Level levels.Level
	Scene world.View
	// Seen is the cells that the fog has lifted from, or nil for no fog.
	Seen []bool
}

// Hidden reports whether fog covers a cell.
func (m Map) Hidden(cell int) bool { return m.Seen != nil && !m.Seen[cell] }

// Sight is all that may be shown of the level and of what the bot knows. Panels
// and the board get nothing else, so none can give a foggy map away.
type Sight struct {
	Map
	// World is the Map's, or nil while the level cannot be won.
	World *world.World
	// Table is the bot's, now or as it was. In fog it is nil once the bot knows
	// more than the player has taught it.
	Table *training.Snapshot
	// Truth is nil in fog, on a map of the past, and until it has been found.
	Truth *coach.TrueValues
	// Last is the latest move and Update what it taught, while Table is the
	// present one. Otherwise it is by Nobody.
	Last     training.Step
	Update   learner.Update
	Kind     learner.Kind
	Settings learner.Settings
}

// drawn is a map that the run's own world cannot show, at some revision: a foggy
// one, a draft, or one that is not in force.
type drawn struct {
	revision, index int
	Map
	world func() *world.World
}

// Sight returns what is on show.
func (w *Workspace) Sight() Sight {
	index := w.run.MapIndex()
	if w.past != nil {
		if then := w.run.Level.MapAfter(w.past.Moves + w.run.History.OtherMoves); w.Map(then).Scene.NumbersLike(w.run.World.View) {
			index = then
		}
	}
	s := Sight{Map: w.Map(index), Kind: w.run.Kind, Settings: w.run.Mind.Settings}
	switch {
	case w.unplayable != nil:
	case w.inForce(index):
		s.World, s.Truth = w.run.World, w.Yardsticks().True
	default:
		s.World = w.drawn.world()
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

// inForce reports whether the run's own world shows one of the maps.
func (w *Workspace) inForce(index int) bool {
	return w.unplayable == nil && !w.Fogged() && index == w.run.MapIndex()
}

// Map returns one of the level's maps, or its last if it has fewer.
func (w *Workspace) Map(index int) Map {
	index = min(index, w.level.Maps()-1)
	if w.inForce(index) {
		level := w.level
		level.Grid = w.run.World.Grid
		return Map{Level: level, Scene: w.run.World.View}
	}
	if d := &w.drawn; d.world == nil || d.revision != w.revision || d.index != index {
		m := w.fog.mapOf(w.level, index)
		*d = drawn{w.revision, index, m, sync.OnceValue(func() *world.World { return world.New(m.Level.OnMap(0)) })}
	}
	return w.drawn.Map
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
