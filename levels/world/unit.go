package world

import (
	"math"

	"github.com/qmaze/qmaze/internal/words"
)

// Unit is what a world's score counts.
type Unit struct {
	// Name is the plural, as in "apples".
	Name string
	// Phrase puts a score into the player's words, as in "13 apples".
	Phrase func(score float64) string
}

// RoundScore returns a score as the player reads it: to a tenth, or from 100 up to a whole number.
func RoundScore(score float64) float64 {
	if math.Abs(score) >= 100 {
		return math.Round(score)
	}
	return math.Round(score*10) / 10
}

// WholeScore returns a score as a count, unless the player reads it with a fraction.
func WholeScore(score float64) (count int, isWhole bool) {
	rounded := RoundScore(score)
	return int(rounded), rounded == math.Trunc(rounded)
}

// ScoreText writes a score, or a mean of scores, without its unit.
func ScoreText(score float64) string {
	rounded := RoundScore(score)
	if rounded == math.Trunc(rounded) {
		return words.Fixed(rounded, 0)
	}
	return words.Fixed(rounded, 1)
}

// NoMargin is what rounding leaves of the margin of scores that are all the same.
const NoMargin = 1e-9

// MarginText writes the margin of a score. It is never under a tenth, as a 0 would claim too much.
func MarginText(margin float64) string { return ScoreText(max(0.1, margin)) }

// Unit returns what the world's score counts. With ok false, its score is its return.
func (r Rules) Unit() (unit Unit, ok bool) {
	sensing, _ := r.Mechanics.(Sensing)
	return sensing.Unit, sensing.Unit.Name != ""
}
