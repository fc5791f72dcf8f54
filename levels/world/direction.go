package world

import "math"

// The directions, in the order of Gymnasium's FrozenLake. On a map of tiles they are
// also the numbers of the actions.
const (
	Left = iota
	Down
	Right
	Up
	// Directions is the number of directions.
	Directions
)

// DirectionLetters holds each direction's initial, at the index of its number.
const DirectionLetters = "LDRU"

var directionNames = [Directions]string{Left: "Left", Down: "Down", Right: "Right", Up: "Up"}

// DirectionName returns "Left", "Down", "Right" or "Up".
func DirectionName(direction int) string { return directionNames[direction] }

var offsets = [Directions]struct{ rows, cols int }{
	Left:  {cols: -1},
	Down:  {rows: 1},
	Right: {cols: 1},
	Up:    {rows: -1},
}

// Offset returns what one step in a direction adds to the row and to the column.
func Offset(direction int) (rows, cols int) {
	return offsets[direction].rows, offsets[direction].cols
}

// NearestDirection returns the direction nearest to a vector, such as a swipe or the tilt of a
// joystick. As on a screen, x grows to the right and y downwards.
func NearestDirection(x, y float64) int {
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
