// Package store remembers a player's stars, settings, levels and bots.
//
// Each thing is one record: a piece of text under a key, on a [Storage]. A change
// first waits in memory, and [Store.Flush] writes it. If the storage fails, the change
// goes on waiting and the game goes on too.
//
// Several windows or browser tabs may share one storage. So each record is read again
// just before it is written. Stars, settings and fog (the cells of a hidden map that the
// player has found) are merged with what is there (progress.go, settings.go). Levels and bots
// cannot be merged, so on a conflict both versions are kept (conflicts.go).
package store

import (
	"errors"
	"maps"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/rulesfile"
)

// version names the store's layout. A release that changes the layout must read this
// one and write beside it.
const version = "v1"

// Store is one window's access to the player's records.
type Store struct {
	storage Storage

	// pending is what has changed and has not been written yet.
	pending changes
	// pendingSettings are the changes to the settings that have not been written yet.
	pendingSettings []func(*Settings)

	// expected has, for the key of each level and bot in use, hashes of the texts
	// that this window has read there or may have written. To find any other text there
	// means that another window has changed it.
	expected map[string][]string
	// copyIDs maps the ID of a level that had a conflict to the ID of this window's copy.
	copyIDs map[string]string

	// recoveryKey is the key of the recovery record that FlushBeforeClosing wrote, or ""
	// if this window has none on the storage. A recovery record holds all the pending changes
	// of a page that is closing, for the next window to make (recovery.go).
	recoveryKey string
	// recovered has the hash, by key, of each other window's recovery record whose
	// changes this window has taken over. They are deleted once those changes are safe.
	recovered map[string]string

	// flushErr is why the last Flush left something pending, or nil.
	flushErr error
	// notices are messages for the player, until Notices hands them over.
	notices []string
}

// changes are what has yet to be written. The maps are by a level's or a puzzle's ID. The JSON keys
// are part of the format of a recovery record, and must not change.
type changes struct {
	// Entries holds the text of each level and of its bot.
	Entries map[string]*entryText `json:"desks,omitempty"`
	Stars   map[string]int        `json:"stars,omitempty"`
	Fog     map[string]Fog        `json:"fog,omitempty"`
	// BestScores are by the fingerprint of a game's rules.
	BestScores map[string]float64 `json:"best_scores,omitempty"`
	// Place is where the player is, for a restart to go back to.
	Place *Place `json:"place,omitempty"`
	// Puzzles holds the text of each puzzle's file.
	Puzzles map[string]string `json:"puzzles,omitempty"`
	// Scenes holds what the player was doing in each mode, by name.
	Scenes map[string]scene.Scene `json:"scenes,omitempty"`
	// Removed holds true for a level to be removed, and false for one to be restored.
	Removed map[string]bool `json:"removed,omitempty"`
}

// New opens the store on a storage. It takes over the changes of any window that closed
// before it could write them.
func New(storage Storage) *Store {
	s := newStore(storage)
	s.recoverClosedWindows()
	s.migrateVisitorBots()
	s.migrateCourseProgress()
	return s
}

// newStore returns a store that has not looked at its storage.
func newStore(storage Storage) *Store {
	return &Store{
		storage: storage,
		pending: changes{
			Entries: map[string]*entryText{},
			Stars:   map[string]int{},
			Fog:     map[string]Fog{},
			Puzzles: map[string]string{},
			Scenes:  map[string]scene.Scene{},
			Removed: map[string]bool{},

			BestScores: map[string]float64{},
		},
		expected:  map[string][]string{},
		copyIDs:   map[string]string{},
		recovered: map[string]string{},
	}
}

// Notices returns the messages for the player that have come up since the last call.
func (s *Store) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

// notify adds a message for the player.
func (s *Store) notify(text string) { s.notices = append(s.notices, text) }

// Err returns why the last Flush left something unsaved, or nil.
func (s *Store) Err() error { return s.flushErr }

// Flush writes every pending change that the storage will take. The rest stay pending.
func (s *Store) Flush() {
	flushes := []func() error{
		s.flushEntries, // first, as a conflict adds to the pending fog and changes the place
		s.flushPuzzles,
		s.flushRemovals,
		s.flushStars,
		s.flushBestScores,
		s.flushFog,
		s.flushScenes,
		s.flushPlace,
		s.flushSettings,
	}
	// One failure does not stop the others: a full storage may still take a small record.
	var firstErr error
	for _, flush := range flushes {
		err := flush()
		if firstErr == nil {
			firstErr = err
		}
	}

	wasSaving := s.flushErr == nil
	s.flushErr = firstErr
	switch {
	case firstErr == nil:
		s.deleteRecovered()
		s.deleteOwnRecoveryRecord()
	case wasSaving && !errors.Is(firstErr, ErrClosing): // tell the player once, not at every Flush
		s.notify(say.Text("Your work is not being saved (%v). You can play on, and download it under Not saved.", firstErr))
	}
}

// flushEach calls write for each of some pending changes, in order of ID, and takes out
// of the map those that succeed. It returns the first error.
func flushEach[T any](pending map[string]T, write func(id string, change T) error) error {
	var firstErr error
	for _, id := range slices.Sorted(maps.Keys(pending)) {
		err := write(id, pending[id])
		if err == nil {
			delete(pending, id)
		} else if firstErr == nil {
			firstErr = err
		}
	}
	return firstErr
}

// File is something for the player to download.
type File struct {
	// Level is the name of the level that it belongs to, which begins the file's name.
	Level string
	// Ending is the rest of the file's name, such as "-bot.json".
	Ending string
	Data   []byte
}

// LevelFile returns a level's own file, finished or not.
func LevelFile(level levels.Level) File {
	text := level.Text()
	file := File{Level: level.Name, Ending: ".toml", Data: []byte(text)}
	if rulesfile.Is(text) {
		file.Ending = ".json"
	}
	return file
}

// Unsaved returns the pending levels, bots and puzzles as files, so that the player can
// keep them when the storage cannot.
func (s *Store) Unsaved() []File {
	var files []File
	for _, id := range slices.Sorted(maps.Keys(s.pending.Entries)) {
		entry := s.pending.Entries[id]
		level, _ := levels.ParseDraft(entry.Level, id) // Put wrote this text, so it parses
		if entry.Own {
			files = append(files, File{Level: level.Name, Ending: ".toml", Data: []byte(entry.Level)})
		}
		if entry.Bot != "" {
			files = append(files, File{Level: level.Name, Ending: "-bot.json", Data: []byte(entry.Bot)})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.pending.Puzzles)) {
		files = append(files, File{Level: id, Ending: "-puzzle.toml", Data: []byte(s.pending.Puzzles[id])})
	}
	return files
}
