package view

import (
	"math"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The ends of the scales, all dark enough to read white numbers on.
const (
	gainColor  ui.Color = 0x0b68a0
	lossColor  ui.Color = 0xa24410
	visitColor ui.Color = 0x7d45b4
)

// The ends of the scales on paper, all pale enough to read dark numbers on.
const (
	paperGain  ui.Color = 0x7cc4f0
	paperLoss  ui.Color = 0xffbf94
	paperVisit ui.Color = 0xc3a2ea
)

// NumberColor is the faintest that is written on them.
const NumberColor ui.Color = 0xdbe3f5

// Colors turns values into colours: orange below 0 and blue above.
type Colors struct {
	// Low and High, either side of 0, get the strongest colours.
	Low, High float64
	zero      ui.Color
	onPaper   bool
}

// ColorsFor spans a level's rewards and, once they are known, its true values.
func ColorsFor(level levels.Level, truth *coach.TrueValues) Colors {
	c := Colors{zero: 0x263050}
	if level.Theme == levels.ThemeIce {
		c.zero = 0x21405f
	}
	for _, tile := range append(level.Legend.Letters(), world.Floor, world.Goal, world.Hole, world.Cliff) {
		if tile == world.Floor || level.Has(tile) {
			c.Low, c.High = min(c.Low, level.RewardOf(tile)), max(c.High, level.RewardOf(tile))
		}
	}
	if truth != nil {
		c.Low, c.High = min(c.Low, truth.Lowest), max(c.High, truth.Highest)
	} else if level.HasSenses() { // it has no tiles to go by, and usually pays +1 or −1
		c.Low = -1
		c.High = 1
	}
	return c
}

// Of returns a value's colour. Losses are on a square-root scale, so that step
// costs still show beside a cliff's −100.
func (c Colors) Of(value float64) ui.Color {
	gain, loss := gainColor, lossColor
	if c.onPaper {
		gain, loss = paperGain, paperLoss
	}
	switch {
	case value > 0:
		return c.zero.Towards(gain, min(1, value/c.High))
	case value < 0:
		return c.zero.Towards(loss, math.Sqrt(min(1, math.Abs(value/c.Low))))
	default:
		return c.zero
	}
}

// RewardColor is the ground for a reward's sign.
func RewardColor(reward float64) ui.Color {
	return Colors{Low: -math.Abs(reward), High: math.Abs(reward), zero: 0x394566}.Of(reward)
}

// OfVisits returns the colour for a share of the most visits.
func (c Colors) OfVisits(share float64) ui.Color {
	if c.onPaper {
		return c.zero.Towards(paperVisit, share)
	}
	return c.zero.Towards(visitColor, share)
}

// OnPaper returns the same scale in pale colours, with white for 0.
func (c Colors) OnPaper() Colors {
	c.zero = ui.White
	c.onPaper = true
	return c
}

// Spanning returns the scale, widened if need be to take in a value.
func (c Colors) Spanning(value float64) Colors {
	c.Low = min(c.Low, value)
	c.High = max(c.High, value)
	return c
}
