package gobuild

import (
	"errors"
	"testing"
)

const (
	// paddedSection has its length in five bytes, as the linker writes it.
	paddedSection = "\x01\x82\x80\x80\x80\x00ab"
	// twoSegments are "xy" at address 5 and "z" at address 1.
	twoSegments = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02xy" + "\x00\x41\x01\x0b\x01z"
	lastSection = "\x00\x01c"
)

func TestJoinedSegmentsGiveTheSameMemoryAndLeaveOtherSectionsAlone(t *testing.T) {
	got, err := joinDataSegments([]byte(wasmHeader + paddedSection + twoSegments + lastSection))
	const oneSegment = "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07" + "\x00z\x00\x00\x00xy"
	const want = wasmHeader + "\x01\x02ab" + oneSegment + lastSection
	if err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestAModuleInAnotherFormIsRefused(t *testing.T) {
	for name, module := range map[string]string{
		"no header":         twoSegments,
		"cut short":         wasmHeader + twoSegments[:len(twoSegments)-1],
		"a missing segment": wasmHeader + "\x0b\x01\x01",
		"a passive segment": wasmHeader + "\x0b\x04\x01" + "\x01\x01z",
	} {
		_, err := joinDataSegments([]byte(module))
		if !errors.Is(err, errWasmFormat) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
