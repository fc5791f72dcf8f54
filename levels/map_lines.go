package levels

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/pytext"
	"github.com/qmaze/qmaze/levels/world"
)

// This file reads a map that has a line for each row, as "SFFG", "S F F G" or a spreadsheet's
// "S,F,F,G". A word is a run of tiles with no separator in it. In a map with numbers
// (map_numbers.go), a word may also be the reward of an exit, such as -10.

// cellSeparators may stand between the cells of a row, as may spaces.
const cellSeparators = ",;|\t"

// linesPrefix matches what may come before the first row: the line on which Excel names its
// separator, or the start of a Python string, as in `desc = """`.
var linesPrefix = regexp.MustCompile(`^(?:\s*(?:sep=.\n|\w+\s*=\s*(?:"""|''')))?`)

// parseLines reads a map that has a line for each row.
func (p *mapParser) parseLines() error {
	offset := len(linesPrefix.FindString(p.text))
	if maze := p.asDrawnMaze(offset); maze != nil {
		return p.addDrawnMaze(maze)
	}
	lines, err := p.splitLines(offset)
	if err != nil {
		return err
	}
	// A map may also be all on one line, as in "SFH FFG".
	if len(lines) == 1 && !p.isOneRow(lines[0]) {
		return p.addWordsAsRows(lines[0])
	}
	for _, words := range lines {
		if err := p.addWordsAsOneRow(words); err != nil {
			return err
		}
	}
	return nil
}

// splitLines returns the words of each line that has any, from an offset on. It keeps at most
// one line more than a map may have, which is enough for the map to be refused.
func (p *mapParser) splitLines(offset int) ([][]word, error) {
	var lines [][]word
	// A map in a spreadsheet need not begin in column A, but all its rows begin in one column.
	firstColumn := 0
	for line := range strings.Lines(p.text[offset:]) {
		words, err := p.splitLine(line, offset)
		if err != nil {
			return nil, err
		}
		if len(words) > 0 && len(lines) <= world.MaxSide {
			before := p.text[offset:words[0].offset]
			column := strings.Count(before, ",") + strings.Count(before, ";")
			if len(lines) > 0 && column != firstColumn {
				return nil, p.errorf(words[0].offset, "this row begins in another column than the first; write F or . in empty cells")
			}
			firstColumn = column
			lines = append(lines, words)
		}
		offset += len(line)
	}
	return lines, nil
}

// splitLine returns the words of a line, which begins at an offset in the map's text. It keeps
// at most one word more than a row may have.
func (p *mapParser) splitLine(line string, offset int) ([]word, error) {
	var words []word
	separators := 0 // since the last word
	for i := 0; i < len(line); {
		if length := p.wordLength(line[i:]); length > 0 {
			if separators > 1 && len(words) > 0 {
				return nil, p.errorf(offset+i, "the cell before this one is empty; write F or . for floor")
			}
			if len(words) <= world.MaxSide {
				words = append(words, word{offset: offset + i, text: line[i : i+length]})
			}
			separators = 0
			i += length
			continue
		}
		char, size := utf8.DecodeRuneInString(line[i:])
		if !isBetweenCells(char) {
			return nil, p.unknownTileError(offset+i, char)
		}
		if strings.ContainsRune(cellSeparators, char) {
			separators++
		}
		i += size
	}
	return words, nil
}

// wordLength returns the length in bytes of the word that a text begins with, or 0 if it
// begins with something else.
func (p *mapParser) wordLength(text string) int {
	for i, char := range text {
		_, isTile := p.tileOf(char)
		mayBeInNumber := p.numbers && !isBetweenCells(char)
		if !isTile && !mayBeInNumber {
			return i
		}
	}
	return len(text)
}

// isBetweenCells reports whether a character is a separator, a quote or white space.
func isBetweenCells(char rune) bool {
	return strings.ContainsRune(cellSeparators+pytext.Quotes, char) || unicode.IsSpace(char)
}

// splitCells returns what stands between the spaces, separators, brackets and quotes of a text.
func splitCells(text string) []string {
	const boundaries = " \u00a0\n[]()" + cellSeparators + pytext.Quotes
	return strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(boundaries, char) })
}
