package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/assets"
)

// Canvas records a frame as triangles over the atlas.
type Canvas struct {
	// Scale is the pixels in a layout unit.
	Scale float64
	// Light is whether the palette is the light theme's.
	Light bool
	// Texts are the strings of this frame, for tests and tools to read.
	Texts []Text
	// OutOfView are those that lay above or below their clip, and so were not drawn.
	OutOfView []Text
	// Spare, if set before the first pass, draws what the game's font cannot.
	Spare SpareFont

	atlas    *atlas
	fonts    [2]*typeface
	vertices []ebiten.Vertex
	batches  []batch
	clip     Rect
	// scrolling is whether what is being laid out is inside a Scroll.
	scrolling bool
	backdrop  backdrop
	// rim is the scratch space of Polygon, which is kept only to save allocating it.
	rim []rimCorner
}

// batch is a run of quads that one call can draw.
type batch struct {
	first  int
	clip   image.Rectangle
	smooth bool
}

func (c *Canvas) begin(screen Rect, scale float64) {
	if c.atlas == nil || c.atlas.full {
		c.atlas = newAtlas()
	}
	c.Scale, c.Texts, c.vertices, c.batches = scale, c.Texts[:0], c.vertices[:0], c.batches[:0]
	c.OutOfView = c.OutOfView[:0]
	c.backdrop = backdrop{page: Night, vertices: c.backdrop.vertices[:0]}
	c.setBatch(screen, false)
}

// Spoiled reports whether the atlas ran out of room, so that the frame must be
// laid out again on a new one.
func (c *Canvas) Spoiled() bool { return c.atlas.full }

// setBatch goes on with the batch before if it can, so that a crowd is one call.
func (c *Canvas) setBatch(clip Rect, smooth bool) {
	c.clip = clip
	if last := len(c.batches) - 1; last >= 0 && c.batches[last].first == len(c.vertices) {
		c.batches = c.batches[:last]
	}
	next := batch{len(c.vertices), c.pixels(clip), smooth}
	if last := len(c.batches) - 1; last < 0 || c.batches[last].clip != next.clip || c.batches[last].smooth != smooth {
		c.batches = append(c.batches, next)
	}
}

// Clip draws only the part of something that is inside a rectangle.
func (c *Canvas) Clip(r Rect, draw func()) {
	outer := c.clip
	c.setBatch(r.Intersect(outer), false)
	draw()
	c.setBatch(outer, false)
}

func (c *Canvas) round(units float64) int { return int(math.Floor(units*c.Scale + 0.5)) }

func (c *Canvas) pixels(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.round(r.X), c.round(r.Y)), image.Pt(c.round(r.Right()), c.round(r.Bottom()))}
}

// Snap returns a length rounded down to whole pixels.
func (c *Canvas) Snap(units float64) float64 { return math.Floor(units*c.Scale) / c.Scale }

// spot is a place in pixels.
type spot struct{ x, y float32 }

func corners(r image.Rectangle) [4]spot {
	x0, y0, x1, y1 := float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)
	return [4]spot{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}
}

