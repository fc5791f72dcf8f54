package pole

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/levels/pole"
)

// The cart's build, in widths of the cart.
const (
	wheelSize   = 0.3
	wheelApart  = 0.28
	bodyHeight  = 0.33
	bodyThick   = 0.27
	headHeight  = 0.7
	headSize    = 0.85
	hingeHeight = 1.03
)

const (
	edgeColor  ui.Color = 0x18233f
	robotColor ui.Color = 0x45b8f0
	humanColor ui.Color = 0xff9455

	// toppleSeconds is how long a pole takes to fall over, or a cart to reach the sea.
	toppleSeconds = 0.4
	// splashSeconds is how long the bounce or the splash after that lasts.
	splashSeconds = 0.5
)

// cart is one figure, as it stands at this instant.
type cart struct {
	*cabinet.Stage
	cabinet.Frame
	pier   pier
	figure *cabinet.Figure
	// position is on the track, and angle is the pole's from upright.
	position, angle float64
	// fallen is how many toppleSeconds ago the game was lost, or 0.
	fallen float64
	// overboard is whether it was lost by leaving the track.
	overboard bool
}

func newCart(s *cabinet.Stage, p pier, f *cabinet.Figure) cart {
	e := episodeOf(f)
	c := cart{Stage: s, pier: p, figure: f}
	c.position = f.Between(e.Before.Position, e.Position)
	c.angle = f.Between(e.Before.Angle, e.Angle)
	c.Frame = cabinet.Frame{Origin: p.at(c.position), Unit: p.cart}
	if !f.Hurt() {
		return c
	}
	c.fallen = f.Rested / toppleSeconds
	c.overboard = math.Abs(e.Position) > e.Track
	drop := min(1, c.fallen*c.fallen)
	if c.overboard {
		way := math.Copysign(1, c.position)
		c.Origin = c.Origin.Plus(way*0.45*p.cart*min(1, c.fallen), (p.water+bodyHeight*p.cart)*drop)
		c.Lean = way * 0.3 * drop
		c.angle -= way * 0.5 * drop
		return c
	}
	// The pole comes to rest with its tip on the deck, after one bounce.
	lying := math.Pi/2 + math.Asin(min(1, 0.95*hingeHeight*p.cart/p.pole))
	bounce := 0.14 * math.Sin(math.Pi*min(1, 2*c.splash()))
	c.angle += (math.Copysign(lying-bounce, c.angle) - c.angle) * drop
	return c
}

// splash returns how far the bounce or the splash has got, from 0 to 1.
func (c cart) splash() float64 { return ui.Clamp((c.fallen-1)*toppleSeconds/splashSeconds, 0, 1) }

func (c cart) hinge() ui.Point { return c.At(0, hingeHeight) }

func (c cart) tip() ui.Point { return cabinet.Toward(c.hinge(), c.angle, c.pier.pole) }

func (c cart) color() ui.Color {
	switch {
	case c.figure.Tint != ui.White:
		return c.figure.Tint
	case c.figure.Human:
		return humanColor
	default:
		return robotColor
	}
}

func (c cart) draw() {
	if !c.overboard {
		c.drawMachine()
		c.drawEnding()
		return
	}
	surface := ui.Point{X: c.Origin.X, Y: c.pier.middle.Y + c.pier.water}
	above := c.Area
	above.H = surface.Y - above.Y
	c.Clip(above, c.drawMachine)
	if c.fallen >= 1 {
		c.Stroke(surface.Plus(-0.5*c.Unit, 0), surface.Plus(0.5*c.Unit, 0), 0.07*c.Unit, ui.White)
		c.Sparks(surface, c.Unit, c.splash(), ui.Cyan)
	}
}

func (c cart) drawMachine() {
	c.drawPush()
	c.drawGust()
	c.drawPole()
	c.Posed(c.figure.Head(), c.Square(0, headHeight, headSize), c.Pose(0), ui.White)
	cabinet.Dot(c.Pen, c.hinge(), 0.17*c.Unit, edgeColor)
	cabinet.Dot(c.Pen, c.hinge(), 0.125*c.Unit, ui.Gold)

	left := c.At(bodyThick/2-0.5, bodyHeight)
	right := c.At(0.5-bodyThick/2, bodyHeight)
	c.Stroke(left, right, (bodyThick+0.05)*c.Unit, edgeColor)
	c.Stroke(left, right, bodyThick*c.Unit, c.color())
	c.Stroke(c.At(-0.34, bodyHeight+0.075), c.At(0.34, bodyHeight+0.075), 0.045*c.Unit, ui.White.Faded(0.45))
	turn := c.position * c.pier.metre / (wheelSize / 2 * c.Unit)
	for _, side := range [...]float64{-1, 1} {
		c.Posed(assets.Wheel, c.Square(side*wheelApart, wheelSize/2, wheelSize), c.Pose(turn), ui.White)
	}
}

func (c cart) drawPole() {
	const stripes = 7
	width := max(2, 0.07*c.Unit)
	hinge := c.hinge()
	tip := c.tip()
	c.Stroke(hinge, tip, width*1.45, edgeColor)
	c.Line(hinge, tip, width, ui.White)
	for i := 1; i < stripes; i += 2 {
		c.Line(hinge.Towards(tip, float64(i)/stripes), hinge.Towards(tip, float64(i+1)/stripes), width, c.color())
	}
	cabinet.Dot(c.Pen, tip, width*2.9, edgeColor)
	cabinet.Dot(c.Pen, tip, width*2.45, ui.Gold)
	cabinet.Dot(c.Pen, tip.Plus(-0.4*width, -0.4*width), width*0.7, ui.White)
}

