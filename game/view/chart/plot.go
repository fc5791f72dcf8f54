package chart

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels/world"
)

// Plot is the View of a table whose states have one part: the value and the best move
// against it, as in the book's Figure 4.3.
type Plot struct{ view.Base }

// NewPlot returns a Plot.
func NewPlot() *Plot { return &Plot{} }

// Icon implements view.View.
func (*Plot) Icon(pen view.Pen, r ui.Rect, _ workspace.Map) {
	pen.Round(r, 10, ui.Raised)
	for i, height := range []float64{0.15, 0.3, 0.15, 0.62, 0.15, 0.3, 0.15} {
		top := r.At(0.13+0.11*float64(i), 0.82-height)
		pen.Round(ui.Rect{X: top.X, Y: top.Y, W: r.W * 0.08, H: r.H * height}, 2, ui.Blue)
	}
}

// Draw implements view.View.
func (p *Plot) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	area = p.BeginPanel(pen, m, area)
	if m.World == nil {
		return
	}
	opinions := m.Opinions()
	if truth, ok := m.TrueOpinion(); ok {
		opinions = append(opinions, truth)
	}
	var keys []view.Key
	for _, opinion := range opinions {
		keys = append(keys, opinion.Key())
	}
	view.DrawLegend(pen, &area, keys...)
	if m.Playing && len(m.Players) > 0 {
		player := m.Players[0]
		player.State = player.Motion.State(player.State)
		view.WriteName(pen, area.CutTop(26), p.Situation(m.World, player), view.Centred(22).Strong())
	}

	valueArea, policyArea := area, ui.Rect{}
	if !m.Predicts() && len(opinions) > 0 {
		valueArea, policyArea = halves(area)
	}
	values := newAxes(pen, m, valueArea)
	values.drawValues(opinions)
	if policyArea.W > 0 {
		newAxes(pen, m, policyArea).drawPolicies(opinions)
	}
	p.placeStates(values, opinions)
	size := ui.Clamp(values.H/4, 18, 34)
	p.DrawOnStates(pen, m, size, func(place ui.Rect) ui.Rect { return ui.Around(place.Centre(), size, size) })
}

// halves divides an area across if it is wide, and otherwise down.
func halves(area ui.Rect) (first, second ui.Rect) {
	if area.W >= 1.8*area.H {
		first = area.CutLeft(area.W / 2)
	} else {
		first = area.CutTop(area.H / 2)
	}
	return first, area
}

// placeStates gives each state a place at its point on the first curve.
func (p *Plot) placeStates(a *axes, opinions []view.Opinion) {
	const height = 28
	width := a.W / float64(a.states.count())
	for state := range a.states.count() {
		at := a.at(state, 0)
		if len(opinions) > 0 && a.m.World.Playable(state) && view.IsFinite(opinions[0].Worth(state)) && !view.IsBlank(opinions[0], state) {
			at = a.at(state, opinions[0].Worth(state))
		}
		at.Y = ui.Clamp(at.Y, a.Y+height/2, a.Bottom()-height/2)
		p.Place(state, ui.Around(at, width, height))
	}
}

// StateAt implements view.View. All that is above and below a state's point stands for it.
func (p *Plot) StateAt(at ui.Point) (int, bool) {
	first, ok := p.PlaceOf(0)
	if !ok || !p.Frame().Contains(at) {
		return view.None, false
	}
	state := int(math.Floor((at.X - first.X) / first.W))
	_, ok = p.PlaceOf(state)
	return state, ok
}

// StateBeside implements view.View. The states lie in a row, however steep the curve.
func (p *Plot) StateBeside(state, direction int) (int, bool) {
	_, cols := world.Offset(direction)
	_, ok := p.PlaceOf(state + cols)
	return state + cols, ok && cols != 0
}
