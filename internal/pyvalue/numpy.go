package pyvalue

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file reads NumPy's .npy and .npz files. The library that writes them for us, in the
// tables' package npy, needs Gonum, which is too large for the browser build.
//
// A .npy file is "\x93NUMPY", two bytes of version, the length of a header, the header, and then
// the numbers as they lie in memory. The header is a Python dict:
//
//	{'descr': '<f8', 'fortran_order': False, 'shape': (16, 4), }
//
// A .npz file is a zip archive of .npy files.

func isNpy(data []byte) bool { return bytes.HasPrefix(data, []byte("\x93NUMPY")) }

// IsZip reports whether a file is a zip archive, as a .npz is.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ErrNoArrays is for a zip archive that is no .npz.
var ErrNoArrays = errors.New("this is a zip archive with no NumPy array, as .pt and .xlsx files are")

var errNotNpy = errors.New("this is not a NumPy .npy file, or its header is damaged")

// memoryLayout says how to read an array from its bytes. Both .npy files and pickles give one.
type memoryLayout struct {
	// dtype is NumPy's code for the type, such as "<f8": the byte order, the kind and the size.
	dtype string
	shape []int
	// fortran is whether the first index changes fastest, rather than the last.
	fortran bool
}

// readNpy reads what numpy.save writes.
func readNpy(data []byte) (any, error) {
	layout, memory, err := splitNpy(data)
	if err != nil {
		return nil, err
	}
	if layout.dtype == "|O" { // Python's objects, such as a dict, are saved as a pickle
		return readPickle(memory)
	}
	return layout.unpack(memory)
}

var npyHeader = regexp.MustCompile(`^\{'descr': '(.*)', 'fortran_order': (True|False), 'shape': \(([\d, ]*)\)`)

// splitNpy returns what a .npy file's header says, and the bytes after it. See numpy.lib.format.
func splitNpy(data []byte) (layout memoryLayout, memory []byte, err error) {
	const (
		versionAt = 6
		// lengthAt is where the header's length is: two bytes in version 1, and four since.
		lengthAt = 8
	)
	if len(data) < lengthAt+4 { // too short for the longer kind of length
		return memoryLayout{}, nil, errNotNpy
	}
	length := int(binary.LittleEndian.Uint16(data[lengthAt:]))
	rest := data[lengthAt+2:]
	if data[versionAt] > 1 {
		length = int(binary.LittleEndian.Uint32(data[lengthAt:]))
		rest = data[lengthAt+4:]
	}
	if length > len(rest) {
		return memoryLayout{}, nil, errNotNpy
	}

	header := npyHeader.FindStringSubmatch(string(rest[:length]))
	if header == nil {
		return memoryLayout{}, nil, errNotNpy
	}
	layout = memoryLayout{dtype: header[1], fortran: header[2] == "True"}
	for digits := range strings.FieldsSeq(strings.ReplaceAll(header[3], ",", " ")) {
		axisLength, _ := strconv.Atoi(digits) // on overflow it is the largest int, which unpack refuses
		layout.shape = append(layout.shape, axisLength)
	}
	return layout, rest[length:], nil
}

// numberType is one of NumPy's types of number.
type numberType struct {
	// size is in bytes.
	size     int
	fromBits func(bits uint64) float64
}

// numberTypes are keyed by the dtype, without its byte order.
var numberTypes = map[string]numberType{
	"f8": {8, math.Float64frombits},
	"f4": {4, float32FromBits},
	"i8": {8, signedFromBits[int64]},
	"i4": {4, signedFromBits[int32]},
	"i2": {2, signedFromBits[int16]},
	"i1": {1, signedFromBits[int8]},
	"u8": {8, unsignedFromBits},
	"u4": {4, unsignedFromBits},
	"u2": {2, unsignedFromBits},
	"u1": {1, unsignedFromBits},
	"b1": {1, unsignedFromBits}, // a bool
}

func float32FromBits(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) }

func signedFromBits[T int8 | int16 | int32 | int64](bits uint64) float64 { return float64(T(bits)) }

func unsignedFromBits(bits uint64) float64 { return float64(bits) }

// unpack reads an array from its bytes.
func (l memoryLayout) unpack(memory []byte) (Array, error) {
	element, known := numberTypes[strings.TrimLeft(l.dtype, "<>|=")]
	if !known {
		return Array{}, fmt.Errorf("the array's type is %.20q; it must be float32, float64 or whole numbers", l.dtype)
	}
	count, err := countValues(l.shape)
	if err != nil {
		return Array{}, err
	}
	if len(memory) < count*element.size {
		return Array{}, fmt.Errorf("the file is cut off after %d of its %d values", len(memory)/element.size, count)
	}

	bigEndian := l.dtype[0] == '>'
	values := make([]float64, count)
	for i := range values {
		var bits [8]byte
		copy(bits[:element.size], memory[i*element.size:])
		if bigEndian {
			slices.Reverse(bits[:element.size])
		}
		values[i] = element.fromBits(binary.LittleEndian.Uint64(bits[:]))
	}
	integers := strings.ContainsAny(l.dtype, "iu") // signed, or unsigned
	if !l.fortran {
		return Array{Shape: l.shape, Values: values, Integers: integers}, nil
	}

	// Fortran's order is C's order of the same array with its axes reversed.
	reversed := Array{Values: values, Integers: integers}
	var order []int
	for axis, length := range slices.Backward(l.shape) {
		reversed.Shape = append(reversed.Shape, length)
		order = append(order, axis)
	}
	return reversed.transposed(order), nil
}

// countValues returns how many values an array of some shape holds, if that is within the limit.
func countValues(shape []int) (int, error) {
	if len(shape) > MaxDepth {
		return 0, ErrTooManyValues
	}
	count := 1
	for _, length := range shape {
		// The length is tested by itself first, so that the product cannot overflow.
		if length < 0 || length > MaxValues || count*length > MaxValues {
			return 0, ErrTooManyValues
		}
		count *= length
	}
	return count, nil
}

// unzipArrays returns the .npy files of a zip archive, by name. One that cannot be read has its
// error for a value, which matters only if it turns out to be the table.
func unzipArrays(data []byte) (Dict, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("this zip archive is damaged: %w", err)
	}
	var arrays Dict
	room := uint64(MaxFileSize)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, fmt.Errorf("unpacked, the file is larger than the limit of %d MiB", MaxFileSize>>20)
		}
		room -= file.UncompressedSize64

		name, isArray := strings.CutSuffix(file.Name, ".npy")
		content, err := fs.ReadFile(archive, file.Name)
		if !isArray || err != nil {
			continue
		}
		value, err := readNpy(content)
		if err != nil {
			value = err
		}
		arrays = append(arrays, Entry{name, value})
	}
	if len(arrays) == 0 {
		return nil, ErrNoArrays
	}
	return arrays, nil
}
