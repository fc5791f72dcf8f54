//go:build !js

package host

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game/ui"
)

// Pixels returns a window's size in the screen's pixels, and how many of those make one of its units.
func Pixels(unitsWide, unitsHigh float64) (width, height, scale float64) {
	scale = ebiten.Monitor().DeviceScaleFactor()
	return math.Ceil(unitsWide * scale), math.Ceil(unitsHigh * scale), scale
}

// ToggleFullscreen enters or leaves full screen.
func (*platform) ToggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// SpareFont returns nil: the window has only the game's own font.
func SpareFont() ui.SpareFont { return nil }
