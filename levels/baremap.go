package levels

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/pytext"
	"github.com/qmaze/qmaze/levels/world"
)

// word is a run of tile letters, and where it begins in the map's text.
type word struct {
	offset int
	text   string
}

// mapReader builds a grid from text, row by row.
type mapReader struct {
	text   string
	legend world.Legend
	// spelling is the author's own characters. With exits, each word is a cell instead, and
	// the numbers among them are gathered there.
	spelling Spelling
	exits    world.Legend
	grid     world.Grid
	// offsets are where each cell is in the text.
	offsets []int
}

// parseMap reads a map written one row a line, or as a Python list.
func parseMap(text string, legend world.Legend, spelling Spelling) (*mapReader, error) {
	m := &mapReader{text: text, legend: legend, spelling: spelling}
	return m, m.read()
}

func (m *mapReader) read() error {
	read := m.readLines
	if isList(m.text) {
		read = m.readList
	}
	if err := read(); err != nil || m.grid.Rows > 0 {
		return err
	}
	return errors.New("the map is empty; write one row of tiles a line, such as SFFG")
}

func (m *mapReader) errorf(offset int, format string, args ...any) error {
	return placeOf(m.text, offset).errorf(format, args...)
}

// addRow appends the row that some words spell.
func (m *mapReader) addRow(words ...word) error {
	start := words[0].offset
	if m.grid.Rows == world.MaxSide {
		return m.errorf(start, "the map has more than the limit of %d rows", world.MaxSide)
	}
	cols := 0
	for _, w := range words {
		if err := m.addWord(w); err != nil {
			return err
		}
		if cols = len(m.offsets) - m.grid.Rows*m.grid.Cols; cols > world.MaxSide {
			return m.errorf(w.offset, "the map has more than the limit of %d columns", world.MaxSide)
		}
	}
	if m.grid.Rows > 0 && cols != m.grid.Cols {
		return m.errorf(start, "this row has %d tiles, but the first row has %d", cols, m.grid.Cols)
	}
	m.grid.Rows, m.grid.Cols = m.grid.Rows+1, cols
	return nil
}

func (m *mapReader) addWord(w word) error {
	if m.exits != nil {
		tile, fault := m.exitTile(w.text)
		if m.grid.Tiles, m.offsets = append(m.grid.Tiles, tile), append(m.offsets, w.offset); fault != "" {
			return m.errorf(w.offset, "%.20q %s", w.text, fault)
		}
		return nil
	}
	for i, letter := range w.text {
		tile, ok := m.tileOf(letter)
		if letter == ' ' && m.walled(w.text) {
			tile, ok = world.Floor, true
		}
		if !ok {
			return m.unknownTile(w.offset+i, letter)
		}
		m.grid.Tiles, m.offsets = append(m.grid.Tiles, tile), append(m.offsets, w.offset+i)
	}
	return nil
}

// walled reports whether a row has a wall, among which a space is floor.
func (m *mapReader) walled(row string) bool {
	return strings.ContainsFunc(row, func(letter rune) bool { tile, _ := m.tileOf(letter); return tile == world.Wall })
}

func (m *mapReader) unknownTile(offset int, letter rune) error {
	if m.legend != nil && letter < unicode.MaxASCII && world.Tile(letter).Definable() {
		return m.errorf(offset, "%q is not a tile; define it under [tiles.%[1]c], or use S, F or ., H, G, # or C", letter)
	}
	return m.errorf(offset, "%q is not a tile; a map holds only S, F or ., H, G, # and C", letter)
}

func (m *mapReader) tileOf(letter rune) (world.Tile, bool) {
	if ours, spelt := m.spelling[letter]; spelt {
		letter = ours
	}
	if _, own := m.legend[world.Tile(letter)]; own && letter < unicode.MaxASCII {
		return world.Tile(letter), true
	}
	if letter == 'F' || letter == 'f' {
		return world.Floor, true
	}
	return world.Tile(unicode.ToUpper(letter)), strings.ContainsRune("SHGC#.shgc", letter)
}

