package levels

import (
	"regexp"
	"strings"

	"github.com/qmaze/qmaze/internal/pytext"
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
	s := pytext.Scanner{Text: m.text, At: len(regexp.MustCompile(listOpening).FindString(m.text)) - 1}
	closing := regexp.MustCompile(listClosing)
	s.NoComments = !strings.ContainsAny(m.text[s.At:], pytext.Quotes)

	var words []word
	for depth, lists := 0, 0; len(words) <= world.MaxSide; {
		switch t := s.Next(); {
		case t.Kind == pytext.End:
			return m.errorf(len(strings.TrimRight(m.text, " \n")), "the list is not closed; is the end of the file missing?")
		case t.Is("[("):
			if len(words) > 0 {
				return m.errorf(t.At, "a list begins inside a row; is a ] missing?")
			}
			depth, lists = depth+1, lists+1
		case t.Is("])"):
			if depth--; len(words) == 0 && (m.grid.Rows == 0 || lists > m.grid.Rows+1) {
				return m.errorf(t.At, "this list is empty, or nested too deep for a map")
			}
			last := depth == 0 && closing.MatchString(m.text[s.At:])
			if more := strings.TrimLeft(m.text[s.At:], ", \t\n"); depth == 0 && !last && strings.IndexAny(more, "[(") != 0 {
				return m.errorf(len(m.text)-len(more), "this follows the end of the list")
			}
			if err := m.addList(words, last && lists == 1 && m.exits == nil); err != nil || last {
				return err
			}
			words = nil
		case t.Is(","):
		case t.Kind == pytext.Unclosed || t.Text == "" && m.exits == nil:
			return m.errorf(t.At, "this quote is empty, or not closed on its line")
		case t.Kind == pytext.String || t.Kind == pytext.Word && (s.NoComments || isNumber(t.Text)):
			words = append(words, word{t.Inside, t.Text})
		case t.Text == "...":
			return m.errorf(t.At, "NumPy has left tiles out here; print desc.tolist() instead")
		default:
			return m.errorf(t.At, "%q is not part of a list of tiles; is a quote missing?", []rune(t.Text)[0])
		}
	}
	return m.errorf(s.At, "the map is larger than the limit of %d×%[1]d", world.MaxSide)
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
