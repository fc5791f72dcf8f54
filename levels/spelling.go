package levels

import (
	"fmt"
	"strings"
	"unicode"
)

// Spelling says which of our tiles each character stands for, in a bare map (a file of tiles
// alone) that another program wrote in characters of its own. A user gives it with --legend,
// or in a dialog of the window.
type Spelling map[rune]rune

// SpelledTiles are the tiles that a character can stand for: wall, floor, start, goal, hole and cliff.
const SpelledTiles = "#.SGHC"

// ParseSpelling reads pairs with spaces between them, such as "%=# P=S .=G".
func ParseSpelling(text string) (Spelling, error) {
	spelling := Spelling{}
	for pair := range strings.FieldsSeq(text) {
		char, tile, ok := parsePair(pair)
		if !ok {
			return nil, fmt.Errorf("%.20q is not one of their characters, then =, and then one of ours: S, F, G, H, C or #", pair)
		}
		if earlier, named := spelling[char]; named && earlier != tile {
			return nil, fmt.Errorf("%q is given as both %c and %c; keep one", char, earlier, tile)
		}
		spelling[char] = tile
	}
	return spelling, nil
}

// parsePair reads one pair, such as "%=#".
func parsePair(pair string) (char, tile rune, ok bool) {
	chars := []rune(pair)
	if len(chars) != 3 || chars[1] != '=' {
		return 0, 0, false
	}
	tile = unicode.ToUpper(chars[2])
	// F is another way to write the floor.
	return chars[0], tile, tile == 'F' || strings.ContainsRune(SpelledTiles, tile)
}

// Refuse returns an error unless the spelling is empty. It is for a caller that is opening something
// other than a bare map, such as "a built-in level", on which a spelling would have no effect.
func (s Spelling) Refuse(opened string) error {
	if len(s) == 0 {
		return nil
	}
	return fmt.Errorf("--legend is only for a bare map, and this is %s; leave --legend out", opened)
}

// translate rewrites a text in our letters.
func (s Spelling) translate(text string) string { return strings.Map(s.translateChar, text) }

// translateChar returns our letter for a character, or the character itself if it is not named.
func (s Spelling) translateChar(char rune) rune {
	if tile, named := s[char]; named {
		return tile
	}
	return char
}
