package levels

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/pytext"
	"github.com/qmaze/qmaze/levels/world"
)

// A map may be a list, as Python or NumPy writes one. All of these are the same map:
//
//	desc = ["SF", "FG"]
//	[["S", "F"], ["F", "G"]]
//	array([[b'S', b'F'], [b'F', b'G']], dtype='|S1')
//	[S F] [F G]

var (
	// listOpening matches a list's first bracket, and what may come before it.
	listOpening = regexp.MustCompile(`^\s*` +
		`(?:#.*\n\s*)*` + // comments
		`(?:[\w."']+\s*[=:]\s*)?` + // a variable or a key
		`(?:[\w.]*array\(\s*)?` + // numpy.array(
		`[\[(]`)
	// listClosing matches all that may come after a list's last bracket.
	listClosing = regexp.MustCompile(`^[\s,]*` +
		`(?:shape=\([\d, ]*\)[\s,]*)?(?:dtype=[^\s)]+)?` + // what NumPy adds
		`[\s),;]*` +
		`(?:#.*\s*)*$`) // comments
)

func isList(text string) bool { return listOpening.MatchString(text) }

// listParser is a mapParser that is part of the way through a list. A word is the text of one
// item, and numbers is set for a map that writes each exit as its reward (map_numbers.go).
type listParser struct {
	*mapParser
	scanner pytext.Scanner
	// depth is how many brackets are open.
	depth int
	// lists is how many brackets have been opened in all.
	lists int
	// words holds the items of the innermost list so far.
	words []word
	// done is whether the map's last bracket has been read.
	done bool
}

// parseList reads a map that is written as a list. The text must be one that isList accepts.
func (p *mapParser) parseList() error {
	firstBracket := len(listOpening.FindString(p.text)) - 1 // the match ends with it
	list := listParser{mapParser: p}
	list.scanner = pytext.Scanner{Text: p.text, At: firstBracket}
	// Where the tiles have no quotes, # is a wall and does not begin a comment.
	list.scanner.NoComments = !strings.ContainsAny(p.text[firstBracket:], pytext.Quotes)
	p.spacesAreFloor = list.drawsFloorAsSpaces()

	for !list.done {
		if len(list.words) > world.MaxSide {
			return p.errorf(list.scanner.At, "the map is larger than the limit of %d×%[1]d", world.MaxSide)
		}
		if err := list.take(list.scanner.Next()); err != nil {
			return err
		}
	}
	return nil
}

// drawsFloorAsSpaces reports whether the list's strings have walls, and no character for floor.
func (l *listParser) drawsFloorAsSpaces() bool {
	var tiles strings.Builder
	ahead := l.scanner // a copy, so that the parser stays where it is
	for token := ahead.Next(); token.Kind != pytext.End; token = ahead.Next() {
		if token.Kind == pytext.String {
			tiles.WriteString(token.Text)
		}
	}
	return l.hasTile(tiles.String(), world.Wall) && !l.hasTile(tiles.String(), world.Floor)
}

// take deals with the list's next token.
func (l *listParser) take(token pytext.Token) error {
	// In a map with numbers, an empty string is floor.
	emptyString := token.Kind == pytext.String && token.Text == "" && !l.numbers
	unquotedTile := token.Kind == pytext.Word && (l.scanner.NoComments || isNumber(token.Text))
	switch {
	case token.Kind == pytext.End:
		end := len(strings.TrimRight(l.text, " \n"))
		return l.errorf(end, "the list is not closed; is the end of the file missing?")
	case token.Is("[("):
		return l.openList(token)
	case token.Is("])"):
		return l.closeList(token)
	case token.Is(","):
		return nil
	case token.Kind == pytext.Unclosed || emptyString:
		return l.errorf(token.At, "this quote is empty, or not closed on its line")
	case token.Kind == pytext.String || unquotedTile:
		l.words = append(l.words, word{offset: token.Inside, text: token.Text})
		return nil
	case token.Text == "...":
		return l.errorf(token.At, "NumPy has left tiles out here; print desc.tolist() instead")
	default:
		char, _ := utf8.DecodeRuneInString(token.Text)
		return l.errorf(token.At, "%q is not part of a list of tiles; is a quote missing?", char)
	}
}

func (l *listParser) openList(bracket pytext.Token) error {
	if len(l.words) > 0 {
		return l.errorf(bracket.At, "a list begins inside a row; is a ] missing?")
	}
	l.depth++
	l.lists++
	return nil
}

// closeList ends a list, and adds the row or rows that it holds.
func (l *listParser) closeList(bracket pytext.Token) error {
	l.depth--
	// The only list that may end with no items of its own is the outer one of [["S"], ["G"]]. By
	// then one list has been opened for each row, plus the outer one. Any more are nested too deep.
	holdsTheRows := l.grid.Rows > 0 && l.lists <= l.grid.Rows+1
	if len(l.words) == 0 && !holdsTheRows {
		return l.errorf(bracket.At, "this list is empty, or nested too deep for a map")
	}
	if l.depth == 0 {
		if err := l.lookPastList(); err != nil {
			return err
		}
	}

	words := l.words
	l.words = nil
	isOnlyList := l.done && l.lists == 1
	switch {
	case len(words) == 0:
		return nil
	case isOnlyList && !l.numbers: // as in ["SF", "FG"], where each item is a row
		return l.addWordsAsRows(words)
	default:
		return l.addWordsAsOneRow(words)
	}
}

// lookPastList sets done if the map ends at the outermost bracket that was just closed. The only
// other thing that may follow is one more list, as when a loop has printed the rows one by one.
func (l *listParser) lookPastList() error {
	rest := l.text[l.scanner.At:]
	if listClosing.MatchString(rest) {
		l.done = true
		return nil
	}
	rest = strings.TrimLeft(rest, ", \t\n")
	if strings.HasPrefix(rest, "[") || strings.HasPrefix(rest, "(") {
		return nil
	}
	return l.errorf(len(l.text)-len(rest), "this follows the end of the list")
}
