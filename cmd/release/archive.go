package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// inFolder returns files as a file system, which both archive writers take.
func inFolder(folder string, files map[string][]byte) fs.FS {
	now := time.Now()
	tree := fstest.MapFS{}
	for name, content := range files {
		mode := fs.FileMode(0o644)
		if path.Base(name) == "game" {
			mode = 0o755
		}
		name = path.Join(folder, name)
		tree[name] = &fstest.MapFile{Data: content, Mode: mode, ModTime: now}
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			tree[parent] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	return tree
}

func tarGz(folder string, files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	err := errors.Join(archive.AddFS(inFolder(folder, files)), archive.Close(), packer.Close())
	return out.Bytes(), err
}

func zipped(folder string, files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(inFolder(folder, files)), archive.Close())
	return out.Bytes(), err
}
