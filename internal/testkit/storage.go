package testkit

import (
	"errors"

	"github.com/qmaze/qmaze/game/files/store"
)

// Storage is a [store.Storage] in memory that can be made to fail.
type Storage struct {
	store.Memory
	// Refuses, if set, is asked before each write. True fails the write as a full disk would.
	Refuses func() bool
	// Closing makes it act as a browser page that is closing. One more write is carried
	// out, but that and every other read or write returns store.ErrClosing.
	Closing bool
	// closed is whether that last write has been made.
	closed bool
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

// write carries out a change, unless the storage is set to fail.
func (s *Storage) write(change func() error) error {
	switch {
	case s.Refuses != nil && s.Refuses():
		return errFull
	case s.closed:
		return store.ErrClosing
	case s.Closing:
		s.closed = true
		err := change()
		return errors.Join(err, store.ErrClosing)
	default:
		return change()
	}
}
