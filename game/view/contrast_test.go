package view_test

import (
	"math"
	"testing"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/testkit"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b ui.Color) float64 {
	luminance := func(c ui.Color) (sum float64) {
		for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
			if x := float64(uint8(c>>(8*i))) / 255; x <= 0.04045 {
				sum += weight * x / 12.92
			} else {
				sum += weight * math.Pow((x+0.055)/1.055, 2.4)
			}
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func wantContrast(t *testing.T, text, ground ui.Color) {
	t.Helper()
	if ratio := contrast(text, ground); ratio < 4.5 {
		t.Errorf("%06x on %06x has a contrast of %.2f", text, ground, ratio)
	}
}

func TestTextCanBeReadInBothThemes(t *testing.T) {
	for _, c := range []*ui.Canvas{{}, {Light: true}} {
		for _, text := range []ui.Color{ui.Ink, ui.Muted, ui.Blue, ui.Orange, ui.Cyan, ui.Pink} {
			for _, ground := range []ui.Color{ui.Night, ui.Panel, ui.Raised, c.Mix(ui.Panel, ui.Gold, 0.14)} {
				wantContrast(t, c.Themed(text), c.Themed(ground))
			}
		}
		wantContrast(t, ui.OnGold, c.Mix(ui.Gold, ui.Night, 0.1)) // a lit button, pressed
		// Gold outlines an entry of the table, in both themes.
		wantContrast(t, c.Themed(ui.Gold), view.ColorsFor(testkit.Builtin("maze"), nil).Of(0))
	}
	wantContrast(t, ui.Gold, ui.Raised)
}

func TestNumbersCanBeReadOnEveryValuesColour(t *testing.T) {
	for _, name := range []string{"maze", "lake"} {
		colors := view.ColorsFor(testkit.Builtin(name), nil)
		colors.Low = -1
		colors.High = 1
		for share := 0.0; share <= 1; share += 0.125 {
			for _, ground := range []ui.Color{colors.Of(share), colors.Of(-share), colors.OfVisits(share)} {
				wantContrast(t, view.NumberColor, ground)
			}
			paper := colors.OnPaper()
			for _, ground := range []ui.Color{paper.Of(share), paper.Of(-share), paper.OfVisits(share)} {
				wantContrast(t, (&ui.Canvas{Light: true}).Themed(ui.Ink), ground)
			}
		}
	}
}
