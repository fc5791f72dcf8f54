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

// Write replaces a file, and keeps its permissions. It writes a temporary file and then
// renames it, so that a crash or a full disk leaves the old file as it was. A new file
// gets the ordinary permissions, which atomic.WriteFile would narrow to 0600.
func Write(path string, data []byte) error {
	temporary, err := Beside(path)
	if err != nil {
		return err
	}
	err = fill(temporary, data, path)
	closeErr := temporary.Close()
	if err == nil {
		err = closeErr
	}
	if err == nil {
		err = replace(atomic.ReplaceFile, temporary.Name(), path, runtime.GOOS == "windows")
	}
	if err != nil {
		removeErr := os.Remove(temporary.Name())
		return errors.Join(err, removeErr)
	}
	return nil
}

// fill writes data through to the disk, in a file that is to replace the one at a path.
// If there is a file there already, the new one takes its permissions.
func fill(file *os.File, data []byte, path string) error {
	if _, err := file.Write(data); err != nil {
		return err
	}
	if old, statErr := os.Stat(path); statErr == nil {
		if err := file.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	return file.Sync()
}

// replace renames one file over another. With retry it goes on trying for about a
// second, because Windows refuses while anything, such as a virus scanner, has either file
// open. rename is a parameter so that a test can make it fail. The error names only the
// user's file, and not the temporary one.
func replace(rename func(from, to string) error, from, to string, retry bool) error {
	err := rename(from, to)
	wait := time.Millisecond
	for err != nil && retry && wait < time.Second {
		time.Sleep(wait)
		wait *= 2
		err = rename(from, to)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: "replace", Path: to, Err: linkErr.Err}
	}
	return err
}

// Beside creates a new, hidden file in the same folder as a path. A rename is atomic
// only within one file system, so the system's temporary folder would not do.
func Beside(path string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(path), ".qmaze-"+rand.Text())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}
