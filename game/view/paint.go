package view

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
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
		pen.Write(at, action.Symbol, Centred(size).Strong().In(color))
		return
	}
	pose := Upright()
	pose.Lean = math.Atan2(cols, -rows)
	pen.Posed(assets.Arrow, ui.Around(at, size, size), pose, color)
}
