package levels

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText reads up to limit bytes of UTF-8, or of UTF-16 with a byte order mark. It returns
// them as UTF-8, with a plain \n at the end of each line.
func ReadText(r io.Reader, limit int) (string, error) {
	return readText(r, limit, sizeOf(r))
}

// readText is ReadText for a caller that knows about how many bytes will come, or else passes
// 0. A JSON file of a game's rules may be over 100 MB, and a buffer that had to grow to that
// would leave several times as much behind as garbage.
func readText(r io.Reader, limit int, expectedSize int64) (string, error) {
	if expectedSize > int64(limit) {
		return "", tooLargeError(limit)
	}
	var decoded strings.Builder
	decoded.Grow(int(expectedSize))
	// Allowing one byte too many tells a file that is over the limit from one that is at it.
	limited := &io.LimitedReader{R: r, N: int64(limit) + 1}
	// BOMOverride decodes by the byte order mark if there is one, and otherwise changes nothing.
	if _, err := io.Copy(&decoded, transform.NewReader(limited, unicode.BOMOverride(transform.Nop))); err != nil {
		return "", err
	}
	if limited.N == 0 {
		return "", tooLargeError(limit)
	}

	// ReplaceAll makes no copy unless there is something to replace.
	text := strings.ReplaceAll(decoded.String(), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	if offset := firstBadByte(text); offset >= 0 {
		return "", positionOf(text, offset).errorf("this is not UTF-8 text; save the file as UTF-8")
	}
	return text, nil
}

func tooLargeError(limit int) error {
	return fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
}

// sizeOf returns the size of a file or of bytes in memory. For any other reader it returns 0.
func sizeOf(r io.Reader) int64 {
	switch source := r.(type) {
	case interface{ Len() int }:
		return int64(source.Len())
	case fs.File:
		info, err := source.Stat()
		if err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// firstBadByte returns the offset of the first byte that is not UTF-8, or -1. A zero byte
// counts as bad, since it is the sign of a binary file or of UTF-16 with no byte order mark.
func firstBadByte(text string) int {
	if utf8.ValidString(text) {
		return strings.IndexByte(text, 0)
	}
	for offset := 0; offset < len(text); {
		char, size := utf8.DecodeRuneInString(text[offset:])
		malformed := char == utf8.RuneError && size == 1
		if malformed || char == 0 {
			return offset
		}
		offset += size
	}
	return -1
}
