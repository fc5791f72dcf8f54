package levels

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode"
)

// This file tells a file that is no level at all from a level with a mistake in it. The first is
// told what kinds are read, and the second where its mistake is.

// ErrUnknownKind is for a file that is no kind of level.
var ErrUnknownKind = errors.New("this is no kind of level that Q-Maze reads. Those are a map, a .toml level, a file of rules in JSON, " +
	"Gymnasium's P as JSON or a pickle, a CSV of state, action, next_state, probability and reward, and a .npz of arrays named P and R")

// HeadSize is how many of a file's first bytes show its kind.
const HeadSize = 1 << 13

// ASCIIHead returns up to size bytes from the start of a file that has not been decoded, without a
// byte order mark or any zero byte. That is enough to find ASCII words and digits in UTF-16 as
// well as in UTF-8.
func ASCIIHead(data []byte, size int) string {
	head := bytes.ReplaceAll(data[:min(len(data), size)], []byte{0}, nil)
	for _, mark := range []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"} {
		head = bytes.TrimPrefix(head, []byte(mark))
	}
	return strings.ReplaceAll(string(head), "\r", "\n")
}

// documentOpening matches the start of a PDF, or of HTML, SVG or other XML.
var documentOpening = regexp.MustCompile(`^\s*(?:%PDF|<[?!]?[a-zA-Z]{3})`)

// IsDocument reports whether a file begins as a picture, an archive, a PDF or a web page does, and
// not as plain text in any encoding. Pickles and NumPy's files count too.
func IsDocument(data []byte) bool {
	// In UTF-16 half of a character may be any byte, but its byte order mark vouches for it.
	isUTF16 := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	isControl := func(char rune) bool { return char < ' ' && !unicode.IsSpace(char) && char != escape }
	head := ASCIIHead(data, HeadSize)
	return documentOpening.MatchString(head) || !isUTF16 && strings.ContainsFunc(head, isControl)
}

// escape begins the codes for colours in what is copied from a terminal.
const escape = 0x1b

// resemblesMap reports whether a text that could not be read as a map was meant as one.
func resemblesMap(text string, spelling Spelling) bool {
	trimmed := strings.TrimSpace(text)
	if trimmed == "" || len(findMapLists(text, spelling)) > 0 {
		return true
	}
	if strings.HasPrefix(trimmed, "{") {
		return false // in JSON, only a list can be a map
	}
	_, isGrid := errors.AsType[*SpellingError](offerSpelling(withoutSizeLine(text), nil))
	return isGrid || len(spelling) > 0 || looksLikeTOML(text) || hasRowOfTiles(text)
}

// hasRowOfTiles reports whether any line has a start or a goal, and more tiles than other letters.
func hasRowOfTiles(text string) bool {
	for line := range strings.Lines(strings.ToUpper(text)) {
		tiles := 0
		others := 0
		for _, char := range line {
			if strings.ContainsRune("SFHGC.#_", char) {
				tiles++
			} else if unicode.IsLetter(char) {
				others++
			}
		}
		if tiles > others && strings.ContainsAny(line, "SG") {
			return true
		}
	}
	return false
}
