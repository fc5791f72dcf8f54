package store

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
)

// ErrClosing is what a browser's Storage returns, in place of waiting for an answer,
// once the page is closing. A write may succeed all the same, and the browser may yet
// bring the page back.
var ErrClosing = errors.New("the page is closing")

// Storage is somewhere to keep pieces of text, each under a key: a folder on the
// desktop, and IndexedDB in a browser.
type Storage interface {
	// Get returns a key's text, or fs.ErrNotExist if the key is not there.
	Get(key string) (string, error)
	// Put replaces a key's text whole, or leaves it as it was.
	Put(key, text string) error
	// Rename moves a key's text to a key that is free.
	Rename(from, to string) error
	// Delete removes a key, if it is there.
	Delete(key string) error
	// Keys lists every key, in no set order.
	Keys() ([]string, error)
}

// placeOf returns where the store of a user's own program is kept, or with "" that of Q-Maze
// itself. It ends in the version of the store's layout, such as "v1".
func placeOf(program string) string {
	if program == "" {
		return version
	}
	return "programs/" + program + "/" + version
}

// Memory is a Storage that lasts as long as the program.
type Memory map[string]string

// Get implements Storage.
func (m Memory) Get(key string) (string, error) {
	text, ok := m[key]
	if !ok {
		return "", fs.ErrNotExist
	}
	return text, nil
}

// Put implements Storage.
func (m Memory) Put(key, text string) error {
	m[key] = text
	return nil
}

// Rename implements Storage.
func (m Memory) Rename(from, to string) error {
	m[to] = m[from]
	delete(m, from)
	return nil
}

// Delete implements Storage.
func (m Memory) Delete(key string) error {
	delete(m, key)
	return nil
}

// Keys implements Storage.
func (m Memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

// Unavailable stands in for a Storage that could not be opened. It is empty, and refuses
// every Put, so the game runs and tells the player that nothing is being saved.
type Unavailable struct {
	// Memory is left nil. It supplies the other methods, which find no key in a nil map.
	Memory
	// Err is why there is no storage.
	Err error
}

// Put implements Storage.
func (u Unavailable) Put(_, _ string) error { return u.Err }
