package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/internal/say"
)

// screen is the helpers that web/site/files/screen.js provides.
func screen() js.Value { return js.Global().Get("qmazeScreen") }

// pixelRatio is read afresh, as it follows the browser's zoom and the engine's does not.
func pixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

// Pixels returns the page's size in the screen's pixels, and how many of those make one of its units.
func Pixels(_, _ float64) (width, height, scale float64) {
	size := screen().Call("fit")
	return size.Index(0).Float(), size.Index(1).Float(), pixelRatio()
}

// ToggleFullscreen enters or leaves full screen, or sends a Notice that it cannot.
func (p *platform) ToggleFullscreen() {
	screen().Call("toggleFullscreen").Call("then", once(func(allowed js.Value) {
		if !allowed.Bool() {
			p.notice(say.Text("The browser does not allow full screen here."))
		}
	}))
}
