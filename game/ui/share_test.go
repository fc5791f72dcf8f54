package ui_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/property"
)

func TestDivideFillsTheRowAndMeetsEveryNeedThatItCan(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		const finger, rounding = 44, 1e-6
		count := rapid.IntRange(1, 6).Draw(t, "count")
		weights := rapid.SliceOfN(rapid.Float64Range(1, 200), count, count).Draw(t, "weights")
		needs := rapid.SliceOfN(rapid.Float64Range(8, 200), count, count).Draw(t, "needs")
		row := ui.Rect{X: 8, W: rapid.Float64Range(300, 900).Draw(t, "width"), H: finger}

		columns := row.Divide(weights, needs)
		if right := columns[count-1].Right(); math.Abs(right-row.Right()) > rounding {
			t.Fatalf("they end at %v, and the row at %v", right, row.Right())
		}
		wanted := ui.Gap * float64(count-1)
		for _, need := range needs {
			wanted += max(need, finger)
		}
		for i, column := range columns {
			if wanted <= row.W && column.W < needs[i]-rounding {
				t.Fatalf("column %d has %v", i, column.W)
			}
		}
	})
}

func TestALongLabelTakesTwoLinesOnlyWhereTheyFit(t *testing.T) {
	tests := []struct {
		text   string
		height float64
		want   string
	}{
		{"Stop presenting", 44, "Stop presenting"},
		{"Dejar de presentar ahora", 44, "Dejar de|presentar ahora"},
		{"Dejar de presentar ahora mismo", 14, "…"},
		{"Präsentationsmodus", 44, "Präsentationsmodus"},
	}
	for _, test := range tests {
		var c ui.Context
		c.Begin(ui.Rect{W: 390, H: 720}, 1, ui.Event{})
		c.Label(ui.Rect{W: 100, H: test.height}, test.text, ui.Body())
		var lines []string
		for _, line := range c.Texts {
			lines = append(lines, line.Text)
		}
		if got := strings.Join(lines, "|"); !strings.HasSuffix(got, test.want) {
			t.Errorf("%q is drawn as %q", test.text, got)
		}
	}
}
