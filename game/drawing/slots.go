package drawing

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/bandit"
)

// slotsRange is the most that the scale shows either side of 0. Few means lie beyond.
const slotsRange = 3

func slotsIcon(p Pen, r ui.Rect) { p.Sprite(assets.SlotMachine, r, ui.White) }

// drawSlots puts each machine under its estimate, on one scale.
func drawSlots(p Pen, r ui.Rect, s Show) (spots []Spot) {
	p.Round(r, 14, ui.Panel)
	r = r.Inset(6, 8)
	keys := []key{{ui.Blue, s.Whose}}
	if s.Visits != nil {
		keys = append(keys, key{p.Mix(ui.Panel, ui.Blue, 0.3), "how unsure: ± 2 / √pulls"})
	}
	if s.Truth != nil {
		keys = append(keys, key{ui.Gold, "true mean"})
	}
	legend(p, r.CutTop(18), keys...)
	labels := r.CutLeft(12)
	pitch := r.W / bandit.Arms
	size, text := min(pitch, r.H*0.3), ui.Clamp(pitch*0.3, 10, 17)
	scale := ui.Rect{X: r.X, Y: r.Y + 8, W: r.W, H: r.H - size - 2.6*text - 24}
	if s.Rival != nil {
		scale.H -= 2 * text
	}
	y := func(value float64) float64 {
		return scale.Centre().Y - scale.H/2*ui.Clamp(value/slotsRange, -1, 1)
	}
	for value := -2.0; value <= 2; value += 2 {
		p.Line(ui.Point{X: r.X, Y: y(value)}, ui.Point{X: r.Right(), Y: y(value)}, 1, ui.Outline)
		p.Write(ui.Point{X: labels.Right() + 3, Y: y(value)}, words.Number(value), ui.Note().Sized(11).At(ui.End))
	}
	for arm := range bandit.Arms {
		column := ui.Rect{X: r.X + pitch*float64(arm), Y: r.Y, W: pitch, H: r.H}
		s.drawEstimate(p, column, arm, y)
		column.Y = scale.Bottom() + 8
		s.drawMachine(p, column, arm, size, text)
		spots = append(spots, Spot{arm, ui.Rect{X: column.X, Y: r.Y, W: pitch, H: r.H}})
	}
	return spots
}

func (s Show) drawEstimate(p Pen, column ui.Rect, arm int, y func(float64) float64) {
	x, value, width := column.Centre().X, s.Q.At(0, arm), min(26, column.W*0.4)
	if s.Visits != nil {
		doubt := 2 * bandit.Noise / math.Sqrt(float64(s.Visits[arm]))
		color := p.Mix(ui.Panel, ui.Blue, map[bool]float64{false: 0.3, true: 0.12}[s.Visits[arm] == 0])
		p.Round(ui.Rect{X: x - width/2, Y: y(value + doubt), W: width, H: max(2, y(value-doubt)-y(value+doubt))}, 5, color)
	}
	if s.Truth != nil {
		p.Round(ui.Around(ui.Point{X: x, Y: y(s.Truth.At(0, arm))}, min(56, column.W*0.8), 4), 2, ui.Gold)
	}
	if s.Visits == nil || s.Visits[arm] > 0 || !s.Playing {
		disc(p, ui.Point{X: x, Y: y(value)}, max(9, width*0.6), ui.Blue)
	}
}

// drawMachine has its number on it, and under it the estimate, the pulls and a rival's.
func (s Show) drawMachine(p Pen, column ui.Rect, arm int, size, text float64) {
	x, sprite := column.Centre().X, assets.SlotMachine
	body := ui.Rect{X: x - size/2, Y: column.Y, W: size, H: size}
	pulled := s.Last.By != training.Nobody && s.Last.Action == arm
	if pulled && s.arrived() < 1 {
		sprite = assets.SlotMachinePulled
	}
	p.Sprite(sprite, body, ui.White)
	shown, ink := s.World.ActionSymbol(arm), cardInk
	if pulled {
		shown, ink = words.Fixed(s.Last.Reward, 1), map[bool]ui.Color{false: cardRed, true: 0x0663a8}[s.Last.Reward > 0]
		p.Round(ui.Around(body.At(0.5, 1).Plus(0, 2), size*0.8, 4), 2, ui.Gold)
	}
	p.Write(body.At(0.45, 0.44), shown, fitted(p, shown, centred(max(11, size*0.24)).Strong().In(ink), size*0.6))
	at, estimate := ui.Point{X: x, Y: body.Bottom() + 6 + text*0.7}, words.Value(s.Q.At(0, arm))
	if s.Playing && s.Visits[arm] == 0 {
		estimate = "?"
	}
	p.Write(at, estimate, fitted(p, estimate, centred(text).Strong(), column.W-2))
	if s.Visits != nil {
		p.Write(at.Plus(0, 1.3*text), "×"+words.Short(s.Visits[arm]), centred(max(10, text*0.85)).In(ui.Muted))
	}
	if s.Rival == nil || s.Rival.Mind.Visits[arm] == 0 {
		return
	}
	at = at.Plus(0, 3.1*text)
	robot, tint := ui.Around(at.Plus(-0.75*text, 0), 1.7*text, 1.7*text), ui.White.Faded(0.4)
	if s.Rival.Last().Action == arm {
		tint = ui.White
	}
	p.Sprite(assets.Robot, robot, tint)
	p.Write(at.Plus(0.15*text, 0), words.Short(s.Rival.Mind.Visits[arm]), ui.Note().Sized(max(10, text*0.85)))
}
