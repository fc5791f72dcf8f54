package snake

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	rules "github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

const blockedColor ui.Color = 0xff4d5e

// senseColors tell the senses apart, on the lawn and in its key.
var senseColors = []ui.Color{
	rules.SenseAhead:   blockedColor,
	rules.SenseSides:   blockedColor,
	rules.SenseSmell:   0xffe45e,
	rules.SenseTail:    0x9a6bff,
	rules.SenseCompass: 0x8ff0ff,
	rules.SenseHeading: 0xff9a3d,
	rules.SenseCell:    0x2f7dff,
	rules.SenseApple:   0xff7dd0,
	rules.SenseRoom:    0x12e0b4,
}

// outlook draws what a snake senses round its head. It knows nothing else of the game.
type outlook struct {
	view.Pen
	readings cabinet.Readings
	// bounds is as far as a region goes.
	bounds ui.Rect
	head   ui.Point
	cell   float64
	// facing is the direction on the screen that is ahead for the snake.
	facing int
}

// beside returns the direction that an action leads in.
func (o outlook) beside(action int) int {
	return (o.facing + rules.GoOn - action + world.Directions) % world.Directions
}

// drawRegions shades the ninth of the plane that each bearing names.
func (o outlook) drawRegions() {
	for _, reading := range o.readings {
		switch reading.Index {
		case rules.SenseSmell, rules.SenseTail:
			o.drawRegion(reading, o.facing)
		case rules.SenseCompass:
			o.drawRegion(reading, world.Up)
		}
	}
}

// bearingOf returns the way on the screen that one of nine bearings points, for somebody who faces
// a direction. Each of its numbers is −1, 0 or 1.
func bearingOf(bin, facing int) ui.Point {
	forwards := float64(1 - bin/3)
	right := float64(bin%3 - 1)
	rightHand := (facing + world.Directions - 1) % world.Directions
	return ahead(ahead(ui.Point{}, facing, forwards), rightHand, right)
}

// drawRegion also leads a trail of dots into the region. Each sense keeps its own distance from the
// edge, as the smell and the compass name the same one.
func (o outlook) drawRegion(reading cabinet.Reading, facing int) {
	way := bearingOf(reading.Bin, facing)
	left, right := thirdOf(way.X, o.bounds.X, o.head.X, o.cell, o.bounds.Right())
	top, bottom := thirdOf(way.Y, o.bounds.Y, o.head.Y, o.cell, o.bounds.Bottom())
	width := ui.Clamp(o.cell*0.05, 1.5, 3)
	inset := 1 + 1.5*width*float64(reading.Index-rules.SenseSmell)
	region := ui.Rect{X: left, Y: top, W: right - left, H: bottom - top}.Inset(inset, inset)
	if region.W <= 0 || region.H <= 0 {
		return
	}
	color := senseColors[reading.Index]
	o.Round(region, o.cell*0.15, color.Faded(0.24))
	o.Border(region, o.cell*0.15, width, color)

	const dots = 5
	for i := range dots {
		reach := o.cell * (0.8 + 0.3*float64(i) + 0.1*float64(reading.Index-rules.SenseSmell))
		if at := o.head.Plus(way.X*reach, way.Y*reach); region.Contains(at) {
			cabinet.Dot(o.Pen, at, o.cell*0.11, color)
		}
	}
}

// thirdOf returns the part of an axis that is before a cell (−1), level with it (0) or past it (1).
func thirdOf(way, low, middle, cell, high float64) (from, to float64) {
	switch {
	case way < 0:
		return low, middle - cell/2
	case way > 0:
		return middle + cell/2, high
	default:
		return middle - cell/2, middle + cell/2
	}
}

// drawCells marks the cells that the snake knows by number, each with its row and its column.
func (o outlook) drawCells(l lawn) {
	for _, reading := range o.readings {
		if reading.Index != rules.SenseCell && reading.Index != rules.SenseApple {
			continue
		}
		color := senseColors[reading.Index]
		place := l.place(l.cellAt(reading.Bin))
		at := place.Centre()
		width := ui.Clamp(l.cell*0.04, 1, 2.5)
		cabinet.Dashes(o.Pen, ui.Point{X: l.X, Y: at.Y}, ui.Point{X: l.Right(), Y: at.Y}, width, l.cell/6, color)
		cabinet.Dashes(o.Pen, ui.Point{X: at.X, Y: l.Y}, ui.Point{X: at.X, Y: l.Bottom()}, width, l.cell/6, color)
		o.Fill(place, color.Faded(0.45))
		o.Border(place.Inset(-width, -width), 2, 1.5*width, color)
	}
}

