package picture

import (
	"encoding/binary"
	"image"

	"github.com/qmaze/qmaze/game/ui"
)

// stamp is a rectangle of pixels to paint, which is all that a PNG or a film is made of. Stamps
// can be compared, so a film paints only the parts of a frame whose stamps have changed.
type stamp struct {
	area image.Rectangle
	// image is painted with its origin at a pixel, and tinted by the colour. If it is nil, the
	// colour fills the area.
	image  *image.RGBA
	origin image.Point
	color  ui.Color
}

// A pixel is four bytes of an image.RGBA, read as one number: red is the lowest, and alpha the highest.
const (
	pixelBytes = 4
	solid      = 255
)

// paint paints the part of the stamp that is within a rectangle.
func (s stamp) paint(to *image.RGBA, within image.Rectangle) {
	area := s.area.Intersect(within)
	length := area.Dx() * pixelBytes
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := to.Pix[to.PixOffset(area.Min.X, y):][:length]
		if s.image == nil {
			fillRow(row, s.color)
			continue
		}
		from := s.image.PixOffset(area.Min.X-s.origin.X, y-s.origin.Y)
		blendRow(row, s.image.Pix[from:][:length], s.color)
	}
}

func fillRow(row []byte, color ui.Color) {
	const white = 0xffffffff
	pixel := faded(tinted(white, color), uint32(opacityOf(color)))
	for ; len(row) >= pixelBytes; row = row[pixelBytes:] {
		blend(row, pixel)
	}
}

func blendRow(row, source []byte, tint ui.Color) {
	opacity := uint32(opacityOf(tint))
	for i := 0; i < len(row); i += pixelBytes {
		pixel := binary.LittleEndian.Uint32(source[i:])
		if pixel == 0 {
			continue
		}
		if tint&ui.White != ui.White {
			pixel = tinted(pixel, tint)
		}
		if opacity != solid {
			pixel = faded(pixel, opacity)
		}
		blend(row[i:], pixel)
	}
}

// blend paints a pixel over the first of a row. Its colours are multiplied by its alpha already.
func blend(row []byte, pixel uint32) {
	if alpha := pixel >> 24; alpha != solid {
		pixel += faded(binary.LittleEndian.Uint32(row), solid-alpha)
	}
	binary.LittleEndian.PutUint32(row, pixel)
}

// faded scales all of a pixel by an opacity from 0 to 255. One product does two channels at once.
func faded(pixel, opacity uint32) uint32 {
	const evenBytes = 0x00ff00ff
	redAndBlue := ((pixel & evenBytes) * (opacity + 1)) >> 8
	greenAndAlpha := ((pixel >> 8) & evenBytes) * (opacity + 1)
	return redAndBlue&evenBytes | greenAndAlpha&^evenBytes
}

// tinted multiplies a pixel's red, green and blue by a colour's.
func tinted(pixel uint32, tint ui.Color) uint32 {
	times := func(a, b uint8) uint32 { return (uint32(a) * (uint32(b) + 1)) >> 8 }
	red := times(uint8(pixel), uint8(tint>>16))
	green := times(uint8(pixel>>8), uint8(tint>>8))
	blue := times(uint8(pixel>>16), uint8(tint))
	return pixel&0xff000000 | blue<<16 | green<<8 | red
}
