package levels

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/levels/world"
)

// What may stand around a list in Python source, or in NumPy's repr.
const (
	listOpening = `^\s*(?:#.*\n\s*)*(?:[\w."']+\s*[=:]\s*)?(?:[\w.]*array\(\s*)?[\[(]`
	listClosing = `^[\s,]*(?:shape=\([\d, ]*\)[\s,]*)?(?:dtype=[^\s)]+)?[\s),;]*(?:#.*\s*)*$`
)

func isList(text string) bool { return regexp.MustCompile(listOpening).MatchString(text) }

// readList reads a list of rows as strings, or lists of tiles, one list a row.
func (m *mapReader) readList() error {
	at := len(regexp.MustCompile(listOpening).FindString(m.text)) - 1
	closing := regexp.MustCompile(listClosing)
	quoted := strings.ContainsAny(m.text[at:], quotes)

	var words []word
	for depth, lists := 0, 0; at < len(m.text); {
		letter, size := utf8.DecodeRuneInString(m.text[at:])
		rest := m.text[at+size:]
		_, isTile := m.tileOf(letter)
		switch {
		case letter == '[' || letter == '(':
			if len(words) > 0 {
				return m.errorf(at, "a list begins inside a row; is a ] missing?")
			}
			depth, lists = depth+1, lists+1
		case letter == ']' || letter == ')':
			if depth--; len(words) == 0 && (m.grid.Rows == 0 || lists > m.grid.Rows+1) {
				return m.errorf(at, "this list is empty, or nested too deep for a map")
			}
			last := depth == 0 && closing.MatchString(rest)
			if more := strings.TrimLeft(rest, ", \t\n"); depth == 0 && !last && strings.IndexAny(more, "[(") != 0 {
				return m.errorf(len(m.text)-len(more), "this follows the end of the list")
			}
			if err := m.addList(words, last && lists == 1); err != nil || last {
				return err
			}
			words = nil
		case unicode.IsSpace(letter) || letter == ',':
		case letter == '#' && quoted:
			comment, _, _ := strings.Cut(rest, "\n")
			size += len(comment)
		case letter == 'b' && strings.IndexAny(rest[:min(len(rest), 1)], quotes) == 0: // a bytes literal
		case strings.ContainsRune(quotes, letter):
			end := strings.IndexAny(rest, quotes+"\n")
			if end <= 0 || rest[end] == '\n' {
				return m.errorf(at, "this quote is empty, or not closed on its line")
			}
			words = append(words, word{at + size, rest[:end]})
			_, closer := utf8.DecodeRuneInString(rest[end:])
			size += end + closer
		case quoted && strings.HasPrefix(m.text[at:], "..."):
			return m.errorf(at, "NumPy has left tiles out here; print desc.tolist() instead")
		case isTile && !quoted:
			size += max(0, strings.IndexFunc(rest, func(r rune) bool { _, ok := m.tileOf(r); return !ok }))
			words = append(words, word{at, m.text[at : at+size]})
		default:
			return m.errorf(at, "%q is not part of a list of tiles; is a quote missing?", letter)
		}
		if len(words) > world.MaxSide {
			return m.errorf(at, "the map is larger than the limit of %d×%[1]d", world.MaxSide)
		}
		at += size
	}
	return m.errorf(len(strings.TrimRight(m.text, " \n")), "the list is not closed; is the end of the file missing?")
}

// addList adds an innermost list: the whole map if it is the only one, and
// otherwise one row.
func (m *mapReader) addList(words []word, only bool) error {
	switch {
	case len(words) == 0:
		return nil
	case only:
		return m.addRowEach(words)
	default:
		return m.addLine(words, false)
	}
}
