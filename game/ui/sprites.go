package ui

import (
	"image"
	"math"

	"github.com/qmaze/qmaze/assets"
)

// place returns where a square sprite goes, and where it is in the atlas.
func (c *Canvas) place(sprite assets.Sprite, r Rect) (to, from [4]spot) {
	size, corner := c.round(r.W), image.Pt(c.round(r.X), c.round(r.Y))
	return corners(image.Rect(0, 0, size, size).Add(corner)), corners(c.atlas.sprite(spriteKey{sprite: sprite, size: size}))
}

// Sprite paints a picture in a square. White leaves its colours as they are.
func (c *Canvas) Sprite(sprite assets.Sprite, r Rect, tint Color) { c.Turned(sprite, r, 0, tint) }

// Turned paints a sprite after some quarter turns clockwise.
func (c *Canvas) Turned(sprite assets.Sprite, r Rect, quarters int, tint Color) {
	to, from := c.place(sprite, r)
	if c.round(r.W) > maxSprite { // it is stretched, and would look blocky
		c.setBatch(c.clip, true)
		defer c.setBatch(c.clip, false)
	}
	c.quad([4]spot{to[quarters%4], to[(quarters+1)%4], to[(quarters+2)%4], to[(quarters+3)%4]}, from, tint)
}

// Facets paints a tile as four triangles, clockwise from the top.
func (c *Canvas) Facets(r Rect, colors [4]Color) {
	to, from := c.place(assets.Facets, r)
	triangle := func(q [4]spot, side int) [4]spot {
		middle := spot{(q[0].x + q[2].x) / 2, (q[0].y + q[2].y) / 2}
		return [4]spot{q[side], q[(side+1)%4], middle, middle}
	}
	for side, color := range colors {
		c.quad(triangle(to, side), triangle(from, side), color)
	}
}

// Pose is how a moving sprite is stretched and leant about its centre.
type Pose struct {
	Width, Height float64 // as shares of its size
	Lean          float64 // in radians, clockwise
}

// Posed paints a sprite in motion, between pixels.
func (c *Canvas) Posed(sprite assets.Sprite, r Rect, pose Pose, tint Color) {
	if pose == (Pose{1, 1, 0}) && c.round(r.W) <= maxSprite {
		c.Sprite(sprite, r, tint)
		return
	}
	to, from := c.place(sprite, r)
	sin, cos := math.Sincos(pose.Lean)
	centre := r.Centre()
	for i, side := range [4]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		x, y := side.X*r.W/2*pose.Width, side.Y*r.H/2*pose.Height
		to[i] = spot{float32((centre.X + x*cos - y*sin) * c.Scale), float32((centre.Y + x*sin + y*cos) * c.Scale)}
	}
	c.setBatch(c.clip, true)
	c.quad(to, from, tint)
	c.setBatch(c.clip, false)
}