const (
	separators = ",;|\t"
	// Excel may put its separator on a first line, and Python a name before
	// a string of several lines.
	linesOpening = `^\s*(?:sep=.\n|\w+\s*=\s*(?:"""|'''))?`
)

func (m *mapReader) readLines() error {
	offset := len(regexp.MustCompile(linesOpening).FindString(m.text))
	if rows := m.drawnRows(offset); rows != nil {
		return m.addRowEach(rows)
	}
	var rows [][]word
	margin := 0 // the empty spreadsheet cells before each row
	for line := range strings.Lines(m.text[offset:]) {
		words, err := m.splitLine(line, offset)
		if err != nil {
			return err
		}
		if len(words) > 0 && len(rows) <= world.MaxSide {
			before := line[:words[0].offset-offset]
			empty := strings.Count(before, ",") + strings.Count(before, ";")
			if len(rows) > 0 && empty != margin {
				return m.errorf(words[0].offset, "this row begins in another column than the first; write F or . in empty cells")
			}
			rows, margin = append(rows, words), empty
		}
		offset += len(line)
	}
	for _, words := range rows {
		if err := m.addLine(words, len(rows) == 1); err != nil {
			return err
		}
	}
	return nil
}

// drawnRows returns the lines of a maze that is drawn with spaces for floor, or nil. Its
// first line has none, and all are of one length.
func (m *mapReader) drawnRows(offset int) (rows []word) {
	spaces := false
	for line := range strings.Lines(m.text[offset:]) {
		row := strings.TrimRight(line, "\n")
		if len(rows) > 0 && len(row) > len(rows[0].text) || len(rows) == 0 { // it may have spaces after its end
			row = strings.TrimRight(row, " ")
		}
		if offset += len(line); strings.TrimSpace(row) == "" {
			continue
		}
		rows, spaces = append(rows, word{offset - len(line), row}), spaces || strings.Contains(row, " ")
		if !m.walled(row) || strings.Contains(rows[0].text, " ") || utf8.RuneCountInString(row) != utf8.RuneCountInString(rows[0].text) {
			return nil
		}
	}
	if !spaces || m.exits != nil {
		return nil
	}
	return rows
}

// addLine takes a line of single tiles as one row, and a lone line of longer
// words as a row each. Anything else could be read two ways.
func (m *mapReader) addLine(words []word, alone bool) error {
	longest := 0
	for _, w := range words {
		longest = max(longest, utf8.RuneCountInString(w.text))
	}
	switch {
	case longest == 1 || len(words) == 1 || m.exits != nil:
		return m.addRow(words...)
	case alone:
		return m.addRowEach(words)
	default:
		return m.errorf(words[1].offset, "this row is split unevenly; put a separator between all of its tiles, or none")
	}
}

func (m *mapReader) addRowEach(words []word) error {
	for _, w := range words {
		if err := m.addRow(w); err != nil {
			return err
		}
	}
	return nil
}

func (m *mapReader) splitLine(line string, offset int) (words []word, err error) {
	start, gaps := -1, 0
	for i, letter := range line + " " {
		between := strings.ContainsRune(separators+pytext.Quotes, letter) || unicode.IsSpace(letter)
		if _, ok := m.tileOf(letter); ok && letter != ' ' || m.exits != nil && !between {
			if start >= 0 {
				continue
			}
			if gaps > 1 && len(words) > 0 {
				return nil, m.errorf(offset+i, "the cell before this one is empty; write F or . for floor")
			}
			start, gaps = i, 0
			continue
		}
		if start >= 0 && len(words) <= world.MaxSide {
			words = append(words, word{offset + start, line[start:i]})
		}
		start = -1
		if strings.ContainsRune(separators, letter) {
			gaps++
		} else if !between {
			return nil, m.unknownTile(offset+i, letter)
		}
	}
	return words, nil
}
