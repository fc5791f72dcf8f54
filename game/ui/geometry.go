// Package ui is a small immediate-mode toolkit. During Update a screen is laid
// out through a [Context], which answers input and records triangles; Draw only
// hands those to a [Renderer]. So a whole screen can be tested with no display.
package ui

import "math"

// Point is a place, in layout units.
type Point struct{ X, Y float64 }

// Plus returns the point moved by some distance.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Towards returns the point a share of the way to another.
func (p Point) Towards(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Distance returns how far away another point is.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Rect is an area, in layout units.
type Rect struct{ X, Y, W, H float64 }

// Around returns a rectangle centred on a point.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// At returns the point at shares of the width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + r.W*x, r.Y + r.H*y} }

// Contains reports whether a point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns the rectangle shrunk on each side.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect returns the part that two rectangles share.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.Right(), o.Right())-x), max(0, min(r.Bottom(), o.Bottom())-y)}
}

// Gap is the space that the Cut methods and Split leave between pieces.
const Gap = 6

// CutTop takes a strip, and a gap, off the top.
func (r *Rect) CutTop(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y = r.Y + h + Gap
	r.H = r.H - h - Gap
	return strip
}

// CutBottom takes a strip, and a gap, off the bottom.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h + Gap
	return Rect{r.X, r.Bottom() + Gap, r.W, h}
}

// CutLeft takes a strip, and a gap, off the left.
func (r *Rect) CutLeft(w float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X = r.X + w + Gap
	r.W = r.W - w - Gap
	return strip
}

// CutRight takes a strip, and a gap, off the right.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w + Gap
	return Rect{r.Right() + Gap, r.Y, w, r.H}
}

// Split returns n equal columns.
func (r Rect) Split(n int) []Rect {
	columns := make([]Rect, n)
	w := (r.W - Gap*float64(n-1)) / float64(n)
	for i := range columns {
		columns[i] = r.CutLeft(w)
	}
	return columns
}

// Clamp keeps x from low to high.
func Clamp[T int | float64](x, low, high T) T { return max(low, min(high, x)) }
