package ui

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/internal/say"
)

// Slider picks one of some stops, in rising order. It shows a value, which may
// lie between stops, and reports whether the player chose another.
func (c *Context) Slider(r Rect, label, shown string, value float64, stops []float64) (float64, bool) {
	at, last := nearestStop(stops, value), len(stops)-1
	g := c.Control(label, r)
	label = say.Known(label) // the control keeps the English for its name
	c.Describe(Meaning{Label: label, Value: shown, Stop: at, Stops: len(stops)})
	track := Rect{r.X + 9, r.Y + 0.74*r.H - 2.5, r.W - 18, 5}

	nudge := c.Nudge(g, last)
	dragged := c.Sliding(g) && c.event.Kind != Idle
	at = Clamp(at+nudge, 0, last)
	if dragged {
		along := Clamp((c.Pointer.X-track.X)/track.W, 0, 1)
		at = int(along*float64(last) + 0.5)
	}
	moved := nudge != 0 || dragged

	top := Rect{r.X + 2, r.Y + 0.26*r.H - 9, r.W - 4, 18}
	number := Body().Sized(14).Strong().At(End)
	valueWidth := c.Width(shown, number) + 1
	if !c.Fits(label, top.W-valueWidth-Gap, SliderLabel()) { // then both shrink alike
		valueWidth = min(valueWidth, (top.W-Gap)*valueWidth/(valueWidth+c.Width(label, SliderLabel())))
	}
	c.Label(top.CutRight(valueWidth), shown, number)
	c.Label(top, label, SliderLabel())
	knob := track.At(float64(at)/float64(last), 0.5)
	c.Round(track.Inset(-7, 0), 2.5, Outline)
	c.Round(Rect{track.X - 7, track.Y, knob.X - track.X + 7, track.H}, 2.5, Blue)
	c.Sprite(assets.Disc, Around(knob, 19, 19), Blue)
	c.Sprite(assets.Disc, Around(knob, 15, 15), White)
	return stops[at], moved && stops[at] != value
}

// SliderLabel is the style of a slider's label.
func SliderLabel() Style { return Note().Sized(14) }

func nearestStop(stops []float64, value float64) int {
	nearest := 0
	for i, stop := range stops {
		if math.Abs(stop-value) < math.Abs(stops[nearest]-value) {
			nearest = i
		}
	}
	return nearest
}

// Nudge takes a slider's key for a focused control, and returns how many stops it moves by:
// one back for left or down, one on for right or up, and the whole span for Home or End.
func (c *Context) Nudge(g Grip, span int) int {
	switch {
	case !g.Focused:
		return 0
	case c.Key("ArrowLeft", "ArrowDown"):
		return -1
	case c.Key("ArrowRight", "ArrowUp"):
		return 1
	case c.Key("Home"):
		return -span
	case c.Key("End"):
		return span
	default:
		return 0
	}
}

// Sliding reports whether a grip should set a value by the pointer's place. A
// finger must first show that it is not scrolling.
func (c *Context) Sliding(g Grip) bool {
	sideways := math.Abs(g.Moved.X) > max(dragSlop, math.Abs(g.Moved.Y))
	return g.Held && (!c.Touched || g.Released || sideways)
}
