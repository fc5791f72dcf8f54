package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

type pngSheet struct {
	pixels  *image.RGBA
	shapes  vector.Rasterizer
	faces   map[faceKey]font.Face
	sprites map[art]*image.RGBA
	rings   map[ringKey]*image.RGBA
}

type faceKey struct {
	size float64
	bold bool
}

// ringKey is a circle's radius and the width of its edge, in pixels. A disc's edge is 0.
type ringKey struct{ radius, edge int }

func newPNG(size ui.Point) *pngSheet {
	return &pngSheet{
		pixels:  image.NewRGBA(pixelsOf(ui.Rect{W: size.X, H: size.Y})),
		faces:   map[faceKey]font.Face{},
		sprites: map[art]*image.RGBA{},
		rings:   map[ringKey]*image.RGBA{},
	}
}

func toPixels(units float64) int { return int(math.Round(units * zoom)) }

func pixelsOf(r ui.Rect) image.Rectangle {
	return image.Rect(toPixels(r.X), toPixels(r.Y), toPixels(r.Right()), toPixels(r.Bottom()))
}

func paintOf(c ui.Color) image.Image {
	return image.NewUniform(color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: opacityOf(c)})
}

// box is strips of whole pixels and the quarters of a circle, which is many times as quick as a polygon.
func (s *pngSheet) box(r ui.Rect, radius, edge float64, color ui.Color) {
	paint := paintOf(color)
	fill := func(left, top, right, bottom int) {
		draw.Draw(s.pixels, image.Rect(left, top, right, bottom), paint, image.Point{}, draw.Over)
	}
	outer := pixelsOf(r)
	width := 0
	if edge > 0 {
		width = max(1, toPixels(edge))
	}
	corner := min(max(toPixels(radius), width), outer.Dx()/2, outer.Dy()/2)
	inner := image.Rectangle{Min: outer.Min.Add(image.Pt(corner, corner)), Max: outer.Max.Sub(image.Pt(corner, corner))}
	if width == 0 {
		fill(inner.Min.X, outer.Min.Y, inner.Max.X, inner.Min.Y)
		fill(outer.Min.X, inner.Min.Y, outer.Max.X, inner.Max.Y)
		fill(inner.Min.X, inner.Max.Y, inner.Max.X, outer.Max.Y)
	} else {
		fill(inner.Min.X, outer.Min.Y, inner.Max.X, outer.Min.Y+width)
		fill(inner.Min.X, outer.Max.Y-width, inner.Max.X, outer.Max.Y)
		fill(outer.Min.X, inner.Min.Y, outer.Min.X+width, inner.Max.Y)
		fill(outer.Max.X-width, inner.Min.Y, outer.Max.X, inner.Max.Y)
	}
	if corner > 0 {
		s.drawCorners(outer, ringKey{radius: corner, edge: width}, paint)
	}
}

func (s *pngSheet) drawCorners(outer image.Rectangle, key ringKey, paint image.Image) {
	ring, ok := s.rings[key]
	if !ok {
		ring = assets.Draw(assets.Disc, 2*key.radius)
		if key.edge > 0 && key.edge < key.radius {
			ring = assets.Ring(2*key.radius, key.edge)
		}
		s.rings[key] = ring
	}
	quarter := image.Rect(0, 0, key.radius, key.radius).Add(outer.Min)
	for _, side := range []image.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		shift := image.Pt(side.X*(outer.Dx()-key.radius), side.Y*(outer.Dy()-key.radius))
		draw.DrawMask(s.pixels, quarter.Add(shift), paint, image.Point{}, ring, side.Mul(key.radius), draw.Over)
	}
}

func (s *pngSheet) polygon(color ui.Color, points ...ui.Point) {
	var bounds image.Rectangle
	for _, p := range points {
		x, y := int(p.X*zoom), int(p.Y*zoom)
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	bounds = bounds.Intersect(s.pixels.Rect)
	s.shapes.Reset(bounds.Dx(), bounds.Dy())
	to := s.shapes.MoveTo
	for _, p := range points {
		to(float32(p.X*zoom)-float32(bounds.Min.X), float32(p.Y*zoom)-float32(bounds.Min.Y))
		to = s.shapes.LineTo
	}
	s.shapes.ClosePath()
	s.shapes.Draw(s.pixels, bounds, paintOf(color), image.Point{})
}

func (s *pngSheet) write(at ui.Point, text string, _ float64, style ui.Style) {
	key := faceKey{size: style.Size * zoom, bold: style.Bold}
	if s.faces[key] == nil {
		// NewFace has no way to fail.
		s.faces[key], _ = opentype.NewFace(assets.Font(key.bold), &opentype.FaceOptions{Size: key.size, DPI: 72})
	}
	drawer := font.Drawer{Dst: s.pixels, Src: paintOf(style.Color), Face: s.faces[key]}
	left := 64*at.X*zoom - float64(drawer.MeasureString(text))*float64(style.Align)
	drawer.Dot = fixed.Point26_6{X: fixed.Int26_6(left), Y: fixed.I(toPixels(at.Y))}
	drawer.DrawString(text)
}

func (s *pngSheet) sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color) {
	a := art{sprite: sprite, tint: tint, size: toPixels(r.W)}
	if s.sprites[a] == nil {
		s.sprites[a] = a.draw()
	}
	picture := s.sprites[a]
	draw.Draw(s.pixels, picture.Rect.Add(pixelsOf(r).Min), picture, image.Point{}, draw.Over)
}

func (s *pngSheet) encode() ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, s.pixels)
	return out.Bytes(), err
}
