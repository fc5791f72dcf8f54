package board

import (
	"math"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// The ends of the scales, all dark enough to read white numbers on.
const (
	gainColor  ui.Color = 0x0b68a0
	lossColor  ui.Color = 0xa24410
	visitColor ui.Color = 0x7d45b4
)

// NumberColor is the faintest that is written on them.
const NumberColor ui.Color = 0xdbe3f5

// Colors turns values into colours: orange below 0 and blue above.
type Colors struct {
	// Low and High, either side of 0, get the strongest colours.
	Low, High float64
	zero      ui.Color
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
	}
	return c
}

// Of returns a value's colour. Losses are on a square-root scale, so that step
// costs still show beside a cliff's −100.
func (c Colors) Of(value float64) ui.Color {
	switch {
	case value > 0:
		return c.zero.Towards(gainColor, min(1, value/c.High))
	case value < 0:
		return c.zero.Towards(lossColor, math.Sqrt(min(1, math.Abs(value/c.Low))))
	default:
		return c.zero
	}
}

// RewardColor is the ground for a reward's sign.
func RewardColor(reward float64) ui.Color {
	return Colors{Low: -math.Abs(reward), High: math.Abs(reward), zero: 0x394566}.Of(reward)
}

// OfVisits returns the colour for a share of the most visits.
func (c Colors) OfVisits(share float64) ui.Color { return c.zero.Towards(visitColor, share) }

// Legend paints a view's colour scale, and what its marks mean.
func (o *Overlay) Legend(c *ui.Canvas, r ui.Rect) {
	if o.View == Nothing || o.Table == nil {
		return
	}
	low, high := words.Value(o.Colors.Low), words.Value(o.Colors.High)
	span := o.Colors.High - o.Colors.Low
	color := func(share float64) ui.Color { return o.Colors.Of(o.Colors.Low + share*span) }
	if o.View == Visits {
		low, high, color = "0", words.Short(o.MostVisits)+" (log scale)", o.Colors.OfVisits
	}
	style := ui.Note().Sized(12)
	c.Label(r.CutLeft(c.Width(low, style)+1), low, style)
	bar := r.CutLeft(min(120, r.W/6)).Inset(0, r.H/2-5)
	const bands = 24
	for i := range bands {
		c.Fill(ui.Rect{X: bar.X + bar.W*float64(i)/bands, Y: bar.Y, W: bar.W / bands, H: bar.H}, color(float64(i)/(bands-1)))
	}
	c.Label(r.CutLeft(c.Width(high, style)+4), high, style)
	if o.Plan != nil {
		c.Label(r, "V, and the policy's arrows", style.At(ui.End))
		return
	}
	c.Label(r, [...]string{
		Values:      "A triangle is a move's worth",
		Arrows:      "Its best move, and its worth",
		Visits:      "Moves made from a cell",
		StateValues: "V: the worth of its best move",
		TrueValues:  "Orange: the bot chooses worse",
	}[o.View], style.At(ui.End))
}
