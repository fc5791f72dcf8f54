package levels

import (
	"cmp"
	"errors"
	"regexp"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// The TOML decoder keeps no positions once it has succeeded, so these search the
// text for them.

// placed adds to an error about a key where that key's value is.
func placed(err error, text string) error {
	var at place
	if wrong, ok := errors.AsType[*world.KeyError](err); ok {
		from := changeOffset(text, wrong.Change)
		if wrong.Tile != 0 {
			from = tileOffset(text, string(wrong.Tile))
		}
		at = placeAfter(text, from, wrong.Key, "")
		if from > 0 {
			at = cmp.Or(at, placeOf(text, from))
		}
	} else if wrong, ok := errors.AsType[*learner.SettingError](err); ok {
		at = keyPlace(text, wrong.Name)
	}
	if at.line == 0 {
		return err
	}
	return at.errorf("%v", err)
}

// keyPlace finds where a key's value begins, or returns line 0.
func keyPlace(text, key string) place { return placeAfter(text, 0, key, "") }

// mapOrigin finds the first character inside the quotes of one of the maps.
func mapOrigin(text string, index int) place {
	return cmp.Or(placeAfter(text, changeOffset(text, index), "map", `(?:"""\n?|'''\n?|"|')`), place{1, 1})
}

// changeOffset finds the nth [[changes]], from 1, or returns 0.
func changeOffset(text string, n int) int {
	found := regexp.MustCompile(`(?im)^[ \t]*\[\[[ \t]*changes`).FindAllStringIndex(text, n)
	if n == 0 || len(found) < n {
		return 0
	}
	return found[n-1][0]
}

// tileOffset finds where a letter is defined, or returns 0.
func tileOffset(text, letter string) int {
	name := `["']?` + regexp.QuoteMeta(letter) + `["']?[ \t]*`
	if found := regexp.MustCompile(`(?m)^[ \t]*(?:\[?[ \t]*(?i:tiles)\.` + name + `[\].=]|` + name + `[.=])`).FindStringIndex(text); found != nil {
		return found[0]
	}
	return 0
}

// placeAfter looks for a key from an offset to the end of its table, or from 0
// to the end of the text.
func placeAfter(text string, from int, key, opening string) place {
	within := text[from:]
	if next := regexp.MustCompile(`\n[ \t]*\[+[ \t]*[A-Za-z]{2}`).FindStringIndex(within); next != nil && from > 0 {
		within = within[:next[0]]
	}
	pattern := `(?im)^[ \t]*(?:\w+\.)*["']?` + regexp.QuoteMeta(key) + `["']?[ \t]*=[ \t]*` + opening
	if found := regexp.MustCompile(pattern).FindStringIndex(within); found != nil {
		return placeOf(text, from+found[1])
	}
	return place{}
}
