package levels

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// ErrOnlyZerosAndOnes refuses a maze written as a matrix of walls.
var ErrOnlyZerosAndOnes = errors.New("this matrix of 0s and 1s marks no start or goal; write S for the start, G for the goal, # for a wall and . for floor")

// maxNesting is the most open brackets that a search for a map follows.
const maxNesting = 200

// findMap looks for the one map in a text that is not just a map, such as a
// Python program or JSON settings. If it holds none, the first refusal stands.
func findMap(text string, refusal error) (*mapReader, error) {
	if isZerosAndOnes(text) {
		return nil, ErrOnlyZerosAndOnes
	}
	found := listsOfTiles(text)
	if len(found) > 1 {
		var names []string
		for _, list := range found[:min(len(found), 8)] {
			names = append(names, nameOfList(text, list.start))
		}
		return nil, fmt.Errorf("the file holds %d maps: %s; keep one map to a file", len(found), strings.Join(names, ", "))
	}
	if len(found) == 0 || hasLooseRow(text[:found[0].start]) || hasLooseRow(text[found[0].end:]) {
		return nil, refusal
	}
	list := text[found[0].start:found[0].end]
	m, err := parseMap(list, nil)
	if err != nil && isNumeric(list) {
		m, err = parseNumeric(list)
	}
	return m, shift(err, placeOf(text, found[0].start))
}

// isZerosAndOnes reports whether those, both, are the only cells.
func isZerosAndOnes(text string) bool {
	if isList(text) {
		text = text[len(regexp.MustCompile(listOpening).FindString(text)):]
	}
	return strings.Trim(text, "01 \t\n,;|[]()"+quotes) == "" && strings.Contains(text, "0") && strings.Contains(text, "1")
}

// hasLooseRow reports whether a line is only tiles, and so may be a row that
// slipped out of its list.
func hasLooseRow(text string) bool {
	return regexp.MustCompile(`(?m)^[ \t,"'\[]*[SFHGC.][SFHGC.# \t,"'\]]*$`).MatchString(text)
}

type span struct{ start, end int }

// listsOfTiles returns the lists of rows that hold a start, an exit and little
// but tiles.
func listsOfTiles(text string) (found []span) {
	type open struct {
		start int
		// foreign is whether it holds more than cells: a name, a key or a whole map.
		foreign bool
		// rows counts its lists, and its strings of several tiles.
		rows  int
		cells cellCount
	}
	var stack []open
	for at := 0; at < len(text) && len(stack) < maxNesting; {
		token := nextToken(text[at:])
		at += len(token)
		top, first := len(stack)-1, rune(token[0])
		switch {
		case strings.ContainsRune("[({", first):
			stack = append(stack, open{start: at - 1, foreign: token == "{"})
		case top < 0, strings.ContainsRune("#, \t\n", first), token == "b":
		case strings.ContainsRune("])}", first):
			list := stack[top]
			stack = stack[:top]
			// A list that is added to or repeated is only part of a map.
			computed := strings.IndexAny(strings.TrimLeft(text[at:min(len(text), at+8)], " "), "+*") == 0
			isMap := !list.foreign && !computed && list.rows > 1 && list.cells.isMap()
			if isMap {
				found = append(found, span{list.start, at})
			}
			if top > 0 {
				stack[top-1].foreign = stack[top-1].foreign || list.foreign || isMap
				stack[top-1].rows++
				stack[top-1].cells.add(list.cells)
			}
		case strings.IndexAny(token, quotes) == 0:
			cell := strings.Trim(token, quotes)
			stack[top].cells.count(cell)
			if len(cell) > 1 {
				stack[top].rows++
			}
		case strings.Trim(token, "+-.0123456789") == "":
			stack[top].cells.exits++
		default:
			stack[top].foreign = true
		}
	}
	return found
}

// cellCount is what the strings and numbers of a list hold.
type cellCount struct{ tiles, others, starts, exits int }

func (c *cellCount) count(cell string) {
	for _, letter := range cell {
		switch letter {
		case 'S', 's':
			c.starts++
		case 'G', 'g':
			c.exits++
		}
		if strings.ContainsRune("SFHGC#.sfhgc _", letter) {
			c.tiles++
		} else {
			c.others++
		}
	}
}

func (c *cellCount) add(more cellCount) {
	*c = cellCount{c.tiles + more.tiles, c.others + more.others, c.starts + more.starts, c.exits + more.exits}
}

// isMap allows for a mistyped tile, so that it is refused at its place.
func (c *cellCount) isMap() bool { return c.starts > 0 && c.exits > 0 && c.tiles > 4*c.others }

// nextToken returns a comment, a string, a word, or else one character.
func nextToken(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	end := 0
	switch {
	case first == '#':
		end = strings.IndexByte(rest, '\n')
	case strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''"):
		if end = strings.Index(text[3:], text[:3]); end >= 0 {
			end += 5
		}
	case strings.ContainsRune(quotes, first):
		end = stringLength(rest, first)
	case !strings.ContainsRune("[](){}, \t\n", first):
		end = strings.IndexAny(rest, "[](){}, \t\n#"+quotes)
	}
	if end < 0 {
		return text
	}
	return text[:size+end]
}

// stringLength returns where a string ends, after its closing quote or its line.
func stringLength(rest string, opening rune) int {
	escaped := false
	for i, letter := range rest {
		curly := opening > utf8.RuneSelf && strings.ContainsRune(quotes, letter)
		if !escaped && (letter == opening || letter == '\n' || curly) {
			return i + utf8.RuneLen(letter)
		}
		escaped = !escaped && letter == '\\'
	}
	return -1
}

// nameOfList returns the key or variable that a list is given to, or else its line.
func nameOfList(text string, start int) string {
	name := regexp.MustCompile(`(?:"([^"\n]+)"|'([^'\n]+)'|(\w+))\s*[=:]\s*(?:[\w.]+\()?$`).FindStringSubmatch(text[max(0, start-100):start])
	line := fmt.Sprintf("line %d", placeOf(text, start).line)
	if name == nil {
		return "one on " + line
	}
	return fmt.Sprintf("%q (%s)", name[1]+name[2]+name[3], line)
}
