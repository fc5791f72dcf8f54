package testkit

import (
	"errors"

	"github.com/qmaze/qmaze/game/files/store"
)

// Storage is a store's storage that can be made to fail.
type Storage struct {
	store.Memory
	// Refuses, if set, is asked before each write, as a full disk would be.
	Refuses func() bool
	// Closing makes it a page that is going: it takes one more write, and answers nothing.
	Closing, closed bool
}

var errFull = errors.New("no space left")

// Get implements store.Storage.
func (s *Storage) Get(key string) (string, error) {
	if s.Closing {
		return "", store.ErrClosing
	}
	return s.Memory.Get(key)
}

// Put implements store.Storage.
func (s *Storage) Put(key, text string) error {
	return s.write(func() error { return s.Memory.Put(key, text) })
}

// Rename implements store.Storage.
func (s *Storage) Rename(from, to string) error {
	return s.write(func() error { return s.Memory.Rename(from, to) })
}

func (s *Storage) write(do func() error) error {
	switch {
	case s.Refuses != nil && s.Refuses():
		return errFull
	case s.closed:
		return store.ErrClosing
	case s.Closing:
		s.closed = true
		return errors.Join(do(), store.ErrClosing)
	default:
		return do()
	}
}
