package crawler

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/crawler"
)

// jointColors tie each joint to its dial.
var jointColors = [...]ui.Color{crawler.SenseShoulder: cabinet.SenseColor, crawler.SenseElbow: ui.Cyan}

// angleOf returns the way that a joint's limb points at one of its stops, as for [cabinet.Toward].
// That of the forearm depends on where the shoulder is.
func angleOf(sense, stop int, shoulderAt float64) float64 {
	if sense == crawler.SenseShoulder {
		elbow, _ := crawler.Arm(float64(stop), 0)
		return math.Atan2(elbow.Ahead, elbow.Height-crawler.ShoulderHeight)
	}
	elbow, tip := crawler.Arm(shoulderAt, float64(stop))
	return math.Atan2(tip.Ahead-elbow.Ahead, tip.Height-elbow.Height)
}

// drawStops paints the stops of each joint that is sensed, in an arc round it. The present one is lit.
func (r robot) drawStops(readings cabinet.Readings) {
	for _, reading := range readings {
		hinge := r.shoulder
		radius := 0.62 * crawler.UpperArm * r.body.Unit
		if reading.Index == crawler.SenseElbow {
			hinge = r.elbow
			radius = 0.52 * crawler.Forearm * r.body.Unit
		}
		for stop := range crawler.Stops {
			at := cabinet.Toward(hinge, r.body.Lean+angleOf(reading.Index, stop, r.shoulderAt), radius)
			if stop == reading.Bin {
				r.outlined(at, at, 0.075, jointColors[reading.Index])
			} else {
				cabinet.Dot(r.Pen, at, 0.055*r.body.Unit, edgeColor.Faded(0.8))
				cabinet.Dot(r.Pen, at, 0.03*r.body.Unit, jointColors[reading.Index])
			}
		}
	}
}

// drawDials paints the dials at the top left of a stage.
func drawDials(pen view.Pen, area, play ui.Rect, readings cabinet.Readings) {
	margin := cabinet.Margin(area)
	side := min(ui.Clamp(play.H*0.26, 46, 124), area.W*0.22)
	strip := ui.Rect{X: area.X + margin, Y: area.Y + margin, W: area.W, H: side}
	for _, reading := range readings {
		drawDial(pen, strip.CutLeft(side), reading)
	}
}

// drawDial paints a joint's name over its stops, with a needle at the present one.
func drawDial(pen view.Pen, square ui.Rect, reading cabinet.Reading) {
	const middleStop = crawler.Stops / 2
	color := jointColors[reading.Index]
	pen.Round(square, 10, ui.Night.Faded(0.87))
	style := view.Centred(math.Floor(ui.Clamp(square.H*0.12, 9, 18))).Strong().In(color)
	view.WriteIfFits(pen, square.At(0.5, 0.15), say.Known(reading.Title), style, square.W-4)

	// The needle turns as the limb does: the shoulder's up and down, and the elbow's out and in.
	hinge := square.At(0.3, 0.6)
	if reading.Index == crawler.SenseElbow {
		hinge = square.At(0.47, 0.42)
	}
	placeOf := func(stop int) ui.Point {
		return cabinet.Toward(hinge, angleOf(reading.Index, stop, middleStop), square.H*0.39)
	}
	for stop := range crawler.Stops {
		cabinet.Dot(pen, placeOf(stop), square.H*0.06, ui.Muted.Faded(0.6))
	}
	now := placeOf(reading.Bin)
	pen.Stroke(hinge, now, square.H*0.04, color)
	cabinet.Dot(pen, now, square.H*0.115, color)
	cabinet.Dot(pen, hinge, square.H*0.09, ui.Ink)
}

// DrawSenses paints the dials. With both, the bot knows its whole pose, and that is drawn too.
func (*art) DrawSenses(b *cabinet.Blindfold) {
	shoulder, hasShoulder := b.Readings.Of(crawler.SenseShoulder)
	elbow, hasElbow := b.Readings.Of(crawler.SenseElbow)
	if !hasShoulder || !hasElbow {
		side := 0.7 * min(b.Play.W, b.Play.H)
		for _, reading := range b.Readings {
			drawDial(b.Pen, ui.Around(b.Play.At(0.5, 0.62), side, side), reading)
		}
		return
	}
	ground := cabinet.Frame{Origin: b.Play.At(0.46, 1), Unit: metreIn(b.Play)}
	cabinet.Dashes(b.Pen, ground.At(-1.2, 0), ground.At(1.4, 0), 2, 8, ui.Outline)
	r := newRobot(b.Pen, ground, float64(shoulder.Bin), float64(elbow.Bin))
	r.head = b.Head()
	r.color = ui.Outline
	r.draw()
	r.drawStops(b.Readings)
	drawDials(b.Pen, b.Area, b.Play, b.Readings)
}
