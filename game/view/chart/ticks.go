package chart

import (
	"math"
	"strconv"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
)

// roundStep returns the least of 1, 2, 5, 10, 20… or 0.5, 0.2, 0.1… that is at least some step.
func roundStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*unit >= least {
			return multiple * unit
		}
	}
	return 10 * unit
}

// span is the values from low to high, both included, that an axis has.
type span struct{ low, high int }

func (s span) count() int { return s.high - s.low + 1 }

func (s span) has(value int) bool { return value >= s.low && value <= s.high }

// with returns the span, widened if need be to take in a value.
func (s span) with(value int) span { return span{low: min(s.low, value), high: max(s.high, value)} }

// ticks returns the values that get a label, if one value takes some pitch and a label needs some
// room. They are at even steps, and where the labels are numbers they are round ones.
func (s span) ticks(label func(value int) string, pitch, room float64) []int {
	if pitch <= 0 {
		return nil
	}
	step := int(roundStep(max(1, room/pitch)))
	// An action's label, such as a stake, need not be its number.
	shift := 0
	if number, err := strconv.Atoi(label(s.low)); err == nil {
		shift = number - s.low
	}
	var ticks []int
	for value := s.low; value <= s.high; value++ {
		if (value+shift)%step == 0 {
			ticks = append(ticks, value)
		}
	}
	return ticks
}

// widestLabel measures a span's labels. Of a long span it measures a sample, and the last.
func (s span) widestLabel(pen view.Pen, label func(value int) string, style ui.Style) float64 {
	const sample = 32
	widest := pen.Width(label(s.high), style)
	for value := s.low; value < s.high; value += 1 + s.count()/sample {
		widest = max(widest, pen.Width(label(value), style))
	}
	return widest
}
