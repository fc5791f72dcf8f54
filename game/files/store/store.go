// Package store remembers a player's stars, settings, levels and bots.
//
// A change first waits in memory, and [Store.Flush] puts it on the storage. Each
// record is read afresh before it is written, so two open windows do not undo
// each other. Nothing here stops the game: what cannot be stored goes on waiting.
package store

import (
	"cmp"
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

// Store is the player's records on a Storage.
type Store struct {
	storage Storage
	waiting changes
	// settings are the changes to the preferences that are waiting.
	settings []func(*Settings)
	// known has, by key, a fingerprint of each text that this window has read
	// there or may have written. Any other text is another window's work.
	known map[string][]string
	// moved has the new ID of each level that has had to go on as a copy.
	moved map[string]string
	// parting is the key of the record that Part wrote, until it is deleted.
	parting string
	// adopted has, by key, the fingerprint of each other window's such record whose work
	// this one has taken over.
	adopted map[string]string
	trouble error
	notices []string
}

// changes are what is waiting to be stored.
type changes struct {
	Desks map[string]*desk `json:"desks,omitempty"`
	Stars map[string]int   `json:"stars,omitempty"`
	Fog   map[string]Fog   `json:"fog,omitempty"`
	Place *Place           `json:"place,omitempty"`
	// Puzzles are their files.
	Puzzles map[string]string `json:"puzzles,omitempty"`
	// Removed is false for a level that is to be restored.
	Removed map[string]bool `json:"removed,omitempty"`
}

// New returns the store on a storage, with the last words of any window that
// closed before it could store them.
func New(storage Storage) *Store {
	s := newStore(storage)
	s.recoverPartings()
	s.adoptVisitors()
	return s
}

func newStore(storage Storage) *Store {
	return &Store{
		storage: storage, known: map[string][]string{}, moved: map[string]string{}, adopted: map[string]string{},
		waiting: changes{Desks: map[string]*desk{}, Stars: map[string]int{}, Fog: map[string]Fog{}, Puzzles: map[string]string{}, Removed: map[string]bool{}},
	}
}

// Notices returns, once, what the player should be told.
func (s *Store) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

// Err returns why the last Flush left something unsaved, or nil.
func (s *Store) Err() error { return s.trouble }

// Flush stores all that is waiting, as far as the storage will take it.
func (s *Store) Flush() {
	// The desks go first, as they may move the place.
	trouble := cmp.Or(s.flushDesks(), s.flushPuzzles(), s.flushRemovals(), s.flushStars(), s.flushFog(), s.flushPlace(), s.flushSettings())
	if trouble == nil {
		s.dropAdopted()
		if s.parting != "" && s.storage.Delete(s.parting) == nil {
			s.parting = ""
		}
	}
	if trouble != nil && s.trouble == nil && !errors.Is(trouble, ErrClosing) {
		s.notices = append(s.notices, fmt.Sprintf("Your work is not being saved (%v). You can play on, and download it under Not saved.", trouble))
	}
	s.trouble = trouble
}

// get returns a record's text, which is "" if there is none.
func (s *Store) get(key string) (string, error) {
	text, err := s.storage.Get(key)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// read parses a record, and returns its text. One that does not parse is set
// aside, and so is no longer there. After an error, the record must be left alone.
func (s *Store) read(key string, parse func(text string) error) (string, error) {
	text, err := s.get(key)
	if err != nil || text == "" {
		return "", err
	}
	damage := parse(text)
	switch {
	case damage == nil:
		return text, nil
	case errors.Is(damage, training.ErrNewer):
		s.notices = append(s.notices, fmt.Sprintf("%v. It is left as it is.", damage))
		return "", damage
	}
	aside, err := s.setAside(key)
	if err == nil {
		s.notices = append(s.notices, fmt.Sprintf("A stored file could not be read, and is kept as %s (%v).", aside, damage))
	}
	return "", err
}

func (s *Store) setAside(key string) (aside string, err error) {
	keys, err := s.storage.Keys()
	if err != nil {
		return "", err
	}
	for n := 1; aside == "" || slices.Contains(keys, aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", key, n)
	}
	return aside, s.storage.Rename(key, aside)
}

// readJSON returns a record, or the zero value where there is no sound one.
func readJSON[T any](s *Store, key string) (record T, err error) {
	var parsed T
	text, err := s.read(key, func(text string) error { return json.Unmarshal([]byte(text), &parsed) })
	if text == "" {
		return record, err
	}
	return parsed, nil
}

// changeJSON reads a record afresh, changes it and writes it.
func changeJSON[T any](s *Store, key string, change func(*T)) error {
	record, err := readJSON[T](s, key)
	if err != nil {
		return err
	}
	change(&record)
	return s.putJSON(key, record)
}

func (s *Store) putJSON(key string, record any) error {
	text, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return s.storage.Put(key, string(text)+"\n")
}
