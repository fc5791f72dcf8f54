package puzzle

import (
	"fmt"

	"github.com/qmaze/qmaze/internal/say"
)

// Fault is a way in which a player can misplace a piece.
type Fault int

// The faults.
const (
	// NoneLeft is a piece of a kind that has all been used.
	NoneLeft Fault = iota
	// NotEmptyFloor is a piece off the map, on another piece, or on any tile but floor.
	NotEmptyFloor
	// ShutsBotsIn is a wall that leaves no way to win.
	ShutsBotsIn
	// SealsHome is a wall that leaves a way to some goal, but none to a home.
	SealsHome
)

// PlacingError is a piece that cannot go where it was put.
type PlacingError struct {
	Fault Fault
	Piece Piece
}

// Error is for the author of a puzzle's file.
func (e *PlacingError) Error() string {
	switch e.Fault {
	case NoneLeft:
		return fmt.Sprintf("there is no %s left to place", e.Piece.Kind)
	case NotEmptyFloor:
		return fmt.Sprintf("a piece needs empty floor, which (%d, %d) is not", e.Piece.At[0], e.Piece.At[1])
	case SealsHome:
		return "a wall there would seal a home off"
	default:
		return "a wall there would shut the bots in"
	}
}

// Sentence is for the player.
func (e *PlacingError) Sentence() string {
	switch e.Fault {
	case NoneLeft:
		return say.Text("You have no more pieces of this kind: %s.", e.Piece.Kind.Title())
	case NotEmptyFloor:
		return say.Text("A piece needs empty floor.")
	case SealsHome:
		return say.Text("A wall there would seal a home off. Every bot needs a way to its own.")
	default:
		return say.Text("A wall there would shut the bots in.")
	}
}
