package grid

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The smallest cells, in layout units, that have room for each detail.
const (
	roomySide   = 108 // four numbers, with two of them on one line
	tagSide     = 84  // a cell's own reward among four numbers
	numbersSide = 48  // a number for each move
	footSide    = 36  // one number under an arrow
	countSide   = 26  // one number
	labelSide   = 22  // a short label
	facetsSide  = 14  // a triangle for each move
	arrowsSide  = 8   // an arrow
)

// Paper has dark ink, and grey lines between its cells.
const (
	paperInk  ui.Color = 0x151b2c
	paperRule ui.Color = 0x7f89a0
	// paperGold is darker than the screen's, to show beside white.
	paperGold ui.Color = 0xf2a900
)

// painter is one drawing of a moment.
type painter struct {
	*View
	pen view.Pen
	m   *view.Moment

	overlay   view.Overlay
	numbering numbering
	actions   []world.Action
	icy       bool

	colors view.Colors
	// ink is for arrows and the best numbers, and faintInk for the other numbers.
	ink, faintInk ui.Color
	// mostVisits is the visits of the most visited cell, under that overlay.
	mostVisits int
	// light spans the values that are lit, under that overlay.
	light lightRange
}

func newPainter(v *View, pen view.Pen, m *view.Moment) *painter {
	p := &painter{
		View:     v,
		pen:      pen,
		m:        m,
		overlay:  m.Shown(),
		actions:  m.Description.Actions(),
		icy:      m.Level.Theme == levels.ThemeIce,
		colors:   m.Colors,
		ink:      ui.White,
		faintInk: view.NumberColor,
	}
	p.numbering = numberingOf(p.overlay, v.side)
	if m.Paper {
		p.colors = m.Colors.OnPaper()
		p.ink = paperInk
		p.faintInk = paperInk
	}
	if p.overlay == view.Visits {
		p.mostVisits = mostVisits(m, v.layer)
	}
	if p.overlay == view.Light {
		p.light = lightRangeOf(m, v.layer)
	}
	return p
}

func mostVisits(m *view.Moment, layer int) int {
	most := 0
	for cell := range m.Level.Tiles {
		most = max(most, m.Visits(m.Description.StateAt(cell, layer)))
	}
	return most
}

func (p *painter) lookOf(cell int) world.Look { return p.description.Look(cell, p.layer) }

func (p *painter) stateOf(cell int) int { return p.description.StateAt(cell, p.layer) }

// paint draws the map in the dark theme whatever the screen's, as its art is the same in both.
func (p *painter) paint() {
	if !p.m.Bare {
		p.drawLabels()
	}
	p.pen.InTheDark(func() {
		p.drawRim()
		if p.overflows() {
			p.pen.Clip(p.window, p.drawMap)
		} else {
			p.drawMap()
		}
	})
}

// drawMap draws from the ground up. Numbers go over the players, so that none is ever hidden.
func (p *painter) drawMap() {
	p.paying = p.paying[:0]
	p.numbered = p.numbered[:0]
	p.findOccupied()
	for cell := range p.cellsInView {
		p.drawCell(cell)
	}
	if p.lookOf(0).Road {
		p.drawFences()
	}
	p.drawMarks(view.Under)
	for _, route := range p.m.Routes {
		p.drawRoute(route)
	}
	p.drawFlow()
	p.drawCrowd()
	for _, player := range p.m.Players {
		p.drawPlayer(player)
	}
	for _, cell := range p.paying {
		p.drawReward(p.place(cell), p.lookOf(cell))
	}
	for _, cell := range p.numbered {
		p.drawNumbers(cell)
	}
	p.drawMarks(view.Over)
}

// drawCell paints all of a cell that goes under the players, and lists it for what goes over them.
func (p *painter) drawCell(cell int) {
	place := p.place(cell)
	if p.m.Hidden(cell) {
		p.pen.Sprite(assets.Fog, place, ui.White)
		return
	}
	look := p.lookOf(cell)
	hasOverlay := p.overlay != view.Nothing
	if hasOverlay && look.Standable {
		state := p.stateOf(cell)
		p.drawValueGround(state, place)
		p.drawBadge(place, look)
		p.drawMarkings(cell, look.Kind)
		p.drawArrows(cell, place)
		if p.side >= facetsSide {
			p.numbered = append(p.numbered, cell)
		}
		return
	}
	if hasOverlay && look.Kind == world.KindHole && p.side < facetsSide {
		p.pen.Sprite(assets.Slab, place, 0x050a18) // this small, its picture would drown the values
		return
	}
	tint := ui.White
	if p.overlay == view.Light && look.Kind != world.KindGoal && !p.m.Paper {
		tint = byTheme(p.icy, dusk.Towards(ui.White, 0.5), dusk)
	}
	p.pen.Sprite(groundOf(p.icy, &look, cell), place, tint)
	drawThings(p.pen, place, &look)
	p.drawMarkings(cell, look.Kind)
	if (look.OwnReward || !look.Standable) && p.side >= labelSide {
		p.paying = append(p.paying, cell)
	}
}

func (p *painter) drawCrowd() {
	p.DrawCrowd(p.pen, p.m, p.side, func(actor *view.Actor, moving bool) (from, to ui.Rect, ok bool) {
		w := actor.Run.World
		if moving {
			return p.place(w.CellOf(actor.Move.State)), p.place(actor.Landing), true
		}
		return from, p.place(w.CellOf(actor.State())), true
	})
	view.DrawFinales(p.pen, p.m, p.place)
}
