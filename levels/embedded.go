package levels

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
)

// maxNesting is the most open brackets that a search for a map follows.
const maxNesting = 200

// findMap looks for the one map in a text that is not just a map, such as a
// Python program or JSON settings. If it holds none, the first refusal stands.
func findMap(text string, spelling Spelling, refusal error) (*mapReader, error) {
	found := listsOfTiles(text, spelling)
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
	m, err := parseMap(list, nil, spelling)
	if err != nil && isNumeric(list) {
		m, err = parseNumeric(list)
	}
	return m, shift(err, placeOf(text, found[0].start))
}

// hasLooseRow reports whether a line is only tiles, and so may be a row that
// slipped out of its list.
func hasLooseRow(text string) bool {
	return regexp.MustCompile(`(?m)^[ \t,"'\[]*[SFHGC.][SFHGC.# \t,"'\]]*$`).MatchString(text)
}

type span struct{ start, end int }

// listsOfTiles returns the lists of rows that hold a start, an exit and little
// but tiles.
func listsOfTiles(text string, spelling Spelling) (found []span) {
	type open struct {
		start int
		// foreign is whether it holds more than cells: a name, a key or a whole map.
		foreign bool
		// rows counts its lists, and its strings of several tiles.
		rows  int
		cells cellCount
	}
	var stack []open
	for s := (pytext.Scanner{Text: text}); s.At < len(text) && len(stack) < maxNesting; {
		t := s.Next()
		switch top, at := len(stack)-1, s.At; {
		case t.Is("[({"):
			stack = append(stack, open{start: t.At, foreign: t.Is("{")})
		case top < 0, t.Is(","):
		case t.Is("])}"):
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
		case t.Kind == pytext.String:
			if stack[top].cells.count(spelling.ours(t.Text)); len(t.Text) > 1 {
				stack[top].rows++
			}
		case isNumber(t.Text) && spelling.ours(t.Text) != t.Text:
			stack[top].cells.count(spelling.ours(t.Text))
		case isNumber(t.Text):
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

// nameOfList returns the key or variable that a list is given to, or else its line.
func nameOfList(text string, start int) string {
	name := regexp.MustCompile(`(?:"([^"\n]+)"|'([^'\n]+)'|(\w+))\s*[=:]\s*(?:[\w.]+\()?$`).FindStringSubmatch(text[max(0, start-100):start])
	line := fmt.Sprintf("line %d", placeOf(text, start).line)
	if name == nil {
		return "one on " + line
	}
	return fmt.Sprintf("%q (%s)", name[1]+name[2]+name[3], line)
}
