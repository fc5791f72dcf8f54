package snake

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/levels/world"
)

// This file draws the snake itself, its apple, and what happens when it eats or crashes.

const (
	edgeColor   ui.Color = 0x18233f
	shadowColor ui.Color = 0x56994a
	// bump is how much of a cell the head goes on into what it hits.
	bump = 0.25
	// headCells is the side of the head's square, in cells.
	headCells = 1.36
	// stepSeconds turns steps into seconds for an effect, which goes on when the game stands still.
	stepSeconds = 1.0 / 6
)

// skin is the colours of a body.
type skin struct{ body, spots ui.Color }

// skinOf dresses a person's snake in the colours of their coat and scarf.
func skinOf(f *cabinet.Figure) skin {
	if f.Human {
		return skin{body: 0xff6b81, spots: 0xffe08a}
	}
	return skin{body: ui.Color(0xe2e8f8).Towards(f.Tint, 0.6), spots: 0x3fb2f0}
}

// ahead returns the point some distance from another, in a direction.
func ahead(from ui.Point, direction int, distance float64) ui.Point {
	rows, cols := world.Offset(direction)
	return from.Plus(float64(cols)*distance, float64(rows)*distance)
}

// headOf returns where a head is at this instant.
func (l lawn) headOf(f *cabinet.Figure) ui.Point {
	e := episodeOf(f)
	cells := f.Share - 1
	if e.Crashed {
		cells = min(f.Share, bump)
	}
	return ahead(l.centre(e.Head()), e.Heading, cells*l.cell)
}

// pathOf returns the tip of the tail, each bend, and the head.
func (l lawn) pathOf(f *cabinet.Figure) []ui.Point {
	e := episodeOf(f)
	path := []ui.Point{l.centre(e.Vacated).Towards(l.centre(e.Tail()), f.Share)}
	before := e.Vacated
	for i, cell := range e.Body[:len(e.Body)-1] {
		after := e.Body[i+1]
		if before.Row != after.Row && before.Col != after.Col {
			path = append(path, l.centre(cell))
		}
		before = cell
	}
	if e.Crashed {
		path = append(path, l.centre(e.Head()))
	}
	return append(path, l.headOf(f))
}

func drawSnake(s *cabinet.Stage, l lawn, f *cabinet.Figure) {
	e := episodeOf(f)
	colors := skinOf(f)
	path := l.pathOf(f)
	edge := max(1, l.cell*0.05)
	drawLayer := func(drop, extra float64, color ui.Color) {
		for i := 1; i < len(path); i++ {
			s.Stroke(path[i-1].Plus(0, drop), path[i].Plus(0, drop), l.cell*0.62+extra, color)
		}
		// The last apple is a lump that stays where it was eaten, while the body slides over it.
		if lump := len(e.Body) - 1 - e.Hunger; e.Apples > 0 && e.Hunger > 0 && lump > 0 {
			cabinet.Dot(s.Pen, l.centre(e.Body[lump]).Plus(0, drop), l.cell*0.82+extra, color)
		}
	}
	drawLayer(l.cell*0.09, 2*edge, shadowColor)
	drawLayer(0, 2*edge, edgeColor)
	drawLayer(0, 0, colors.body)

	before := e.Vacated
	for _, cell := range e.Body[:len(e.Body)-1] {
		at := l.centre(cell)
		if !e.Crashed {
			at = l.centre(before).Towards(at, f.Share)
		}
		cabinet.Dot(s.Pen, at, l.cell*0.22, colors.spots)
		before = cell
	}
	drawHead(s, l, f)
}

// drawHead keeps the face upright. A forked tongue shows which way it is going.
func drawHead(s *cabinet.Stage, l lawn, f *cabinet.Figure) {
	e := episodeOf(f)
	at := l.headOf(f)
	if !f.Ended {
		flick := 0.03 * math.Sin(9*s.Clock)
		fork := ahead(at, e.Heading, l.cell*(0.62+flick))
		width := max(1, l.cell*0.06)
		s.Line(at, fork, width, appleColor)
		for _, side := range [...]float64{-1, 1} {
			tip := ahead(ahead(fork, e.Heading, l.cell*0.11), (e.Heading+1)%world.Directions, side*l.cell*0.08)
			s.Stroke(fork, tip, width, appleColor)
		}
	}
	_, cols := world.Offset(e.Heading)
	pose := view.Upright()
	pose.Lean = 0.1 * float64(cols)
	s.Posed(f.Head(), ui.Around(at, l.cell*headCells, l.cell*headCells), pose, f.Tint)
}

// sinceApple returns the seconds since the head got to the last apple. It is below 0 on the way there.
func sinceApple(f *cabinet.Figure) float64 {
	return (float64(episodeOf(f).Hunger)+f.Share-1)*stepSeconds + f.Rested
}

// drawApple leaves an apple that is being eaten where it was, until the head is on it. The next then swells up.
func drawApple(s *cabinet.Stage, l lawn, f *cabinet.Figure) {
	const swellSeconds = 0.15
	e := episodeOf(f)
	scale := 1 + 0.04*math.Sin(4*s.Clock)
	if e.Ate && f.Share < 1 {
		s.Sprite(assets.Apple, l.place(e.Head()), ui.White)
	}
	if e.Apples > 0 {
		scale *= min(1, (sinceApple(f)+stepSeconds)/swellSeconds)
	}
	if e.Apple == e.Head() { // the field is full, and there is no next
		return
	}
	place := l.place(e.Apple)
	s.Sprite(assets.Halo, place.Inset(-l.cell*0.45, -l.cell*0.45), ui.Color(0xfff6b8).Faded(0.6))
	s.Posed(assets.Apple, place, ui.Pose{Width: scale, Height: scale}, ui.White)
}

func drawEffects(s *cabinet.Stage, l lawn, f *cabinet.Figure) {
	const crumbSeconds = 0.45
	e := episodeOf(f)
	if eaten := len(e.Body) - 1 - e.Hunger; e.Apples > 0 && eaten >= 0 {
		s.Sparks(l.centre(e.Body[eaten]), l.cell*1.1, sinceApple(f)/crumbSeconds, 0xfff1a8)
	}
	if f.Hurt() {
		s.Burst(ahead(l.headOf(f), e.Heading, l.cell*0.52), l.cell*0.62, f.Rested)
	}
}
