package host

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// marks are the names of the punctuation that the game uses, by what it prints.
var marks = map[string]string{"-": "Minus", "=": "Equal", "+": "Plus", "[": "BracketLeft", "]": "BracketRight"}

// keyName picks what a key is called, or "" for one that the game has no name
// for. WASD is a shape, so it goes by position. Other letters, and punctuation,
// go by what the player's own keyboard prints. The top row is digits whatever
// else it prints, and a keyboard for another script has a US one's letters.
func keyName(position, printed string, ctrl bool) string {
	char, size := utf8.DecodeRuneInString(printed)
	if size != len(printed) {
		char = utf8.RuneError // a name, such as "Dead" or "Enter"
	}
	switch {
	case !ctrl && slices.Contains([]string{"W", "A", "S", "D"}, position):
		return position
	case marks[printed] != "":
		return marks[printed]
	case char <= unicode.MaxASCII && unicode.IsLetter(char):
		return strings.ToUpper(printed)
	case char >= '0' && char <= '9' && !strings.HasPrefix(position, "Numpad"):
		return "Digit" + printed
	case !unicode.In(char, unicode.Latin, unicode.Common):
		return position
	case len(position) == 1 && char != utf8.RuneError:
		return "" // a letter's place, which prints something else here
	case slices.Contains(slices.Collect(maps.Values(marks)), position):
		return "" // a mark's place, likewise
	default:
		return position
	}
}
