package cabinet

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/scenery"
)

// Dot paints a disc that may lie between pixels.
func Dot(pen view.Pen, at ui.Point, size float64, color ui.Color) { pen.Stroke(at, at, size, color) }

// Dashes paints a broken line, whose dashes and gaps are each of some length.
func Dashes(pen view.Pen, from, to ui.Point, width, dash float64, color ui.Color) {
	length := from.Distance(to)
	for done := 0.0; done < length; done += 2 * dash {
		pen.Line(from.Towards(to, done/length), from.Towards(to, min(1, (done+dash)/length)), width, color)
	}
}

// Sparks paints a ring of sparks that fly out to some reach, as a share goes from 0 to 1.
// Outside that, and in a Still moment, there are none.
func (s *Stage) Sparks(at ui.Point, reach, share float64, color ui.Color) {
	const count = 9
	if share <= 0 || share >= 1 || s.Moment.Still {
		return
	}
	out := 1 - (1-share)*(1-share)
	for i := range count {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / count)
		far := reach * out * (0.7 + 0.3*scenery.Scatter(i))
		Dot(s.Pen, at.Plus(cos*far, sin*far), reach*0.2*(1-share), color)
	}
}

// Burst paints the star that marks a crash some seconds ago. It swells at first, amid sparks.
func (s *Stage) Burst(at ui.Point, size, seconds float64) {
	const (
		sparkSeconds          = 0.5
		burstColor   ui.Color = 0xff8a4c
	)
	swell := 1 + 0.5*math.Sin(math.Pi*min(1, 2*seconds/sparkSeconds))
	for _, layer := range [...]struct {
		scale float64
		color ui.Color
	}{{1, ui.White}, {0.68, burstColor}} {
		pose := ui.Pose{Width: swell * layer.scale, Height: swell * layer.scale, Lean: 0.25}
		s.Posed(assets.Star, ui.Around(at, size, size), pose, layer.color)
	}
	s.Sparks(at, 1.3*size, seconds/sparkSeconds, ui.Gold)
}
