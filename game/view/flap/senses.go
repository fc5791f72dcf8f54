package flap

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
	rules "github.com/qmaze/qmaze/levels/flap"
)

// senseColors tell apart the senses that have a place in the sky. The rest get gauges.
var senseColors = []ui.Color{
	rules.SenseHeight:   0x7dffc4,
	rules.SenseGap:      0xff8fc8,
	rules.SenseOffset:   cabinet.SenseColor,
	rules.SenseDistance: 0xc7a2ff,
}

// ruler is a range laid out on the screen, with a line at the edge of each bin and one bin lit.
type ruler struct {
	cabinet.Reading
	// strip is all of it. Its outer bins go on to its ends.
	strip ui.Rect
	// place returns how far down the screen a value is or, if the ruler is level, how far across.
	place func(value float64) float64
	level bool
}

// between returns the part of the strip from one value to another.
func (r ruler) between(a, b float64) ui.Rect {
	from := min(r.place(a), r.place(b))
	to := max(r.place(a), r.place(b))
	if r.level {
		return ui.Rect{X: from, Y: r.strip.Y, W: to - from, H: r.strip.H}
	}
	return ui.Rect{X: r.strip.X, Y: from, W: r.strip.W, H: to - from}
}

// draw returns the part that it lit.
func (r ruler) draw(pen view.Pen) ui.Rect {
	const (
		// farOff is a value that lies beyond the end of any strip.
		farOff = 10
		// leastPitch is the least distance at which edges are lines, and not a blur.
		leastPitch = 3
	)
	color := senseColors[r.Index]
	pen.Fill(r.strip, edgeColor.Faded(0.13))
	if math.Abs(r.place(r.Edge(1))-r.place(r.Edge(0))) >= leastPitch {
		for bin := 1; bin < r.Values; bin++ {
			edge := r.between(r.Edge(bin), r.Edge(bin)).Inset(-0.6, -0.6)
			pen.Fill(edge.Intersect(r.strip), color.Faded(0.7))
		}
	}
	lit := r.between(r.Span(-farOff, farOff)).Inset(-0.6, -0.6).Intersect(r.strip)
	if lit.W > 0 && lit.H > 0 {
		pen.Fill(lit, color.Faded(0.42))
		pen.Border(lit, 2, 2, color)
	}
	return lit
}

// column returns a strip of the whole sky's height, about a line.
func (c camera) column(x, width float64) ui.Rect {
	return ui.Rect{X: x - width/2, Y: c.area.Y, W: width, H: c.ground() - c.area.Y}
}

// heightRuler stands just behind the bird.
func (c camera) heightRuler(height cabinet.Reading) ruler {
	return ruler{Reading: height, strip: c.column(c.birdX-c.birdWidth*1.1, c.birdWidth*0.5), place: c.y}
}

// distanceRuler lies along the ground. Its 0 is at a place on the screen, and it grows one way from there.
func (c camera) distanceRuler(distance cabinet.Reading, zero, way float64) ruler {
	place := func(share float64) float64 { return zero + way*share*rules.StepsPerWall*c.step }
	height := c.birdHeight * 0.6
	strip := ui.Rect{X: min(place(0), place(1)), Y: c.ground() - height, W: rules.StepsPerWall * c.step, H: height}
	return ruler{Reading: distance, strip: strip, place: place, level: true}
}

// drawRulers lays each sense over the course. The bird, or the middle of the gap, is in its lit bin.
func drawRulers(pen view.Pen, c camera, readings cabinet.Readings, e *rules.Episode) {
	gap := e.Walls[0].Gap
	through := float64(e.Steps() + e.StepsLeft)
	opening := c.opening(through, gap, e.Clearance)
	for _, reading := range readings {
		switch reading.Index {
		case rules.SenseHeight:
			c.heightRuler(reading).draw(pen)
		case rules.SenseGap:
			ruler{Reading: reading, strip: c.column(opening.Centre().X, opening.W*0.4), place: c.y}.draw(pen)
		case rules.SenseOffset:
			place := func(offset float64) float64 { return c.y(gap + offset) }
			ruler{Reading: reading, strip: c.column(c.birdX+c.birdWidth*0.2, c.birdWidth*1.9), place: place}.draw(pen)
			middle := opening.Centre()
			cabinet.Dashes(pen, middle, ui.Point{X: min(c.birdX, middle.X), Y: middle.Y}, 2, max(4, c.step/3), senseColors[reading.Index])
		case rules.SenseDistance:
			c.distanceRuler(reading, c.x(through), -1).draw(pen)
		}
	}
}

// DrawSenses puts the bird and the next wall in the middle of the bins that they are
// known to be in. A bird that does not know its height stays at the middle of the sky.
func (art) DrawSenses(b *cabinet.Blindfold) {
	const middle = 0.5
	c := newCamera(b.Area, b.Play)
	c.step = min(c.step, (b.Area.Right()-c.birdX)/(rules.StepsPerWall+1))
	height, knowsHeight := b.Readings.Of(rules.SenseHeight)
	gap, knowsGap := b.Readings.Of(rules.SenseGap)
	offset, knowsOffset := b.Readings.Of(rules.SenseOffset)
	distance, knowsDistance := b.Readings.Of(rules.SenseDistance)

	own := middle
	switch {
	case knowsHeight:
		own = height.Middle()
		c.heightRuler(height).draw(b.Pen)
	case knowsGap && knowsOffset:
		own = ui.Clamp(gap.Middle()+offset.Middle(), 0, 1)
	}
	wall := c.column(c.x(rules.StepsPerWall/2), rules.StepsPerWall*c.step*0.6)
	if knowsDistance {
		c.distanceRuler(distance, c.birdX, 1).draw(b.Pen)
		wall = c.column(c.x(distance.Middle()*rules.StepsPerWall), 2*c.birdWidth)
		b.Fill(wall, senseColors[rules.SenseDistance].Faded(0.16))
	}
	if knowsOffset { // the lit bin is where the middle of the gap may be
		place := func(above float64) float64 { return c.y(own - above) }
		lit := ruler{Reading: offset, strip: wall, place: place}.draw(b.Pen)
		if !knowsGap && lit.H > 0 {
			style := view.Centred(ui.Clamp(c.birdHeight*0.5, 11, 18)).Strong()
			view.WriteIfFits(b.Pen, lit.Centre(), say.Text("the gap"), style, lit.W)
		}
	}
	if knowsGap {
		ruler{Reading: gap, strip: c.column(wall.Centre().X, c.birdWidth*0.6), place: c.y}.draw(b.Pen)
	}
	bird{at: c.at(0, own), width: c.birdWidth, head: b.Head(), tint: ui.White}.draw(b.Pen)
	cabinet.DrawKey(b.Pen, c.keyLine(), b.Readings, senseColors)
}
