// Package atomicfile writes a user's files whole, or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/natefinch/atomic"
)

// Write replaces a file, and keeps its permissions. A new file gets the ordinary
// ones, which atomic.WriteFile would narrow to 0600.
func Write(path string, data []byte) error {
	file, err := Beside(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if old, missing := os.Stat(path); err == nil && missing == nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if err == nil {
		err = file.Sync()
	}
	if closed := file.Close(); err == nil {
		err = closed
	}
	if err == nil {
		err = replace(atomic.ReplaceFile, file.Name(), path, runtime.GOOS == "windows")
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}

// replace renames one file over another. Windows refuses while anything, such as a
// virus scanner, has either open, so there it is patient for a second. Its error
// names the user's file, and not the hidden one.
func replace(rename func(from, to string) error, from, to string, patient bool) error {
	err := rename(from, to)
	for wait := time.Millisecond; err != nil && patient && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = rename(from, to)
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: "replace", Path: to, Err: link.Err}
	}
	return err
}

// Beside creates a new, hidden file in a path's folder.
func Beside(path string) (*os.File, error) {
	return os.OpenFile(filepath.Join(filepath.Dir(path), ".qmaze-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}
