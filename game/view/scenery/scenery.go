// Package scenery paints the scenes that fill the window behind a board.
//
// Text lies straight on them, so each keeps to colours that text can be read on. They are
// cheap, too: the sky is the colour that the screen is cleared to, and the rest is flat shapes
// that do not move.
package scenery

import (
	"iter"
	"math"

	"github.com/qmaze/qmaze/game/ui"
)

// Scene is one backdrop.
type Scene struct {
	// Dark and Light are its colours in each theme.
	Dark, Light Palette
	draw        func(p painter)
}

// Palette is all the colours of a Scene.
type Palette struct {
	// Sky is the furthest, and Ground the nearest.
	Sky, Far, Near, Ground ui.Color
	// Glint is for what catches the light, and Trim for what is there to add colour.
	Glint, Trim ui.Color
}

// Draw makes the scene the backdrop of a window.
func (s Scene) Draw(c *ui.Canvas, window ui.Rect) {
	palette := s.Dark
	if c.Light {
		palette = s.Light
	}
	c.Backdrop(palette.Sky, func() { s.draw(painter{Canvas: c, Palette: palette, window: window}) })
}

// painter is one drawing of a scene.
type painter struct {
	*ui.Canvas
	Palette
	window ui.Rect
}

// groundHeight takes in the row of buttons at the foot of a wide screen.
const groundHeight = 64

func (p painter) horizon() float64 { return p.window.Bottom() - groundHeight }

func (p painter) drawGround() {
	p.Fill(ui.Rect{Y: p.horizon(), W: p.window.W, H: groundHeight}, p.Ground)
}

// across yields an index and an x for things that stand a pitch apart, from one edge of the window to the other.
func (p painter) across(pitch float64) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i := range int(p.window.W/pitch) + 2 {
			if !yield(i, float64(i)*pitch) {
				return
			}
		}
	}
}

// peak paints an upright triangle that stands on a point.
func (p painter) peak(foot ui.Point, width, height float64, color ui.Color) {
	p.Triangle(foot.Plus(-width/2, 0), foot.Plus(width/2, 0), foot.Plus(0, -height), color)
}

// disc paints a circle.
func (p painter) disc(at ui.Point, size float64, color ui.Color) {
	p.Round(ui.Around(at, size, size), size/2, color)
}

// Scatter returns a share from 0 to 1 that looks random, and is always the same for a number.
func Scatter(n int) float64 {
	_, share := math.Modf(math.Abs(math.Sin(float64(n+1)*12.9898)) * 43758.5453)
	return share
}
