package world

import (
	"fmt"
	"slices"
	"strings"
)

// Tile is what fills a cell. Its value is its letter in a written map.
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

// Grid is a rectangular map. Its cells are numbered in reading order, so
// cell = row × Cols + column.
//
// Copies of a Grid share their tiles, so change one only through With and Resized.
type Grid struct {
	Rows, Cols int
	// Tiles holds the tile in each cell.
	Tiles []Tile
}

// NewGrid returns a grid with the same tile in every cell.
func NewGrid(rows, cols int, fill Tile) Grid {
	return Grid{Rows: rows, Cols: cols, Tiles: slices.Repeat([]Tile{fill}, rows*cols)}
}

// RowCol returns a cell's row and column.
func (g Grid) RowCol(cell int) (row, col int) { return cell / g.Cols, cell % g.Cols }

// CellName returns a cell as "(row, column)".
func (g Grid) CellName(cell int) string {
	row, col := g.RowCol(cell)
	return fmt.Sprintf("(%d, %d)", row, col)
}

// CellAt returns the cell at a row and column, and whether that is on the grid.
func (g Grid) CellAt(row, col int) (cell int, ok bool) {
	hasRow := row >= 0 && row < g.Rows
	hasCol := col >= 0 && col < g.Cols
	return row*g.Cols + col, hasRow && hasCol
}

// Neighbour returns the next cell in a direction, and whether that is on the grid.
func (g Grid) Neighbour(cell, direction int) (next int, ok bool) {
	row, col := g.RowCol(cell)
	down, right := Offset(direction)
	return g.CellAt(row+down, col+right)
}

// Find returns the cells that hold a tile.
func (g Grid) Find(wanted Tile) []int {
	var cells []int
	for cell, tile := range g.Tiles {
		if tile == wanted {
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

// Resized returns a copy that is cut, or padded with floor, at the bottom and right.
func (g Grid) Resized(rows, cols int) Grid {
	resized := NewGrid(rows, cols, Floor)
	for cell, tile := range g.Tiles {
		row, col := g.RowCol(cell)
		if newCell, ok := resized.CellAt(row, col); ok {
			resized.Tiles[newCell] = tile
		}
	}
	return resized
}

// String returns the map as text, with a line for each row.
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
