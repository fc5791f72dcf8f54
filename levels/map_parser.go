package levels

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/levels/world"
)

// standardLetters are the characters that stand for a tile in any map. F and . are both floor.
const standardLetters = "SFHGC#.sfhgc"

// word is a piece of a map's text with no separator in it. It is usually one tile, or one
// whole row of tiles.
type word struct {
	// offset is where the word begins in the text, in bytes.
	offset int
	text   string
}

// mapParser builds a grid from a map's text. The files map_lines.go, map_drawn.go and
// map_list.go each split one form of text into words, and this file turns those into tiles.
type mapParser struct {
	text string
	// legend holds the extra tiles, such as coins and doors, that a full level (a .toml file)
	// defines for itself. It is nil for a bare map, which is a file of tiles alone.
	legend world.Legend
	// spelling translates the characters of a bare map that is not written in our letters.
	spelling Spelling
	// numbers is whether the map writes each goal and hole as its reward, such as 10 or -1. Those
	// cells are its exits. A word is then always one cell.
	numbers bool
	// spacesAreFloor is set once the text is known to draw its floor as spaces.
	spacesAreFloor bool

	// The remaining fields are the result.

	grid world.Grid
	// offsets holds where each cell of the grid is in the text, for errors about it.
	offsets []int
	// exits defines a letter for each different number in a map with numbers.
	exits world.Legend
	// usedSpelling is whether the spelling translated any cell.
	usedSpelling bool
}

// parseTiles reads a text that is a map and nothing else, with one character for each tile.
func parseTiles(text string, legend world.Legend, spelling Spelling) (*mapParser, error) {
	p := &mapParser{text: text, legend: legend, spelling: spelling}
	return p, p.parse()
}

func (p *mapParser) parse() error {
	var err error
	if isList(p.text) {
		err = p.parseList()
	} else {
		err = p.parseLines()
	}
	if err == nil && p.grid.Rows == 0 {
		return errors.New("the map is empty; write one row of tiles a line, such as SFFG")
	}
	return err
}

// errorf returns an error at an offset in the map's text.
func (p *mapParser) errorf(offset int, format string, args ...any) error {
	return positionOf(p.text, offset).errorf(format, args...)
}

// addRow adds one row, of all the tiles in some words.
func (p *mapParser) addRow(words ...word) error {
	rowOffset := words[0].offset
	if p.grid.Rows == world.MaxSide {
		return p.errorf(rowOffset, "the map has more than the limit of %d rows", world.MaxSide)
	}
	tilesBefore := len(p.grid.Tiles)
	for _, w := range words {
		if err := p.addWord(w); err != nil {
			return err
		}
		if len(p.grid.Tiles)-tilesBefore > world.MaxSide {
			return p.errorf(w.offset, "the map has more than the limit of %d columns", world.MaxSide)
		}
	}
	cols := len(p.grid.Tiles) - tilesBefore
	if p.grid.Rows > 0 && cols != p.grid.Cols {
		return p.errorf(rowOffset, "this row has %d tiles, but the first row has %d", cols, p.grid.Cols)
	}
	p.grid.Rows++
	p.grid.Cols = cols
	return nil
}

// addWordsAsRows adds a row for each word.
func (p *mapParser) addWordsAsRows(words []word) error {
	for _, w := range words {
		if err := p.addRow(w); err != nil {
			return err
		}
	}
	return nil
}

// addWordsAsOneRow adds a row that is either one word, as in "SFFG", or a word for each cell,
// as in "S F F G". It refuses a mixture, which could as well be several rows.
func (p *mapParser) addWordsAsOneRow(words []word) error {
	if !p.isOneRow(words) {
		return p.errorf(words[1].offset, "this row is split unevenly; put a separator between all of its tiles, or none")
	}
	return p.addRow(words...)
}

// isOneRow reports whether some words can only be a single row.
func (p *mapParser) isOneRow(words []word) bool {
	if len(words) == 1 || p.numbers {
		return true
	}
	for _, w := range words {
		if !isOneChar(w.text) {
			return false
		}
	}
	return true
}

// addWord adds a word's tiles to the row that is being built.
func (p *mapParser) addWord(w word) error {
	if p.numbers {
		tile, err := p.numberMapTile(w.text)
		if err != nil {
			return p.errorf(w.offset, "%.20q %v", w.text, err)
		}
		p.addTile(tile, w.offset)
		return nil
	}
	// Nobody puts a separator in just part of a row, so among walls a space is floor.
	spacesAreFloor := p.spacesAreFloor || p.hasTile(w.text, world.Wall)
	for i, char := range w.text {
		tile, ok := p.tileOf(char)
		if !ok && spacesAreFloor && isSpace(char) {
			tile = world.Floor
		} else if !ok {
			return p.unknownTileError(w.offset+i, char)
		}
		if _, translated := p.spelling[char]; translated {
			p.usedSpelling = true
		}
		p.addTile(tile, w.offset+i)
	}
	return nil
}

func (p *mapParser) addTile(tile world.Tile, offset int) {
	p.grid.Tiles = append(p.grid.Tiles, tile)
	p.offsets = append(p.offsets, offset)
}

// tileOf returns the tile that a character stands for, if it stands for one.
func (p *mapParser) tileOf(char rune) (world.Tile, bool) {
	char = p.spelling.translateChar(char)
	if char > unicode.MaxASCII {
		return 0, false
	}
	if _, own := p.legend[world.Tile(char)]; own {
		return world.Tile(char), true
	}
	if !strings.ContainsRune(standardLetters, char) {
		return 0, false
	}
	letter := unicode.ToUpper(char)
	if letter == 'F' {
		return world.Floor, true
	}
	return world.Tile(letter), true
}

// hasTile reports whether any character of a text stands for a tile.
func (p *mapParser) hasTile(text string, wanted world.Tile) bool {
	return strings.ContainsFunc(text, func(char rune) bool {
		tile, ok := p.tileOf(char)
		return ok && tile == wanted
	})
}

func (p *mapParser) unknownTileError(offset int, char rune) error {
	inFullLevel := p.legend != nil // a full level that defines no tiles has an empty one
	if inFullLevel && char <= unicode.MaxASCII && world.Tile(char).Definable() {
		return p.errorf(offset, "%q is not a tile; define it under [tiles.%[1]c], or use S, F or ., H, G, # or C", char)
	}
	return p.errorf(offset, "%q is not a tile; a map holds only S, F or ., H, G, # and C", char)
}

// isSpace reports whether a character is a space, or the no-break space that one becomes
// when it is copied from a web page.
func isSpace(char rune) bool { return char == ' ' || char == '\u00a0' }

func isOneChar(text string) bool { return utf8.RuneCountInString(text) == 1 }
