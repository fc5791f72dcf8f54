package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

// target follows a symbolic link, which an atomic write would otherwise replace.
func target(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return path
}

func sameFile(a, b string) bool { return a != "" && b != "" && target(a) == target(b) }

// checkOutputs finds out, before any long work, whether files can be written
// without overwriting an input or each other. Empty paths are skipped.
func checkOutputs(outputs, inputs []string) error {
	inputs = slices.DeleteFunc(inputs, func(path string) bool {
		_, err := os.Stat(path)
		return err != nil // a built-in level's name
	})
	for _, path := range outputs {
		if path == "" {
			continue
		}
		if slices.ContainsFunc(inputs, func(other string) bool { return sameFile(path, other) }) {
			return fmt.Errorf("cannot write %s: this command already uses that file for something else", path)
		}
		if err := checkWritable(target(path)); err != nil {
			if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
				err = pathErr.Err
			}
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
		inputs = append(inputs, path)
	}
	return nil
}

func checkWritable(path string) error {
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return errors.New("it is a folder or a device, not a file")
		}
		if info.Mode().Perm()&0o222 == 0 {
			return errors.New("it is read-only")
		}
	}
	probe, err := os.CreateTemp(filepath.Split(path))
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// writeOutput replaces a file whole, or leaves it as it was. An empty path is
// skipped.
func writeOutput(path string, content func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	data, err := content()
	if err == nil {
		err = atomic.WriteFile(target(path), bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
