package workspace

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/levels"
)

// Entry is a level as the level screen lists it.
type Entry struct {
	ID string
	Map
	Stars      int
	Unfinished bool
}

// Levels lists the built-in levels and the player's own.
func (w *Workspace) Levels() (campaign, owned []Entry) {
	w.handOver()
	list := func(ids []string) (entries []Entry) {
		for _, id := range ids {
			if level, ok := w.levelNamed(id); ok {
				entries = append(entries, Entry{id, w.firstMap(id, level), w.store.Stars(id), level.Check() != nil})
			}
		}
		return entries
	}
	return list(levels.BuiltinNames()), list(w.store.LevelIDs())
}

func (w *Workspace) firstMap(id string, level levels.Level) Map {
	var f fog
	if level.Fog {
		f = newFog(level, w.store.Fog(id))
	}
	return f.mapOf(level, 0)
}

// Remove takes one of the player's levels off the list, until Restore.
func (w *Workspace) Remove(id string) error {
	w.Save()
	if _, isOwn := w.store.Level(id); !isOwn {
		return errors.New("that level has gone already")
	}
	removed, err := w.store.Remove(id)
	if err != nil {
		return fmt.Errorf("the level could not be removed, and is as it was (%w)", err)
	}
	w.history.add(change{removed: &removal{id, removed}})
	w.revision++
	if id == w.id {
		w.Open("maze", Play)
	}
	return nil
}

// Restore brings a removed level back, with its bot.
func (w *Workspace) Restore(id string) {
	if c, ok := w.history.pop(func(c change) bool { return c.removed != nil && c.removed.id == id }); ok {
		w.store.Put(id, c.removed.desk)
		w.revision++
		w.Save()
	}
}

// Starless says why stars earned now would not be kept, or returns "".
func (w *Workspace) Starless() string {
	original, isBuiltin := levels.Builtin(w.starsID())
	switch {
	case w.level.Fog && w.fog.revealed:
		return "the map has been revealed"
	case w.starsID() == "":
		return "this level is not among your own"
	case isBuiltin && !original.Equal(w.level.Rules):
		return "the ice has been changed"
	default:
		return ""
	}
}

func (w *Workspace) starsID() string {
	if w.origin == builtin || w.origin == own {
		return w.id
	}
	return w.visitedID
}

// Award records a game's stars, unless the level is Starless.
func (w *Workspace) Award(stars int) {
	if stars > 0 && w.Starless() == "" {
		w.store.AwardStars(w.starsID(), stars)
		w.revision++
	}
}
