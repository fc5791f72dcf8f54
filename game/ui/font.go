package ui

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/qmaze/qmaze/assets"
)

// subpixels is how many offsets within a pixel each glyph is drawn at. Small
// text snapped to whole pixels is unevenly spaced.
const subpixels = 3

// lacking is the width of what a font cannot draw.
const lacking = -1

// typeface is a font, and widths at size 1.
type typeface struct {
	font   *opentype.Font
	bold   bool
	widths map[rune]float64
	// spareWidths are those of the runs that the spare font has been asked about.
	spareWidths map[string]float64
}

func (c *Canvas) typeface(bold bool) *typeface {
	slot := &c.fonts[0]
	if bold {
		slot = &c.fonts[1]
	}
	if *slot == nil {
		*slot = &typeface{font: assets.Font(bold), bold: bold, widths: map[rune]float64{}, spareWidths: map[string]float64{}}
	}
	return *slot
}

func (t *typeface) width(r rune) float64 {
	width, ok := t.widths[r]
	if !ok {
		width = lacking
		index, _ := t.font.GlyphIndex(nil, r)
		if index != 0 { // 0 is the box
			advance, _ := t.font.GlyphAdvance(nil, index, fixed.I(100), font.HintingNone)
			width = float64(advance) / float64(fixed.I(100))
		}
		t.widths[r] = width
	}
	return width
}

type faceKey struct {
	typeface *typeface
	pixels   int
}

// face is a typeface at one size, with the glyphs drawn so far.
type face struct {
	font.Face
	glyphs map[int32]glyph
	runs   map[string][]glyph
}

type glyph struct{ to, from image.Rectangle }

func (a *atlas) face(key faceKey) *face {
	if a.faces[key] == nil {
		sized, err := opentype.NewFace(key.typeface.font, &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72})
		if err != nil {
			panic(err) // NewFace has no way to fail
		}
		a.faces[key] = &face{sized, map[int32]glyph{}, map[string][]glyph{}}
	}
	return a.faces[key]
}

func (a *atlas) glyph(f *face, r rune, offset int) glyph {
	key := r*subpixels + int32(offset)
	g, ok := f.glyphs[key]
	if !ok {
		bounds, mask, origin, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * offset / subpixels)}, r)
		if !bounds.Empty() {
			picture := image.NewRGBA(bounds.Sub(bounds.Min))
			draw.DrawMask(picture, picture.Rect, image.White, image.Point{}, mask, origin, draw.Src)
			g = glyph{bounds, a.add(picture)}
		}
		f.glyphs[key] = g
	}
	return g
}
