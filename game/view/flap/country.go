package flap

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	rules "github.com/qmaze/qmaze/levels/flap"
)

// This file draws the course: the sky, the hills, the walls and the wind.

// weather is the colours of the country in one theme.
type weather struct {
	// The sky goes from zenith through sky to haze. dusk lies behind a crowd's small boards.
	zenith, sky, haze, dusk ui.Color
	sun, cloud              ui.Color
	// hills has the furthest first.
	hills       [3]ui.Color
	grass, soil ui.Color
}

var (
	daylight = weather{
		zenith: 0x3f94e6, sky: 0x86c8f8, haze: 0xf3ecd4, dusk: 0x35639c, sun: 0xfff6cf, cloud: 0xf7fbff,
		hills: [3]ui.Color{0x93b8de, 0x66aa90, 0x43915c}, grass: 0x7fd05e, soil: 0x2b5238,
	}
	evening = weather{
		zenith: 0x22509f, sky: 0x5a9be0, haze: 0xffd3a1, dusk: 0x14264a, sun: 0xffe9ae, cloud: 0xdfe6fa,
		hills: [3]ui.Color{0x7f93c6, 0x4a8783, 0x2c6b50}, grass: 0x5cb257, soil: 0x1a3629,
	}
)

func weatherOf(s *cabinet.Stage) weather {
	if s.Daylight {
		return daylight
	}
	return evening
}

// drawCountry paints all that is behind the walls. The further off a thing is, the slower it goes by.
func drawCountry(s *cabinet.Stage, c camera) {
	colors := weatherOf(s)
	height := c.ground() - c.area.Y
	upper := ui.Rect{X: c.area.X, Y: c.area.Y, W: c.area.W, H: height * 0.45}
	lower := ui.Rect{X: c.area.X, Y: upper.Bottom(), W: c.area.W, H: height * 0.5}
	s.Gradient(upper, colors.zenith, colors.sky)
	s.Gradient(lower, colors.sky, colors.haze)

	sun := c.area.At(0.8, 0.24)
	size := min(c.area.W, height) * 0.13
	for ring := 2.0; ring > 0; ring-- {
		cabinet.Dot(s.Pen, sun, size*(1+0.5*ring), colors.sun.Faded(0.14))
	}
	cabinet.Dot(s.Pen, sun, size, colors.sun)

	flown := c.now * c.step
	if s.Moment.Still {
		flown = 0
	}
	drawClouds(s.Pen, c.area, flown*0.06+s.Clock*4, colors.cloud)
	for i, color := range colors.hills {
		layer := float64(i)
		drawHills(s.Pen, c.area, c.ground(), height*(0.36-0.1*layer), flown*(0.08+0.13*layer)+700*layer, color)
	}
}

func drawClouds(pen view.Pen, area ui.Rect, scroll float64, color ui.Color) {
	pitch := max(area.H*0.5, area.W/8)
	first := int(scroll/pitch) - 1
	for i := first; i <= first+int(area.W/pitch)+2; i++ {
		size := min(area.H, area.W) * (0.06 + 0.045*scenery.Scatter(i+50))
		at := ui.Point{X: area.X + pitch*(float64(i)+0.6*scenery.Scatter(i)) - scroll, Y: area.Y + area.H*(0.1+0.42*scenery.Scatter(i+90))}
		pen.Stroke(at.Plus(-size, 0), at.Plus(size, 0), size*0.62, color)
		cabinet.Dot(pen, at.Plus(-size*0.3, -size*0.32), size*1.15, color)
		cabinet.Dot(pen, at.Plus(size*0.45, -size*0.2), size*0.85, color)
	}
}

// drawHills fixes the corners of its outline to the land, and not to the screen, so that it does not ripple.
func drawHills(pen view.Pen, area ui.Rect, foot, height, scroll float64, color ui.Color) {
	pitch := max(3, height/12)
	length := max(1, height*1.3)
	var tops []ui.Point
	for along := pitch * math.Floor(scroll/pitch); along < scroll+area.W+pitch; along += pitch {
		tops = append(tops, ui.Point{X: area.X + along - scroll, Y: foot - height*scenery.Rolling(along/length)})
	}
	pen.Ridge(tops, foot, color)
}

