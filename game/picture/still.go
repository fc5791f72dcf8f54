package picture

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
)

// LargestStill is the most bytes that a still takes. In base64 that is 12,000 letters, which an
// editor takes in one paste.
const LargestStill = 9000

// Still returns the boards as the screen shows them, in a small PNG that goes inside a live
// figure's address. It is as sharp as LargestStill allows.
func (p Picture) Still() ([]byte, error) {
	const shrinkage = 0.85
	for scale := 1.0; ; scale *= shrinkage {
		file, err := encodeSmall(p.drawStill(scale))
		if err != nil || len(file) <= LargestStill {
			return file, err
		}
	}
}

// drawStill draws the boards side by side on a dark card, with some pixels to a layout unit.
func (p Picture) drawStill(scale float64) *image.RGBA {
	const widest, tallest, edge, nameHeight = 620, 340, 8, 22
	count := float64(len(p.Boards))
	first := p.Boards[0].Moment.Description
	each := views.For(first).Size(first, ui.Point{X: widest/count - 2*edge, Y: tallest})
	card := ui.Rect{W: math.Ceil(count * (each.X + 2*edge)), H: math.Ceil(each.Y + 2*edge)}
	if count > 1 {
		card.H += nameHeight
	}

	pixels := image.NewRGBA(image.Rect(0, 0, int(card.W*scale), int(card.H*scale)))
	sheet := newRaster(ui.Point{X: card.W, Y: card.H}, scale, func(s stamp) { s.paint(pixels, pixels.Rect) })
	pen := &pen{screenStyle: &ui.Canvas{Scale: scale}, sheet: sheet}
	pen.Round(card, 12, ui.Night)
	for i, area := range card.Inset(edge, edge).Split(len(p.Boards)) {
		board := p.Boards[i]
		if count > 1 {
			view.WriteName(pen, area.CutTop(nameHeight-ui.Gap), board.Caption, view.Centred(14).Strong())
		}
		moment := *board.Moment
		moment.Still = true
		views.For(moment.Description).Draw(pen, area, &moment)
	}
	return pixels
}

// encodeSmall returns a PNG in a few colours. A pixel is either solid or clear.
func encodeSmall(pixels *image.RGBA) ([]byte, error) {
	const colors = 32 // flat art needs few, and each more costs bytes
	counts := histogram{}
	counts.add(pixels)
	few := counts.palette(colors)
	indexed := image.NewPaletted(pixels.Rect, few.colors) // all clear, as entry 0 is
	for i := range indexed.Pix {
		pixel := pixels.Pix[4*i:]
		if pixel[3] > solid/2 {
			indexed.Pix[i] = few.indexOf(pixel)
		}
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, indexed)
	return file.Bytes(), err
}
