package crawler

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
)

// camera trails a crawler, so that the land goes by evenly although the crawler goes in jerks.
type camera struct {
	// distance is where it looks, and clock when it last moved.
	distance, clock float64
}

// follow moves towards a distance, and returns where it now looks.
func (c *camera) follow(distance float64, s *cabinet.Stage) float64 {
	const (
		mostLag        = 0.5 // metres
		catchUpASecond = 2.5
	)
	lag := distance - c.distance
	seconds := max(0, s.Clock-c.clock)
	c.clock = s.Clock
	isNewGame := math.Abs(lag) > 2*mostLag
	if s.Moment.Still || isNewGame {
		lag = 0
	}
	c.distance = distance - ui.Clamp(lag*math.Exp(-catchUpASecond*seconds), -mostLag, mostLag)
	return c.distance
}

// metreIn returns how long 1 m is on the screen, for a crawler that is alone above a ground.
func metreIn(play ui.Rect) float64 { return min(play.H*0.5, play.W*0.31) }

// drawCloseUp paints a crawler at its true size, over ground that goes by.
func (a *art) drawCloseUp(s *cabinet.Stage) {
	play := s.Play
	metre := metreIn(play)
	if s.IsIcon {
		play.H *= 0.9
		metre = min(play.H*0.72, play.W*0.42)
	}
	d := newDesert(s, s.Area, play.Bottom(), slopeOf(s.Moment.Description.Rules))
	looksAt := a.camera.follow(distanceOf(s.Lead), s)
	across := metre * math.Cos(d.slope)
	xOf := func(distance float64) float64 { return play.At(0.46, 0).X + (distance-looksAt)*across }
	d.draw(looksAt * across)
	ground := cabinet.Frame{Origin: d.ground(xOf(distanceOf(s.Lead))), Lean: -d.slope, Unit: metre}
	r := robotOf(s.Pen, ground, s.Lead)
	if s.IsIcon {
		r.draw()
		r.drawStops(s.Readings)
		return
	}
	a.drawMetres(s, d, looksAt, metre, xOf)
	r.draw()
	r.drawStops(s.Readings)
	r.drawDust(s, s.Lead)
	if s.Lead.Ended {
		const cheerSeconds = 0.9
		s.Sparks(r.headSquare().Centre(), metre, s.Lead.Rested/cheerSeconds, ui.Gold)
	}
	drawDials(s.Pen, s.Area, s.Play, s.Readings)
	a.drawProgress(s)
}

// drawMetres paints the marks that are in sight, and the flag.
func (a *art) drawMetres(s *cabinet.Stage, d desert, looksAt, metre float64, xOf func(float64) float64) {
	const (
		tenths = 10
		// depthForPrompt is the least ground that holds both a prompt and the distances over it.
		depthForPrompt = 190
	)
	underPrompt := s.Moment.Prompted && s.Area.Bottom()-s.Play.Bottom() < depthForPrompt
	size := ui.Clamp(metre*0.085, 10, 20)
	inSight := int(s.Area.W/metre) + 1
	for whole := int(looksAt) - inSight; whole <= int(looksAt)+inSight; whole++ {
		x := xOf(float64(whole))
		text := metres(s.Moment.Description, float64(whole))
		label := ui.Around(d.ground(x).Plus(0, 1.15*size), 4*size, 1.5*size)
		// The foot of a slope goes behind the map and the bar of progress.
		if underPrompt || view.Overlap(label, s.Table) || view.Overlap(label, progressRoom(s)) {
			text = ""
		}
		d.drawMark(x, 0, size, text)
		for tenth := 1; tenth < tenths; tenth++ {
			foot := d.ground(xOf(float64(whole) + float64(tenth)/tenths))
			s.Line(foot, foot.Plus(0, size*0.35), 1, ui.Ink.Faded(0.5))
		}
	}
	if a.flag.known {
		drawFlag(s.Pen, d.ground(xOf(a.flag.distance)), 1.3*metre)
	}
}

// progressRoom returns where the bar of progress goes. It is empty if the stage is too low for one.
func progressRoom(s *cabinet.Stage) ui.Rect {
	const leastHeight = 30
	margin := cabinet.Margin(s.Area)
	room := s.Area.Inset(2*margin, 1.5*margin)
	if s.Table.W > 0 {
		room.CutLeft(s.Table.W + margin)
	}
	room = room.CutBottom(min(0.5*(s.Area.Bottom()-s.Play.Bottom()), 56))
	if room.H < leastHeight {
		return ui.Rect{}
	}
	return room
}

// drawProgress paints the whole way to the flag as a bar, with the moves that are left over it.
// It gives way to a prompt, which stands in the same place.
func (a *art) drawProgress(s *cabinet.Stage) {
	room := progressRoom(s)
	if room.H == 0 || s.Moment.Prompted {
		return
	}
	d := s.Moment.Description
	style := ui.Body().Sized(math.Floor(ui.Clamp(room.H*0.28, 10, 15)))
	if s.Moment.World != nil {
		left := s.Moment.World.StepLimit() - episodeOf(s.Lead).Steps
		view.WriteIfFits(s.Pen, room.At(0, 0.2), say.Plural(left, "%d move left", "%d moves left"), style, room.W*0.42)
	}
	if !a.flag.known || a.flag.distance <= 0 {
		return
	}
	best := say.Text("The most possible: %s", metres(d, a.flag.distance))
	view.WriteIfFits(s.Pen, room.At(1, 0.2), best, style.At(ui.End), room.W*0.56)
	from := room.At(0, 0.8).Plus(room.H*0.2, 0)
	to := room.At(1, 0.8).Plus(-room.H*0.2, 0)
	reached := from.Towards(to, ui.Clamp(distanceOf(s.Lead)/a.flag.distance, 0, 1))
	s.Stroke(from, to, room.H*0.14, cabinet.Darkness.Faded(0.55))
	s.Stroke(from, reached, room.H*0.14, ui.Gold)
	drawFlag(s.Pen, to, room.H*0.34)
	s.Sprite(s.Lead.Head(), ui.Around(reached, room.H*0.55, room.H*0.55), ui.White)
}
