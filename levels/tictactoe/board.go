package tictactoe

import (
	"math"
	"strings"
	"sync"
)

// Board is nine base-3 digits, one a square, so it is its own state number.
type Board int

// Squares count along the rows from 0, and Boards is 3⁹.
const (
	Squares = 9
	Boards  = 19_683
)

// The marks.
const (
	Empty = iota
	Cross
	Nought
)

func place(square int) int { return [Squares]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561}[square] }

// At returns a square's mark.
func (b Board) At(square int) int { return int(b) / place(square) % 3 }

// With returns the board with a mark on an empty square.
func (b Board) With(square, mark int) Board { return b + Board(mark*place(square)) }

// Marked lists the squares that hold a mark, or with Empty none.
func (b Board) Marked(mark int) (squares []int) {
	for square := range Squares {
		if b.At(square) == mark {
			squares = append(squares, square)
		}
	}
	return squares
}

// Line returns three in a row and whose they are, or else Empty.
func (b Board) Line() (line [3]int, winner int) {
	for _, line := range [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if mark := b.At(line[0]); mark != Empty && b.At(line[1]) == mark && b.At(line[2]) == mark {
			return line, mark
		}
	}
	return line, Empty
}

// Result returns what a board pays X, and whether the game is over there.
func (b Board) Result() (reward float64, over bool) {
	_, winner := b.Line()
	return [...]float64{Cross: 1, Nought: -1}[winner], winner != Empty || len(b.Marked(Empty)) == 0
}

// Minimax returns what X gets from a board if both play perfectly.
func (b Board) Minimax() float64 { return minimaxes()[b] }

var minimaxes = sync.OnceValue(func() []float64 {
	values := make([]float64, Boards)
	for b := Board(Boards - 1); b >= 0; b-- { // a move always leads to a higher number
		reward, over := b.Result()
		if values[b] = reward; over {
			continue
		}
		mark, better := Cross, math.Max
		if values[b] = -1; len(b.Marked(Cross)) > len(b.Marked(Nought)) {
			mark, better, values[b] = Nought, math.Min, 1
		}
		for _, square := range b.Marked(Empty) {
			values[b] = better(values[b], values[b.With(square, mark)])
		}
	}
	return values
})

// String writes the rows with slashes between, such as "X.O/.X./...".
func (b Board) String() string {
	var text strings.Builder
	for square := range Squares {
		if square > 0 && square%3 == 0 {
			text.WriteByte('/')
		}
		text.WriteByte(".XO"[b.At(square)])
	}
	return text.String()
}
