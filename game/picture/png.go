package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

type pngSheet struct {
	*image.RGBA
	shapes  vector.Rasterizer
	faces   map[ui.Style]font.Face
	sprites map[art]*image.RGBA
}

func newPNG(size ui.Point) *pngSheet {
	return &pngSheet{RGBA: image.NewRGBA(image.Rect(0, 0, int(size.X), int(size.Y))), faces: map[ui.Style]font.Face{}, sprites: map[art]*image.RGBA{}}
}

func uniform(c ui.Color) image.Image {
	return image.NewUniform(color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255})
}

// fill keeps to whole pixels, which is many times as quick as a polygon.
func (s *pngSheet) fill(r ui.Rect, color ui.Color) {
	round := func(x float64) int { return int(math.Round(x)) }
	draw.Draw(s.RGBA, image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom())), uniform(color), image.Point{}, draw.Src)
}

func (s *pngSheet) polygon(color ui.Color, points ...ui.Point) {
	var box image.Rectangle
	for _, p := range points {
		box = box.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
	}
	box = box.Intersect(s.Rect)
	s.shapes.Reset(box.Dx(), box.Dy())
	to := s.shapes.MoveTo
	for _, p := range points {
		to(float32(p.X)-float32(box.Min.X), float32(p.Y)-float32(box.Min.Y))
		to = s.shapes.LineTo
	}
	s.shapes.ClosePath()
	s.shapes.Draw(s.RGBA, box, uniform(color), image.Point{})
}

func (s *pngSheet) write(at ui.Point, text string, style ui.Style) {
	size, bold := style.Size, style.Bold
	if s.faces[style] == nil {
		s.faces[style], _ = opentype.NewFace(assets.Font(bold), &opentype.FaceOptions{Size: size, DPI: 72}) // it has no way to fail
	}
	pen := font.Drawer{Dst: s.RGBA, Src: uniform(style.Color), Face: s.faces[style]}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64*at.X) - pen.MeasureString(text)/2, Y: fixed.I(int(math.Round(baseline(at, size))))}
	pen.DrawString(text)
}

// baseline is where digits sit to be centred on a point.
func baseline(at ui.Point, size float64) float64 { return at.Y + 0.36*size }

func (s *pngSheet) sprite(r ui.Rect, sprite assets.Sprite, tint ui.Color) {
	a := art{sprite, tint, int(r.W)}
	if s.sprites[a] == nil {
		s.sprites[a] = a.draw()
	}
	draw.Draw(s.RGBA, s.sprites[a].Rect.Add(image.Pt(int(r.X), int(r.Y))), s.sprites[a], image.Point{}, draw.Over)
}

func (s *pngSheet) encode() ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, s.RGBA)
	return out.Bytes(), err
}

// art is a sprite in one tint and size.
type art struct {
	sprite assets.Sprite
	tint   ui.Color
	size   int
}

func (a art) draw() *image.RGBA {
	picture := assets.Draw(a.sprite, a.size)
	for i, value := range picture.Pix {
		if channel := i % 4; channel < 3 {
			picture.Pix[i] = uint8(uint(value) * uint(uint8(a.tint>>(16-8*channel))) / 255)
		}
	}
	return picture
}
