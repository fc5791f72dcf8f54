package exact

import "math"

// Score is how a policy does, averaged exactly over every way that a game (one episode) can
// go.
type Score struct {
	// WinRate is the chance of a win within the step limit.
	WinRate float64
	// EndRate is the chance that the game ends, won or lost, within the limit.
	EndRate float64
	// Return is the mean score: the sum of a game's rewards, undiscounted.
	Return float64
	// Moves is the mean length of a game, in steps.
	Moves float64
}

// Compare orders two scores as perfect play does, allowing for rounding: by the higher
// return, then by more wins, then by fewer steps. It is positive if s is the better.
func (s Score) Compare(other Score) int {
	if order := compareRoughly(s.Return, other.Return); order != 0 {
		return order
	}
	return s.breakTie(other)
}

// breakTie orders two scores that have the same return.
func (s Score) breakTie(other Score) int {
	if order := compareRoughly(s.WinRate, other.WinRate); order != 0 {
		return order
	}
	return compareRoughly(other.Moves, s.Moves)
}

// add adds weight × other to each of the score's numbers.
func (s *Score) add(weight float64, other Score) {
	s.WinRate += weight * other.WinRate
	s.EndRate += weight * other.EndRate
	s.Return += weight * other.Return
	s.Moves += weight * other.Moves
}

// capRates undoes any rounding that has taken a chance above 1.
func (s *Score) capRates() {
	s.WinRate = min(s.WinRate, 1)
	s.EndRate = min(s.EndRate, 1)
}

// rounding is the share of a number that a long sum may be off by.
const rounding = 1e-13

// compareRoughly returns +1 if a is above b, −1 if it is below, and 0 if they differ
// only by rounding.
func compareRoughly(a, b float64) int {
	slack := rounding * min(math.Abs(a), math.Abs(b))
	switch {
	case a-b > slack:
		return 1
	case a-b < -slack:
		return -1
	default:
		return 0
	}
}
