package levels

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/levels/world"
)

// A drawn maze has spaces for its floor. It may have a wall all round it, or be open at the
// sides:
//
//	#######       #
//	#S  # #    ## # ##
//	# #   #    #    #G
//	# # #G#    # ##
//	#######    S ##  #
//
// In other maps a space separates two tiles, or is an indent, or trails after a row. This file
// tells those apart from floor, and refuses a maze in which that cannot be done.

// drawnLine is one line of a drawn maze.
type drawnLine struct {
	// offset is where the line begins in the map's text, in bytes.
	offset int
	// chars holds the line's character in each column.
	chars []rune
}

// tileSpan returns the column of the line's first tile, and the column after its last. They
// are equal if the line is blank.
func (l drawnLine) tileSpan() (left, right int) {
	right = len(l.chars)
	for right > 0 && unicode.IsSpace(l.chars[right-1]) {
		right--
	}
	for left < right && isSpace(l.chars[left]) {
		left++
	}
	return left, right
}

func (l drawnLine) isBlank() bool {
	left, right := l.tileSpan()
	return left == right
}

// drawnMaze is the lines of a drawn maze, and the columns that its tiles lie in.
type drawnMaze struct {
	// lines holds all the lines.
	lines []drawnLine
	// rows holds those that are not blank.
	rows []drawnLine
	// left is the column of the leftmost tile. The spaces before it are an indent.
	left int
	// right is the column after the rightmost tile.
	right int
}

// closingQuotes matches the end of a Python string of several lines.
var closingQuotes = regexp.MustCompile(`(?:"""|''')\s*$`)

// newDrawnMaze splits a text into lines, from an offset on.
func newDrawnMaze(text string, offset int) *drawnMaze {
	maze := &drawnMaze{left: len(text)}
	for lineText := range strings.Lines(closingQuotes.ReplaceAllString(text[offset:], "")) {
		line := drawnLine{offset: offset, chars: []rune(strings.TrimSuffix(lineText, "\n"))}
		offset += len(lineText)
		maze.lines = append(maze.lines, line)
		if line.isBlank() {
			continue
		}
		left, right := line.tileSpan()
		maze.left = min(maze.left, left)
		maze.right = max(maze.right, right)
		maze.rows = append(maze.rows, line)
	}
	return maze
}

// cells returns the part of a line that is inside the maze. It is too short if the line is.
func (m *drawnMaze) cells(line drawnLine) []rune {
	return line.chars[m.left:min(m.right, len(line.chars))]
}

// hasSpace reports whether a row has a space inside the maze.
func (m *drawnMaze) hasSpace(row drawnLine) bool { return slices.ContainsFunc(m.cells(row), isSpace) }

// isShort reports whether a row's line ends before the maze's right side.
func (m *drawnMaze) isShort(row drawnLine) bool { return len(row.chars) < m.right }

// isRowOfFloor reports whether a line is nothing but spaces, and exactly as wide as the maze.
func (m *drawnMaze) isRowOfFloor(line drawnLine) bool {
	return len(line.chars) == m.right && strings.TrimFunc(string(line.chars), isSpace) == ""
}

// hasSpaceInColumn reports whether any row has a space in a column.
func (m *drawnMaze) hasSpaceInColumn(col int) bool {
	return slices.ContainsFunc(m.rows, func(row drawnLine) bool {
		return col < len(row.chars) && isSpace(row.chars[col])
	})
}

// isOpen reports whether there is a space on any of the maze's four sides.
func (m *drawnMaze) isOpen() bool {
	top := m.rows[0]
	bottom := m.rows[len(m.rows)-1]
	return m.hasSpace(top) || m.hasSpace(bottom) || m.isOpenLeftOrRight()
}

func (m *drawnMaze) isOpenLeftOrRight() bool {
	return m.hasSpaceInColumn(m.left) || m.hasSpaceInColumn(m.right-1)
}

// hasLostTrailingSpaces reports whether any short rows are the work of an editor that removes the
// spaces at the end of each line, as many do. Otherwise they are typing mistakes, to be refused.
func (m *drawnMaze) hasLostTrailingSpaces() bool {
	fullRows := 0
	for _, row := range m.rows {
		if isSpace(row.chars[len(row.chars)-1]) {
			return false // such an editor would have removed this space too
		}
		if !m.isShort(row) {
			fullRows++
		}
	}
	// A maze that is walled all round has no spaces to lose. And if just one row has the full
	// width, that row is more likely to have a character too many.
	return m.isOpen() && fullRows > 1
}

