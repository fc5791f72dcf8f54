package picture

import (
	"image"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// art is a sprite in one tint, and a size in pixels.
type art struct {
	sprite assets.Sprite
	tint   ui.Color
	size   int
}

func (a art) draw() *image.RGBA {
	const full = 255
	opacity := uint(opacityOf(a.tint))
	// The picture's channels are multiplied by its opacity already, so all four are scaled.
	scales := [4]uint{uint(uint8(a.tint >> 16)), uint(uint8(a.tint >> 8)), uint(uint8(a.tint)), full}
	picture := assets.Draw(a.sprite, a.size)
	for i, value := range picture.Pix {
		picture.Pix[i] = uint8(uint(value) * scales[i%4] * opacity / (full * full))
	}
	return picture
}
