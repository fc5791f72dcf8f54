package grid

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file draws the Light overlay. It has one rule, whatever the sign of the values: the
// brighter cell is the better one.

const (
	// lampColor is the heart of a cell's light, and litFloor the floor round the brightest.
	lampColor ui.Color = 0x5fe0ff
	litFloor  ui.Color = 0x16709f
	// dusk tints walls and holes, so that none is brighter than the light.
	dusk ui.Color = 0x66809f
	// faintestLight tells the worst cell that has been learned from a blank one.
	faintestLight = 0.24
)

// lightRange spans the values that the bot has learned for the cells of one layer.
type lightRange struct {
	low, high float64
	// strength is the brightness of the best cell.
	strength float64
}

func lightRangeOf(m *view.Moment, layer int) lightRange {
	r := lightRange{low: math.Inf(1), high: math.Inf(-1), strength: 1}
	var cells, lit float64
	for cell := range m.Level.Tiles {
		if !m.Description.Look(cell, layer).Standable {
			continue
		}
		cells++
		state := m.Description.StateAt(cell, layer)
		value := m.Table.Q.Max(state)
		if view.IsFinite(value) && m.LearnedBest(state) != view.None {
			lit++
			r.low = min(r.low, value)
			r.high = max(r.high, value)
		}
	}
	// The best of a few disappointments is no good news, so such light grows as the map fills.
	if !r.isEmpty() && r.high < m.StartingValue() {
		r.strength = max(faintestLight, math.Sqrt(lit/cells)*lit/cells)
	}
	return r
}

func (r lightRange) isEmpty() bool { return r.low > r.high }

// brightness returns how much light a value gives, from 0 to 1.
func (r lightRange) brightness(value float64) float64 {
	switch {
	case !view.IsFinite(value):
		return 0
	case r.low < r.high:
		return faintestLight + (r.strength-faintestLight)*(value-r.low)/(r.high-r.low)
	default:
		return r.strength
	}
}

// drawLight paints a cell's floor, lit by its value if that has been learned.
func (p *painter) drawLight(state int, place ui.Rect) {
	floor := p.colors.Of(0)
	if p.m.LearnedBest(state) == view.None {
		p.pen.Sprite(assets.Slab, place, floor)
		p.drawWarnings(state, place)
		return
	}
	brightness := p.light.brightness(p.m.Table.Q.Max(state))
	switch {
	case p.m.Paper:
		p.pen.Sprite(assets.Slab, place, floor.Towards(lampColor, brightness))
	case p.side < facetsSide: // too small for a halo to show
		p.pen.Sprite(assets.Slab, place, floor.Towards(litFloor.Towards(lampColor, brightness*0.7), brightness))
	default:
		p.pen.Sprite(assets.Slab, place, floor.Towards(litFloor, brightness))
		p.pen.Sprite(assets.Halo, place, lampColor.Faded(0.85*brightness))
	}
}

// drawWarnings is for a cell with no light. It puts an ember at each edge by which the bot has
// learned that leaving costs something.
func (p *painter) drawWarnings(state int, place ui.Rect) {
	if p.side < facetsSide {
		return
	}
	for action, value := range p.m.Table.Q.Row(state) {
		travels := p.actions[action].Direction != world.Nowhere
		if value < 0 && travels && !p.m.Blank(state, action) {
			ember := ui.Around(p.towards(place, action, 0.35), p.side*0.3, p.side*0.3)
			p.pen.Sprite(assets.Halo, ember, ui.Orange.Faded(0.45+0.55*min(1, value/min(value, p.colors.Low))))
		}
	}
}

// drawLightLabel paints a lit cell's one arrow and its one number. A player's cell has no room for them.
func (p *painter) drawLightLabel(cell int, place ui.Rect) {
	state := p.stateOf(cell)
	best := p.m.LearnedBest(state)
	if best == view.None || p.side < arrowsSide || p.isOccupied(cell) {
		return
	}
	value := p.m.Table.Q.Max(state)
	at := place.Centre()
	size := p.side * 0.6
	if p.numbering == oneAtTheFoot {
		at = place.At(0.5, 0.44)
		size = p.side * (0.24 + 0.12*p.light.brightness(value))
		size = 2 * math.Round(size/2) // as each size takes room in the atlas
		style := view.Centred(max(10, p.side*0.13)).Strong().In(p.ink)
		if p.m.Large {
			style.Size = p.side * 0.22
		}
		view.WriteIfFits(p.pen, place.At(0.5, 0.82), litText(value), style, p.side*0.92)
	}
	if !p.m.Predicts() {
		view.DrawAction(p.pen, at, p.actions[best], size, p.ink)
	}
}

// litText words a value that has been learned. The first trace of a reward must not read as 0.00.
func litText(value float64) string {
	const roundsToZero, leastWithThreePlaces = 0.005, 0.001
	switch {
	case value > 0 && value < leastWithThreePlaces:
		return "<" + words.Fixed(leastWithThreePlaces, 3)
	case math.Abs(value) >= leastWithThreePlaces && math.Abs(value) < roundsToZero:
		return words.Fixed(value, 3)
	default:
		return view.ValueText(value)
	}
}
