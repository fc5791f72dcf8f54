package site

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
)

// Go's compiler writes the same few runs of instructions over and over, with different numbers in
// them. Each number cuts short a repeat that gzip could have used. So the numbers are moved out
// into columns, one for each kind, where they lie among their like. files/unpack.js moves them back.
//
// Any bytes at all come back as they were. If the compiler's habits change, only the size suffers.

// marker is the bytes that come just before a number.
type marker [3]byte

// numberKind says which numbers go in a column, and how.
type numberKind struct {
	After marker
	// Stepped is for numbers that are each near the one before. Each of their bytes is kept as its
	// difference from the last byte that was in that place.
	Stepped bool
}

// numberKinds are in WebAssembly's binary format. Go keeps its stack pointer in local 1, and the
// block at which a function goes on in local 0. No two markers may end in the same two bytes, as
// unpack.js looks them up by those.
var numberKinds = []numberKind{
	{After: marker{0x20, 0x01, 0x42}, Stepped: true}, // local.get 1, i64.const: a call's return address
	{After: marker{0x41, 0x00, 0x10}},                // i32.const 0, call: the function called
	{After: marker{0x21, 0x01, 0x0d}, Stepped: true}, // local.set 1, br_if: the way out after a call
	{After: marker{0x04, 0x40, 0x41}, Stepped: true}, // if, i32.const: the block to jump to
	{After: marker{0x21, 0x00, 0x0c}, Stepped: true}, // local.set 0, br: the depth of that jump
	{After: marker{0x01, 0x29, 0x03}},                // local 1, i64.load: a place on the stack
	{After: marker{0x01, 0xad, 0x42}},                // local 1, i64.extend_i32_u, i64.const: likewise
}

const (
	// A number ends with its first byte that lacks moreFollows, or else after longestNumber bytes,
	// which is what 32 bits take.
	moreFollows   = 0x80
	longestNumber = 5
)

// column holds the numbers of one kind.
type column struct {
	numberKind
	content []byte
	last    [longestNumber]byte
}

// take moves the number at the start of some code into the column, and returns what follows it.
func (c *column) take(code []byte) []byte {
	for place := 0; place < longestNumber && len(code) > 0; place++ {
		b := code[0]
		code = code[1:]
		c.content = append(c.content, b-c.last[place])
		if c.Stepped {
			c.last[place] = b
		}
		if b&moreFollows == 0 {
			break
		}
	}
	return code
}

// splitNumbers returns a column for each of numberKinds, and the rest of the program.
func splitNumbers(wasm []byte) (columns []column, rest []byte) {
	for _, kind := range numberKinds {
		columns = append(columns, column{numberKind: kind})
	}
	rest = make([]byte, 0, len(wasm))
	var recent marker
	for len(wasm) > 0 {
		rest = append(rest, wasm[0])
		recent = marker{recent[1], recent[2], wasm[0]}
		wasm = wasm[1:]
		for i := range columns {
			if columns[i].After == recent {
				wasm = columns[i].take(wasm)
			}
		}
	}
	return columns, rest
}

// Pack compresses a program as loader.js expects it. Inside the gzip are the program's length, the
// count of columns, each column (its marker, whether it is stepped, its length and its content),
// and then the rest. Lengths and the count take four bytes, highest first.
func Pack(wasm []byte) ([]byte, error) {
	columns, rest := splitNumbers(wasm)
	plain := binary.BigEndian.AppendUint32(nil, uint32(len(wasm)))
	plain = binary.BigEndian.AppendUint32(plain, uint32(len(columns)))
	for _, c := range columns {
		plain, _ = binary.Append(plain, binary.BigEndian, c.numberKind) // it has a fixed size
		plain = binary.BigEndian.AppendUint32(plain, uint32(len(c.content)))
		plain = append(plain, c.content...)
	}
	return compress(append(plain, rest...))
}

// compress gzips a file for the page to unpack.
func compress(plain []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err := packer.Write(plain)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
