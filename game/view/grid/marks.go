package grid

import (
	"cmp"
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels/world"
)

func (p *painter) drawMarks(depth view.Depth) {
	for _, mark := range p.m.Marks {
		place, ok := p.PlaceOf(mark.State)
		if !ok || !mark.At(depth) {
			continue
		}
		switch mark.Kind {
		case view.OutlineEntry:
			p.outlineEntry(place, mark)
		case view.Pointer:
			p.drawPointer(place, mark.Action, mark.Color)
		case view.Glow:
			color := cmp.Or(mark.Color, byTheme(p.icy, view.GlowColor, ui.Gold))
			p.pen.Sprite(assets.Slab, place, color.Faded(0.7*mark.Amount))
		default:
			view.DrawMark(p.pen, p.m, mark, place, depth)
		}
	}
}

// outlineEntry outlines the triangle of one move, if its layer is on show. Where a cell has no
// triangles, it marks only the edge by which the move leaves.
func (p *painter) outlineEntry(place ui.Rect, mark view.Mark) {
	if p.description.LayerOf(mark.State) != p.layer {
		return
	}
	width := ui.Clamp(p.side*0.025, 1, 3)
	direction := p.actions[mark.Action].Direction
	if direction == world.Nowhere {
		p.pen.Border(p.stopBox(place, mark.Action), 4, width, mark.Color)
		return
	}
	place = place.Inset(width/2, width/2)
	corners := [4]ui.Point{place.At(0, 0), place.At(1, 0), place.At(1, 1), place.At(0, 1)}
	from := corners[view.Quarters(direction)]
	to := corners[(view.Quarters(direction)+1)%len(corners)]
	if p.overlay != view.Values {
		p.pen.Line(from.Towards(to, 0.15), from.Towards(to, 0.85), 2*width, mark.Color)
		return
	}
	p.pen.Line(from, to, width, mark.Color)
	p.pen.Line(to, place.Centre(), width, mark.Color)
	p.pen.Line(place.Centre(), from, width, mark.Color)
}

// drawPointer paints a bold arrow at the edge by which an action leaves a cell.
func (p *painter) drawPointer(place ui.Rect, action int, color ui.Color) {
	view.DrawPointer(p.pen, p.towards(place, action, 0.33), p.side, p.actions[action], color)
}

// leg is one step of a route.
type leg struct{ from, to int }

// drawRoute draws a way through the level. A jump through a portal is faint.
func (p *painter) drawRoute(route view.Route) {
	color := cmp.Or(route.Color, ui.Gold.Faded(0.75))
	if p.m.Paper && p.overlay != view.Nothing {
		p.frameRoute(route.Cells, color)
		return
	}
	if p.legs == nil {
		p.legs = map[leg]bool{}
	}
	clear(p.legs)
	for i := 1; i < len(route.Cells); i++ {
		step := leg{from: route.Cells[i-1], to: route.Cells[i]}
		onMap := max(step.from, step.to) < len(p.grid.Tiles)
		if onMap && !p.legs[step] {
			p.legs[step] = true
			p.drawLeg(step, color)
		}
	}
}

// frameRoute frames each cell that a route passes, as a line would cross the arrows.
func (p *painter) frameRoute(cells []int, color ui.Color) {
	if color&ui.White == ui.Gold {
		color = paperGold
	}
	width := max(1.5, p.side*0.04)
	for _, cell := range cells {
		p.pen.Border(p.place(cell).Inset(-width/3, -width/3), width, width, color)
	}
}

func (p *painter) drawLeg(step leg, color ui.Color) {
	width := ui.Clamp(p.side*0.06, min(3, p.side/6+1), 5)
	from := p.place(step.from)
	ink := color
	if p.lookOf(step.from).Kind == world.KindPortal {
		ink = color.Faded(0.35)
	}
	p.pen.Line(from.Centre(), p.place(step.to).Centre(), width, ink)
	if step.from == step.to { // a move that goes nowhere has no line to show
		view.Outline(p.pen, from, color)
	}
	view.Disc(p.pen, from.Centre(), 2*width, color)
}

// flowPace is the seconds that value takes to flow back one cell.
const flowPace = 0.16

// drawFlow shows value running back along a path. Each cell that it reaches lights up.
func (p *painter) drawFlow() {
	flow := p.m.Flow
	reached := flow.Seconds / flowPace
	if p.m.Still {
		reached = math.Inf(1)
	}
	for back := range flow.Notes {
		share := min(1, reached-float64(back))
		if share <= 0 {
			return
		}
		p.drawNote(flow.Notes[len(flow.Notes)-1-back], share)
	}
}

// drawNote paints a note that the flow has come some share of the way to. It keeps to the edges
// of its cell, as the next game is already laid out there.
func (p *painter) drawNote(note view.Note, share float64) {
	cell, ok := p.cellOf(note.State)
	if !ok || p.description.LayerOf(note.State) != p.layer {
		return
	}
	place := p.place(cell)
	look := p.lookOf(cell)
	p.pen.Sprite(assets.Halo, place, byTheme(p.icy, lampColor, ui.Gold).Faded(0.7*share))
	drawThings(p.pen, place, &look)

	action := p.actions[note.Action]
	at := place.At(0.85, 0.85)
	if action.Direction != world.Nowhere {
		at = p.towards(place, note.Action, 0.38)
	}
	view.Disc(p.pen, at, p.side*0.24, ui.Night.Faded(0.85*share))
	view.DrawAction(p.pen, at, action, p.side*0.16, p.ink.Faded(share))
	if p.side >= footSide {
		style := view.Centred(max(10, p.side*0.13)).Strong().In(p.ink.Faded(share))
		text := litText(note.Value)
		width := p.pen.Width(text, style) + 4
		pill := ui.Rect{X: place.X + 1, Y: place.Bottom() - 1.2*style.Size - 1, W: width, H: 1.2 * style.Size}
		if action.Direction == world.Down { // whose arrow is at the foot
			pill.X = place.Right() - width - 1
			pill.Y = place.Y + 1
		}
		p.pen.Round(pill, 4, ui.Night.Faded(0.85*share))
		p.pen.Write(pill.Centre(), text, style)
	}
	if share < 1 {
		spark := p.towards(place, note.Action, 1-share)
		view.Disc(p.pen, spark, p.side*0.5, ui.Gold.Faded(0.3))
		p.pen.Sprite(assets.Star, ui.Around(spark, p.side*0.34, p.side*0.34), ui.Gold)
	}
}
