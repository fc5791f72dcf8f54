package picture

import (
	"bytes"
	"image"
	"image/png"
)

// LargestStill is the most bytes that a still should take. In base64 that is 12,000 letters,
// which an editor takes in one paste.
const LargestStill = 9000

// Still returns the boards alone as a small PNG, to go inside a live figure's address. It is as
// sharp as LargestStill allows.
func (p Picture) Still() ([]byte, error) {
	const longestSide, shrinkage = 620, 0.85
	p.Title = ""
	p.Caption = ""
	page := p.layOut()
	for side := float64(longestSide); ; side *= shrinkage {
		file, err := page.still(side)
		if err != nil || len(file) <= LargestStill {
			return file, err
		}
	}
}

// still returns the page below its title, with its longer side some pixels long.
func (pg *page) still(side float64) ([]byte, error) {
	top := pg.areas[0].Y - margin/2
	if len(pg.boards) > 1 {
		top -= 1.6 * pg.text // their captions
	}
	scale := side / max(pg.size.X, pg.size.Y-top)
	pixels := image.NewRGBA(image.Rect(0, 0, int(pg.size.X*scale), int(pg.size.Y*scale)))
	pg.draw(newPen(newRaster(pg.size, scale, func(s stamp) { s.paint(pixels, pixels.Rect) })))

	const colors = 32 // flat art needs few, and each more costs bytes
	counts := histogram{}
	counts.add(pixels)
	few := counts.palette(colors)
	kept := pixels.Rect
	kept.Min.Y = int(top * scale)
	indexed := image.NewPaletted(kept, few.colors)
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		for x := range kept.Max.X {
			indexed.SetColorIndex(x, y, few.indexOf(pixels.Pix[pixels.PixOffset(x, y):]))
		}
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, indexed)
	return file.Bytes(), err
}
