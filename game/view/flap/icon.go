package flap

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	rules "github.com/qmaze/qmaze/levels/flap"
)

// drawIcon paints a bird before a gap, close enough to be made out, and as many walls as there is
// room for. It has the level's clearance, its wind and the rulers of its senses.
func drawIcon(s *cabinet.Stage) {
	area := s.Area
	side := min(area.W, area.H)
	if side <= 0 {
		return
	}
	colors := daylight
	s.Gradient(area, colors.zenith, colors.haze)
	drawHills(s.Pen, area, area.Bottom(), side*0.34, 0, colors.hills[1])
	drawHills(s.Pen, area, area.Bottom(), side*0.2, side, colors.hills[2])

	level := s.Moment.Description.Rules
	b := bird{at: area.At(0.34, 0.5), width: side * 0.38, head: s.Lead.Head(), tint: ui.White}
	wallWidth := side * 0.26
	pitch := side * 1.3
	first := b.at.X + min(pitch/2, area.W*0.34)
	halfGap := b.width/headShape/2 + level.Option("clearance")*side*0.6
	for i := -int((first-area.X)/pitch) - 1; first+float64(i)*pitch < area.Right(); i++ {
		column := ui.Rect{X: first + float64(i)*pitch, Y: area.Y, W: wallWidth, H: area.H}
		middle := b.at.Y + side*0.13*float64(i%2)
		drawWall(s.Pen, column, middle-halfGap, middle+halfGap)
	}
	if level.Option("wind") > 0 || level.Option("gusts") > 0 {
		drawIconWind(s, side)
	}
	for _, reading := range s.Readings {
		switch reading.Index {
		case rules.SenseHeight:
			drawIconRuler(s, reading, b.at.X-b.width, side*0.12)
		case rules.SenseGap:
			drawIconRuler(s, reading, first+wallWidth/2, side*0.12)
		case rules.SenseOffset:
			drawIconRuler(s, reading, b.at.X+b.width*0.2, b.width*1.3)
		}
	}
	b.draw(s.Pen)
}

// drawIconRuler stands a sense's whole range in the icon's height. The bird and its gap are halfway up.
func drawIconRuler(s *cabinet.Stage, reading cabinet.Reading, x, width float64) {
	reading.Bin = reading.Values / 2
	place := func(value float64) float64 {
		return s.Area.Bottom() - s.Area.H*(value-reading.Low)/(reading.High-reading.Low)
	}
	strip := ui.Rect{X: x - width/2, Y: s.Area.Y, W: width, H: s.Area.H}
	ruler{Reading: reading, strip: strip, place: place}.draw(s.Pen)
}

func drawIconWind(s *cabinet.Stage, side float64) {
	streaks := int(5 * s.Area.W / side)
	for i := range streaks {
		from := s.Area.At((float64(i)+0.5)/float64(streaks), 0.8*scenery.Scatter(i))
		s.Stroke(from, from.Plus(-side*0.06, side*0.2), max(1, side*0.025), ui.White.Faded(0.8))
	}
}
