package picture

import (
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/ui"
)

// zoom is a picture's pixels for each of a drawing's units.
const zoom = 2

// pen draws a world with no map on a sheet, in the light theme.
type pen struct {
	sheet
	theme ui.Canvas
}

// drawWorld is Encode's work for a world with no map.
func (p Picture) drawWorld(newSheet func(ui.Point) sheet) sheet {
	look, area := drawing.Of(p.World.Rules), ui.Rect{X: margin / zoom, Y: heading / zoom, W: 860, H: 420}
	if look.Square {
		area.W = area.H
	}
	size := ui.Point{X: area.W*zoom + 2*margin, Y: area.H*zoom + heading + margin}
	page := newSheet(size)
	drawHeading(page, size, p.Level.Name, p.About)
	show := p.Show
	show.World, show.State, show.Marked = p.World, drawing.None, drawing.None
	look.Draw(&pen{page, ui.Canvas{Light: true}}, area, show)
	return page
}

func zoomed(r ui.Rect) ui.Rect {
	return ui.Rect{X: r.X * zoom, Y: r.Y * zoom, W: r.W * zoom, H: r.H * zoom}
}

func (p *pen) Mix(from, to ui.Color, share float64) ui.Color { return p.theme.Mix(from, to, share) }

func (p *pen) Round(r ui.Rect, radius float64, color ui.Color) {
	const steps = 8
	r = zoomed(r)
	radius = min(radius*zoom, r.W/2, r.H/2)
	var points []ui.Point
	for corner, at := range []ui.Point{{X: 1, Y: 1}, {Y: 1}, {}, {X: 1}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(corner) + float64(step)/steps) * math.Pi / 2)
			points = append(points, r.Inset(radius, radius).At(at.X, at.Y).Plus(radius*cos, radius*sin))
		}
	}
	p.polygon(p.theme.Themed(color)&ui.White, points...) // a sheet has nothing see-through
}

func (p *pen) Line(a, b ui.Point, width float64, color ui.Color) {
	if length := math.Hypot(b.X-a.X, b.Y-a.Y); length > 0 {
		x, y := (b.Y-a.Y)/length*width*zoom/2, (a.X-b.X)/length*width*zoom/2
		a, b = ui.Point{X: a.X * zoom, Y: a.Y * zoom}, ui.Point{X: b.X * zoom, Y: b.Y * zoom}
		p.polygon(p.theme.Themed(color), a.Plus(x, y), b.Plus(x, y), b.Plus(-x, -y), a.Plus(-x, -y))
	}
}

func (p *pen) Sprite(sprite assets.Sprite, r ui.Rect, tint ui.Color) {
	p.sprite(zoomed(r), sprite, p.theme.Themed(tint))
}

func (p *pen) Write(at ui.Point, text string, s ui.Style) {
	middle := at.X + p.Width(text, s)*(0.5-float64(s.Align))
	p.write(ui.Point{X: middle * zoom, Y: at.Y * zoom}, text, s.Sized(s.Size*zoom).In(p.theme.Themed(s.Color)))
}

func (*pen) Width(text string, s ui.Style) (width float64) {
	const em = 1000
	var buffer sfnt.Buffer
	for _, letter := range text {
		glyph, _ := assets.Font(s.Bold).GlyphIndex(&buffer, letter) // the font is compiled in, and sound
		advance, _ := assets.Font(s.Bold).GlyphAdvance(&buffer, glyph, fixed.I(em), 0)
		width += float64(advance.Round()) / em * s.Size
	}
	return width
}
