package levels

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
)

// A map may be one list among much else, in a Python program or in JSON settings:
//
//	env = gym.make("FrozenLake-v1", desc=["SF", "FG"], is_slippery=False)
//
// This file finds that list. It runs no code, and goes only by what each list holds.

const (
	// maxNesting is the most open brackets that the search follows. It is Python's own limit.
	maxNesting = 200
	// maxMapsNamed keeps the error for a file of many maps short.
	maxMapsNamed = 8
	// tilesPerStray sets how clean a list must be to count as a map: it needs more than this many
	// tiles for each stray, a character that is no tile. A list of ordinary words falls short. A
	// map with a typing mistake is still found, and the mistake is then reported where it is.
	tilesPerStray = 4
)

// searchForMap finds and reads the one map in a text, after reading the whole text as a map
// has failed with wholeErr. If there is no map in it, that error stands. The spelling, which
// may be empty, says which tile each foreign character stands for.
func searchForMap(text string, spelling Spelling, wholeErr error) (*mapParser, error) {
	found := findMapLists(text, spelling)
	if len(found) == 0 {
		return nil, wholeErr
	}
	if len(found) > 1 {
		return nil, severalMapsError(text, found)
	}
	list := found[0]
	// A line of tiles outside the list may be a row that a misplaced bracket has cut off.
	if lineOfTiles.MatchString(text[:list.start]) || lineOfTiles.MatchString(text[list.end:]) {
		return nil, wholeErr
	}

	listText := text[list.start:list.end]
	parsed, err := parseTiles(listText, nil, spelling)
	if err != nil {
		parsed, err = retryWithNumbers(listText, spelling, err)
	}
	if err != nil {
		return nil, relocate(err, positionOf(text, list.start)) // its line in the file, not in the list
	}
	return parsed, nil
}

// lineOfTiles matches a line that has only tiles, quotes, commas and brackets.
var lineOfTiles = regexp.MustCompile(`(?m)^[ \t,"'\[]*[SFHGC.][SFHGC.# \t,"'\]]*$`)

// span is a range of byte offsets in a text.
type span struct{ start, end int }

// findMapLists returns the lists in a text that look like maps.
func findMapLists(text string, spelling Spelling) []span {
	var found []span
	var open []*listTally // the lists whose closing bracket is still to come, innermost last
	scanner := pytext.Scanner{Text: text}
	for scanner.At < len(text) && len(open) < maxNesting {
		token := scanner.Next()
		if token.Is("[({") {
			open = append(open, &listTally{start: token.At, disqualified: token.Is("{")})
			continue
		}
		if len(open) == 0 || token.Is(",") {
			continue
		}
		list := open[len(open)-1]
		if !token.Is("])}") {
			list.addItem(token, spelling)
			continue
		}

		open = open[:len(open)-1]
		if list.looksLikeMap() && !isOperand(text[scanner.At:]) {
			found = append(found, span{start: list.start, end: scanner.At})
			list.disqualified = true // so that the lists round it are not found as well
		}
		if len(open) > 0 {
			open[len(open)-1].addList(list)
		}
	}
	return found
}

// isOperand reports whether the text after a list adds to it or repeats it. The list is then
// only part of a map.
func isOperand(after string) bool {
	after = strings.TrimLeft(after, " ")
	return strings.HasPrefix(after, "+") || strings.HasPrefix(after, "*")
}

// listTally counts what a list holds, together with the lists inside it.
type listTally struct {
	// start is the offset of its opening bracket.
	start int
	// disqualified is whether it is a dict, or holds something that no map does, such as a
	// variable or another map.
	disqualified bool
	// rows counts the items that could be rows: lists, and strings of several characters.
	rows int
	// tiles counts the characters that could be tiles.
	tiles int
	// strays counts the other characters.
	strays int
	// starts counts each S.
	starts int
	// exits counts each G, and each number, as some maps write a goal or a hole as its reward.
	exits int
}

func (l *listTally) looksLikeMap() bool {
	if l.disqualified || l.rows < 2 {
		return false
	}
	return l.starts > 0 && l.exits > 0 && l.tiles > tilesPerStray*l.strays
}

// addItem counts an item that is not a list.
func (l *listTally) addItem(item pytext.Token, spelling Spelling) {
	translated := spelling.translate(item.Text)
	switch {
	case item.Kind == pytext.String:
		l.addChars(translated)
		if len(item.Text) > 1 {
			l.rows++
		}
	case !isNumber(item.Text):
		l.disqualified = true
	case translated != item.Text: // a digit that the spelling makes a tile
		l.addChars(translated)
	default:
		l.exits++
	}
}

func (l *listTally) addChars(text string) {
	const floorAmongNumbers = " _"
	for _, char := range text {
		switch char {
		case 'S', 's':
			l.starts++
		case 'G', 'g':
			l.exits++
		}
		if strings.ContainsRune(standardLetters+floorAmongNumbers, char) {
			l.tiles++
		} else {
			l.strays++
		}
	}
}

// addList counts an item that is a list.
func (l *listTally) addList(inner *listTally) {
	if inner.disqualified {
		l.disqualified = true
	}
	l.rows++
	l.tiles += inner.tiles
	l.strays += inner.strays
	l.starts += inner.starts
	l.exits += inner.exits
}

func severalMapsError(text string, lists []span) error {
	var names []string
	for _, list := range lists[:min(len(lists), maxMapsNamed)] {
		names = append(names, describeList(text, list.start))
	}
	return fmt.Errorf("the file holds %d maps: %s; keep one map to a file", len(lists), strings.Join(names, ", "))
}

// assignmentBefore matches a text that ends as a value is about to begin, as in `"4x4": ` or
// `lake = np.array(`. The name is in whichever of the three groups is not empty.
var assignmentBefore = regexp.MustCompile(`(?:"([^"\n]+)"|'([^'\n]+)'|(\w+))\s*[=:]\s*(?:[\w.]+\()?$`)

// describeList names the list at an offset by its line, and by its key or variable if it has one.
func describeList(text string, offset int) string {
	const lookBack = 100 // bytes, which is more than a name takes
	line := positionOf(text, offset).line
	match := assignmentBefore.FindStringSubmatch(text[max(0, offset-lookBack):offset])
	if match == nil {
		return fmt.Sprintf("one on line %d", line)
	}
	return fmt.Sprintf("%q (line %d)", match[1]+match[2]+match[3], line)
}
