package pole

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/game/view/scenery"
)

// palette is the harbour's colours at one time of day.
type palette struct {
	sky                   cabinet.Sky
	sun, cloud            ui.Color
	farLand, nearLand     ui.Color
	house, window         ui.Color
	farSea, nearSea, wave ui.Color
	deck, pile            ui.Color
	// distant tints the boats and the lighthouse.
	distant ui.Color
}

var (
	dusk = palette{
		sky: cabinet.Sky{Top: 0x0d1540, Middle: 0x33407f, Horizon: 0xe8927c, Starry: true},
		sun: 0xfff1cf, cloud: 0x5a5c9c,
		farLand: 0x5b5088, nearLand: 0x2d2f60,
		house: 0x22244c, window: 0xffd98a,
		farSea: 0x4a5596, nearSea: 0x0b1738, wave: 0xa9b4f0,
		deck: 0xb9835a, pile: 0x3a2a35,
		distant: 0xb4aed6,
	}
	morning = palette{
		sky: cabinet.Sky{Top: 0x3d8fe0, Middle: 0x86c6f5, Horizon: 0xfdf0d5},
		sun: 0xfffbe0, cloud: 0xf4faff,
		farLand: 0x9dbfdc, nearLand: 0x62a98c,
		house: 0xfdf3e0, window: 0x5580ad,
		farSea: 0x6cc4e4, nearSea: 0x13649f, wave: 0xeafaff,
		deck: 0xdca56c, pile: 0x6b4a36,
		distant: ui.White,
	}
)

// dangerColor marks the limits: the ends of the track, and the most that the pole may lean.
const dangerColor ui.Color = 0xff5468

// harbour is one drawing of all that is behind the carts.
type harbour struct {
	*cabinet.Stage
	palette
	pier pier
	// air is all above the horizon, and sea all below.
	air, sea ui.Rect
	// scale is the size of distant things.
	scale float64
	// wind is from −1, for a strong one to the left, to 1.
	wind float64
}

func newHarbour(s *cabinet.Stage, p pier, windForce float64) harbour {
	const strongWind = 4 // newtons, at which a flag stands straight out
	h := harbour{Stage: s, palette: dusk, pier: p, air: s.Area, sea: s.Area}
	if s.Daylight {
		h.palette = morning
	}
	h.air.H = p.middle.Y - 0.62*p.cart - s.Area.Y
	h.sea.Y = h.air.Bottom()
	h.sea.H -= h.air.H
	h.scale = min(h.air.H, s.Area.W*0.5)
	h.wind = math.Copysign(math.Sqrt(min(1, math.Abs(windForce)/strongWind)), windForce)
	return h
}

func (h harbour) draw() {
	sun := h.air.At(0.17, 0.3)
	h.sky.Draw(h.Pen, h.air)
	h.Sprite(assets.Halo, ui.Around(sun, h.scale*0.62, h.scale*0.62), h.sun.Faded(0.4))
	cabinet.Dot(h.Pen, sun, h.scale*0.15, h.sun)
	h.drawClouds()
	h.drawLand()
	h.drawSea(sun.X)
	h.drawBoats()
	h.drawLighthouse()
	h.drawPier()
	h.drawWind()
}

// wrapped returns a share from 0 to 1 that goes round and round as x grows or shrinks.
func wrapped(x float64) float64 { return x - math.Floor(x) }

func (h harbour) drawClouds() {
	const clouds, roundsASecond = 5, 0.003
	for i := range clouds {
		across := wrapped(float64(i)/clouds + 0.1*scenery.Scatter(i) + roundsASecond*h.Clock)
		at := h.air.At(1.3*across-0.15, 0.14+0.5*scenery.Scatter(i+21))
		size := h.scale * (0.045 + 0.025*scenery.Scatter(i+8))
		color := h.cloud.Towards(h.sky.Middle, 0.25)
		h.Stroke(at.Plus(-2.2*size, 0), at.Plus(2.2*size, 0), size, color)
		cabinet.Dot(h.Pen, at.Plus(-0.7*size, -0.5*size), 1.9*size, color)
		cabinet.Dot(h.Pen, at.Plus(0.7*size, -0.25*size), 1.4*size, color)
	}
}

