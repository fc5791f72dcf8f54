//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/internal/atomicfile"
)

// maxLinks is where a chain of symbolic links is taken for a loop.
const maxLinks = 40

// target follows symbolic links, which an atomic write would otherwise replace,
// even to a file that is not there yet.
func target(path string) (string, error) {
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // a file that is not there yet is its own target
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", errors.New("its symbolic links go round in a loop")
}

// sameFile asks the system. Two files that are not there yet count as one if
// their names differ only in case, as they would be on macOS and Windows.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	a, errA = target(a)
	b, errB = target(b)
	return errA == nil && errB == nil && strings.EqualFold(filepath.Base(a), filepath.Base(b)) && sameFile(filepath.Dir(a), filepath.Dir(b))
}

// checkOutputs finds out, before any long work, whether files can be written
// without overwriting an input or each other, or a file of another kind.
func checkOutputs(outputs []output, inputs ...string) error {
	inputs = slices.DeleteFunc(inputs, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil // a built-in level's name
	})
	for _, o := range outputs {
		path := string(o.name)
		if path == "" {
			continue
		}
		if slices.ContainsFunc(inputs, func(other string) bool { return sameFile(path, other) }) {
			return fmt.Errorf("cannot write %s: this command already uses that file for something else", path)
		}
		if err := checkWritable(path); err != nil {
			return cannotWrite(o.name, err)
		}
		if err := o.checkKind(); err != nil {
			return err
		}
		inputs = append(inputs, path)
	}
	return nil
}

func checkWritable(path string) error {
	if os.IsPathSeparator(path[len(path)-1]) {
		return errors.New("that names a folder; add a file's name")
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device, not a file")
	case info.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	path, err = target(path)
	if err != nil {
		return err
	}
	probe, err := atomicfile.Beside(path)
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// writeOutput replaces a file whole, or leaves it as it was. An empty name is
// skipped.
func writeOutput(name fileName, content func() ([]byte, error)) error {
	if name == "" {
		return nil
	}
	data, err := content()
	if err != nil {
		return cannotWrite(name, err)
	}
	path, err := target(string(name))
	if err == nil {
		err = atomicfile.Write(path, marked(data))
	}
	if err != nil {
		return cannotWrite(name, err)
	}
	return nil
}

func cannotWrite(name fileName, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its path is a temporary file's
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

func ending(name fileName) string { return strings.ToLower(filepath.Ext(string(name))) }

func writePicture(name fileName, p picture.Picture) error {
	return writeOutput(name, func() ([]byte, error) { return p.Encode(ending(name)) })
}