// drawGround has stripes that go by as fast as the walls do.
func drawGround(s *cabinet.Stage, c camera) {
	colors := weatherOf(s)
	ground := ui.Rect{X: c.area.X, Y: c.ground(), W: c.area.W, H: c.area.Bottom() - c.ground()}
	s.Fill(ground, colors.soil)
	ground.H *= 0.25
	s.Fill(ground, colors.grass)
	pitch := max(12, 4*c.step)
	for x := c.area.X - math.Mod(c.now*c.step, pitch); x < c.area.Right(); x += pitch {
		s.Fill(ui.Rect{X: x, Y: ground.Y, W: pitch / 2, H: ground.H}, colors.soil.Faded(0.22))
	}
}

const (
	pipeColor  ui.Color = 0x5b6b9c
	shadeColor ui.Color = 0x434f7c
	lipColor   ui.Color = 0x7d8dc4
	edgeColor  ui.Color = 0x18233f
)

func drawWalls(pen view.Pen, c camera, e *rules.Episode) {
	for opening := range c.walls(e) {
		drawWall(pen, ui.Rect{X: opening.X, Y: c.area.Y, W: opening.W, H: c.ground() - c.area.Y}, opening.Y, opening.Bottom())
	}
}

// drawWall paints two pipes in a column, with a gap between two levels.
func drawWall(pen view.Pen, column ui.Rect, top, bottom float64) {
	edge := ui.Clamp(column.W*0.035, 1, 3)
	lip := min(column.W*0.3, 26)
	shaft := column.Inset(column.W*0.06, 0)
	drawPipe(pen, ui.Rect{X: shaft.X, Y: column.Y, W: shaft.W, H: top - lip/2 - column.Y}, edge)
	drawPipe(pen, ui.Rect{X: shaft.X, Y: bottom + lip/2, W: shaft.W, H: column.Bottom() - bottom - lip/2}, edge)
	for _, y := range [...]float64{top - lip, bottom} {
		rim := ui.Rect{X: column.X, Y: y, W: column.W, H: lip}
		pen.Round(rim, 2*edge, edgeColor)
		pen.Round(rim.Inset(edge, edge), edge, lipColor)
		pen.Fill(ui.Rect{X: rim.X + rim.W*0.14, Y: y + edge, W: rim.W * 0.14, H: max(0, lip-2*edge)}, ui.White.Faded(0.3))
	}
}

// drawPipe paints stripes side by side, lit from the left.
func drawPipe(pen view.Pen, r ui.Rect, edge float64) {
	if r.H <= 0 {
		return
	}
	pen.Fill(r, edgeColor)
	r = r.Inset(edge, 0)
	pen.Fill(r, pipeColor)
	pen.Fill(ui.Rect{X: r.X + r.W*0.1, Y: r.Y, W: r.W * 0.16, H: r.H}, 0x8392c0)
	pen.Fill(ui.Rect{X: r.X + r.W*0.76, Y: r.Y, W: r.W * 0.24, H: r.H}, shadeColor)
}

// drawWind paints arrows in the air before each wall, which point the way that it carries a bird.
// They are larger in a stronger wind.
func drawWind(s *cabinet.Stage, c camera, e *rules.Episode) {
	const (
		arrows = 14
		// stiffWind is the strongest that needs to be told from the rest.
		stiffWind = 0.015
	)
	for i, wall := range e.Walls {
		if wall.Wind == 0 {
			continue
		}
		number := e.Gaps + i
		strength := min(1, math.Abs(wall.Wind)/stiffWind)
		size := c.birdWidth * (0.12 + 0.26*strength)
		for arrow := range arrows {
			along := float64(number*rules.StepsPerWall) + 2 + float64(arrow)*(rules.StepsPerWall-rules.WallSteps-2)/arrows
			carried := scenery.Scatter(number*arrows+arrow) + wall.Wind*c.now
			height := carried - math.Floor(carried)
			tip := c.at(along, height)
			color := ui.White.Faded(0.75 * math.Sin(math.Pi*height))
			drop := math.Copysign(size, wall.Wind)
			s.Line(tip.Plus(-size*0.7, drop*0.7), tip, 2, color)
			s.Line(tip.Plus(size*0.7, drop*0.7), tip, 2, color)
			s.Line(tip.Plus(0, drop*2.2), tip, 2, color)
		}
	}
}