// quad is the only primitive. A triangle repeats its last corner.
func (c *Canvas) quad(to, from [4]spot, color Color) {
	color = c.Themed(color)
	alpha := float32(255-color>>24) / 255
	r, g, b := float32(uint8(color>>16))*alpha/255, float32(uint8(color>>8))*alpha/255, float32(uint8(color))*alpha/255
	n := len(c.vertices)
	c.vertices = append(c.vertices, make([]ebiten.Vertex, 4)...)
	for i := range 4 {
		v := &c.vertices[n+i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = to[i].x, to[i].y, from[i].x, from[i].y
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = r, g, b, alpha
	}
}

func (c *Canvas) blit(to, from image.Rectangle, color Color) {
	c.quad(corners(to), corners(from), color)
}

// Fill paints a rectangle.
func (c *Canvas) Fill(r Rect, color Color) { c.blit(c.pixels(r), c.atlas.solid, color) }

// Round paints a rectangle with rounded corners.
func (c *Canvas) Round(r Rect, radius float64, color Color) {
	p := c.pixels(r)
	n := c.corners(p, radius, 0, color)
	c.blit(image.Rect(p.Min.X+n, p.Min.Y, p.Max.X-n, p.Min.Y+n), c.atlas.solid, color)
	c.blit(image.Rect(p.Min.X, p.Min.Y+n, p.Max.X, p.Max.Y-n), c.atlas.solid, color)
	c.blit(image.Rect(p.Min.X+n, p.Max.Y-n, p.Max.X-n, p.Max.Y), c.atlas.solid, color)
}

// Border paints the edge of a rectangle with rounded corners.
func (c *Canvas) Border(r Rect, radius, width float64, color Color) {
	p, w := c.pixels(r), max(1, c.round(width))
	n := c.corners(p, max(radius, width), w, color)
	c.blit(image.Rect(p.Min.X+n, p.Min.Y, p.Max.X-n, p.Min.Y+w), c.atlas.solid, color)
	c.blit(image.Rect(p.Min.X+n, p.Max.Y-w, p.Max.X-n, p.Max.Y), c.atlas.solid, color)
	c.blit(image.Rect(p.Min.X, p.Min.Y+n, p.Min.X+w, p.Max.Y-n), c.atlas.solid, color)
	c.blit(image.Rect(p.Max.X-w, p.Min.Y+n, p.Max.X, p.Max.Y-n), c.atlas.solid, color)
}

// corners paints the quarters of a disc or ring, and returns their size.
func (c *Canvas) corners(p image.Rectangle, radius float64, ring int, color Color) int {
	n := max(1, min(c.round(radius), p.Dx()/2, p.Dy()/2, maxSprite/2))
	disc := c.atlas.sprite(spriteKey{assets.Disc, 2 * n, min(ring, n)})
	for _, side := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		quarter := image.Rect(0, 0, n, n)
		c.blit(quarter.Add(p.Min).Add(image.Pt(side.X*(p.Dx()-n), side.Y*(p.Dy()-n))), quarter.Add(disc.Min).Add(side.Mul(n)), color)
	}
	return n
}

// roundLater keeps a place in the drawing order for a Round whose size is only
// known once what goes on top of it has been laid out.
func (c *Canvas) roundLater(radius float64, color Color) func(Rect) {
	slot := len(c.vertices)
	c.Round(Rect{}, radius, color)
	return func(r Rect) {
		end := len(c.vertices)
		c.Round(r, radius, color)
		copy(c.vertices[slot:], c.vertices[end:])
		c.vertices = c.vertices[:end]
	}
}

// Line paints a straight line with soft edges.
func (c *Canvas) Line(a, b Point, width float64, color Color) {
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	if length == 0 {
		return
	}
	aside := func(p Point, pixels float64) spot {
		return spot{float32(p.X*c.Scale + (b.Y-a.Y)/length*pixels), float32(p.Y*c.Scale - (b.X-a.X)/length*pixels)}
	}
	core, solid := max(0, width*c.Scale-1)/2, corners(c.atlas.solid)
	c.quad([4]spot{aside(a, core), aside(b, core), aside(b, -core), aside(a, -core)}, solid, color)
	for _, side := range []float64{1, -1} {
		c.quad([4]spot{aside(a, side*core), aside(b, side*core), aside(b, side*(core+1)), aside(a, side*(core+1))}, solid, color)
		for i := len(c.vertices) - 2; i < len(c.vertices); i++ {
			v := &c.vertices[i]
			v.ColorR, v.ColorG, v.ColorB, v.ColorA = 0, 0, 0, 0
		}
	}
}

// Quad is one shape as it was drawn.
type Quad struct {
	// At is its first corner, in layout units.
	At    Point
	Color [4]float32
}

// Drawn returns the shapes of this frame, for tests and tools to read.
func (c *Canvas) Drawn() (quads []Quad) {
	for i := 0; i < len(c.vertices); i += 4 {
		v := c.vertices[i]
		quads = append(quads, Quad{Point{float64(v.DstX) / c.Scale, float64(v.DstY) / c.Scale}, [4]float32{v.ColorR, v.ColorG, v.ColorB, v.ColorA}})
	}
	return quads
}
