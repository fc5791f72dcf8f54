// Package coin is the View of the gambler's problem: the coin that was last tossed, over a plot of the table.
package coin

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/chart"
	"github.com/qmaze/qmaze/internal/say"
)

// The coin looks the same in both themes. Heads is gold, and tails silver.
const (
	headsColor ui.Color = 0xf5b32f
	tailsColor ui.Color = 0xa9b4cc
	tailsInk   ui.Color = 0x4a5574
)

// View draws the gambler. Its plot is the one that any world with one part gets.
type View struct {
	chart.Plot
	// frame is the coin and the plot together.
	frame ui.Rect
}

// New returns a View.
func New() *View { return &View{} }

// Frame implements view.View.
func (v *View) Frame() ui.Rect { return v.frame }

// Draw implements view.View.
func (v *View) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	// With less room than this, as in a pair on a phone, the plot needs all of it.
	const leastWidth, leastHeight = 260, 200
	v.frame = area
	if len(m.Players) > 0 && !m.Paper && area.W >= leastWidth && area.H >= leastHeight {
		drawToss(pen, area.CutTop(ui.Clamp(area.H*0.16, 40, 96)), m)
	}
	v.Plot.Draw(pen, area, m)
}

// drawToss paints the coin, and says how it fell.
func drawToss(pen view.Pen, strip ui.Rect, m *view.Moment) {
	pen.Round(strip, 14, ui.Panel)
	strip = strip.Inset(12, strip.H*0.1)
	player := m.Players[0]
	move := player.Motion.Move
	heads := move.Next > move.State
	turn := 1.0
	var text string
	switch progress := m.Progress(player); {
	case move.By == training.Nobody:
		heads = true
		text = say.Text("Heads wins the stake, and tails loses it.")
	case progress < 1:
		const halfTurns = 4
		turn = math.Cos(progress * halfTurns * math.Pi)
		heads = heads == (turn > 0)
		text = say.Text("%d is at stake.", move.Action)
	case heads:
		text = say.Text("Heads wins %d: from %d to %d.", move.Action, move.State, move.Next)
	default:
		text = say.Text("Tails loses %d: from %d to %d.", move.Action, move.State, move.Next)
	}
	drawCoin(pen, strip.CutLeft(strip.H), heads, math.Abs(turn))
	view.WriteName(pen, strip, text, ui.Title().Sized(ui.Clamp(strip.H*0.34, 15, 26)))
}

// drawCoin paints one face, at some share of its width.
func drawCoin(pen view.Pen, r ui.Rect, heads bool, width float64) {
	pose := ui.Pose{Width: width, Height: 1}
	metal := tailsColor
	emblem := assets.Star
	ink := tailsInk
	if heads {
		metal = headsColor
		emblem = assets.RobotHappy
		ink = ui.White
	}
	pen.Posed(assets.Disc, r, pose, metal)
	pen.Posed(assets.Disc, r.Inset(r.W*0.07, r.W*0.07), pose, metal.Towards(ui.White, 0.4))
	pen.Posed(emblem, r.Inset(r.W*0.18, r.W*0.18), pose, ink)
}
