package assets

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// paint is 0xRRGGBB, with how see-through it is in a further top byte.
type paint uint32

const (
	white paint = 0xffffff
	black paint = 0
)

func (c paint) faded(opacity float64) paint { return c&white | paint(255*(1-opacity))<<24 }

func (c paint) towards(other paint, share float64) color.NRGBA {
	mix := func(shift int) uint8 {
		return uint8(float64(uint8(c>>shift))*(1-share) + float64(uint8(other>>shift))*share + 0.5)
	}
	return color.NRGBA{mix(16), mix(8), mix(0), 255 - mix(24)}
}

type painter struct {
	image *image.RGBA
	scale float64
	// origin is the point of the drawing that is at the top left of the image.
	origin point
	raster vector.Rasterizer
}

func newPainter(size int) *painter {
	return &painter{image: image.NewRGBA(image.Rect(0, 0, size, size)), scale: float64(size) / 100}
}

// closeUp makes the image show only a square of the drawing, which is otherwise 100 a side.
func (p *painter) closeUp(centre point, side float64) {
	p.scale = float64(p.image.Rect.Dx()) / side
	p.origin = point{centre.x - side/2, centre.y - side/2}
}

// pixelOf returns where a point of the drawing is in the image.
func (p *painter) pixelOf(at point) point {
	return point{(at.x - p.origin.x) * p.scale, (at.y - p.origin.y) * p.scale}
}

func (p *painter) fill(c paint, shapes ...shape) { p.shade(c, c, shapes...) }

// shade fills shapes with a blend from one paint at their top to another at
// their bottom.
func (p *painter) shade(top, bottom paint, shapes ...shape) {
	outlines := slices.Concat(shapes...)
	var bounds image.Rectangle
	for _, at := range slices.Concat(outlines...) {
		at = p.pixelOf(at)
		x, y := int(math.Floor(at.x)), int(math.Floor(at.y))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}

	p.raster.Reset(bounds.Dx(), bounds.Dy())
	for _, o := range outlines {
		to := p.raster.MoveTo
		for _, at := range o {
			at = p.pixelOf(at)
			to(float32(at.x)-float32(bounds.Min.X), float32(at.y)-float32(bounds.Min.Y))
			to = p.raster.LineTo
		}
		p.raster.ClosePath()
	}
	mask := image.NewAlpha(p.raster.Bounds())
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})

	for y := range bounds.Dy() {
		row := image.Rect(0, y, bounds.Dx(), y+1)
		ink := image.NewUniform(top.towards(bottom, float64(y)/float64(bounds.Dy())))
		draw.DrawMask(p.image, row.Add(bounds.Min), ink, image.Point{}, mask, row.Min, draw.Over)
	}
}

// softLight fills the square with a white that fades from the middle outwards.
func (p *painter) softLight() {
	size := p.image.Rect.Dx()
	radius := float64(size) / 2
	for y := range size {
		for x := range size {
			reach := math.Hypot(float64(x)+0.5-radius, float64(y)+0.5-radius) / radius
			fade := max(0, 1-reach*reach)
			level := uint8(255 * fade * fade)
			p.image.SetRGBA(x, y, color.RGBA{level, level, level, level})
		}
	}
}
