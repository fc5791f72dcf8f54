package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// fileSet holds the contents of some files, by their paths with forward slashes.
type fileSet map[string][]byte

// inFolder returns the files as a file system in memory, with all of them under one folder.
// That is the form that both archive writers take.
func (files fileSet) inFolder(folder string) fs.FS {
	now := time.Now()
	tree := fstest.MapFS{}
	for name, content := range files {
		mode := fs.FileMode(0o644)
		if path.Base(name) == programName {
			mode = 0o755
		}
		name = path.Join(folder, name)
		tree[name] = &fstest.MapFile{Data: content, Mode: mode, ModTime: now}
		// The folders that MapFS makes up for itself are read-only, and have no date.
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			tree[parent] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	return tree
}

// packTarGz returns a .tar.gz archive of the files, under a folder.
func packTarGz(folder string, files fileSet) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	if err := archive.AddFS(files.inFolder(folder)); err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if err := compressor.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

// packZip returns a .zip archive of the files, under a folder.
func packZip(folder string, files fileSet) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := archive.AddFS(files.inFolder(folder)); err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
