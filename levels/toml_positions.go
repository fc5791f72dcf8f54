package levels

import (
	"errors"
	"regexp"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// A value that is out of range is found only after decoding, and by then the TOML library has forgotten
// where it was. So these functions search the text for it. They know the usual ways to write a key, and
// if they miss one, the error merely goes without its line.

// Two arguments that findValue is often given.
const (
	// anyTable is the table offset that searches the whole text.
	anyTable = 0
	// skipNothing is the pattern that leaves the position at the start of the value.
	skipNothing = ""
)

// withKeyPosition puts the position of a key's value before an error about that key. Any other error is
// returned as it is.
func withKeyPosition(err error, text string) error {
	var at position
	if keyErr, ok := errors.AsType[*world.KeyError](err); ok {
		at = findKeyOfError(text, keyErr)
	} else if settingErr, ok := errors.AsType[*learner.SettingError](err); ok {
		at = findKey(text, settingErr.Name)
	}
	if !at.found() {
		return err
	}
	return at.errorf("%w", err)
}

// findKeyOfError finds the value that an error is about. If the key is missing from a
// [tiles.x] or a [[changes]] table, it finds that table.
func findKeyOfError(text string, err *world.KeyError) position {
	tableOffset := changeOffset(text, err.Change) // anyTable, unless the key is under a [[changes]]
	if err.Tile != 0 {                            // the key is under [tiles.x]
		tableOffset = tileOffset(text, string(err.Tile))
	}
	at := findValue(text, tableOffset, err.Key, skipNothing)
	switch {
	case at.found():
		return at
	case tableOffset > 0:
		return positionOf(text, tableOffset)
	default:
		return findUnusualKey(text, err.Key)
	}
}

// findUnusualKey finds a key that does not begin a line: the value of one in an inline table, as in
// options = {track = 1}, or else the header of a table by that name.
func findUnusualKey(text, key string) position {
	name := regexp.QuoteMeta(key)
	inline := regexp.MustCompile(`(?im)^[^#"'\n]*[{,][ \t]*` + name + `[ \t]*=[ \t]*`)
	if match := inline.FindStringIndex(text); match != nil {
		return positionOf(text, match[1])
	}
	header := regexp.MustCompile(`(?im)^[ \t]*\[+[ \t]*` + name + `[ \t]*\]`)
	if match := header.FindStringIndex(text); match != nil {
		return positionOf(text, match[0])
	}
	return position{}
}

// findKey finds where the value begins of the first key with a name, in any table.
func findKey(text, key string) position { return findValue(text, anyTable, key, skipNothing) }

// findMap finds the first character inside the quotes of one of a level's maps. Map 0 is the first, and
// map n that of the nth [[changes]].
func findMap(text string, mapIndex int) position {
	// TOML drops a newline straight after three quotes.
	const openingQuotes = `(?:"""\n?|'''\n?|"|')`
	at := findValue(text, changeOffset(text, mapIndex), "map", openingQuotes)
	if !at.found() {
		return position{line: 1, column: 1}
	}
	return at
}

var changeHeader = regexp.MustCompile(`(?im)^[ \t]*\[\[[ \t]*changes`)

// changeOffset returns the offset of the nth [[changes]], counted from 1. It is 0 if there is none.
func changeOffset(text string, n int) int {
	headers := changeHeader.FindAllStringIndex(text, n)
	if n == 0 || len(headers) < n {
		return 0
	}
	return headers[n-1][0]
}

// tileOffset returns the offset of the line that defines a tile's letter. It is 0 if there is none.
func tileOffset(text, letter string) int {
	name := `["']?` + regexp.QuoteMeta(letter) + `["']?[ \t]*`
	withTable := `\[?[ \t]*(?i:tiles)\.` + name + `[\].=]` // [tiles.a], tiles.a.kind or tiles.a =
	underTable := name + `[.=]`                            // a.kind or a =
	match := regexp.MustCompile(`(?m)^[ \t]*(?:` + withTable + `|` + underTable + `)`).FindStringIndex(text)
	if match == nil {
		return 0
	}
	return match[0]
}

// tableHeader matches the start of a line such as [bot] or [[changes]]. It asks for two letters, so
// as not to match a line of a list, such as [0, 1] or [S, F].
var tableHeader = regexp.MustCompile(`\n[ \t]*\[+[ \t]*[A-Za-z]{2}`)

// findValue finds where a key's value begins, in the table at tableOffset or, if that is 0, anywhere. The
// position is after whatever the pattern skip matches at the start of the value.
func findValue(text string, tableOffset int, key, skip string) position {
	table := text[tableOffset:]
	if tableOffset > 0 {
		if next := tableHeader.FindStringIndex(table); next != nil {
			table = table[:next[0]]
		}
	}
	// The key may be in quotes, and may follow its table's name, as in rewards.goal = 1.
	pattern := `(?im)^[ \t]*(?:\w+\.)*["']?` + regexp.QuoteMeta(key) + `["']?[ \t]*=[ \t]*` + skip
	match := regexp.MustCompile(pattern).FindStringIndex(table)
	if match == nil {
		return position{}
	}
	return positionOf(text, tableOffset+match[1])
}