// drawNeighbours marks the three cells that it could move to: whether each is blocked, and whether it has room.
func (o outlook) drawNeighbours() {
	for _, reading := range o.readings {
		switch reading.Index {
		case rules.SenseAhead:
			o.drawFeeler(rules.GoOn, reading.Bin == 1)
		case rules.SenseSides:
			o.drawFeeler(rules.TurnLeft, reading.Bin&2 != 0)
			o.drawFeeler(rules.TurnRight, reading.Bin&1 != 0)
		}
	}
	if room, ok := o.readings.Of(rules.SenseRoom); ok {
		o.drawRoom(rules.TurnLeft, room.Bin&4 != 0)
		o.drawRoom(rules.GoOn, room.Bin&2 != 0)
		o.drawRoom(rules.TurnRight, room.Bin&1 != 0)
	}
}

// neighbour returns the square of the cell that an action leads to. Of one that is off the lawn it
// returns only the near part, which lies on the hedge.
func (o outlook) neighbour(action int) ui.Rect {
	square := ui.Around(ahead(o.head, o.beside(action), o.cell), o.cell*0.86, o.cell*0.86)
	return square.Intersect(o.bounds.Inset(-o.cell*0.36, -o.cell*0.36))
}

// drawFeeler strikes a blocked cell through, so that nothing rests on colour alone.
func (o outlook) drawFeeler(action int, blocked bool) {
	square := o.neighbour(action)
	width := ui.Clamp(o.cell*0.055, 1.5, 4)
	if !blocked {
		o.Round(square, o.cell*0.16, ui.White.Faded(0.18))
		o.Border(square, o.cell*0.16, width, ui.White)
		return
	}
	o.Round(square, o.cell*0.16, blockedColor.Faded(0.55))
	o.Border(square, o.cell*0.16, width, blockedColor)
	if _, hasRoom := o.readings.Of(rules.SenseRoom); !hasRoom { // whose own cross goes here
		o.drawCross(square, ui.White)
	}
}

func (o outlook) drawCross(square ui.Rect, color ui.Color) {
	side := min(o.cell*0.3, 0.6*min(square.W, square.H))
	cross := ui.Around(square.Centre(), side, side)
	width := max(1.5, o.cell*0.07)
	o.Stroke(cross.At(0, 0), cross.At(1, 1), width, color)
	o.Stroke(cross.At(1, 0), cross.At(0, 1), width, color)
}

func (o outlook) drawRoom(action int, hasRoom bool) {
	square := o.neighbour(action)
	size := min(o.cell*0.58, square.W, square.H)
	cabinet.Dot(o.Pen, square.Centre(), size, edgeColor.Faded(0.85))
	if !hasRoom {
		o.drawCross(square.Inset(size*0.1, size*0.1), blockedColor)
		return
	}
	arrow := ui.Around(square.Centre(), o.cell*0.4, o.cell*0.4)
	o.Turned(assets.Arrow, arrow, view.Quarters(o.beside(action)), senseColors[rules.SenseRoom])
}

// drawHeading lights the side of the field that it faces, and points there.
func (o outlook) drawHeading() {
	heading, ok := o.readings.Of(rules.SenseHeading)
	if !ok {
		return
	}
	color := senseColors[rules.SenseHeading]
	sideways := (heading.Bin + 1) % world.Directions
	wall := ahead(o.bounds.Centre(), heading.Bin, o.bounds.W/2)
	o.Stroke(ahead(wall, sideways, -o.bounds.W/2), ahead(wall, sideways, o.bounds.W/2), max(3, o.cell*0.09), color)
	foot := ahead(o.head, heading.Bin, o.cell*0.52)
	o.Polygon(color, ahead(foot, sideways, o.cell*0.22), ahead(foot, heading.Bin, o.cell*0.27), ahead(foot, sideways, -o.cell*0.22))
}

// drawCompass paints a dial whose needle points to the apple, with north at its top.
func drawCompass(pen view.Pen, square ui.Rect, compass cabinet.Reading) {
	const points = 8
	color := senseColors[rules.SenseCompass]
	centre := square.Centre()
	radius := square.W * 0.36
	cabinet.Dot(pen, centre, 2.4*radius, ui.Panel)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		cabinet.Dot(pen, centre.Plus(sin*radius, cos*radius), radius*0.1, ui.Muted)
	}
	way := bearingOf(compass.Bin, world.Up)
	if length := math.Hypot(way.X, way.Y); length > 0 {
		way = ui.Point{X: way.X * radius / length, Y: way.Y * radius / length}
		pen.Polygon(color, centre.Plus(way.X, way.Y), centre.Plus(way.Y*0.2, -way.X*0.2), centre.Plus(-way.Y*0.2, way.X*0.2))
	}
	cabinet.Dot(pen, centre, radius*0.42, color)
}
