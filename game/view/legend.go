package view

import (
	"math"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
)

// Key is one entry of a legend. With no Color, it is only words.
type Key struct {
	Color ui.Color
	Text  string
	// Ring is whether the mark is an outline, and not a patch of colour.
	Ring bool
}

// DrawLegend centres some keys at the top of an area, and takes their room off it. They go on a
// second row if they must and the area is tall. The last are left out if they still do not fit.
func DrawLegend(pen Pen, area *ui.Rect, keys ...Key) {
	const roomForTwoRows = 170
	style := ui.Note().Sized(ui.Clamp(math.Floor(area.W/32), 10, 14))
	rows := 1
	if area.H >= roomForTwoRows {
		rows = 2
	}
	for row := 0; row < rows && len(keys) > 0; row++ {
		count, width := keysThatFit(pen, keys, style, area.W)
		if count == 0 {
			return
		}
		strip := area.CutTop(style.Size)
		at := strip.Centre().Plus(-width/2, 0)
		for _, key := range keys[:count] {
			textAt := at
			if key.Color != 0 {
				key.drawSwatch(pen, at.Plus(6, 0))
				textAt.X += swatchWidth
			}
			pen.Write(textAt, key.Text, style)
			at.X += key.width(pen, style) + keyGap
		}
		keys = keys[count:]
	}
}

const (
	swatchWidth = 16
	keyGap      = 12
)

func (k Key) drawSwatch(pen Pen, at ui.Point) {
	if k.Ring {
		pen.Border(ui.Around(at, 12, 12), 1, 2, k.Color)
		return
	}
	pen.Round(ui.Around(at, 12, 8), 3, k.Color)
}

func (k Key) width(pen Pen, style ui.Style) float64 {
	if k.Color == 0 {
		return pen.Width(k.Text, style)
	}
	return swatchWidth + pen.Width(k.Text, style)
}

func keysThatFit(pen Pen, keys []Key, style ui.Style, room float64) (count int, width float64) {
	width = -keyGap
	for _, key := range keys {
		wider := width + keyGap + key.width(pen, style)
		if wider > room {
			break
		}
		width = wider
		count++
	}
	return count, width
}

// DrawKeyLine paints some keys close together from the start of a line, as large as it allows.
// It leaves them out if they cannot all be read, and reports whether it drew them.
func DrawKeyLine(pen Pen, line ui.Rect, style ui.Style, keys []Key) bool {
	const spacing = 5
	var all strings.Builder
	for _, key := range keys {
		all.WriteString(key.Text)
	}
	swatch := style.Size * 0.7
	room := line.W - float64(len(keys))*(swatch+spacing)
	style, fits := Fitted(pen, all.String(), style, room)
	if !fits {
		return false
	}
	spare := min(style.Size, (room-pen.Width(all.String(), style))/float64(len(keys)))
	at := line.At(0, 0.5)
	for _, key := range keys {
		pen.Round(ui.Around(at.Plus(swatch/2, 0), swatch, swatch), 2, key.Color)
		pen.Write(at.Plus(swatch+3, 0), key.Text, style.In(ui.Ink))
		at.X += swatch + spacing + pen.Width(key.Text, style) + spare
	}
	return true
}
