package slots

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/words"
)

// The inks on a machine's window, which is white in both themes.
const (
	windowInk ui.Color = 0x1b2135
	lossInk   ui.Color = 0xc4233c
	gainInk   ui.Color = 0x0663a8
)

// drawMachine paints a machine with its number on it, or what it has just paid.
func (p *painter) drawMachine(arm int) {
	x := p.column(p.scale, arm).Centre().X
	body := ui.Rect{X: x - p.size/2, Y: p.scale.Bottom() + ui.Gap, W: p.size, H: p.size}
	sprite := assets.SlotMachine
	shown := p.m.Description.ActionSymbol(arm)
	style := view.Centred(max(11, p.size*0.24)).Strong().In(windowInk)
	if move, ok := p.lastPull(); ok && move.Action == arm {
		if p.m.Progress(p.m.Players[0]) < 1 {
			sprite = assets.SlotMachinePulled
		}
		shown = words.Fixed(move.Reward, 1)
		style.Color = lossInk
		if move.Reward > 0 {
			style.Color = gainInk
		}
		p.pen.Round(ui.Around(body.At(0.5, 1).Plus(0, 1), p.size*0.8, 3), 1.5, ui.Gold)
	}
	p.pen.Sprite(sprite, body, ui.White)
	view.WriteIfFits(p.pen, body.At(0.45, 0.44), shown, style, p.size*0.66)
	p.drawNumbers(arm, ui.Point{X: x, Y: body.Bottom() + 3 + p.text*0.7})
}

func (p *painter) lastPull() (move training.PlayedMove, ok bool) {
	if len(p.m.Players) == 0 {
		return move, false
	}
	move = p.m.Players[0].Motion.Move
	return move, move.By != training.Nobody
}

// drawNumbers writes a machine's estimate, its pulls and a rival's, from a point down.
func (p *painter) drawNumbers(arm int, at ui.Point) {
	lines := p.lines()
	if lines == 0 {
		return
	}
	estimate := words.Value(p.opinions[0].MoveValue(onlyState, arm))
	if p.untried(arm) {
		estimate = "?"
	}
	view.WriteIfFits(p.pen, at, estimate, view.Centred(p.text).Strong(), p.pitch-2)
	small := view.Centred(max(10, p.text*0.85)).In(ui.Muted)
	if lines > 1 {
		view.WriteIfFits(p.pen, at.Plus(0, 1.3*p.text), "×"+words.Short(p.visits[arm]), small, p.pitch-2)
	}
	if lines > 2 {
		p.drawRival(arm, at.Plus(0, 2.7*p.text), small)
	}
}

// drawRival paints a bot and its count of pulls. The bot is bright at the machine that it last pulled.
func (p *painter) drawRival(arm int, at ui.Point, style ui.Style) {
	pulls := p.m.Rival.Mind.Visits[arm]
	if pulls == 0 {
		return
	}
	tint := ui.White.Faded(0.4)
	if p.m.Rival.Last().Action == arm {
		tint = ui.White
	}
	p.pen.Sprite(assets.Robot, ui.Around(at.Plus(-0.75*p.text, 0), 1.5*p.text, 1.5*p.text), tint)
	view.WriteIfFits(p.pen, at, words.Short(pulls), style.At(ui.Start), p.pitch/2)
}
