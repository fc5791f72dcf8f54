package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// backdrop is what lies behind all else in a frame.
type backdrop struct {
	// page is the colour that the screen is cleared to, which costs nothing to paint.
	page     Color
	vertices []ebiten.Vertex
}

// Backdrop clears the screen to a colour, and draws some shapes behind all else in this frame,
// whenever that was drawn. It replaces any earlier backdrop. The shapes cannot be clipped,
// posed or stretched.
func (c *Canvas) Backdrop(page Color, draw func()) {
	front := c.vertices
	c.vertices = c.backdrop.vertices[:0]
	draw()
	c.backdrop = backdrop{page: page, vertices: c.vertices}
	c.vertices = front
}

// Page returns the colour behind all that is drawn.
func (c *Canvas) Page() Color { return c.Themed(c.backdrop.page) }

// Triangle paints a triangle with soft edges.
func (c *Canvas) Triangle(a, b, apex Point, color Color) {
	spotOf := func(p Point) spot { return spot{float32(p.X * c.Scale), float32(math.Round(p.Y * c.Scale))} }
	c.quad([4]spot{spotOf(a), spotOf(b), spotOf(apex), spotOf(apex)}, corners(c.atlas.solid), color)
	pixels := 2 / c.Scale
	c.Line(a, apex, pixels, color)
	c.Line(b, apex, pixels, color)
}
