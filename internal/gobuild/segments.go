package gobuild

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These are from the binary format of WebAssembly. A module is a header and then sections, each
// an ID, a length and that many bytes. Its numbers are written as encoding/binary's Uvarints are.
const (
	wasmHeader    = "\x00asm\x01\x00\x00\x00"
	dataSectionID = 11
	// A data segment is addressPrefix, an address, addressSuffix, a length and that many bytes.
	addressPrefix = "\x00\x41" // in the first memory, at a constant
	addressSuffix = "\x0b"
)

var errWasmFormat = errors.New("the linker's WebAssembly is not in the expected form")

// joinDataSegments returns a module that starts with the same memory, given as one segment.
//
// Go's linker leaves out runs of zeros by cutting the data into as many as 100,000 segments.
// That shortens the file but lengthens the download: gzip packs the zeros into almost nothing,
// and cannot pack the segments' addresses, which are all different.
func joinDataSegments(module []byte) ([]byte, error) {
	in := wasmReader{rest: module}
	in.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		section := in.sized()
		if id == dataSectionID {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = asOneSegment(memory)
		}
		joined = binary.AppendUvarint(joined, id)
		joined = appendSized(joined, section)
	}
	return joined, in.err
}

// initialMemory returns what a data section puts in memory, from address 0 on.
func initialMemory(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	var memory []byte
	for left := in.number(); left > 0 && in.err == nil; left-- {
		in.expect(addressPrefix)
		address := int(in.number())
		in.expect(addressSuffix)
		data := in.sized()
		missing := max(0, address+len(data)-len(memory))
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], data)
	}
	return memory, in.err
}

// asOneSegment returns a data section that fills memory from address 0 on.
func asOneSegment(memory []byte) []byte {
	const count, address = "\x01", "\x00"
	return appendSized([]byte(count+addressPrefix+address+addressSuffix), memory)
}

// appendSized appends the length of some data, and then the data.
func appendSized(to, data []byte) []byte {
	to = binary.AppendUvarint(to, uint64(len(data)))
	return append(to, data...)
}

// wasmReader reads part of a module. What it returns means nothing once err is set.
type wasmReader struct {
	rest []byte
	err  error
}

// expect reads bytes that must be the given ones.
func (r *wasmReader) expect(want string) {
	rest, found := bytes.CutPrefix(r.rest, []byte(want))
	if !found {
		r.err = errWasmFormat
	}
	r.rest = rest
}

func (r *wasmReader) number() uint64 {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.err = errWasmFormat
		return 0
	}
	r.rest = r.rest[length:]
	return value
}

// sized reads a length, and then that many bytes.
func (r *wasmReader) sized() []byte {
	length := r.number()
	if length > uint64(len(r.rest)) {
		r.err = errWasmFormat
		return nil
	}
	data := r.rest[:length]
	r.rest = r.rest[length:]
	return data
}
