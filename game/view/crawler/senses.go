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

// limbAngles returns the way that each limb points, as for [cabinet.Toward], with the body level.
func limbAngles(shoulderAt, elbowAt float64) (upperArm, forearm float64) {
	elbow, tip := crawler.Arm(shoulderAt, elbowAt)
	upperArm = math.Atan2(elbow.Ahead, elbow.Height-crawler.ShoulderHeight)
	forearm = math.Atan2(tip.Ahead-elbow.Ahead, tip.Height-elbow.Height)
	return upperArm, forearm
}

// stopsOf returns a joint's stops as a fan of radius 1, with the shoulder somewhere.
func stopsOf(sense int, shoulderAt float64) cabinet.Fan {
	first, _ := limbAngles(0, 0)
	second, _ := limbAngles(1, 0)
	if sense == crawler.SenseElbow {
		_, first = limbAngles(shoulderAt, 0)
		_, second = limbAngles(shoulderAt, 1)
	}
	stop := second - first
	return cabinet.Fan{Radius: 1, From: first - stop/2, To: first + stop*(crawler.Stops-0.5), Wedges: crawler.Stops}
}

// drawFans paints the stops of each joint that is sensed, round that joint.
func (r robot) drawFans(readings cabinet.Readings) {
	for _, reading := range readings {
		fan := stopsOf(reading.Index, r.shoulderAt)
		fan.From += r.body.Lean
		fan.To += r.body.Lean
		fan.Hinge = r.shoulder
		fan.Radius = 0.8 * crawler.UpperArm * r.body.Unit
		if reading.Index == crawler.SenseElbow {
			fan.Hinge = r.elbow
			fan.Radius = 0.7 * crawler.Forearm * r.body.Unit
		}
		fan.Draw(r.Pen, reading.Bin, jointColors[reading.Index])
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
	fan := stopsOf(reading.Index, middleStop)
	hinge := square.At(0.24, 0.62)
	if reading.Index == crawler.SenseElbow {
		hinge = square.At(0.36, 0.42)
	}
	radius := square.H * 0.42
	angleOf := func(stop int) float64 { return fan.From + (fan.To-fan.From)*(float64(stop)+0.5)/crawler.Stops }
	for stop := range crawler.Stops {
		cabinet.Dot(pen, cabinet.Toward(hinge, angleOf(stop), radius), square.H*0.06, ui.Muted.Faded(0.6))
	}
	now := cabinet.Toward(hinge, angleOf(reading.Bin), radius)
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
	r.drawFans(b.Readings)
	r.draw()
	drawDials(b.Pen, b.Area, b.Play, b.Readings)
}