// isSpacedOut reports whether no two neighbouring columns both hold tiles, as when spaces
// separate the tiles.
func (m *drawnMaze) isSpacedOut() bool {
	hasTile := make([]bool, m.right-m.left)
	for _, row := range m.rows {
		for col, char := range m.cells(row) {
			if !isSpace(char) {
				hasTile[col] = true
			}
		}
	}
	for col := 1; col < len(hasTile); col++ {
		if hasTile[col-1] && hasTile[col] {
			return false
		}
	}
	return true
}

// firstMisalignedRow returns the first row whose tiles are not in the same columns as those of the
// top row, if there is one.
func (m *drawnMaze) firstMisalignedRow() (drawnLine, bool) {
	bothOrNeitherSpace := func(a, b rune) bool { return isSpace(a) == isSpace(b) }
	for _, row := range m.rows {
		if !slices.EqualFunc(m.cells(row), m.cells(m.rows[0]), bothOrNeitherSpace) {
			return row, true
		}
	}
	return drawnLine{}, false
}

// asDrawnMaze returns the text from an offset on as a drawn maze, or nil if it is not one.
func (p *mapParser) asDrawnMaze(offset int) *drawnMaze {
	maze := newDrawnMaze(p.text, offset)
	// A map with numbers for its exits is never drawn in this way.
	if p.numbers || len(maze.rows) < 2 || !slices.ContainsFunc(maze.rows, maze.hasSpace) {
		return nil
	}
	if p.isWalledRectangle(maze) {
		return maze
	}
	// In a map that has separators, or a character for floor, the spaces are not floor.
	for _, row := range maze.rows {
		for _, char := range maze.cells(row) {
			if isSpace(char) {
				continue
			}
			tile, isTile := p.tileOf(char)
			if !isTile || tile == world.Floor {
				return nil
			}
		}
	}
	_, misaligned := maze.firstMisalignedRow()
	if maze.isSpacedOut() && !misaligned {
		return nil // the spaces separate the tiles
	}
	return maze
}

// isWalledRectangle reports whether the first row has no space, and every row has a wall and
// the full width.
func (p *mapParser) isWalledRectangle(maze *drawnMaze) bool {
	for _, row := range maze.rows {
		if maze.isShort(row) || !p.hasTile(string(row.chars), world.Wall) {
			return false
		}
	}
	return !maze.hasSpace(maze.rows[0])
}

// addDrawnMaze adds a drawn maze's rows to the grid.
func (p *mapParser) addDrawnMaze(maze *drawnMaze) error {
	if err := p.checkSpacesAreClear(maze); err != nil {
		return err
	}
	p.spacesAreFloor = true
	padShortRows := maze.hasLostTrailingSpaces()
	width := maze.right - maze.left
	for _, line := range maze.lines {
		if line.isBlank() && !maze.isRowOfFloor(line) {
			continue
		}
		cells := maze.cells(line)
		row := word{offset: line.offset + len(string(line.chars[:maze.left])), text: string(cells)}
		if padShortRows {
			row.text += strings.Repeat(" ", width-len(cells))
		}
		if err := p.addRow(row); err != nil {
			return err
		}
	}
	return nil
}

// checkSpacesAreClear refuses white space that could as well be the file's layout as the maze's floor.
// A wrong guess would give another maze, and no sign of it.
func (p *mapParser) checkSpacesAreClear(maze *drawnMaze) error {
	const fix = "remove it, or write . for all of the floor"
	top := maze.rows[0]
	bottom := maze.rows[len(maze.rows)-1]

	if maze.isSpacedOut() {
		row, _ := maze.firstMisalignedRow() // with every row aligned, the spaces were taken as separators
		return p.errorf(row.offset, "this row's tiles are not under those above, so its spaces could be separators or floor; write . for all of the floor")
	}
	if maze.left > 0 && maze.hasSpaceInColumn(maze.left) {
		return p.errorf(top.offset, "every row begins with a space, which could be an indent or floor; %s", fix)
	}
	allRowsTrail := !slices.ContainsFunc(maze.rows, func(row drawnLine) bool { return len(row.chars) <= maze.right })
	if allRowsTrail && maze.hasSpaceInColumn(maze.right-1) {
		offset := top.offset + len(string(top.chars[:maze.right]))
		return p.errorf(offset, "every row ends with a space, which could be a stray one or floor; %s", fix)
	}
	// With a wall down both sides no row can be all floor, so a blank line is only a gap.
	if !maze.isOpenLeftOrRight() {
		return nil
	}
	for _, line := range maze.lines {
		betweenRows := line.offset > top.offset && line.offset < bottom.offset
		if betweenRows && line.isBlank() && !maze.isRowOfFloor(line) {
			return p.errorf(line.offset, "this line is blank, and could be a gap or a row of floor; %s", fix)
		}
	}
	return nil
}
