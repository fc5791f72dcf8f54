package panels

import (
	"github.com/qmaze/qmaze/game/ui"
)

// termsInARow is more than any built-in rule has.
const termsInARow = 16

// drawTerms spreads terms across a rectangle, each over its label.
func drawTerms(c *ui.Context, r ui.Rect, terms []term) {
	fit := fitTerms(c, r.W, terms)
	gap := (r.W - fit.total) / float64(len(terms))
	x := r.X
	for i, t := range terms {
		width := fit.widths[i] + gap
		at := ui.Point{X: x + width/2, Y: r.Y + 14}
		style := fit.number.In(t.color)
		style.Bold = t.label != ""
		c.Write(at, t.text, style)
		if t.label != "" {
			c.Write(at.Plus(0, 21), t.label, fit.label)
		}
		if t.dropped {
			c.Fill(ui.Around(at, width, 2), ui.Orange)
		}
		x += width
	}
}

// termsFit is some terms measured at one size.
type termsFit struct {
	number ui.Style
	label  ui.Style
	widths []float64
	total  float64
}

// fitTerms measures terms at the largest size that fits a width, with a little room between them.
func fitTerms(c *ui.Context, width float64, terms []term) termsFit {
	const (
		largest  = 20.0
		smallest = 7.0
	)
	for size := largest; ; size-- {
		fit := measureTerms(c, size, terms)
		gaps := 0.2 * size * float64(len(terms))
		if fit.total+gaps <= width || size == smallest {
			return fit
		}
	}
}

func measureTerms(c *ui.Context, size float64, terms []term) termsFit {
	fit := termsFit{
		number: ui.Body().Sized(size).At(ui.Middle),
		label:  ui.Note().Sized(ui.Clamp(size*0.68, 9.5, 13)).At(ui.Middle),
		widths: make([]float64, len(terms)),
	}
	for i, t := range terms {
		// A label may reach under the operators on either side of it.
		labelWidth := c.Width(t.label, fit.label) - size/2
		fit.widths[i] = max(c.Width(t.text, fit.number.Strong()), labelWidth)
		fit.total += fit.widths[i]
	}
	return fit
}
