package grid

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/levels/world"
)

// This file draws a table's colours and arrows. Its numbers are in numbers.go.

func (p *painter) colorOfVisits(state int) ui.Color {
	share := math.Log1p(float64(p.m.Visits(state))) / math.Log1p(float64(max(1, p.mostVisits)))
	return p.colors.OfVisits(share)
}

func (p *painter) colorOfMove(state, action int) ui.Color {
	if p.m.Blank(state, action) {
		return p.colors.Of(0)
	}
	return p.colors.Of(p.m.Table.Q.At(state, action))
}

// drawValueGround paints a cell in the colour of its value, or of each move's.
func (p *painter) drawValueGround(state int, place ui.Rect) {
	switch {
	case p.overlay == view.Light:
		p.drawLight(state, place)
	case p.overlay == view.Values && p.side >= facetsSide:
		var colors [world.Directions]ui.Color
		for action := range p.actions {
			if direction := p.actions[action].Direction; direction != world.Nowhere {
				colors[view.Quarters(direction)] = p.colorOfMove(state, action)
			}
		}
		p.pen.Facets(place, colors)
	case p.overlay == view.Visits:
		p.pen.Sprite(assets.Slab, place, p.colorOfVisits(state))
	default:
		value, known := p.m.Worth(state)
		if !known {
			value = 0
		}
		p.pen.Sprite(assets.Slab, place, p.colors.Of(value))
	}
	if p.icy && p.side >= countSide && !p.m.Large && !p.m.Paper {
		p.pen.Sprite(assets.Frost, ui.Around(place.At(0.84, 0.16), p.side*0.26, p.side*0.26), ui.White)
	}
}

func (p *painter) drawArrows(cell int, place ui.Rect) {
	if p.overlay == view.Light {
		p.drawLightLabel(cell, place)
		return
	}
	state := p.stateOf(cell)
	if p.overlay == view.Visits || p.m.Handwritten || p.side < arrowsSide {
		return
	}
	if p.overlay == view.TrueValues && p.m.ChoosesWorse(state) {
		p.pen.Border(place, p.side*0.07, max(1, p.side*0.035), ui.Orange)
		if p.side >= countSide {
			p.drawArrow(place, p.m.Table.Q.Best(state), 0.34, 0.2, ui.Orange)
		}
	}
	if p.isOccupied(cell) {
		return
	}
	var room [8]int // more than any map has actions, so that the list is not allocated
	best := room[:0]
	for action := range p.actions {
		if p.m.HasArrow(state, action) {
			best = append(best, action)
		}
	}
	offset, size := p.arrowShape(len(best) > 1)
	for _, action := range best {
		// Among the values of moves, one that does not travel is marked by its box.
		hasBox := p.overlay == view.Values && p.actions[action].Direction == world.Nowhere
		if size > 0 && !hasBox {
			p.drawArrow(place, action, offset, size, p.ink)
		}
	}
}

// arrowShape returns how far from the middle an arrow goes and how large it is, as shares of a
// cell, to keep clear of the numbers. The size is 0 if there is no room.
func (p *painter) arrowShape(tied bool) (offset, size float64) {
	switch {
	case p.numbering == oneInTheMiddle && p.side < numbersSide*0.8:
		return 0, 0
	case p.numbering == oneInTheMiddle:
		return 0.41, 0.15
	case p.numbering == oneAMove && tied:
		return 0.05, 0.09
	case p.numbering == oneAMove:
		return 0, 0.16
	case tied:
		return 0.15, 0.26
	case p.side < countSide:
		return 0, 0.7
	default:
		return 0, 0.4
	}
}

// drawArrow paints an action in a cell. Its offset from the middle and its size are shares of the cell.
func (p *painter) drawArrow(place ui.Rect, action int, offset, size float64, color ui.Color) {
	view.DrawAction(p.pen, p.towards(place, action, offset), p.actions[action], p.side*size, color)
}

// stopBox is the place of an action that does not travel: a corner at the foot of a cell.
func (p *painter) stopBox(place ui.Rect, action int) ui.Rect {
	across := 0.16 + 0.68*float64(action-world.Directions)
	return ui.Around(place.At(across, 0.86), p.side*0.28, p.side*0.24)
}

// towards returns a point in a cell, some share of it from the middle towards an action's
// side or corner.
func (p *painter) towards(place ui.Rect, action int, share float64) ui.Point {
	direction := p.actions[action].Direction
	if direction == world.Nowhere {
		return place.Centre().Towards(p.stopBox(place, action).Centre(), min(1, 3*share))
	}
	rows, cols := world.Offset(direction)
	return place.At(0.5+share*float64(cols), 0.5+share*float64(rows))
}
