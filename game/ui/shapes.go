package ui

import "math"

// This file has the shapes that may lie between pixels, and so can move smoothly. They take no
// room in the atlas, whatever their size.

func (c *Canvas) spotOf(p Point) spot { return spot{float32(p.X * c.Scale), float32(p.Y * c.Scale)} }

// blend paints a quad whose first two corners have one colour, and whose last two another.
func (c *Canvas) blend(to [4]spot, first, last Color) {
	solid := corners(c.atlas.solid)
	c.quad(to, solid, first)
	c.quad(to, solid, last)
	end := len(c.vertices)
	copy(c.vertices[end-6:], c.vertices[end-2:])
	c.vertices = c.vertices[:end-4]
}

// Gradient paints a rectangle that goes from one colour at its top to another at its bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Color) { c.blend(corners(c.pixels(r)), top, bottom) }

// Polygon paints a convex shape with soft edges.
func (c *Canvas) Polygon(color Color, points ...Point) {
	if len(points) < 3 {
		return
	}
	// The edge fades over one pixel, half of it inside the shape.
	c.rim = c.rim[:0]
	half := math.Copysign(0.5/c.Scale, signedArea(points))
	last := len(points) - 1
	before := points[last]
	for i, p := range points {
		out := mitre(before, p, points[(i+1)%len(points)])
		inner := c.spotOf(p.Plus(-out.X*half, -out.Y*half))
		outer := c.spotOf(p.Plus(out.X*half, out.Y*half))
		c.rim = append(c.rim, rimCorner{inner: inner, outer: outer})
		before = p
	}
	solid := corners(c.atlas.solid)
	for i := 1; i < last; i += 2 {
		c.quad([4]spot{c.rim[0].inner, c.rim[i].inner, c.rim[i+1].inner, c.rim[min(i+2, last)].inner}, solid, color)
	}
	from := c.rim[last]
	for _, to := range c.rim {
		c.blend([4]spot{from.inner, to.inner, to.outer, from.outer}, color, color.Faded(0))
		from = to
	}
}

// rimCorner is where a polygon's edge begins to fade at one corner, and where it has gone.
type rimCorner struct{ inner, outer spot }

// signedArea is above 0 for points that go clockwise on the screen.
func signedArea(points []Point) float64 {
	twice := 0.0
	from := points[len(points)-1]
	for _, to := range points {
		twice += from.X*to.Y - to.X*from.Y
		from = to
	}
	return twice / 2
}

// mitre returns how a corner moves when both its edges move by 1 to their left.
func mitre(before, corner, after Point) Point {
	const leastBend = 0.25 // which keeps a sharp corner from growing a long spike
	a := leftOf(before, corner)
	b := leftOf(corner, after)
	bend := max(leastBend, 1+a.X*b.X+a.Y*b.Y)
	return Point{(a.X + b.X) / bend, (a.Y + b.Y) / bend}
}

// leftOf returns a step of 1 to the left of the way from one point to another.
func leftOf(from, to Point) Point {
	const tiny = 1e-6 // two corners this close are one, and their edge has no direction
	length := from.Distance(to)
	if length < tiny {
		return Point{}
	}
	return Point{(to.Y - from.Y) / length, (from.X - to.X) / length}
}

// Stroke paints a line with round ends. From a point to itself, it is a disc.
func (c *Canvas) Stroke(a, b Point, width float64, color Color) {
	var room [2 * (mostEndSides + 1)]Point
	c.Polygon(color, Capsule(room[:0], a, b, width, c.Scale)...)
}

// mostEndSides is as many sides as the round end of a line has, however wide it is.
const mostEndSides = 24

// Capsule appends the corners of a line with round ends. They are within about a third of a pixel
// of the true outline, at some pixels a unit.
func Capsule(outline []Point, a, b Point, width, scale float64) []Point {
	sides := Clamp(int(1.5*math.Sqrt(max(0, width*scale))), 2, mostEndSides)
	angle := math.Atan2(b.Y-a.Y, b.X-a.X) - math.Pi/2
	for _, end := range [...]Point{b, a} {
		for i := range sides + 1 {
			sin, cos := math.Sincos(angle + math.Pi*float64(i)/float64(sides))
			outline = append(outline, end.Plus(cos*width/2, sin*width/2))
		}
		angle += math.Pi
	}
	return outline
}

// Ridge paints all that is under a line of points, which go from left to right, down to a level.
func (c *Canvas) Ridge(points []Point, bottom float64, color Color) {
	solid := corners(c.atlas.solid)
	foot := float32(c.round(bottom))
	for i := 1; i < len(points); i++ {
		from, to := c.spotOf(points[i-1]), c.spotOf(points[i])
		c.quad([4]spot{from, to, {to.x, foot}, {from.x, foot}}, solid, color)
		c.blend([4]spot{from, to, {to.x, to.y - 1}, {from.x, from.y - 1}}, color, color.Faded(0))
	}
}
