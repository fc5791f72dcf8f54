package grid

import (
	"math"
	"strconv"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file draws what lies round the cells: the rim, the labels and the key.

// The colours of a lake's bank.
const (
	snow  ui.Color = 0xe9f5fd
	water ui.Color = 0x5c9fce
)

// drawRim paints a plain panel round a maze, and a snowy bank round a lake. Where it will do,
// only the rim is painted: without a graphics card, every pixel painted twice costs frames.
func (p *painter) drawRim() {
	if p.m.Paper {
		gap := max(1, p.pitch-p.side)
		p.pen.Fill(p.window.Inset(-gap, -gap), paperRule)
		return
	}
	rim := p.window.X - p.outer.X
	if p.icy && p.overlay == view.Nothing {
		p.drawJoints(rim, water)
	} else {
		p.drawJoints(rim, ui.Night)
	}
	if !p.icy {
		p.pen.Border(p.outer, rim*1.5, rim*0.62, ui.Panel)
		return
	}
	p.pen.Border(p.outer, rim*1.5, rim*0.62, snow)
	const narrowestWithDrifts = 6
	if rim >= narrowestWithDrifts {
		p.drawDrifts(rim)
	}
}

// drawJoints paints what shows between the cells, so that the scenery does not.
func (p *painter) drawJoints(rim float64, color ui.Color) {
	bed := p.outer.Inset(rim/2, rim/2)
	if p.side < countSide || p.overflows() {
		p.pen.Round(bed, rim/2, color)
		return
	}
	gap := p.pitch - p.side
	corner := p.side * 0.08 // which a tile's rounded corner leaves bare
	p.pen.Border(bed, rim/2+corner, rim/2+corner, color)
	p.pen.Border(bed, rim/2, rim/2, color)
	for col := 1; col < p.grid.Cols; col++ {
		p.pen.Fill(ui.Rect{X: p.place(col).X - gap - corner, Y: bed.Y, W: gap + 2*corner, H: bed.H}, color)
	}
	for row := 1; row < p.grid.Rows; row++ {
		p.pen.Fill(ui.Rect{X: bed.X, Y: p.place(row*p.grid.Cols).Y - gap - 1, W: bed.W, H: gap + 2}, color)
	}
}

func (p *painter) drawDrifts(rim float64) {
	bank := p.outer.Inset(rim*0.3, rim*0.3)
	drifts := math.Round(max(bank.W, bank.H) / rim * 1.5)
	for i := 3.0; i < drifts-2; i++ {
		along := i / drifts
		size := rim * (0.95 + 0.05*math.Round(3*math.Sin(i*0.7)+2*math.Sin(i*0.23)))
		view.Disc(p.pen, bank.At(along, 0), size, snow)
		view.Disc(p.pen, bank.At(1-along, 1), size, snow)
		view.Disc(p.pen, bank.At(0, 1-along), size, snow)
		view.Disc(p.pen, bank.At(1, along), size, snow)
	}
}

// drawLabels numbers the rows and the columns: all of them, or as many as fit.
func (p *painter) drawLabels() {
	style := ui.Note().Sized(11).At(ui.Middle)
	every := 1
	for _, step := range []int{2, 5, 10, 20, 50} {
		if float64(every)*p.pitch < labelSide {
			every = step
		}
	}
	for col := 0; col < p.grid.Cols; col += every {
		x := p.place(col).Centre().X
		if x > p.window.X && x < p.window.Right() {
			p.pen.Write(ui.Point{X: x, Y: p.outer.Y - 10}, strconv.Itoa(col), style)
		}
	}
	for row := 0; row < p.grid.Rows; row += every {
		y := p.place(row * p.grid.Cols).Centre().Y
		if y > p.window.Y && y < p.window.Bottom() {
			text := strconv.Itoa(row)
			x := max(p.pen.Width(text, style), p.outer.X-5) // never off the screen
			p.pen.Write(ui.Point{X: x, Y: y}, text, style.At(ui.End))
		}
	}
	if p.m.Paper {
		p.pen.Write(ui.Point{X: p.window.Centre().X, Y: p.outer.Y - 10 - AxisNameRoom}, say.Text("column"), style.Strong())
		p.pen.Write(ui.Point{X: p.outer.X, Y: p.outer.Y + 2}, say.Text("row"), style.Strong().At(ui.End))
		p.drawWindLabels()
	}
}

// drawWindLabels writes each column's wind under it, as paper cannot show it blowing.
func (p *painter) drawWindLabels() {
	style := view.Centred(ui.Clamp(p.side/7, 8, 12)).Strong()
	for col := range p.grid.Cols {
		lift := p.m.Level.WindAt(col)
		if lift == 0 || p.side < facetsSide {
			continue
		}
		text := say.Text("wind ↑%d", lift)
		if p.pen.Width(text, style) > p.side {
			text = "↑" + words.Count(lift)
		}
		p.pen.Write(ui.Point{X: p.place(col).Centre().X, Y: p.window.Bottom() + 11}, text, style)
	}
}

// DrawKey implements view.Keyed: the scale of colours, and what the overlay's marks mean.
func (v *View) DrawKey(pen view.Pen, strip ui.Rect, m *view.Moment) {
	if m.Shown() == view.Nothing {
		return
	}
	colors := m.Colors
	low, high := words.Value(colors.Low), words.Value(colors.High)
	colorAt := func(share float64) ui.Color { return colors.Of(colors.Low + share*(colors.High-colors.Low)) }
	if m.Shown() == view.Visits {
		low = "0"
		high = say.Text("%s (log scale)", words.Short(mostVisits(m, v.layer)))
		colorAt = colors.OfVisits
	}
	if m.Shown() == view.Light {
		light := lightRangeOf(m, v.layer)
		if light.isEmpty() {
			pen.Label(strip, say.Text("A cell lights up once it has a value"), ui.Note().Sized(12))
			return
		}
		low = litText(light.low)
		high = litText(light.high)
		colorAt = func(share float64) ui.Color {
			return colors.Of(0).Towards(lampColor, max(faintestLight, share*light.strength))
		}
	}
	style := ui.Note().Sized(12)
	pen.Label(strip.CutLeft(pen.Width(low, style)+1), low, style)
	bar := strip.CutLeft(min(120, strip.W/6)).Inset(0, strip.H/2-5)
	const bands = 24
	for i := range bands {
		band := ui.Rect{X: bar.X + bar.W*float64(i)/bands, Y: bar.Y, W: bar.W / bands, H: bar.H}
		pen.Fill(band, colorAt(float64(i)/(bands-1)))
	}
	pen.Label(strip.CutLeft(pen.Width(high, style)+4), high, style)
	pen.Label(strip, meaningOf(m), style.At(ui.End))
}

func meaningOf(m *view.Moment) string {
	switch {
	case m.Shown() == view.Visits:
		return say.Text("Moves made from a cell")
	case m.Predicts():
		return say.Text("V: what random play is worth")
	case m.Plan != nil:
		return say.Text("V, and the policy's arrows")
	case m.Overlay == view.Light:
		return say.Text("Brighter is better")
	case m.Overlay == view.Values:
		return say.Text("A triangle is a move's worth")
	case m.Overlay == view.Arrows:
		return say.Text("Its best move, and its worth")
	case m.Overlay == view.TrueValues:
		return say.Text("Orange: the bot chooses worse")
	default:
		return say.Text("V: the worth of its best move")
	}
}