// drawPush paints the jet that drives the cart, and an arrow the way that it is pushed.
func (c cart) drawPush() {
	if c.figure.Action == view.None || c.figure.Ended {
		return
	}
	way := 1.0
	if c.figure.Action == pole.PushLeft {
		way = -1
	}
	length := 0.42 - 0.12*c.figure.Share
	flame := func(scale float64, color ui.Color) {
		c.Polygon(color, c.At(-way*0.47, bodyHeight+0.11*scale), c.At(-way*(0.5+length*scale), bodyHeight), c.At(-way*0.47, bodyHeight-0.11*scale))
	}
	flame(1, ui.Orange)
	flame(0.6, 0xfff1b8)
	point := c.At(way*0.7, bodyHeight)
	for _, up := range [...]float64{-0.09, 0.09} {
		c.Stroke(c.At(way*0.61, bodyHeight+up), point, 0.05*c.Unit, ui.White)
	}
}

// drawGust paints the gust of the latest step as streaks that strike the head. They are longer for a stronger one.
func (c cart) drawGust() {
	const newtonsAWidth = 20
	gust := episodeOf(c.figure).Gust
	if gust == 0 || c.figure.Ended {
		return
	}
	near := math.Copysign(0.5, -gust)
	for i, up := range [...]float64{-0.1, 0.03, 0.16} {
		far := near - gust/newtonsAWidth*(0.7+0.3*float64(i%2))
		c.Stroke(c.At(near, headHeight+up), c.At(far, headHeight+up), max(1, 0.025*c.Unit), ui.White.Faded(0.6))
	}
}

// drawEnding marks where a fallen pole hit the deck, or cheers one that stayed up to the last step.
func (c cart) drawEnding() {
	const cheerSeconds = 0.9
	switch {
	case c.fallen >= 1:
		c.Burst(c.tip(), 0.42*c.Unit, (c.fallen-1)*toppleSeconds)
	case c.figure.Ended && !c.figure.Failed:
		c.Sprite(assets.Star, ui.Around(c.tip(), 0.6*c.Unit, 0.6*c.Unit), ui.Gold)
		c.Sparks(c.tip(), 1.2*c.Unit, c.figure.Rested/cheerSeconds, ui.Gold)
	}
}

// drawLimits paints the two angles past which the pole has fallen. Each reddens as the pole nears it.
func (c cart) drawLimits() {
	if c.overboard || c.IsIcon {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		nearness := ui.Clamp(side*c.angle/pole.MostLean, 0, 1)
		color := ui.White.Faded(0.55).Towards(dangerColor, nearness)
		from := cabinet.Toward(c.hinge(), side*pole.MostLean, c.pier.pole*0.2)
		to := cabinet.Toward(c.hinge(), side*pole.MostLean, c.pier.pole)
		width := ui.Clamp(c.Unit/60, 1, 2) * (1 + nearness)
		cabinet.Dashes(c.Pen, from, to, width, c.pier.pole/26, color)
		cabinet.Dot(c.Pen, to, 3+2*width, dangerColor)
	}
}

// seat returns where a bot of a crowd can be picked: at its head, or at its ball once it has gone.
func (c cart) seat() ui.Point {
	if c.splash() == 1 {
		return c.buoy()
	}
	return c.At(0, headHeight)
}

// buoy returns where the ball of a fallen pole floats.
func (c cart) buoy() ui.Point {
	e := episodeOf(c.figure)
	luck := scenery.Scatter(e.Steps)
	x := c.pier.at(e.Position).X + math.Copysign(c.pier.pole*(0.4+0.6*luck), e.Angle)
	if c.overboard {
		x = c.Origin.X - math.Copysign(c.Unit*luck, e.Position)
	}
	depth := c.pier.water * (1.05 + 0.3*scenery.Scatter(e.Steps+1))
	return ui.Point{X: ui.Clamp(x, c.Area.X+8, c.Area.Right()-8), Y: c.pier.middle.Y + depth + 1.5*math.Sin(2*c.Clock+9*luck)}
}

// drawGhost paints a faint cart of a crowd, in few shapes. After a fall it fades, and leaves only
// its ball afloat. Unless it is whole, only its pole is drawn.
func (c cart) drawGhost(whole bool) {
	opacity := 0.42
	if len(c.Crowd) > cabinet.MostGhosts {
		opacity = 0.2
	}
	if c.Lead != nil {
		opacity /= 2
	}
	opacity *= 1 - c.splash()
	ball := max(4, 0.13*c.Unit)
	if opacity == 0 {
		cabinet.Dot(c.Pen, c.buoy(), ball, c.color())
		return
	}
	shaft := c.color().Towards(ui.White, 0.4)
	if c.Daylight {
		shaft = c.color().Towards(edgeColor, 0.55)
	}
	c.Line(c.hinge(), c.tip(), max(1.5, 0.05*c.Unit), shaft.Faded(opacity))
	cabinet.Dot(c.Pen, c.tip().Towards(c.buoy(), c.splash()), ball, c.color())
	if !whole {
		return
	}
	c.Sprite(c.figure.Head(), c.Square(0, headHeight, headSize), ui.White.Faded(opacity))
	c.Stroke(c.At(bodyThick/2-0.5, bodyHeight), c.At(0.5-bodyThick/2, bodyHeight), bodyThick*c.Unit, c.color().Faded(opacity))
	for _, side := range [...]float64{-1, 1} {
		c.Sprite(assets.Wheel, c.Square(side*wheelApart, wheelSize/2, wheelSize), ui.White.Faded(opacity))
	}
}
