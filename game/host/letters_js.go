package host

import (
	"image"
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
)

// browserFonts is what web/site/files/letters.js provides.
type browserFonts struct{ js.Value }

// SpareFont returns the browser's own fonts, or nil if it will not draw with them.
func SpareFont() ui.SpareFont {
	letters := js.Global().Get("qmazeLetters")
	if letters.IsNull() {
		return nil
	}
	return browserFonts{letters}
}

func (f browserFonts) Width(run string, bold bool) (float64, bool) {
	width := f.Call("width", run, bold)
	if width.IsNull() {
		return 0, false
	}
	return width.Float(), true
}

func (f browserFonts) Draw(run string, bold bool, pixels int) image.Image {
	drawn := f.Call("draw", run, bold, pixels)
	size := image.Rect(0, 0, drawn.Get("width").Int(), drawn.Get("height").Int())
	picture := image.NewNRGBA(size.Add(image.Pt(drawn.Get("x").Int(), drawn.Get("y").Int())))
	js.CopyBytesToGo(picture.Pix, drawn.Get("data"))
	return picture
}
