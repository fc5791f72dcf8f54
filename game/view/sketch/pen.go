package sketch

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
)

// Pen draws in a world's own units, on the screen, in a picture or in a film. A colour is 0xRRGGBB.
// A shape at a place that is not finite is left out.
type Pen struct {
	stage *cabinet.Stage
	frame cabinet.Frame
	// figure is the player that is being drawn, or nil for the scenery.
	figure  *cabinet.Figure
	opacity float64
}

// At returns a Pen whose (0, 0) is at a point of this one's, and which is turned anticlockwise by
// an angle in radians.
func (p Pen) At(x, y, angle float64) Pen {
	p.frame.Origin = p.frame.At(x, y)
	p.frame.Lean -= angle
	return p
}

// Line draws a line with round ends.
func (p Pen) Line(x1, y1, x2, y2, width float64, color ui.Color) {
	from := p.frame.At(x1, y1)
	to := p.frame.At(x2, y2)
	if isLength(width) && isFinite(from, to) {
		p.stage.Stroke(from, to, width*p.frame.Unit, color.Faded(p.opacity))
	}
}

// Disc draws a filled circle.
func (p Pen) Disc(x, y, radius float64, color ui.Color) { p.Line(x, y, x, y, 2*radius, color) }

// Box draws a filled rectangle round a point.
func (p Pen) Box(x, y, width, height float64, color ui.Color) {
	left, right := x-width/2, x+width/2
	bottom, top := y-height/2, y+height/2
	p.Polygon(color, left, bottom, right, bottom, right, top, left, top)
}

// Polygon fills a convex shape. Its corners are given as x, y, x, y and so on.
func (p Pen) Polygon(color ui.Color, corners ...float64) {
	var points []ui.Point
	for i := 0; i+1 < len(corners); i += 2 {
		points = append(points, p.frame.At(corners[i], corners[i+1]))
	}
	if len(points) > 2 && isFinite(points...) {
		p.stage.Polygon(color.Faded(p.opacity), points...)
	}
}

// Ground fills all that is under a curve, from one side of the stage to the other. It is never turned.
func (p Pen) Ground(height func(x float64) float64, color ui.Color) {
	area := p.stage.Area
	origin := p.frame.Origin
	cabinet.Skyline(p.stage.Pen, area, color.Faded(p.opacity), func(fromLeft float64) float64 {
		x := (area.X + fromLeft - origin.X) / p.frame.Unit
		y := origin.Y - height(x)*p.frame.Unit
		if math.IsNaN(y) {
			return 0
		}
		return ui.Clamp((area.Bottom()-y)/area.H, 0, 1)
	})
}

// Text writes upright words round a point. size is about the height of a line.
func (p Pen) Text(x, y, size float64, text string, color ui.Color) {
	at := p.frame.At(x, y)
	height := math.Round(size * p.frame.Unit)
	if isFinite(at) && height >= view.SmallestText && height <= p.stage.Area.H {
		p.stage.Write(at, text, view.Centred(height).In(color.Faded(p.opacity)))
	}
}

// Head draws the head of the person or the robot who is playing, which smiles at a win. A tap on
// it follows that bot of a crowd. In the scenery it draws nothing.
func (p Pen) Head(x, y, size float64) {
	square := p.frame.Square(x, y, size)
	if p.figure == nil || !isFinite(square.Centre()) || !isLength(size) || square.H > p.stage.Area.H {
		return
	}
	p.stage.Posed(p.figure.Head(), square, p.frame.Pose(0), ui.White.Faded(p.opacity))
	p.stage.Seat(p.figure, square.Centre(), square.W)
}

func isFinite(points ...ui.Point) bool {
	for _, point := range points {
		if sum := point.X + point.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
			return false
		}
	}
	return true
}
