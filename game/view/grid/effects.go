package grid

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file draws what goes with a move for a moment, and then is gone.

func (p *painter) drawConfetti(from ui.Point, share float64) {
	const stars = 22
	colors := [...]ui.Color{ui.Gold, ui.Blue, ui.White, ui.Pink}
	size := max(6, p.side*0.13)
	drop := p.side * 0.5 * share * share
	for i := range stars {
		sin, cos := math.Sincos(float64(i) * view.GoldenAngle)
		reach := max(p.side, 30) * (0.5 + 0.035*float64(i)) * math.Sqrt(share)
		at := from.Plus(reach*cos, reach*sin+drop)
		p.pen.Sprite(assets.Star, ui.Around(at, size, size), colors[i%len(colors)].Faded(3*(1-share)))
	}
}

// drawRipple grows in four steps, as each size takes room in the atlas.
func (p *painter) drawRipple(at ui.Point, share float64) {
	size := p.side * (0.3 + 0.2*math.Floor(share*4))
	color := byTheme(p.icy, ui.Orange, ui.White)
	p.pen.Border(ui.Around(at, size, size), size/2, 2, color.Faded(1-share))
}

// drawSlip points the way that a move was meant to go, if it slipped.
func (p *painter) drawSlip(motion *view.Motion) {
	const lingerSeconds = 0.5
	move := motion.Move
	if !move.Slipped() || motion.Age >= motion.Glide+lingerSeconds || p.side < facetsSide {
		return
	}
	p.drawPointer(p.place(motion.World.CellOf(move.State)), move.Action, ui.White.Faded(0.75))
}

// drawFloatingRewards paints only the newest reward in each cell, or they would be unreadable.
func (p *painter) drawFloatingRewards(motion *view.Motion) {
	for i, move := range motion.Earlier {
		// Among lights, a 0 at every step would be taken for a value.
		isIdle := p.overlay == view.Light && move.Reward == 0 && !move.Over() && !move.Slipped()
		if move.Age < 0 || move.Age >= view.RewardSeconds || isIdle {
			continue
		}
		place := p.landing(motion, move.PlayedMove)
		replaced := slices.ContainsFunc(motion.Earlier[i+1:], func(later view.AgedMove) bool {
			return p.landing(motion, later.PlayedMove) == place
		})
		if !replaced {
			p.drawFloatingReward(place, move)
		}
	}
}

func (p *painter) drawFloatingReward(place ui.Rect, move view.AgedMove) {
	style := view.Centred(ui.Clamp(p.side*0.22, 13, 28)).Strong().In(ui.Gold)
	switch {
	case move.Reward < 0:
		style.Color = ui.Orange
	case move.Reward == 0:
		style.Color = ui.Ink
		style.Size = max(12, style.Size*0.65)
	}
	text := words.Signed(move.Reward)
	switch {
	case move.Truncated:
		text = say.Text("out of moves %s", text)
	case move.Slipped():
		text = say.Text("slip! %s", text)
	}
	share := move.Age / view.RewardSeconds
	at := place.At(0.5, 0.06)
	if !p.m.Still {
		at.Y -= p.side * 0.22 * share
	}
	width := p.pen.Width(text, style) + style.Size
	at.X = ui.Clamp(at.X, p.outer.X+width/2, p.outer.Right()-width/2)
	opacity := min(1, 3*(1-share))
	plate := ui.Around(at, width, style.Size*1.4)
	p.pen.Round(plate, style.Size*0.7, ui.Night.Faded(0.8*opacity))
	p.pen.Clip(plate, func() { p.pen.Write(at, text, style.In(style.Color.Faded(opacity))) })
}
