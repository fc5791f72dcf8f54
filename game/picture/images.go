package picture

import (
	"encoding/binary"
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// subpixels is how many places within a pixel a letter or a polygon's corner may have.
const subpixels = 4

// images makes the images that stamps paint, each only once. All but sprites are white, to be tinted.
// Sizes are in pixels.
type images struct {
	sprite  func(figure) *image.RGBA
	posed   func(posedFigure) *image.RGBA
	ring    func(ring) *image.RGBA
	polygon func(outline) *image.RGBA
	glyph   func(glyph) drawnGlyph
}

func newImages() *images {
	sprite := remembered(figure.draw)
	face := remembered(typeface.open)
	return &images{
		sprite:  sprite,
		posed:   remembered(func(f posedFigure) *image.RGBA { return inPose(sprite(f.figure), f.pose) }),
		ring:    remembered(ring.draw),
		polygon: remembered(outline.draw),
		glyph:   remembered(func(g glyph) drawnGlyph { return g.draw(face(g.typeface)) }),
	}
}

// remembered returns a function that calls another only once for each argument.
func remembered[K comparable, V any](work func(K) V) func(K) V {
	results := map[K]V{}
	return func(key K) V {
		result, ok := results[key]
		if !ok {
			result = work(key)
			results[key] = result
		}
		return result
	}
}

// figure is a sprite at a size.
type figure struct {
	sprite assets.Sprite
	size   int
}

func (f figure) draw() *image.RGBA { return assets.Draw(f.sprite, f.size) }

type posedFigure struct {
	figure
	pose ui.Pose
}

// ring is a circle's radius and the width of its edge. A disc's edge is 0.
type ring struct{ radius, edge int }

func (r ring) draw() *image.RGBA {
	if r.edge > 0 && r.edge < r.radius {
		return assets.Ring(2*r.radius, r.edge)
	}
	return assets.Draw(assets.Disc, 2*r.radius)
}

// outline is a polygon's corners, in subpixels from its origin. It is a string so that it can be
// the key of a map: each number is four bytes.
type outline string

func outlineOf(corners []image.Point) outline {
	var packed []byte
	for _, corner := range corners {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(corner.X))
		packed = binary.LittleEndian.AppendUint32(packed, uint32(corner.Y))
	}
	return outline(packed)
}

func (o outline) corners() []image.Point {
	var corners []image.Point
	for packed := []byte(o); len(packed) > 0; packed = packed[8:] {
		x := int32(binary.LittleEndian.Uint32(packed))
		y := int32(binary.LittleEndian.Uint32(packed[4:]))
		corners = append(corners, image.Pt(int(x), int(y)))
	}
	return corners
}

func (o outline) draw() *image.RGBA {
	corners := o.corners()
	var bounds image.Rectangle
	for _, corner := range corners {
		pixel := corner.Div(subpixels)
		bounds = bounds.Union(image.Rect(pixel.X-1, pixel.Y-1, pixel.X+1, pixel.Y+1))
	}
	shape := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	to := shape.MoveTo
	for _, corner := range corners {
		corner = corner.Sub(bounds.Min.Mul(subpixels))
		to(float32(corner.X)/subpixels, float32(corner.Y)/subpixels)
		to = shape.LineTo
	}
	shape.ClosePath()
	picture := image.NewRGBA(bounds)
	shape.Draw(picture, bounds, image.White, image.Point{})
	return picture
}

type typeface struct {
	size int
	bold bool
}

func (t typeface) open() font.Face {
	// NewFace has no way to fail.
	face, _ := opentype.NewFace(assets.Font(t.bold), &opentype.FaceOptions{Size: float64(t.size), DPI: 72})
	return face
}

// glyph is a letter that begins some subpixels to the right of its origin, which is on the baseline.
type glyph struct {
	typeface
	letter rune
	shift  int
}

type drawnGlyph struct {
	image *image.RGBA
	// advance is how far on the next letter begins.
	advance float64
}

func (g glyph) draw(face font.Face) drawnGlyph {
	const onePixel = 64 // in the font's units
	dot := fixed.Point26_6{X: fixed.Int26_6(g.shift * onePixel / subpixels)}
	bounds, mask, maskOrigin, advance, _ := face.Glyph(dot, g.letter)
	picture := image.NewRGBA(bounds)
	draw.DrawMask(picture, bounds, image.White, image.Point{}, mask, maskOrigin, draw.Src)
	return drawnGlyph{image: picture, advance: float64(advance) / onePixel}
}
