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
	// Description says what its states and actions are called, and where they are drawn.
	Description world.Description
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
	Last     training.PlayedMove
	Update   learner.Update
	Kind     learner.Kind
	Settings learner.Settings
	// RanAway is whether the bot's own rule has stopped.
	RanAway bool
}

// drawn is a map that the run's own world cannot show, at some revision: a foggy
// one, a draft, or one that is not in force.
type drawn struct {
	revision, index int
	Map
	world func() *world.World
}

// Sight returns what is on show.
func (w *Workspace) Sight() Sight { return w.SightOf(w.Shown()) }

// SightOf is Sight for any bot of a trial, which may be on another of the level's
// maps than the rest.
func (w *Workspace) SightOf(run *training.Run) Sight {
	index := run.MapIndex()
	if w.past != nil {
		if then := run.Level.MapAfter(w.past.Steps + run.History.OtherSteps); w.Map(then).Description.SameStates(run.World.Description) {
			index = then
		}
	}
	s := Sight{Map: w.mapOf(run, index), Kind: run.Kind, Settings: run.Mind.Settings, RanAway: run.Mind.RanAway}
	switch {
	case w.unplayable != nil:
	case !w.inForce(run, index):
		s.World = w.drawn.world()
	case run.World == w.Shown().World:
		s.World, s.Truth = run.World, w.Referee.Yardsticks().True
	default:
		s.World = run.World
	}
	if s.World == nil || w.Fogged() && w.knowsMore(run) {
		return s
	}
	if w.past != nil {
		s.Table = w.past.Snapshot
	} else {
		s.Table, s.Last, s.Update = tableOf(run), run.Last(), run.Mind.Last
	}
	return s
}

// inForce reports whether a run's own world shows one of the maps.
func (w *Workspace) inForce(run *training.Run, index int) bool {
	return w.unplayable == nil && !w.Fogged() && index == run.MapIndex()
}

// Map returns one of the level's maps, or its last if it has fewer.
func (w *Workspace) Map(index int) Map { return w.mapOf(w.run, index) }

func (w *Workspace) mapOf(run *training.Run, index int) Map {
	level := w.level
	if run != w.run {
		level = run.Level // which has its own ice
	}
	index = min(index, level.MapCount()-1)
	if w.inForce(run, index) {
		level.Grid = run.World.Grid
		return Map{Level: level, Description: run.World.Description}
	}
	if d := &w.drawn; d.world == nil || d.revision != w.revision || d.index != index {
		m := w.fog.mapOf(level, index)
		*d = drawn{w.revision, index, m, sync.OnceValue(func() *world.World { return world.New(m.Level.OnMap(world.FirstMap)) })}
	}
	return w.drawn.Map
}

// knowsMore reports whether the bot has played, or been taught where the player
// has not been.
func (w *Workspace) knowsMore(run *training.Run) bool {
	if run.Steps() > 0 || run.History.Imported {
		return true
	}
	for entry, visits := range run.Mind.Visits {
		if visits > 0 && !w.fog.seen[run.World.CellOf(entry/run.Mind.Q.Actions())] {
			return true
		}
	}
	return false
}
