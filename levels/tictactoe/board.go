package tictactoe

import (
	"slices"
	"strings"
	"sync"
)

// Board is a position, written as a number of nine digits in base 3. Each digit is the
// mark on one square, and square 0 is the lowest. That number is also the board's state.
type Board int

const (
	// Squares is the number of squares. They count along the rows, from 0 at the top left.
	Squares = 9
	// Boards is the number of boards, 3⁹. Most cannot occur in play.
	Boards = 19_683
)

// The marks that a square can hold. Cross is X, who moves first, and Nought is O.
const (
	Empty = iota
	Cross
	Nought
)

// markLetters holds the character that each mark is written as.
const markLetters = ".XO"

// placeValues holds what each square's digit counts for: the powers of 3.
var placeValues = [Squares]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561}

// lines are the ways to have three in a row.
var lines = [...][3]int{
	{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
	{0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
	{0, 4, 8}, {2, 4, 6}, // diagonals
}

// At returns the mark on a square.
func (b Board) At(square int) int { return int(b) / placeValues[square] % 3 }

// With returns the board with a mark added on a square, which must be empty.
func (b Board) With(square, mark int) Board { return b + Board(mark*placeValues[square]) }

// SquaresWith lists the squares that hold a mark. SquaresWith(Empty) lists the free squares.
func (b Board) SquaresWith(mark int) []int {
	var squares []int
	for square := range Squares {
		if b.At(square) == mark {
			squares = append(squares, square)
		}
	}
	return squares
}

// WinningLine returns the squares of three in a row, and the mark on them. If nobody has three
// in a row, the winner is Empty.
func (b Board) WinningLine() (squares [3]int, winner int) {
	for _, line := range lines {
		mark := b.At(line[0])
		if mark != Empty && b.At(line[1]) == mark && b.At(line[2]) == mark {
			return line, mark
		}
	}
	return [3]int{}, Empty
}

// Result returns X's reward for reaching a board, and whether the episode is over there.
func (b Board) Result() (reward float64, over bool) {
	_, winner := b.WinningLine()
	switch winner {
	case Cross:
		return 1, true
	case Nought:
		return -1, true
	default:
		return 0, len(b.SquaresWith(Empty)) == 0
	}
}

// Minimax returns X's final reward from a board if both sides play perfectly.
func (b Board) Minimax() float64 { return minimaxValues()[b] }

// minimaxValues returns the value of every board, which it works out on first use.
var minimaxValues = sync.OnceValue(func() []float64 {
	values := make([]float64, Boards)
	// Adding a mark raises a board's number. So in counting down, the boards that can follow
	// one have their values before it needs them.
	for board := Board(Boards - 1); board >= 0; board-- {
		values[board] = board.minimaxFrom(values)
	}
	return values
})

// minimaxFrom returns a board's value, given the values of the boards that can follow it.
func (b Board) minimaxFrom(values []float64) float64 {
	if reward, over := b.Result(); over {
		return reward
	}
	mover := Cross
	if len(b.SquaresWith(Cross)) > len(b.SquaresWith(Nought)) {
		mover = Nought
	}
	var choices []float64
	for _, square := range b.SquaresWith(Empty) {
		choices = append(choices, values[b.With(square, mover)])
	}
	if mover == Cross {
		return slices.Max(choices)
	}
	return slices.Min(choices)
}

// String writes the rows with slashes between them, as in "X.O/.X./...".
func (b Board) String() string {
	var text strings.Builder
	for square := range Squares {
		if square > 0 && square%3 == 0 {
			text.WriteByte('/')
		}
		text.WriteByte(markLetters[b.At(square)])
	}
	return text.String()
}
