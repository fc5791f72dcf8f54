// Package store remembers a player's stars, settings, levels and bots.
//
// Each thing is a record of its own, read afresh before it is changed, so two
// open windows do not undo each other. Nothing here stops the game: trouble
// becomes a notice, and what could not be stored is held in memory.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/qmaze/qmaze/game/training"
)

// version names the store's layout. A release that changes it reads this one
// and writes beside it.
const version = "v1"

// Store is the player's records on a Shelf.
type Store struct {
	shelf Shelf
	// held has what the shelf would not take.
	held Memory
	// stuck has the keys that could be neither read nor set aside, and so
	// must not be written.
	stuck map[string]bool
	// seen has each level's text as this window last read or wrote it.
	seen    map[string]string
	notices []string
	warned  bool
}

// New returns the store on a shelf.
func New(shelf Shelf) *Store {
	return &Store{shelf: shelf, held: Memory{}, stuck: map[string]bool{}, seen: map[string]string{}}
}

// Notices returns, once, what the player should be told.
func (s *Store) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

// Warn tells the player, the first time, that progress is not being kept.
func (s *Store) Warn(err error) {
	if !s.warned {
		s.notices = append(s.notices, fmt.Sprintf("Your progress is not being saved, but you can play on (%v).", err))
	}
	s.warned = true
}

// read parses a record, and reports whether there was a sound one. A record
// that does not parse is set aside.
func (s *Store) read(key string, parse func(text string) error) bool {
	text, err := s.held.Get(key)
	if err != nil && !s.stuck[key] {
		text, err = s.shelf.Get(key)
	}
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			s.stuck[key] = true
			s.Warn(err)
		}
		return false
	}
	if err := parse(text); errors.Is(err, training.ErrNewer) {
		s.stuck[key] = true // it is sound, and the newer release still needs it
		s.Warn(err)
		return false
	} else if err != nil {
		if aside, ok := s.setAside(key, "damaged"); ok {
			s.notices = append(s.notices, fmt.Sprintf("A stored file could not be read, and is kept as %s (%v).", aside, err))
		}
		return false
	}
	return true
}

func (s *Store) setAside(key, why string) (aside string, ok bool) {
	keys := s.keys()
	for n := 1; aside == "" || slices.Contains(keys, aside); n++ {
		aside = fmt.Sprintf("%s.%s-%d", key, why, n)
	}
	delete(s.held, key)
	if err := s.shelf.Rename(key, aside); err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.stuck[key] = true
		s.Warn(err)
		return "", false
	}
	return aside, true
}

func (s *Store) write(key, text string) {
	s.held[key] = text
	if s.stuck[key] {
		return
	}
	if err := s.shelf.Put(key, text); err != nil {
		s.Warn(err)
		return
	}
	delete(s.held, key)
}

func (s *Store) keys() []string {
	keys, err := s.shelf.Keys()
	if err != nil {
		s.Warn(err)
	}
	for key := range s.held {
		keys = append(keys, key)
	}
	slices.Sort(keys) // a level's ID begins with the time that it was made
	return slices.Compact(keys)
}

// readJSON returns a record, or the zero value where there is no sound one.
func readJSON[T any](s *Store, key string) (record T) {
	var parsed T
	if s.read(key, func(text string) error { return json.Unmarshal([]byte(text), &parsed) }) {
		return parsed
	}
	return record
}

func (s *Store) writeJSON(key string, record any) {
	text, err := json.Marshal(record)
	if err != nil {
		s.Warn(err)
		return
	}
	s.write(key, string(text)+"\n")
}
