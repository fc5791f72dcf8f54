//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/qmaze/qmaze/internal/atomicfile"
)

// Folder is a Storage at a path, with a file for each key. The first write creates it.
type Folder string

// UserStorage returns the user's own Storage, in their config directory. program is as
// for placeOf. With an error comes an empty Memory.
func UserStorage(program string) (Storage, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return Memory{}, err
	}
	return Folder(filepath.Join(config, "qmaze", placeOf(program))), nil
}

func (f Folder) path(key string) string { return filepath.Join(string(f), key) }

// Get implements Storage.
func (f Folder) Get(key string) (string, error) {
	data, err := os.ReadFile(f.path(key))
	return string(data), err
}

// Put implements Storage.
func (f Folder) Put(key, text string) error {
	const onlyForOwner = 0o700
	if err := os.MkdirAll(string(f), onlyForOwner); err != nil {
		return err
	}
	return atomicfile.Write(f.path(key), []byte(text))
}

// Rename implements Storage.
func (f Folder) Rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }

// Delete implements Storage.
func (f Folder) Delete(key string) error { return os.RemoveAll(f.path(key)) }

// Keys implements Storage.
func (f Folder) Keys() ([]string, error) {
	files, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	keys := make([]string, len(files))
	for i, file := range files {
		keys[i] = file.Name()
	}
	return keys, err
}
