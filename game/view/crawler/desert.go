package crawler

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
)

// palette is the desert's colours at one time of day.
type palette struct {
	sky                 cabinet.Sky
	sun                 ui.Color
	mesa, dune, cactus  ui.Color
	crust, soil, pebble ui.Color
	// sunHeight is a share of the sky's.
	sunHeight float64
}

var (
	sunset = palette{
		sky: cabinet.Sky{Top: 0x261f5a, Middle: 0x94508c, Horizon: 0xffae74, Starry: true},
		sun: 0xffe2a0, sunHeight: 0.33,
		mesa: 0x9a5580, dune: 0x683a6e, cactus: 0x432a58,
		crust: 0x8a5572, soil: 0x35223f, pebble: 0x54365a,
	}
	noon = palette{
		sky: cabinet.Sky{Top: 0x3f97de, Middle: 0x9bd3f2, Horizon: 0xffeccb},
		sun: 0xfffbe0, sunHeight: 0.66,
		mesa: 0xe2a488, dune: 0xe9b872, cactus: 0x4f9463,
		crust: 0xf7d696, soil: 0x8f5230, pebble: 0xad6c42,
	}
)

// desert is one drawing of the land, in a close-up or in a lane.
type desert struct {
	view.Pen
	palette
	area ui.Rect
	// middle is the ground halfway across, and slope how it rises to the right, in radians.
	middle ui.Point
	slope  float64
}

func newDesert(s *cabinet.Stage, area ui.Rect, groundY, slope float64) desert {
	d := desert{Pen: s.Pen, palette: sunset, area: area, middle: ui.Point{X: area.Centre().X, Y: groundY}, slope: slope}
	if s.Daylight {
		d.palette = noon
	}
	return d
}

// ground returns the point of the ground at some x of the screen.
func (d desert) ground(x float64) ui.Point {
	return ui.Point{X: x, Y: d.middle.Y - (x-d.middle.X)*math.Tan(d.slope)}
}

// draw paints the sky and the land, seen from so many units along. What is further off goes by more slowly.
func (d desert) draw(along float64) {
	const mesaPace, dunePace, cactusPace = 0.06, 0.2, 0.45
	air := d.area
	air.H = d.ground(d.area.X).Y - air.Y + 1
	d.sky.Draw(d.Pen, air)
	scale := min(air.H, air.W*0.7)
	sun := air.At(0.7, 1-d.sunHeight)
	d.Sprite(assets.Halo, ui.Around(sun, scale*0.9, scale*0.9), d.sun.Faded(0.45))
	cabinet.Dot(d.Pen, sun, scale*0.24, d.sun)

	land := air
	land = land.CutBottom(scale * 0.36)
	cabinet.Skyline(d.Pen, land, d.mesa, func(x float64) float64 {
		hill := cabinet.Rolling((x + along*mesaPace) / max(scale*1.15, 260))
		return 0.3 + 0.18*hill + 0.5*ui.Clamp(7*(hill-0.55), 0, 1) // cut off flat, with steep sides
	})
	cabinet.Skyline(d.Pen, land, d.dune, func(x float64) float64 {
		return 0.14 + 0.3*cabinet.Rolling((x+along*dunePace)/max(scale*1.7, 380)+0.4)
	})
	d.scatter(along*cactusPace, max(scale*0.62, 170), func(i int, foot ui.Point) {
		size := math.Round(scale * (0.13 + 0.05*float64(i&3)))
		d.Sprite(assets.Cactus, ui.Around(foot.Plus(0, -0.42*size), size, size), d.cactus)
	})
	d.drawGround(along)
}

// scatter calls draw for things that stand on the ground about a pitch apart, and are in sight.
// Each has a number of its own.
func (d desert) scatter(along, pitch float64, draw func(i int, foot ui.Point)) {
	first := int(math.Floor(along/pitch)) - 1
	for i := first; i <= first+int(d.area.W/pitch)+2; i++ {
		draw(i, d.ground(d.area.X+pitch*(float64(i)+0.7*scenery.Scatter(i))-along))
	}
}

func (d desert) drawGround(along float64) {
	const pebblePitch = 26
	left := d.ground(d.area.X)
	right := d.ground(d.area.Right())
	depth := d.area.Bottom() - d.middle.Y
	d.Ridge([]ui.Point{left, right}, d.area.Bottom(), d.soil)
	const strata = 3
	shallowest := max(1, d.area.Bottom()-left.Y)
	for i := range strata {
		layer := d.area
		layer = layer.CutBottom(shallowest * (0.72 - 0.24*float64(i)))
		cabinet.Skyline(d.Pen, layer, d.soil.Towards(edgeColor, 0.09*float64(i+1)), func(x float64) float64 {
			return 1 - 0.16*shallowest/layer.H*cabinet.Rolling((x+along)/(300+170*float64(i)))
		})
	}
	crust := ui.Clamp(depth*0.04, 2, 8)
	d.Line(left.Plus(-crust, crust/2), right.Plus(crust, crust/2), crust, d.crust)
	d.scatter(along, pebblePitch, func(i int, foot ui.Point) {
		near := scenery.Scatter(3*i + 1)
		at := foot.Plus(0, depth*(0.12+0.86*near))
		size := 1.5 + depth*0.035*near*scenery.Scatter(5*i)
		d.Stroke(at, at.Plus(1.3*size, 0), size, d.pebble)
	})
}

// drawMark paints a line across a field of some depth, with a distance under it if there is room.
func (d desert) drawMark(x, field, size float64, text string) {
	foot := d.ground(x).Plus(0, field)
	d.Line(d.ground(x), foot, 1, ui.Ink.Faded(0.25))
	d.Line(foot.Plus(0, -size*0.3), foot.Plus(0, size*0.5), ui.Clamp(size/8, 1, 3), ui.Ink)
	room := 2 * min(x-d.area.X, d.area.Right()-x)
	style := view.Centred(math.Floor(size))
	if d.Width(text, style) <= room {
		d.Write(foot.Plus(0, size*1.15), text, style)
	}
}
