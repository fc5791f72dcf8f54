package picture

import (
	"image"
	"slices"
)

// tileSide is the side of the squares in which a frame is compared with the one before, in pixels.
const tileSide = 32

// projector paints the frames of a film in turn. It paints only the tiles whose stamps differ
// from the frame before's.
type projector struct {
	pixels *image.RGBA
	// columns is how many tiles there are in a row.
	columns int
	// shown and next are each tile's stamps, in the frame before and in this one.
	shown, next [][]stamp
	// entries are the palette's, for each pixel of the frame before.
	entries []uint8
	// changes has the entry of each pixel that this frame changes.
	changes *image.Paletted
}

func newProjector(bounds image.Rectangle) *projector {
	columns := (bounds.Dx() + tileSide - 1) / tileSide
	rows := (bounds.Dy() + tileSide - 1) / tileSide
	return &projector{
		pixels:  image.NewRGBA(bounds),
		columns: columns,
		shown:   make([][]stamp, rows*columns),
		next:    make([][]stamp, rows*columns),
		entries: make([]uint8, bounds.Dx()*bounds.Dy()),
		changes: image.NewPaletted(bounds, nil),
	}
}

// paint paints a frame, whose first stamp covers all of it. It returns the tiles that it painted.
func (p *projector) paint(stamps []stamp) (painted []image.Rectangle) {
	for _, s := range stamps {
		for row := s.area.Min.Y / tileSide; row*tileSide < s.area.Max.Y; row++ {
			for column := s.area.Min.X / tileSide; column*tileSide < s.area.Max.X; column++ {
				tile := row*p.columns + column
				p.next[tile] = append(p.next[tile], s)
			}
		}
	}
	for tile, next := range p.next {
		if !slices.Equal(next, p.shown[tile]) {
			corner := image.Pt(tile%p.columns, tile/p.columns).Mul(tileSide)
			area := image.Rect(0, 0, tileSide, tileSide).Add(corner).Intersect(p.pixels.Rect)
			for _, s := range next {
				s.paint(p.pixels, area)
			}
			painted = append(painted, area)
		}
		p.next[tile] = p.shown[tile][:0]
		p.shown[tile] = next
	}
	return painted
}

// difference paints a frame, and returns the least rectangle that turns the frame before into it.
// The next call draws over that image.
func (p *projector) difference(stamps []stamp, colors *palette) *image.Paletted {
	clear(p.changes.Pix)
	p.changes.Palette = colors.colors
	changed := image.Rect(0, 0, 0, 0)
	for _, area := range p.paint(stamps) {
		if p.noteChanges(area, colors) {
			changed = changed.Union(area)
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1) // a GIF's frame cannot be empty
	}
	return p.changes.SubImage(changed).(*image.Paletted)
}

// noteChanges finds the entry for each pixel of an area, and reports whether any has changed.
func (p *projector) noteChanges(area image.Rectangle, colors *palette) (changed bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		first := p.changes.PixOffset(area.Min.X, y)
		for i := first; i < first+area.Dx(); i++ {
			entry := colors.indexOf(p.pixels.Pix[i*pixelBytes:])
			if entry != p.entries[i] {
				p.entries[i] = entry
				p.changes.Pix[i] = entry
				changed = true
			}
		}
	}
	return changed
}
