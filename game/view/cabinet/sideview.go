package cabinet

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/scenery"
)

// This file is for games that are seen from the side, and that stand on a ground under a sky.

// MostGhosts is how many of a crowd on one track are drawn whole. More would only lie on top of
// those, and slow the frame.
const MostGhosts = 60

// Grounded is the layout of a game that needs all the width. Play ends at the ground. The map is
// under that at the left, and the gauges at the right. The score is at the top right.
func Grounded(area ui.Rect, needs Needs) Layout {
	const (
		groundShare = 0.33
		tableShape  = 1.45 // its width over its height
	)
	margin := Margin(area)
	depth := area.H * groundShare
	l := Layout{Play: area, ScoreAlign: ui.End}
	l.Play.H -= depth
	l.Score = area.Inset(margin, margin)
	l.Score.H = ScoreHeight(area, needs)

	// The top of the ground stays in sight, as it has the marks of distance.
	under := area.Inset(margin, margin)
	under = under.CutBottom(depth*0.8 - margin)
	if needs.Table {
		l.Table = under.CutLeft(min(under.H*tableShape, under.W/2))
	}
	if needs.Gauges > 0 {
		height := min(under.H, float64(needs.Gauges)*GaugeHeight(area))
		width := ColumnWidth(area)
		if height < float64(needs.Gauges)*GaugeHeight(area) {
			width *= 2 // they may have to go side by side
		}
		column := under.CutRight(min(width, under.W))
		l.Gauges = column.CutBottom(height)
	}
	return l
}

// Sky is the colours of a sky, from its top to the horizon.
type Sky struct {
	Top, Middle, Horizon ui.Color
	// Starry is whether it is dark enough for stars.
	Starry bool
}

// Draw fills a rectangle with the sky.
func (sky Sky) Draw(pen view.Pen, r ui.Rect) {
	const upperShare, starPitch = 0.58, 19
	upper := ui.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H * upperShare}
	pen.Gradient(upper, sky.Top, sky.Middle)
	pen.Gradient(ui.Rect{X: r.X, Y: upper.Bottom(), W: r.W, H: r.H - upper.H}, sky.Middle, sky.Horizon)
	if !sky.Starry {
		return
	}
	for i := range int(r.W / starPitch) {
		down := scenery.Scatter(2*i + 1)
		size := 1.2 + 1.3*scenery.Scatter(i+500)
		Dot(pen, upper.At(scenery.Scatter(2*i), down), size, ui.White.Faded(0.9-0.7*down))
	}
}

// Skyline paints land that stands on the foot of a rectangle. Its height is a share of the
// rectangle's, and is asked for at so many units from the left.
func Skyline(pen view.Pen, r ui.Rect, color ui.Color, height func(x float64) float64) {
	const pitch = 7
	count := int(math.Ceil(r.W / pitch))
	points := make([]ui.Point, count+1)
	for i := range points {
		across := float64(i) / float64(count)
		points[i] = r.At(across, 1-height(across*r.W))
	}
	pen.Ridge(points, r.Bottom(), color)
}

// Rolling returns a share from 0 to 1 that rises and falls like hills, about once as x goes up by 1.
func Rolling(x float64) float64 {
	turn := 2 * math.Pi * x
	return 0.5 + 0.3*math.Sin(turn) + 0.14*math.Sin(2.3*turn+1) + 0.06*math.Sin(5.1*turn+2)
}

// Toward returns the point at some distance from another, in a direction that is in radians
// clockwise from straight up.
func Toward(from ui.Point, angle, distance float64) ui.Point {
	sin, cos := math.Sincos(angle)
	return from.Plus(distance*sin, -distance*cos)
}

// Frame is a place and a turn, by which the parts of one machine are drawn.
type Frame struct {
	Origin ui.Point
	// Lean is in radians, clockwise. Unit is how long 1 is on the screen.
	Lean, Unit float64
}

// At returns the point that is so far to the right of the origin, and so far above it.
func (f Frame) At(right, up float64) ui.Point {
	sin, cos := math.Sincos(f.Lean)
	return f.Origin.Plus(f.Unit*(right*cos+up*sin), f.Unit*(right*sin-up*cos))
}

// Square returns the square of some side round a point of the frame.
func (f Frame) Square(right, up, side float64) ui.Rect {
	return ui.Around(f.At(right, up), side*f.Unit, side*f.Unit)
}

// Pose returns that of a sprite which is fixed to the frame, and turned by some more.
func (f Frame) Pose(turn float64) ui.Pose {
	const nearlyWhole = 0.999 // a sprite at rest would keep to whole pixels, and shake against the shapes
	return ui.Pose{Width: nearlyWhole, Height: nearlyWhole, Lean: f.Lean + turn}
}