// drawLand paints far hills all along, and a headland with a town on it at the left.
func (h harbour) drawLand() {
	const houses, townShare = 13, 0.4
	land := ui.Rect{X: h.air.X, Y: h.air.Bottom() - h.scale*0.26, W: h.air.W, H: h.scale*0.26 + 1}
	cabinet.Skyline(h.Pen, land, h.farLand, func(x float64) float64 {
		openSea := math.Abs(x/land.W - 0.58)
		return min(1, 2.6*openSea) * (0.25 + 0.75*cabinet.Rolling(x/h.scale/1.1))
	})
	land.W *= townShare
	headland := func(x float64) float64 {
		return math.Sqrt(max(0, 1-x/land.W)) * (1 - x/land.W/2) * (0.55 + 0.2*cabinet.Rolling(x/h.scale*1.4))
	}
	cabinet.Skyline(h.Pen, land, h.nearLand, headland)
	for i := range houses {
		across := (float64(i) + 0.5) / (houses + 3)
		up := headland(across*land.W) * (0.1 + 0.75*wrapped(float64(i)*math.Phi))
		h.drawHouse(land.At(across, 1-up), h.scale*(0.036+0.014*scenery.Scatter(i)))
	}
}

func (h harbour) drawHouse(foot ui.Point, side float64) {
	const roofColor ui.Color = 0xd9694f
	walls := ui.Rect{X: foot.X - side/2, Y: foot.Y - side*0.8, W: side, H: side * 0.8}
	h.Fill(walls, h.house)
	h.Polygon(roofColor.Towards(h.nearLand, 0.35), walls.At(-0.15, 0.05), walls.At(0.5, -0.55), walls.At(1.15, 0.05))
	h.Fill(ui.Around(walls.At(0.3, 0.5), side*0.2, side*0.28), h.window)
	h.Fill(ui.Around(walls.At(0.7, 0.5), side*0.2, side*0.28), h.window)
}

// drawSea paints ripples that grow as they come nearer, and the glitter under the sun.
func (h harbour) drawSea(sunX float64) {
	const ripplePitch, glints = 22, 14
	h.Gradient(h.sea, h.farSea, h.nearSea)
	ripple := func(i int, x, near, length float64, color ui.Color) {
		at := ui.Point{X: x + 4*near*math.Sin(0.8*h.Clock+float64(i)), Y: h.sea.Y + 2 + h.sea.H*near*near}
		h.Line(at.Plus(-length/2, 0), at.Plus(length/2, 0), 1+1.6*near, color)
	}
	for i := range int(h.sea.W / ripplePitch) {
		near := scenery.Scatter(i + 70)
		ripple(i, h.sea.X+float64(i)*ripplePitch, near, h.scale*(0.02+0.1*near), h.wave.Faded(0.22))
	}
	for i := range glints {
		near := 0.8 * float64(i+1) / glints
		x := sunX + h.scale*0.14*near*(scenery.Scatter(i)-0.5)
		ripple(i, x, near, h.scale*(0.05+0.16*near*scenery.Scatter(i+3)), h.sun.Faded(0.7*(1-near)))
	}
}

func (h harbour) drawBoats() {
	for i, boat := range [...]struct{ across, size float64 }{{0.43, 0.07}, {0.66, 0.1}, {0.74, 0.15}} {
		size := h.scale * boat.size
		square := ui.Around(h.sea.At(boat.across, 0).Plus(0, -0.25*size), size, size)
		pose := ui.Pose{Width: 1, Height: 1, Lean: 0.04*math.Sin(h.Clock+2*float64(i)+1) + 0.15*h.wind}
		h.Posed(assets.Sailboat, square, pose, h.distant)
	}
}

func (h harbour) drawLighthouse() {
	size := h.scale * 0.52
	square := ui.Around(h.sea.At(0.88, 0).Plus(0, -0.44*size), size, size)
	lamp := square.At(0.5, 0.19)
	if !h.Daylight {
		const radiansASecond = 0.5
		reach := -1.3 * size * math.Cos(radiansASecond*h.Clock)
		for _, share := range [...]float64{1, 0.7, 0.4} {
			h.Polygon(h.window.Faded(0.07), lamp, lamp.Plus(reach*share, -size*0.1*share), lamp.Plus(reach*share, size*0.1*share))
		}
	}
	h.Sprite(assets.Lighthouse, square, h.distant)
	if !h.Daylight {
		h.Sprite(assets.Halo, ui.Around(lamp, size*0.36, size*0.36), h.window.Faded(0.85))
	}
}

