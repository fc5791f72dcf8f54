package tables

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
)

const (
	maxPickleSteps = 4_000_000
	// maxPickleMarks bounds the lists, dicts and tuples that are open at once.
	maxPickleMarks = 64
	// maxPickleNumber is in bytes. The library takes quadratic time over a long one.
	maxPickleNumber = 1024
)

// A pickle's opcodes, by what follows each; see Python's pickletools.
var (
	// fixedOperands are by their size, and countedOperands by the size of their count.
	fixedOperands   = [...]string{1: "Khq\x80\x82", 2: "M\x83", 4: "Jjr\x84", 8: "G"}
	countedOperands = [...]string{1: "UC\x8a\x8c", 4: "TXB\x8b", 8: "\x8d\x8e\x95\x96"}
)

const (
	lineOperands, twoLineOperands = "FILPSVgp", "ci"
	closesMark                    = "tldeu1oi\x90\x91"
	opMark, opStop, opFrame       = '(', '.', 0x95
	opLong, opLong4               = 'L', 0x8b
)

// guardPickle holds a pickle to the limits before the library sees it, since
// that has none, and sets aside as much memory as a pickle asks for.
func guardPickle(data []byte) error {
	marks, rest := 0, data
	for range maxPickleSteps {
		if len(rest) == 0 {
			return errPickleCutOff
		}
		op := rest[0]
		size, err := operandSize(op, rest[1:])
		switch {
		case err != nil:
			return err
		case op == opStop:
			return nil
		case (op == opLong || op == opLong4) && size > maxPickleNumber:
			return errDamagedPickle
		case op == opMark:
			marks++
		case has(closesMark, op):
			marks = max(0, marks-1)
		}
		if marks > maxPickleMarks {
			return fmt.Errorf("the pickle nests deeper than the limit of %d", maxPickleMarks)
		}
		rest = rest[1+size:]
	}
	return errors.New("the pickle has more than the limit of 4 million steps; save the table with numpy.save")
}

var errPickleCutOff = errors.New("the pickle is cut off, or was not written by pickle.dump")

func has(opcodes string, op byte) bool { return strings.IndexByte(opcodes, op) >= 0 }

// operandSize returns how many of the bytes after an opcode are its own.
func operandSize(op byte, rest []byte) (int, error) {
	for _, size := range [...]int{1, 2, 4, 8} {
		fixed := has(fixedOperands[size], op)
		if !fixed && !has(countedOperands[size], op) {
			continue
		}
		if size > len(rest) {
			return 0, errPickleCutOff
		}
		if fixed {
			return size, nil
		}
		var padded [8]byte
		copy(padded[:], rest[:size])
		count := binary.LittleEndian.Uint64(padded[:])
		if count > uint64(len(rest)-size) {
			return 0, errPickleCutOff
		}
		if op == opFrame { // a frame holds further opcodes
			return size, nil
		}
		return size + int(count), nil
	}
	lines, size := 0, 0
	if has(lineOperands, op) {
		lines = 1
	} else if has(twoLineOperands, op) {
		lines = 2
	}
	for range lines {
		end := bytes.IndexByte(rest[size:], '\n')
		if end < 0 {
			return 0, errPickleCutOff
		}
		size += end + 1
	}
	return size, nil
}
