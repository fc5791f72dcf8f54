package board

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
)

// LightPart puts a dot at the edge that a move leaves its cell by, clear of the
// move's number. Its size shows a weight from 0 to 1.
func (b Board) LightPart(state, action int, weight float64, color ui.Color) {
	if b.Scene.LayerOf(state) != b.Layer {
		return
	}
	at, size := b.towards(state, action, 0.45), max(4, b.side*(0.05+0.08*weight))
	b.Sprite(assets.Disc, ui.Around(at, size+3, size+3), ui.Night)
	b.Sprite(assets.Disc, ui.Around(at, size, size), color)
}
