package pyvalue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
)

// A pickle (a file from Python's pickle.dump) is a program for a stack machine: a row of one-byte
// opcodes, each with its operand after it. Python's pickletools module lists them. The library that
// runs the program sets no limits, and sets aside as much memory as a pickle asks for, so this file
// looks it over first.

const (
	// maxPickleOpcodes has room for a dict of over 100,000 arrays.
	maxPickleOpcodes = 4_000_000
	// maxOpenMarks bounds the lists, dicts and tuples that are being built at once.
	maxOpenMarks = 64
	// maxLongSize is the most bytes in an integer. The library takes quadratic time over one.
	maxLongSize = 1024
)

// The opcodes that are looked for one by one. The others are only needed as sets, below.
const (
	opProtocol = 0x80 // begins the pickle
	opStop     = '.'  // ends it
	opMark     = '('  // begins the items of a list, a dict or a tuple
	opFrame    = 0x95 // gives the length of the opcodes that follow
	opLong     = 'L'  // an integer of any size, as text
	opLong4    = 0x8b // an integer of any size, as bytes
)

// opcodes is a set of opcodes, each a byte of the string.
type opcodes string

func (set opcodes) has(op byte) bool { return strings.IndexByte(string(set), op) >= 0 }

// markClosers are the opcodes that take all the items since the last opMark, and so close it.
// In pickletools they are TUPLE, LIST, DICT, APPENDS, SETITEMS, POP_MARK, OBJ, INST, ADDITEMS
// and FROZENSET.
const markClosers opcodes = "tldeu1oi\x90\x91"

// The opcodes whose operand is one line of text, or two.
const (
	withOneLine  opcodes = "FILPSVgp"
	withTwoLines opcodes = "ci"
)

// sizedOpcodes lists the opcodes whose operand begins with a number of some size in bytes.
var sizedOpcodes = []struct {
	size int
	// For the fixed opcodes, that number is the whole operand.
	fixed opcodes
	// For the counted opcodes, it is the count of the bytes that follow it.
	counted opcodes
}{
	{size: 1, fixed: "Khq\x80\x82", counted: "UC\x8a\x8c"},
	{size: 2, fixed: "M\x83"},
	{size: 4, fixed: "Jjr\x84", counted: "TXB\x8b"},
	{size: 8, fixed: "G", counted: "\x8d\x8e\x95\x96"},
}

var errPickleCutOff = errors.New("the pickle is cut off, or was not written by pickle.dump")

// checkPickleLimits refuses a pickle that is over a limit, or that claims more bytes than it has.
func checkPickleLimits(data []byte) error {
	openMarks := 0
	rest := data
	for range maxPickleOpcodes {
		if len(rest) == 0 {
			return errPickleCutOff
		}
		op := rest[0]
		size, err := operandSize(op, rest[1:])
		if err != nil {
			return err
		}
		isLong := op == opLong || op == opLong4
		switch {
		case op == opStop:
			return nil
		case isLong && size > maxLongSize:
			return errDamagedPickle
		case op == opMark:
			openMarks++
		case markClosers.has(op):
			openMarks = max(0, openMarks-1)
		}
		if openMarks > maxOpenMarks {
			return fmt.Errorf("the pickle nests deeper than the limit of %d", maxOpenMarks)
		}
		rest = rest[1+size:]
	}
	return errors.New("the pickle has more than the limit of 4 million steps; save arrays with numpy.save")
}

// operandSize returns how many of the bytes after an opcode are its operand.
func operandSize(op byte, after []byte) (int, error) {
	for _, group := range sizedOpcodes {
		if !group.fixed.has(op) && !group.counted.has(op) {
			continue
		}
		if group.size > len(after) {
			return 0, errPickleCutOff
		}
		if group.fixed.has(op) {
			return group.size, nil
		}
		return countedOperandSize(op, after, group.size)
	}
	switch {
	case withOneLine.has(op):
		return sizeOfLines(after, 1)
	case withTwoLines.has(op):
		return sizeOfLines(after, 2)
	}
	return 0, nil // every other opcode has no operand
}

// countedOperandSize is for an operand that is a count of countSize bytes, and then so many bytes.
func countedOperandSize(op byte, after []byte, countSize int) (int, error) {
	var padded [8]byte
	copy(padded[:], after[:countSize])
	count := binary.LittleEndian.Uint64(padded[:])
	if count > uint64(len(after)-countSize) {
		return 0, errPickleCutOff
	}
	if op == opFrame { // what it counts are further opcodes, which must be checked too
		return countSize, nil
	}
	return countSize + int(count), nil
}

// sizeOfLines returns the size of the first so many lines of some data.
func sizeOfLines(data []byte, lines int) (int, error) {
	size := 0
	for range lines {
		end := bytes.IndexByte(data[size:], '\n')
		if end < 0 {
			return 0, errPickleCutOff
		}
		size += end + 1
	}
	return size, nil
}
