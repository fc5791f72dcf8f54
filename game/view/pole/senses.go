package pole

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/pole"
)

// pastTheTip is the fan's length as a share of the pole's, so that its ball does not hide the lit wedge.
const pastTheTip = 1.1

// drawFan paints the bins of the angle as wedges round a hinge, if it is sensed.
func drawFan(pen view.Pen, hinge ui.Point, length float64, readings cabinet.Readings) {
	const leastWidth = 2 // of a wedge's rim; any narrower would blur into its neighbours
	angle, sensed := readings.Of(pole.SenseAngle)
	if !sensed {
		return
	}
	rim := func(edge int) ui.Point { return cabinet.Toward(hinge, angle.Edge(edge), length*pastTheTip) }
	outline := []ui.Point{hinge}
	const rimSides = 6
	for i := range rimSides + 1 {
		outline = append(outline, cabinet.Toward(hinge, angle.Low+(angle.High-angle.Low)*float64(i)/rimSides, length*pastTheTip))
	}
	pen.Polygon(cabinet.Darkness.Faded(0.4), outline...)
	width := rim(0).Distance(rim(1))
	if width >= leastWidth {
		begin := ui.Clamp(2*leastWidth/width, 0.15, 0.85) // where the lines are far enough apart
		for edge := range angle.Values + 1 {
			pen.Line(hinge.Towards(rim(edge), begin), rim(edge), 1, cabinet.SenseColor.Faded(0.55))
		}
	}
	pen.Polygon(cabinet.SenseColor.Faded(0.75), hinge, rim(angle.Bin), rim(angle.Bin+1))
	pen.Stroke(rim(angle.Bin), rim(angle.Bin+1), ui.Clamp(length/40, 3, 7), cabinet.SenseColor)
}

// drawBands paints the bins of the position along the deck, if it is sensed. A light stands on the present one.
func drawBands(pen view.Pen, p pier, readings cabinet.Readings) {
	const leastPitch = 4 // narrower bands leave no room for a line between them
	position, sensed := readings.Of(pole.SensePosition)
	if !sensed {
		return
	}
	strip := func(from, to int) ui.Rect {
		r := p.edge(position.Edge(from), position.Edge(to))
		r.Y += p.thick
		r.W = max(r.W, 2)
		return r
	}
	whole := strip(0, position.Values)
	lit := strip(position.Bin, position.Bin+1)
	pen.Fill(whole, ui.Outline)
	pen.Fill(lit, cabinet.SenseColor)
	height := 1.3 * p.cart
	pen.Gradient(ui.Rect{X: lit.X, Y: p.middle.Y - height, W: lit.W, H: height}, cabinet.SenseColor.Faded(0), cabinet.SenseColor.Faded(0.5))
	if whole.W/float64(position.Values) < leastPitch {
		return
	}
	for bin := range position.Values + 1 {
		top := p.at(position.Edge(bin))
		pen.Line(top, top.Plus(0, 2*p.thick), 2, ui.Ink)
	}
}

// DrawSenses stands the player in the middle of its band, or of the track if it senses no position.
// Its speed and its spin, which a person must see at a glance, are also arrows beside it.
func (art) DrawSenses(b *cabinet.Blindfold) {
	if len(b.Readings) == 0 {
		return
	}
	p := newPier(b.Area, b.Play, b.Rules, false)
	body := cabinet.Frame{Origin: p.middle, Unit: p.cart}
	position, sensed := b.Readings.Of(pole.SensePosition)
	if sensed {
		body.Origin = p.at(position.Middle())
	}
	drawBands(b.Pen, p, b.Readings)
	drawFan(b.Pen, body.At(0, hingeHeight), p.pole, b.Readings)
	b.Sprite(b.Head(), body.Square(0, headHeight, headSize), ui.White)

	tip := body.At(0, hingeHeight).Plus(0, -0.6*p.pole)
	drawRate(b, pole.SenseSpin, tip, p.pole*0.2, p.cart)
	drawRate(b, pole.SenseSpeed, body.At(0, headHeight), p.cart*0.55, p.cart)
}

// drawRate paints a sense that has a direction as an arrow, which begins some way aside from a
// point and is longer for a bin that is further from 0. The middle one of an odd number has none.
func drawRate(b *cabinet.Blindfold, sense int, at ui.Point, aside, size float64) {
	reading, sensed := b.Readings.Of(sense)
	if !sensed || 2*reading.Bin+1 == reading.Values {
		return
	}
	share := reading.Middle() / reading.High
	way := 1.0
	if share < 0 {
		way = -1
	}
	from := at.Plus(way*aside, 0)
	to := from.Plus(way*0.2*size+1.5*size*share, 0)
	b.Stroke(from, to, 0.12*size, ui.Cyan)
	b.Polygon(ui.Cyan, to.Plus(0, -0.2*size), to.Plus(way*0.3*size, 0), to.Plus(0, 0.2*size))
	label := from.Plus(way*0.45*size, -0.2*size-9)
	room := 2 * min(label.X-b.Area.X, b.Area.Right()-label.X)
	view.WriteIfFits(b.Pen, label, say.Known(reading.Title), view.Centred(ui.Clamp(size/6, 10, 16)).In(ui.Cyan), room)
}
