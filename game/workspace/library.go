package workspace

import (
	"fmt"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Library is every level and puzzle that can be opened, and the stars earned there.
type Library struct{ w *Workspace }

// Entry is a level as the level screen lists it.
type Entry struct {
	ID string
	Map
	Stars      int
	Unfinished bool
	// Bot tells it from another entry with the same name. A built-in level's is left empty.
	Bot store.BotSummary
}

// Levels lists the built-in levels, the player's own, and those that have been removed.
func (l *Library) Levels() (campaign, own, removed []Entry) {
	w := l.w
	w.Saver.handOverLevel() // a large bot would take long, and is in hand anyway
	return l.list(levels.BuiltinNames()), l.list(w.store.LevelIDs()), l.list(w.store.RemovedIDs())
}

func (l *Library) list(ids []string) []Entry {
	var entries []Entry
	for _, id := range ids {
		if level, ok := l.level(id); ok {
			entries = append(entries, l.entry(id, level))
		}
	}
	return entries
}

func (l *Library) entry(id string, level levels.Level) Entry {
	w := l.w
	record := recordID(id, level)
	var seen store.Fog
	if level.Fog {
		seen = w.store.Fog(record)
	}
	entry := Entry{
		ID:         id,
		Map:        restoreFog(level, seen).mapOf(level, world.FirstMap).Map,
		Stars:      w.store.Stars(record),
		Unfinished: level.Check() != nil,
	}
	if id == w.id {
		entry.Bot = store.BotSummary{Agent: w.run.Kind.Name, Episodes: w.run.Episodes()}
	} else if isOwn(id) {
		entry.Bot = w.store.BotSummary(id)
	}
	return entry
}

func (l *Library) level(id string) (levels.Level, bool) {
	if level, ok := builtins()[id]; ok {
		return level, true
	}
	return l.w.store.Level(id)
}

// idsOf lists the entries that have just this level, the built-in one first.
func (l *Library) idsOf(level levels.Level) []string {
	text := level.Text()
	var ids []string
	for _, id := range append(levels.BuiltinNames(), l.w.store.LevelIDs()...) {
		if l.w.seed != nil && store.IsOpened(id) {
			continue // it would bring its bot
		}
		known, ok := l.level(id)
		if ok && known.Name == level.Name && known.Text() == text {
			ids = append(ids, id)
		}
	}
	return ids
}

// Remove takes one of the player's levels, puzzles or lessons off its list, until Restore.
func (l *Library) Remove(id string) {
	if id == l.w.id {
		l.w.Open(levels.First())
	}
	l.w.Saver.Save()
	l.w.store.Remove(id)
	l.changed()
}

// Removed reports whether something is off its list.
func (l *Library) Removed(id string) bool { return l.w.store.Removed(id) }

// Restore brings back what has been removed. A level comes with its bot.
func (l *Library) Restore(id string) {
	if l.Removed(id) {
		l.w.store.Restore(id)
		l.changed()
	}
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
	l.w.Saver.Save()
}

// AddPuzzle stores the file of a puzzle that the player has made or opened, and returns its ID.
func (l *Library) AddPuzzle(text string) (id string) {
	l.w.revision++
	return l.w.store.PutPuzzle(text)
}

// PuzzleIDs lists those puzzles, the removed ones too.
func (l *Library) PuzzleIDs() []string { return l.w.store.PuzzleIDs() }

// Puzzle returns the file of one of them.
func (l *Library) Puzzle(id string) string { return l.w.store.Puzzle(id) }

func isBuiltin(id string) bool { return slices.Contains(levels.BuiltinNames(), id) }

// isOwn reports whether an ID is that of a level which is stored beside its bot.
func isOwn(id string) bool { return id != "" && !isBuiltin(id) }

// builtins are read once, as every listing needs them all. They are for reading only.
var builtins = sync.OnceValue(func() map[string]levels.Level {
	all := map[string]levels.Level{}
	for _, name := range levels.BuiltinNames() {
		all[name], _ = levels.Builtin(name)
	}
	return all
})

// BuiltinID returns the name of the built-in level that this is, on any ice and with any
// partner or senses, or "". The recipe is left out, as it may change from one release to the next.
func BuiltinID(level levels.Level) string {
	for name, known := range builtins() {
		known.SuccessRate = level.SuccessRate
		known.Partner = level.Partner
		known.Senses = level.Senses
		if known.Name == level.Name && known.Fog == level.Fog && known.Equal(level.Rules) {
			return name
		}
	}
	return ""
}
