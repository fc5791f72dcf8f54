package tables

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

const npyMagic = "\x93NUMPY"

var errNotNpy = errors.New("this is not a NumPy .npy file, or its header is damaged")

// readNpy reads what numpy.save writes. The library that writes these files for
// us needs Gonum, which is too large for the page.
func readNpy(data []byte) (any, error) {
	if len(data) < 12 {
		return nil, errNotNpy
	}
	start, length := 10, int(binary.LittleEndian.Uint16(data[8:]))
	if data[6] > 1 {
		start, length = 12, int(binary.LittleEndian.Uint32(data[8:]))
	}
	if length > len(data)-start {
		return nil, errNotNpy
	}
	header := regexp.MustCompile(`^\{'descr': '(.*)', 'fortran_order': (True|False), 'shape': \(([\d, ]*)\)`).FindStringSubmatch(string(data[start : start+length]))
	if header == nil {
		return nil, errNotNpy
	}
	if header[1] == "|O" { // numpy.save pickles a dict
		return readPickle(data[start+length:])
	}
	var shape []int
	for field := range strings.FieldsSeq(strings.ReplaceAll(header[3], ",", " ")) {
		size, _ := strconv.Atoi(field) // too large a one is the largest int
		shape = append(shape, size)
	}
	return unpack(header[1], shape, header[2] == "True", data[start+length:])
}

// readNpz returns the arrays that numpy.savez wrote, by name, or the only one that may be a table.
func readNpz(data []byte) (any, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("this zip archive is damaged: %w", err)
	}
	var all dict
	var tables list
	room := int64(MaxFileSize)
	for _, file := range archive.File {
		name, isArray := strings.CutSuffix(file.Name, ".npy")
		if room -= int64(min(file.UncompressedSize64, MaxFileSize+1)); room < 0 {
			return nil, fmt.Errorf("unpacked, the file is larger than the limit of %d MiB", MaxFileSize>>20)
		}
		content, err := fs.ReadFile(archive, file.Name)
		if !isArray || err != nil {
			continue
		}
		value, err := readNpy(content)
		if all = append(all, entry{name, value}); err != nil {
			all[len(all)-1].value = err
		} else if a, ok := value.(array); ok && len(a.shape) > 1 {
			tables = append(tables, a)
		}
	}
	if _, named, _ := unwrap(all); !named && len(tables) == 1 {
		return tables[0], nil
	} else if len(all) == 0 {
		return nil, errors.New("this is a zip archive with no NumPy array, as .pt and .xlsx files are; save the table with numpy.save or as CSV")
	}
	return all, nil
}
