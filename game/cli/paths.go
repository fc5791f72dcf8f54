//go:build !js

package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ending returns the extension of a file's name, in lower case and with its dot.
func ending(name fileName) string { return strings.ToLower(filepath.Ext(string(name))) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// maxLinks is the length at which a chain of symbolic links is taken for a loop, as on Linux.
const maxLinks = 40

// followLinks returns the path that a chain of symbolic links ends at. Unlike
// filepath.EvalSymlinks, it works when the file at the end is not there yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".") // the dot makes "" the current folder
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		if !isLink(path) {
			return path, nil
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			// Not filepath.Join, which would drop a ".." without following the links before it.
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", errors.New("its symbolic links go round in a loop")
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// sameFile reports whether two paths lead to one file, or will once it is written.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	switch {
	case errA == nil && errB == nil:
		return os.SameFile(infoA, infoB)
	case errA == nil || errB == nil:
		return false // only one of them is there
	default:
		return sameFutureFile(a, b)
	}
}

// sameFutureFile reports whether two files that are not there yet would be one. Names
// that differ only in case count as one, as they would on macOS and Windows.
func sameFutureFile(a, b string) bool {
	a, err := followLinks(a)
	if err != nil {
		return false
	}
	b, err = followLinks(b)
	if err != nil {
		return false
	}
	sameName := strings.EqualFold(filepath.Base(a), filepath.Base(b))
	return sameName && sameFile(filepath.Dir(a), filepath.Dir(b))
}
