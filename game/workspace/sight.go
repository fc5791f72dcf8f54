package workspace

import (
	"slices"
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

// MapOf returns the first map of a level that has no fog.
func MapOf(level levels.Level) Map {
	return Map{Level: level, Description: world.Describe(level.Rules)}
}

// Hidden reports whether fog covers a cell.
func (m Map) Hidden(cell int) bool { return m.Seen != nil && !m.Seen[cell] }

// Sight is all that may be shown of a level and of what a bot knows. Views and panels get
// nothing else, so none can give a foggy map away.
type Sight struct {
	Map
	// World is the Map's, or nil while the level cannot be won.
	World *world.World
	// Table is the bot's, now or as it was. In fog it is nil once the bot knows more than the
	// player has taught it.
	Table *training.Snapshot
	// Truth is nil in fog, on a map of the past, and until it has been found.
	Truth *coach.TrueValues
	// Last is the latest move and Update what it taught, while Table is the present one.
	// Otherwise it is by Nobody.
	Last     training.PlayedMove
	Update   learner.Update
	Kind     learner.Kind
	Settings learner.Settings
	// RanAway is whether the bot's own rule has stopped.
	RanAway bool
	// Imported is whether the table began as a file's, and not at Settings.Initial.
	Imported bool
}

// partMap is a map that a run's own world cannot show: a foggy one, a draft, or one that is
// not in force.
type partMap struct {
	Map
	// index is which of the level's maps it is.
	index int
	// world is made when it is first wanted, as a draft has none.
	world func() *world.World
}

// mapOf returns one of a level's maps, as far as it has been seen.
func (f *Fog) mapOf(level levels.Level, index int) *partMap {
	old := f.partMap
	// A crowd or a planning method may have other ice than the level's own bot.
	if old != nil && old.index == index && old.Level.SuccessRate == level.SuccessRate && old.Level.Name == level.Name {
		return old
	}
	level.Grid = level.OnMap(index).Grid
	var seen []bool
	if f.Hides() {
		seen = slices.Clone(f.seen)
		level.Changes = nil
		level.Tiles = slices.Clone(level.Tiles)
		for cell, tile := range level.Tiles {
			// Coins and keys stay, under the fog, as they number the table's rows.
			if !seen[cell] && !level.Meaning(tile).Kind.IsPickup() {
				level.Tiles[cell] = world.Floor
			}
		}
	}
	f.partMap = &partMap{Map: MapOf(level), index: index}
	f.partMap.Seen = seen
	f.partMap.world = sync.OnceValue(func() *world.World { return world.New(level.OnMap(world.FirstMap)) })
	return f.partMap
}

// SightOf returns what may be shown of a bot on this fog's level, but for the true values.
func (f *Fog) SightOf(run *training.Run) Sight { return f.sightOf(run, run.MapIndex()) }

func (f *Fog) sightOf(run *training.Run, mapIndex int) Sight {
	s := Sight{Kind: run.Kind, Settings: run.Mind.Settings, RanAway: run.Mind.RanAway, Imported: run.History.Imported}
	if f.Hides() || mapIndex != run.MapIndex() {
		part := f.mapOf(run.Level, mapIndex)
		s.Map = part.Map
		s.World = part.world()
	} else {
		s.Map = Map{Level: run.Level, Description: run.World.Description}
		s.Level.Grid = run.World.Grid
		s.World = run.World
	}
	if !f.Hides() || !f.knowsLessThan(run) {
		s.Table = &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}
		s.Last = run.Last()
		s.Update = run.Mind.Last
	}
	return s
}

// knowsLessThan reports whether a bot has played, or been taught where the player has not been.
func (f *Fog) knowsLessThan(run *training.Run) bool {
	if run.Steps() > 0 || run.History.Imported {
		return true
	}
	for entry, visits := range run.Mind.Visits {
		state := entry / run.Mind.Q.Actions()
		if visits > 0 && !f.seen[run.World.CellOf(state)] {
			return true
		}
	}
	return false
}

// Sight returns what is on show of the level and its own bot, now or in the past.
func (w *Workspace) Sight() Sight {
	run := w.run
	if w.unplayable != nil {
		return Sight{Map: w.Map(run.MapIndex()), Kind: run.Kind, Settings: run.Mind.Settings}
	}
	past := w.Bot.past
	if past == nil {
		return w.SightOf(run)
	}

	mapIndex := run.Level.MapAfter(past.Steps + run.History.OtherSteps)
	if !w.Map(mapIndex).Description.SameStates(run.World.Description) {
		mapIndex = run.MapIndex()
	}
	s := w.Fog.sightOf(run, mapIndex)
	s.Truth = w.Referee.TruthOf(s.World)
	s.Last = training.PlayedMove{}
	s.Update = learner.Update{}
	if s.Table != nil {
		s.Table = past.Snapshot
	}
	return s
}

// SightOf returns what is on show of any bot on the level in hand, such as one of a crowd.
func (w *Workspace) SightOf(run *training.Run) Sight {
	s := w.Fog.SightOf(run)
	s.Truth = w.Referee.TruthOf(s.World)
	return s
}

// Map returns one of the level's maps, or its last if it has fewer.
func (w *Workspace) Map(index int) Map {
	index = min(index, w.level.MapCount()-1)
	if w.unplayable == nil && index == w.run.MapIndex() {
		return w.Fog.SightOf(w.run).Map
	}
	return w.Fog.mapOf(w.level, index).Map
}
