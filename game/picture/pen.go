package picture

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/words"
)

// zoom is a picture's pixels for each layout unit.
const zoom = 2

// sheet is a kind of file being drawn on. It takes layout units, and colours that may be see-through.
type sheet interface {
	// box paints a rectangle with rounded corners or, if it has an edge's width, only that edge.
	box(r ui.Rect, radius, edge float64, color ui.Color)
	polygon(color ui.Color, points ...ui.Point)
	ridge(points []ui.Point, bottom float64, color ui.Color)
	gradient(r ui.Rect, top, bottom ui.Color)
	// write aligns a text on a point of its baseline. Its width is as the game's font has it.
	write(at ui.Point, text string, width float64, style ui.Style)
	sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color)
	// posed paints a sprite that is stretched or leant about its centre.
	posed(r ui.Rect, sprite assets.Sprite, pose ui.Pose, tint ui.Color)
	// within keeps only the part of a drawing that is inside a rectangle.
	within(r ui.Rect, draw func())
}

// screenStyle is what a pen takes from the screen's Canvas: its theme, and how it measures and fits text.
type screenStyle interface {
	Themed(color ui.Color) ui.Color
	Mix(from, to ui.Color, share float64) ui.Color
	IsLight() bool
	InTheDark(draw func())
	Width(text string, s ui.Style) float64
	Fit(text string, width float64, s ui.Style) (string, ui.Style)
	Wrap(text string, width float64, s ui.Style) []string
	PixelsPerUnit() float64
}

// pen is the view.Pen for a sheet.
type pen struct {
	screenStyle
	sheet sheet
}

// newPen returns one for paper, in the light theme.
func newPen(s sheet) *pen { return &pen{screenStyle: &ui.Canvas{Light: true, Scale: zoom}, sheet: s} }

func (p *pen) Fill(r ui.Rect, color ui.Color) { p.Round(r, 0, color) }

func (p *pen) Round(r ui.Rect, radius float64, color ui.Color) { p.Border(r, radius, 0, color) }

func (p *pen) Border(r ui.Rect, radius, width float64, color ui.Color) {
	if r.W > 0 && r.H > 0 {
		p.sheet.box(r, min(radius, r.W/2, r.H/2), width, p.Themed(color))
	}
}

func (p *pen) Line(a, b ui.Point, width float64, color ui.Color) {
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	if length == 0 {
		return
	}
	x := (b.Y - a.Y) / length * width / 2
	y := (a.X - b.X) / length * width / 2
	p.sheet.polygon(p.Themed(color), a.Plus(x, y), b.Plus(x, y), b.Plus(-x, -y), a.Plus(-x, -y))
}

func (p *pen) Stroke(a, b ui.Point, width float64, color ui.Color) {
	if a == b {
		p.Round(ui.Around(a, width, width), width/2, color)
		return
	}
	p.Polygon(color, ui.Capsule(nil, a, b, width, p.PixelsPerUnit())...)
}

func (p *pen) Polygon(color ui.Color, points ...ui.Point) {
	if len(points) >= 3 {
		p.sheet.polygon(p.Themed(color), points...)
	}
}

func (p *pen) Ridge(points []ui.Point, bottom float64, color ui.Color) {
	if len(points) >= 2 {
		p.sheet.ridge(points, bottom, p.Themed(color))
	}
}

func (p *pen) Gradient(r ui.Rect, top, bottom ui.Color) {
	if r.W > 0 && r.H > 0 {
		p.sheet.gradient(r, p.Themed(top), p.Themed(bottom))
	}
}

// Facets fills the square in the first colour, so that no seams show between the triangles.
func (p *pen) Facets(r ui.Rect, colors [4]ui.Color) {
	p.Fill(r, colors[0])
	corners := [...]ui.Point{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1), r.At(0, 0)}
	for side, color := range colors {
		if color != colors[0] {
			p.sheet.polygon(p.Themed(color), corners[side], corners[side+1], r.Centre())
		}
	}
}

func (p *pen) Sprite(sprite assets.Sprite, r ui.Rect, tint ui.Color) {
	p.Posed(sprite, r, view.Upright(), tint)
}

func (p *pen) Turned(sprite assets.Sprite, r ui.Rect, quarters int, tint ui.Color) {
	p.Posed(sprite, r, turned(quarters), tint)
}

// turned is the pose of a sprite after some quarter turns clockwise.
func turned(quarters int) ui.Pose {
	pose := view.Upright()
	pose.Lean = float64(quarters) * math.Pi / 2
	return pose
}

// Posed draws the plainest sprites as shapes, which stay sharp on a slide and keep an SVG small.
func (p *pen) Posed(sprite assets.Sprite, r ui.Rect, pose ui.Pose, tint ui.Color) {
	switch {
	case r.W*zoom < 1:
	case sprite == assets.Slab:
		p.Fill(r, tint)
	case sprite == assets.Disc:
		p.Round(r, r.W/2, tint)
	case sprite == assets.Arrow:
		p.drawArrow(r, pose.Lean, tint)
	case pose == view.Upright():
		p.sheet.sprite(r, sprite, p.Themed(tint))
	default:
		p.sheet.posed(r, sprite, pose, p.Themed(tint))
	}
}

// drawArrow paints one that points up, until it is turned clockwise by an angle.
func (p *pen) drawArrow(r ui.Rect, angle float64, color ui.Color) {
	outline := [...]ui.Point{
		{Y: -0.48}, {X: 0.38, Y: 0.02}, {X: 0.11, Y: 0.02}, {X: 0.11, Y: 0.48},
		{X: -0.11, Y: 0.48}, {X: -0.11, Y: 0.02}, {X: -0.38, Y: 0.02},
	}
	sin, cos := math.Sincos(angle)
	for i, corner := range outline {
		outline[i] = r.At(0.5+corner.X*cos-corner.Y*sin, 0.5+corner.X*sin+corner.Y*cos)
	}
	p.sheet.polygon(p.Themed(color), outline[:]...)
}

func (p *pen) Write(at ui.Point, text string, s ui.Style) {
	const middleToBaseline = 0.36 // which centres digits, as a share of their size
	if text == "" {
		return
	}
	s.Color = p.Themed(s.Color)
	s.Size = max(1, math.Round(s.Size*p.PixelsPerUnit())) / p.PixelsPerUnit() // as it was measured
	text = words.OneLine(text)
	p.sheet.write(at.Plus(0, middleToBaseline*s.Size), text, p.Width(text, s), s)
}

func (p *pen) Label(r ui.Rect, text string, s ui.Style) {
	text, s = p.Fit(text, r.W, s)
	p.Write(r.At(float64(s.Align), 0.5), text, s)
}

func (p *pen) Clip(r ui.Rect, draw func()) { p.sheet.within(r, draw) }

// opacityOf returns how solid a colour is, from 0 to 255.
func opacityOf(c ui.Color) uint8 { return 255 - uint8(c>>24) }