func (h harbour) drawPier() {
	p := h.pier
	deck := p.edge(-p.track, p.track)
	bays := max(1, int(deck.W/(1.2*p.cart)))
	inner := deck.Inset(p.thick, 0)
	for i := range bays + 1 {
		top := inner.At(float64(i)/float64(bays), 0.5)
		foot := ui.Point{X: top.X, Y: deck.Y + p.water}
		if i < bays {
			next := top.Plus(inner.W/float64(bays), 0)
			h.Line(top, next.Plus(0, p.water*0.62), p.thick*0.24, h.pile)
			h.Line(next, top.Plus(0, p.water*0.62), p.thick*0.24, h.pile)
		}
		h.Gradient(ui.Rect{X: foot.X - p.thick*0.4, Y: foot.Y, W: p.thick * 0.8, H: p.water * 0.5}, h.pile.Faded(0.4), h.pile.Faded(0))
		h.Line(top, foot, p.thick*0.8, h.pile)
		h.Stroke(foot.Plus(-p.thick*0.8, 0), foot.Plus(p.thick*0.8, 0), max(1, p.thick*0.16), h.wave.Faded(0.6))
	}
	h.Gradient(deck, h.deck, h.deck.Towards(h.pile, 0.45))
	planks := 6 * bays
	for i := 1; i < planks; i++ {
		across := float64(i) / float64(planks)
		h.Line(deck.At(across, 0), deck.At(across, 1), 1, h.pile.Faded(0.45))
	}
	h.Line(deck.At(0, 0), deck.At(1, 0), max(1, p.thick*0.16), h.deck.Towards(ui.White, 0.45))
	h.drawEnd(-1)
	h.drawEnd(1)
}

// drawEnd paints the stripes and the flag at one end of the track, which is −1 or 1.
func (h harbour) drawEnd(side float64) {
	const stripes = 5
	p := h.pier
	end := p.at(side * p.track)
	for i := range stripes {
		color := dangerColor
		if i%2 == 1 {
			color = ui.White
		}
		h.Fill(ui.Around(end.Plus(-side*p.thick*0.6*(float64(i)+0.5), p.thick/2), p.thick*0.6, p.thick), color)
	}
	top := end.Plus(0, -p.cart*1.05)
	h.Stroke(end, top, max(1.5, p.cart*0.035), ui.Ink)
	// The flag hangs down in still air, and lifts the way that the wind blows.
	way := side
	if h.wind != 0 {
		way = math.Copysign(1, h.wind)
	}
	lift := math.Abs(h.wind)
	flutter := 0.07 * (0.3 + lift) * math.Sin((2+8*math.Ceil(lift))*h.Clock+side)
	tip := cabinet.Toward(top.Plus(0, p.cart*0.13), way*(math.Pi-0.55-lift+flutter), p.cart*0.45)
	h.Polygon(dangerColor, top, tip, top.Plus(0, p.cart*0.3))
	cabinet.Dot(h.Pen, top, max(2, p.cart*0.08), ui.Gold)
}

// drawWind paints streaks that fly with the wind. They are longer and brighter the harder it blows.
func (h harbour) drawWind() {
	const streaks, roundsASecond = 12, 0.35
	if h.wind == 0 {
		return
	}
	way := math.Copysign(1, h.wind)
	for i := range streaks {
		at := h.air.At(wrapped(scenery.Scatter(i+30)+way*roundsASecond*h.Clock), 0.15+0.8*float64(i)/streaks)
		color := ui.White.Faded(0.25 + 0.45*math.Abs(h.wind))
		h.Line(at, at.Plus(-h.wind*h.scale*0.22, 0), 1.5, color)
		h.Polygon(color, at.Plus(0, -3), at.Plus(7*way, 0), at.Plus(0, 3))
	}
}
