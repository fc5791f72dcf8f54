package workspace

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/levels"
)

// Library is every level that can be opened, and the stars earned there.
type Library struct{ w *Workspace }

// Entry is a level as the level screen lists it.
type Entry struct {
	ID string
	Map
	Stars      int
	Unfinished bool
}

// Levels lists the built-in levels, the player's own, and those that have been removed.
func (l *Library) Levels() (campaign, owned, removed []Entry) {
	l.w.handOverLevel() // a large bot would take long, and is not listed
	return l.list(levels.BuiltinNames()), l.list(l.w.store.LevelIDs()), l.list(l.w.store.RemovedIDs())
}

func (l *Library) list(ids []string) (entries []Entry) {
	for _, id := range ids {
		level, ok := l.level(id)
		if !ok {
			continue
		}
		var seen fog
		record := recordID(id, level)
		if level.Fog {
			seen = newFog(level, l.w.store.Fog(record))
		}
		entries = append(entries, Entry{id, seen.mapOf(level, 0), l.w.store.Stars(record), level.Check() != nil})
	}
	return entries
}

func (l *Library) level(id string) (levels.Level, bool) {
	if level, ok := builtins()[id]; ok {
		return level, true
	}
	return l.w.store.Level(id)
}

// Remove takes one of the player's levels off the list, until Restore.
func (l *Library) Remove(id string) {
	if id == l.w.id {
		l.w.Open("maze", Play)
	}
	l.w.Save()
	l.w.store.Remove(id)
	l.changed()
}

// Restore brings a removed level back, with its bot.
func (l *Library) Restore(id string) {
	l.w.store.Restore(id)
	l.changed()
}

// Erase deletes a removed level for good.
func (l *Library) Erase(id string) error {
	defer l.changed()
	if err := l.w.store.Erase(id); err != nil {
		return fmt.Errorf("the level could not be erased (%w)", err)
	}
	return nil
}

func (l *Library) changed() {
	l.w.revision++
	l.w.Save()
}

// Starless says why stars earned now would not be kept, or returns "".
func (l *Library) Starless() string {
	w, record := l.w, l.w.recordID()
	switch original, builtin := builtins()[record]; {
	case w.level.Fog && w.fog.revealed:
		return "the map has been revealed"
	case record == "":
		return "this level is not among your own"
	case builtin && original.SuccessRate != w.level.SuccessRate:
		return "the ice has been changed"
	default:
		return ""
	}
}

// Award records a game's stars, unless the level is Starless.
func (l *Library) Award(stars int) {
	if stars > 0 && l.Starless() == "" {
		l.w.store.AwardStars(l.w.recordID(), stars)
		l.w.revision++
	}
}

func isBuiltin(id string) bool { return slices.Contains(levels.BuiltinNames(), id) }

// isOwn reports whether an ID is that of a level which is stored beside its bot.
func isOwn(id string) bool { return id != "" && !isBuiltin(id) }

func (w *Workspace) recordID() string {
	if w.borrowed() {
		return ""
	}
	return recordID(w.id, w.level)
}

// recordID is what a level's stars and fog are stored under. A built-in level
// shares them with every bot from elsewhere that is on it.
func recordID(id string, level levels.Level) string {
	if id == "" || store.IsOpened(id) {
		return cmp.Or(builtinID(level), id)
	}
	return id
}

// builtins are read once, as every listing needs them all. They are for reading only.
var builtins = sync.OnceValue(func() map[string]levels.Level {
	all := map[string]levels.Level{}
	for _, name := range levels.BuiltinNames() {
		all[name], _ = levels.Builtin(name)
	}
	return all
})

// builtinID returns the name of the built-in level that this is, on any ice, or
// "". The recipe is left out, as it may change from one release to the next.
func builtinID(level levels.Level) string {
	for name, known := range builtins() {
		if known.SuccessRate, known.Partner = level.SuccessRate, level.Partner; known.Name == level.Name && known.Fog == level.Fog && known.Equal(level.Rules) {
			return name
		}
	}
	return ""
}
