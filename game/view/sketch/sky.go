package sketch

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
)

// weather is the colours of all that is behind a sketch, in one theme.
type weather struct {
	sky cabinet.Sky
	// light is the sun's, or the moon's.
	light ui.Color
	// ranges are of mountains, the furthest first.
	ranges [2]ui.Color
}

var (
	day = weather{
		sky:    cabinet.Sky{Top: 0x3f94e6, Middle: 0x9fd4f8, Horizon: 0xf3ecd4},
		light:  0xfff6cf,
		ranges: [2]ui.Color{0xa9c8e8, 0x8ab2d8},
	}
	dusk = weather{
		sky:    cabinet.Sky{Top: 0x141f4d, Middle: 0x5560a8, Horizon: 0xffb98a, Starry: true},
		light:  0xfff1c9,
		ranges: [2]ui.Color{0x5d5f9f, 0x434a86},
	}
)

// drawSky fills the stage with a sky over far mountains.
func drawSky(s *cabinet.Stage) {
	w := dusk
	if s.Daylight {
		w = day
	}
	// The horizon follows the game, so that a tall stage has more sky and no taller mountains.
	side := min(s.Play.W, s.Play.H)
	horizon := s.Play.Centre().Y + side*0.15
	sky := s.Area
	sky.H = horizon - sky.Y
	w.sky.Draw(s.Pen, sky)

	sun := ui.Point{X: s.Play.At(0.42, 0).X, Y: horizon - side*0.48}
	for ring := 2.0; ring > 0; ring-- {
		cabinet.Dot(s.Pen, sun, side*0.09*(1+0.5*ring), w.light.Faded(0.14))
	}
	cabinet.Dot(s.Pen, sun, side*0.09, w.light)

	for i, color := range w.ranges {
		nearness := float64(i)
		height := side * (0.3 - 0.13*nearness)
		land := ui.Rect{X: s.Area.X, Y: horizon - height, W: s.Area.W, H: height + 1}
		cabinet.Skyline(s.Pen, land, color, func(x float64) float64 { return cabinet.Rolling(x/(side*0.8) + 0.4*nearness) })
	}
	s.Fill(ui.Rect{X: s.Area.X, Y: horizon, W: s.Area.W, H: s.Area.Bottom() - horizon}, w.ranges[1])
}
