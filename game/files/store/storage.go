package store

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
)

// ErrClosing ends any wait for a browser's Storage once the page is closing. A
// write may land all the same, and the page may yet come back.
var ErrClosing = errors.New("the page is closing")

// Storage is somewhere to keep named pieces of text.
type Storage interface {
	// Get returns fs.ErrNotExist for a key that is not there.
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

// Unavailable is the Storage of a player who has none: it is empty, and takes nothing.
type Unavailable struct {
	Memory
	Err error
}

// Put implements Storage.
func (m Unavailable) Put(_, _ string) error { return m.Err }
