package cabinet

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// SenseColor is that of whatever a bot senses, unless a world has two to tell apart.
const SenseColor = ui.Gold

// gaugesOf returns the readings that have no place in the scene.
func (c *Cabinet) gaugesOf(readings Readings) Readings {
	var gauges Readings
	for _, reading := range readings {
		if !c.art.Places(reading.Index) {
			gauges = append(gauges, reading)
		}
	}
	return gauges
}

// drawGauges paints a plate of gauges: one under another if the area is high enough, or else side by side.
func drawGauges(pen view.Pen, area ui.Rect, gauges Readings) {
	const leastHeight, mostHeight = 22, 52
	if len(gauges) == 0 || area.H < leastHeight {
		return
	}
	rows := min(len(gauges), int(area.H/leastHeight))
	columns := (len(gauges) + rows - 1) / rows
	rows = (len(gauges) + columns - 1) / columns
	area.H = min(area.H, mostHeight*float64(rows))
	pen.Round(area, plateRadius, plateColor)
	width := area.W / float64(columns)
	height := area.H / float64(rows)
	for i, reading := range gauges {
		place := ui.Rect{X: area.X + width*float64(i%columns), Y: area.Y + height*float64(i/columns), W: width, H: height}
		drawGauge(pen, place.Inset(ui.Clamp(width*0.05, 4, 10), height*0.14), reading)
	}
}

// drawGauge paints a sense's name over a bar that is cut into its bins, with the present one lit.
func drawGauge(pen view.Pen, r ui.Rect, reading Reading) {
	const leastPitch = 3 // narrower bins leave no room for a gap between them
	style := ui.Heading().Sized(ui.Clamp(math.Floor(r.H*0.42), view.SmallestText, 14))
	view.WriteIfFits(pen, r.At(0, 0.22), say.Known(reading.Title), style, r.W)
	bar := ui.Rect{X: r.X, Y: r.Y + r.H*0.58, W: r.W, H: r.H * 0.42}
	pitch := bar.W / float64(reading.Values)
	cell := func(bin int) ui.Rect {
		return ui.Around(bar.At((float64(bin)+0.5)/float64(reading.Values), 0.5), max(2, pitch-ui.Clamp(pitch/8, 1, 3)), bar.H)
	}
	if pitch < leastPitch {
		pen.Fill(bar, ui.Outline)
	} else {
		for bin := range reading.Values {
			pen.Round(cell(bin), 2, ui.Outline)
		}
	}
	pen.Round(cell(reading.Bin), 2, SenseColor)
}

// DrawKey says along a line which colour is whose, for the senses that have one, by their indexes.
func DrawKey(pen view.Pen, line ui.Rect, readings Readings, colors []ui.Color) {
	var keys []view.Key
	for _, reading := range readings {
		if reading.Index < len(colors) && colors[reading.Index] != 0 {
			keys = append(keys, view.Key{Color: colors[reading.Index], Text: say.Known(reading.Title)})
		}
	}
	if line.H > view.SmallestText {
		style := ui.Heading().Sized(ui.Clamp(math.Floor(line.H*0.62), view.SmallestText, 14))
		view.DrawKeyLine(pen, line, style, keys)
	}
}
