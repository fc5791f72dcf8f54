package panels

import (
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/ui"
)

func TestAnAxisThatCrossesZeroHasItsMiddleTickThere(t *testing.T) {
	chart := Chart{Curves: []Curve{{Points: []ui.Point{{X: 1, Y: -0.04}, {X: 2, Y: 0.9}}}}}
	chart.fitValues()
	if got, want := chart.valueTicks(), []float64{-0.05, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("the ticks are %v, want %v", got, want)
	}
}
