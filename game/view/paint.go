package view

import (
	"math"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file has the small strokes that several Views share.

// Upright is the pose of a sprite at rest.
func Upright() ui.Pose { return ui.Pose{Width: 1, Height: 1} }

// Centred is the style of a text that is centred on its point.
func Centred(size float64) ui.Style { return ui.Body().Sized(size).At(ui.Middle) }

// Disc paints a filled circle.
func Disc(pen Pen, at ui.Point, size float64, color ui.Color) {
	pen.Sprite(assets.Disc, ui.Around(at, size, size), color)
}

// Overlap reports whether two rectangles share any area.
func Overlap(a, b ui.Rect) bool {
	both := a.Intersect(b)
	return both.W > 0 && both.H > 0
}

// Quarters returns how far clockwise from Up a direction points.
func Quarters(direction int) int { return world.Up - direction }

// OffsetOf returns the rows and the columns by which an action travels. Both are 0 if it does not.
func OffsetOf(action world.Action) (rows, cols float64) {
	if action.Offset == nil {
		return 0, 0
	}
	return float64(action.Offset[0]), float64(action.Offset[1])
}

// DrawAction paints an action's arrow, or its symbol if it does not travel.
func DrawAction(pen Pen, at ui.Point, action world.Action, size float64, color ui.Color) {
	if action.Direction != world.Nowhere {
		pen.Turned(assets.Arrow, ui.Around(at, size, size), Quarters(action.Direction), color)
		return
	}
	rows, cols := OffsetOf(action)
	if rows == 0 && cols == 0 {
		pen.Write(at, action.ShownSymbol(), Centred(size).Strong().In(color))
		return
	}
	pose := Upright()
	pose.Lean = math.Atan2(cols, -rows)
	pen.Posed(assets.Arrow, ui.Around(at, size, size), pose, color)
}

// SmallestText is the least size at which text can still be read on a phone.
const SmallestText = 8

// Fitted shrinks a style until a text is no wider than some room, or until it is the SmallestText.
// It reports whether the text then fits.
func Fitted(pen Pen, text string, style ui.Style, room float64) (fitted ui.Style, fits bool) {
	for pen.Width(text, style) > room {
		if style.Size <= SmallestText {
			return style, false
		}
		style.Size = max(SmallestText, math.Ceil(style.Size*0.9)-1)
	}
	return style, true
}

// WriteIfFits paints a text as large as some room allows. It leaves out one that cannot be read
// in that room, and reports whether it wrote it.
func WriteIfFits(pen Pen, at ui.Point, text string, style ui.Style, room float64) bool {
	style, fits := Fitted(pen, text, style, room)
	if fits {
		pen.Write(at, text, style)
	}
	return fits
}

// WriteName paints a name in a rectangle. As it may come from a file, it loses its end if it must.
func WriteName(pen Pen, r ui.Rect, name string, style ui.Style) {
	style, _ = Fitted(pen, name, style, r.W)
	pen.Label(r, name, style)
}

// ValueShade is a ground for a value, against the largest in view. Ink can be read on it.
func ValueShade(pen Pen, value, largest float64) ui.Color {
	if value == 0 || math.IsNaN(value) || largest == 0 {
		return ui.Raised
	}
	share := 0.5 * min(1, math.Abs(value)/largest)
	if value < 0 {
		return pen.Mix(ui.Raised, ui.Orange, share)
	}
	return pen.Mix(ui.Raised, ui.Blue, share)
}

// IsFinite reports whether a value is a number. An illegal move's is −Inf, and one with no limit NaN.
func IsFinite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

// ValueText words a value for a small place. Of one that has run away it gives only the size, as in 3e100.
func ValueText(value float64) string {
	const runaway = 1e6
	if !IsFinite(value) || math.Abs(value) < runaway {
		return words.Value(value)
	}
	return shortExponent.Replace(strconv.FormatFloat(value, 'e', 0, 64))
}

var shortExponent = strings.NewReplacer("+0", "", "+", "", "-", "−")
