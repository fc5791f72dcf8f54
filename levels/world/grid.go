package world

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// The actions, in Gymnasium's order.
const (
	Left = iota
	Down
	Right
	Up
	// Actions is how many there are.
	Actions
)

// DirectionName returns "Left", "Down", "Right" or "Up".
func DirectionName(direction int) string {
	return [...]string{"Left", "Down", "Right", "Up"}[direction]
}

// Offset returns the rows and columns that an action moves by.
func Offset(action int) (rows, cols int) {
	return offsets[action][0], offsets[action][1]
}

var offsets = [Actions][2]int{Left: {0, -1}, Down: {1, 0}, Right: {0, 1}, Up: {-1, 0}}

// Heading returns the action nearest to a push rightwards by x and downwards by y.
func Heading(x, y float64) int {
	switch {
	case x < -math.Abs(y):
		return Left
	case x > math.Abs(y):
		return Right
	case y > 0:
		return Down
	default:
		return Up
	}
}

// Tile is what fills a cell, as its letter in a map.
type Tile byte

// The tiles that every level has. A [Legend] adds others.
const (
	Floor Tile = '.'
	Start Tile = 'S'
	Hole  Tile = 'H'
	Goal  Tile = 'G'
	Wall  Tile = '#'
	Cliff Tile = 'C'
)

// MaxSide is the most rows, and the most columns, that a grid may have.
const MaxSide = 128

// Grid is a map. Copies share their tiles, so change one only through With
// and Resized.
type Grid struct {
	Rows, Cols int
	Tiles      []Tile // by cell
}

// NewGrid returns a grid of one kind of tile.
func NewGrid(rows, cols int, fill Tile) Grid {
	return Grid{rows, cols, slices.Repeat([]Tile{fill}, rows*cols)}
}

// Cell returns a cell's row and column.
func (g Grid) Cell(cell int) (row, col int) { return cell / g.Cols, cell % g.Cols }

// CellName returns "(row, column)".
func (g Grid) CellName(cell int) string { return fmt.Sprintf("(%d, %d)", cell/g.Cols, cell%g.Cols) }

// At returns the cell at a row and column, if that is on the grid.
func (g Grid) At(row, col int) (cell int, ok bool) {
	return row*g.Cols + col, row >= 0 && row < g.Rows && col >= 0 && col < g.Cols
}

// Neighbour returns the cell next to a cell, if that is on the grid.
func (g Grid) Neighbour(cell, action int) (next int, ok bool) {
	row, col := g.Cell(cell)
	rows, cols := Offset(action)
	return g.At(row+rows, col+cols)
}

// Find returns the cells that hold a tile.
func (g Grid) Find(tile Tile) []int {
	var cells []int
	for cell, t := range g.Tiles {
		if t == tile {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Has reports whether any cell holds a tile.
func (g Grid) Has(tile Tile) bool { return slices.Contains(g.Tiles, tile) }

// Equal reports whether two grids are the same map.
func (g Grid) Equal(other Grid) bool {
	return g.Cols == other.Cols && slices.Equal(g.Tiles, other.Tiles)
}

// With returns a copy with one tile changed.
func (g Grid) With(cell int, tile Tile) Grid {
	g.Tiles = slices.Clone(g.Tiles)
	g.Tiles[cell] = tile
	return g
}

// Resized returns a copy cut, or padded with floor, at the bottom and right.
func (g Grid) Resized(rows, cols int) Grid {
	resized := NewGrid(rows, cols, Floor)
	for cell, tile := range g.Tiles {
		if to, ok := resized.At(g.Cell(cell)); ok {
			resized.Tiles[to] = tile
		}
	}
	return resized
}

// String returns the map, one line a row.
func (g Grid) String() string {
	var text strings.Builder
	for cell, tile := range g.Tiles {
		text.WriteByte(byte(tile))
		if (cell+1)%g.Cols == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// DirectionLetters are the directions' letters, in the order of their numbers.
const DirectionLetters = "LDRU"
