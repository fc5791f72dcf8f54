package tables

import (
	"encoding/binary"
	"errors"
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
