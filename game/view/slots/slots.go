// Package slots is the View of a bandit: a row of machines, each under its estimate.
package slots

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/bandit"
	"github.com/qmaze/qmaze/levels/world"
)

// onlyState is the one state that a bandit has.
const onlyState = 0

// View draws a bandit.
type View struct{ view.Base }

// New returns a View.
func New() *View { return &View{} }

// Icon implements view.View.
func (*View) Icon(pen view.Pen, r ui.Rect, _ workspace.Map) {
	pen.Sprite(assets.SlotMachine, r, ui.White)
}

// Keys implements view.View.
func (*View) Keys(_ *world.World, _, arm int) []string { return view.DigitKeys(arm) }

// Sound implements view.View.
func (*View) Sound(*world.World, training.PlayedMove) assets.Sound { return assets.LeverSound }

// Narrate implements view.View.
func (*View) Narrate(_ levels.Level, w *world.World, move training.PlayedMove) string {
	return say.Text("%s paid %s.", view.ActionName(w.Description, move.Action), words.Fixed(move.Reward, 1))
}

// Situation implements view.View.
func (*View) Situation(w *world.World, _ view.Player) string {
	return say.Text("Choose one of the %d machines.", len(w.Actions()))
}

// painter is one drawing of the machines.
type painter struct {
	pen      view.Pen
	m        *view.Moment
	opinions []view.Opinion
	// visits counts the pulls of each machine. It is nil if they are not known.
	visits []int
	// scale is where the estimates go, and floor where the players stand.
	scale, floor ui.Rect
	// pitch is the width for each machine, size that of its picture, and text the size of its numbers.
	pitch, size, text float64
}

// Draw implements view.View.
func (v *View) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	area = v.BeginPanel(pen, m, area)
	if m.World == nil {
		return
	}
	p := &painter{pen: pen, m: m, opinions: m.Opinions()}
	if m.Table != nil && m.Plan == nil {
		p.visits = m.Table.Visits
	}
	view.DrawLegend(pen, &area, p.keys()...)
	if m.Paper {
		p.nameAxes(&area)
	}
	p.layOut(area)
	p.drawScale()
	v.Place(onlyState, p.scale)
	for arm := range bandit.Arms {
		if m.Polls() {
			p.drawShares(arm)
		} else {
			p.drawEstimate(arm)
		}
		p.drawMachine(arm)
		v.PlaceAction(arm, p.column(p.floor, arm))
		v.AddSpot(arm, p.column(ui.Rect{X: p.scale.X, Y: area.Y, H: area.H}, arm))
	}
	v.DrawOnActions(pen, m, p.floor, func(place ui.Rect) ui.Rect {
		size := ui.Clamp(p.pitch*0.8, 16, p.floor.H)
		return ui.Around(place.Centre(), size, size)
	})
}

// layOut stacks the scale, the machines, their numbers and the floor.
func (p *painter) layOut(area ui.Rect) {
	area.CutLeft(p.pen.Width(p.widestTick(), tickStyle()))
	p.pitch = area.W / bandit.Arms
	p.size = min(p.pitch, area.H*0.25)
	p.text = ui.Clamp(p.pitch*0.3, 10, 17)
	floor := ui.Clamp(area.H*0.1, 16, 40)
	switch {
	case p.m.Crowd != nil:
		floor = area.H * 0.25
	case len(p.m.Players) == 0 && len(p.m.Marks) == 0:
		floor = 0
	}
	p.floor = area.CutBottom(floor)
	area.CutBottom(p.size + 1.3*p.text*float64(p.lines()))
	area.CutTop(0)
	p.scale = area
}

// lines returns how many lines of numbers each machine has under it.
func (p *painter) lines() int {
	// Any narrower, and only some machines' numbers would fit.
	const narrowest = 24
	switch {
	case p.m.Polls() || len(p.opinions) == 0 || p.pitch < narrowest:
		return 0
	case p.visits == nil:
		return 1
	case p.m.Rival == nil:
		return 2
	default:
		return 3
	}
}

// column returns one machine's part of a strip.
func (p *painter) column(strip ui.Rect, arm int) ui.Rect {
	return ui.Rect{X: strip.X + p.pitch*float64(arm), Y: strip.Y, W: p.pitch, H: strip.H}
}

// HasSpots implements view.View.
func (*View) HasSpots() bool { return true }
