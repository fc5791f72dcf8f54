package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
)

// This file reads and writes single records. A record is a text under a key in the storage,
// which several windows may share. One that cannot be understood is never overwritten: it may be
// the only copy of somebody's work.

// The keys of the records. They are part of the stored format, and must not change.
const (
	settingsKey = "settings.json"
	placeKey    = "place.json" // where the player last was
)

// These records exist once for each level or puzzle. Fog is the cells of a hidden map that the
// player has found, and a "removed" record marks what has been taken off the list of their own levels
// and puzzles.

func levelKey(id string) string   { return "level-" + id + ".toml" }
func botKey(id string) string     { return "bot-" + id + ".json" }
func starsKey(id string) string   { return "stars-" + id + ".json" }
func bestKey(id string) string    { return "best-" + id + ".json" }
func fogKey(id string) string     { return "fog-" + id + ".json" }
func puzzleKey(id string) string  { return "puzzle-" + id + ".toml" }
func sceneKey(id string) string   { return "scene-" + id + ".json" }
func removedKey(id string) string { return "removed-" + id + ".json" }

// storedIDs lists the IDs that have one kind of record on the storage. The kind is given
// as the function that makes its keys, such as levelKey.
func (s *Store) storedIDs(keyOf func(id string) string) []string {
	keys, _ := s.storage.Keys() // a broken storage is reported when it is next written to
	// The key of a dummy ID shows what comes before and after any ID.
	prefix, suffix, _ := strings.Cut(keyOf("*"), "*")
	var ids []string
	for _, key := range keys {
		id := strings.TrimSuffix(strings.TrimPrefix(key, prefix), suffix)
		if keyOf(id) == key {
			ids = append(ids, id)
		}
	}
	return ids
}

// get returns a record's text, or "" if there is no such record.
func (s *Store) get(key string) (string, error) {
	text, err := s.storage.Get(key)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// read hands a record's text to parse, and returns that text if it was sound. A damaged
// record is moved to another key, and then counts as missing: the text is "". An error
// means that there may be a record still, which the caller must not overwrite.
func (s *Store) read(key string, parse func(text string) error) (string, error) {
	text, err := s.get(key)
	if err != nil || text == "" {
		return "", err
	}
	parseErr := parse(text)
	if parseErr == nil {
		return text, nil
	}
	if errors.Is(parseErr, training.ErrNewer) { // it is not damaged, but from a later release
		s.notify(say.Text("%v. It is left as it is.", parseErr))
		return "", parseErr
	}
	reason := "damaged"
	if errors.Is(parseErr, training.ErrUnfit) {
		reason = "unfit"
	}
	newKey, err := s.setAside(key, reason)
	if err != nil {
		return "", err
	}
	s.notify(say.Text("A stored file could not be read, and is kept as %s (%v).", newKey, parseErr))
	return "", nil
}

// setAside moves a record to the first free key of KEY.REASON-1, KEY.REASON-2…
func (s *Store) setAside(key, reason string) (newKey string, err error) {
	keys, err := s.storage.Keys()
	if err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		newKey = fmt.Sprintf("%s.%s-%d", key, reason, n)
		if !slices.Contains(keys, newKey) {
			return newKey, s.storage.Rename(key, newKey)
		}
	}
}

// readJSON returns a record, or the zero value if it is missing or damaged.
func readJSON[T any](s *Store, key string) (T, error) {
	var record T
	text, err := s.read(key, func(text string) error { return json.Unmarshal([]byte(text), &record) })
	if text == "" {
		var zero T // record may be half filled
		return zero, err
	}
	return record, nil
}

// changeJSON reads a record, changes it and writes it back, so that whatever another
// window has put in it is kept. There is no lock, so a write in the instant between the two is lost.
func changeJSON[T any](s *Store, key string, change func(*T)) error {
	record, err := readJSON[T](s, key)
	if err != nil {
		return err
	}
	change(&record)
	return s.putJSON(key, record)
}

// putJSON replaces a record.
func (s *Store) putJSON(key string, record any) error {
	text, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return s.storage.Put(key, string(text)+"\n")
}

// sortedUnique returns the items of two lists in order, each once.
func sortedUnique[T cmp.Ordered](a, b []T) []T {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}
