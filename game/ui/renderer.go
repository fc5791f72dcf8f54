package ui

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Renderer puts a canvas on the screen. It is all that needs a display.
type Renderer struct {
	texture  *ebiten.Image
	atlas    *atlas
	uploaded int
	indices  []uint32

	// What the screen shows now.
	screen   *ebiten.Image
	vertices []ebiten.Vertex
	backdrop backdrop
}

// Draw paints a canvas, unless the screen shows just that already. The screen
// must not be cleared between frames.
func (r *Renderer) Draw(screen *ebiten.Image, c *Canvas) {
	unchanged := screen == r.screen && c.atlas == r.atlas && slices.Equal(c.vertices, r.vertices)
	sameBackdrop := c.Page() == r.backdrop.page && slices.Equal(c.backdrop.vertices, r.backdrop.vertices)
	if c.atlas == nil || unchanged && sameBackdrop {
		return
	}
	r.screen = screen
	r.vertices = append(r.vertices[:0], c.vertices...)
	r.backdrop = backdrop{page: c.Page(), vertices: append(r.backdrop.vertices[:0], c.backdrop.vertices...)}
	r.upload(c.atlas)
	for n := uint32(len(r.indices) / 6 * 4); int(n) < max(len(c.vertices), len(c.backdrop.vertices)); n += 4 {
		r.indices = append(r.indices, n, n+1, n+2, n, n+2, n+3)
	}

	page := c.Page()
	screen.Fill(color.RGBA{uint8(page >> 16), uint8(page >> 8), uint8(page), 255})
	r.drawBatch(batch{clip: screen.Bounds()}, c.backdrop.vertices)
	for i, b := range c.batches {
		quads := c.vertices[b.first:]
		if i+1 < len(c.batches) {
			quads = c.vertices[b.first:c.batches[i+1].first]
		}
		r.drawBatch(b, quads)
	}
}

func (r *Renderer) drawBatch(b batch, quads []ebiten.Vertex) {
	if len(quads) == 0 || !b.clip.Overlaps(r.screen.Bounds()) {
		return
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if b.smooth {
		options.Filter = ebiten.FilterLinear
	}
	r.screen.SubImage(b.clip).(*ebiten.Image).DrawTriangles32(quads, r.indices[:len(quads)/4*6], r.texture, &options)
}

func (r *Renderer) upload(a *atlas) {
	if r.texture == nil {
		r.texture = ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSize, atlasSize), &ebiten.NewImageOptions{Unmanaged: true})
	}
	if a != r.atlas {
		r.texture.Clear()
		r.atlas = a
		r.uploaded = 0
	}
	for _, p := range a.pieces[r.uploaded:] {
		r.texture.SubImage(p.at).(*ebiten.Image).WritePixels(p.pixels)
	}
	r.uploaded = len(a.pieces)
}
