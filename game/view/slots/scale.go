package slots

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/bandit"
)

// valueRange is the most that the scale shows either side of 0. Few means lie beyond.
const valueRange = 3

func tickStyle() ui.Style { return ui.Note().Sized(11).At(ui.End) }

func (p *painter) widestTick() string {
	if p.m.Polls() {
		return words.Percent(1)
	}
	return words.Number(-2)
}

func (p *painter) keys() []view.Key {
	var keys []view.Key
	for _, opinion := range p.opinions {
		keys = append(keys, opinion.Key())
	}
	if p.m.Polls() {
		return append(keys,
			view.Key{Text: say.Text("Bots that rate a machine best.")},
			view.Key{Text: say.Text("Each seed has its own machines.")})
	}
	if p.m.Truth != nil {
		keys = append(keys, view.Key{Color: ui.Gold, Text: say.Text("true mean")})
	}
	if p.visits != nil {
		keys = append(keys, view.Key{Color: p.pen.Mix(ui.Panel, ui.Blue, 0.3), Text: say.Text("how unsure: ± 2 / √pulls")})
	}
	return keys
}

// heightOf returns where a value is on the scale.
func (p *painter) heightOf(value float64) float64 {
	return p.scale.Centre().Y - p.scale.H/2*ui.Clamp(value/valueRange, -1, 1)
}

func (p *painter) drawScale() {
	if p.m.Polls() {
		for _, share := range []float64{0, 0.5, 1} {
			p.drawLevel(p.scale.At(0, 1-share).Y, words.Percent(share))
		}
		return
	}
	const lowestWithEveryUnit = 140
	values := []float64{-2, 0, 2}
	if p.scale.H >= lowestWithEveryUnit {
		values = []float64{-3, -2, -1, 0, 1, 2, 3}
	}
	for _, value := range values {
		p.drawLevel(p.heightOf(value), words.Number(value))
	}
}

// nameAxes names the scale and the machines, as a slide must, and takes the room for that off an area.
func (p *painter) nameAxes(area *ui.Rect) {
	style := ui.Note().Sized(13).Strong().In(ui.Ink)
	up := say.Text("value")
	if p.m.Polls() {
		up = say.Text("share of bots")
	}
	view.WriteName(p.pen, area.CutTop(style.Size), up, style)
	view.WriteName(p.pen, area.CutBottom(style.Size), say.Text("machine"), style.At(ui.Middle))
}

func (p *painter) drawLevel(y float64, label string) {
	const lowestWithLabels = 36
	p.pen.Line(ui.Point{X: p.scale.X, Y: y}, ui.Point{X: p.scale.Right(), Y: y}, 1, ui.Outline)
	if p.scale.H >= lowestWithLabels {
		p.pen.Write(ui.Point{X: p.scale.X - 3, Y: y}, label, tickStyle())
	}
}

// untried reports whether nothing has been learned of a machine.
func (p *painter) untried(arm int) bool { return view.IsBlankMove(p.opinions[0], onlyState, arm) }

// drawEstimate paints a machine's estimate, how unsure that is, and its true mean.
func (p *painter) drawEstimate(arm int) {
	x := p.column(p.scale, arm).Centre().X
	width := min(26, p.pitch*0.4)
	if p.visits != nil {
		p.drawDoubt(arm, x, width)
	}
	if truth, ok := p.m.TrueOpinion(); ok {
		at := ui.Point{X: x, Y: p.heightOf(truth.MoveValue(onlyState, arm))}
		p.pen.Round(ui.Around(at, min(56, p.pitch*0.8), 4), 2, ui.Gold)
	}
	if len(p.opinions) > 0 && !p.untried(arm) {
		at := ui.Point{X: x, Y: p.heightOf(p.opinions[0].MoveValue(onlyState, arm))}
		view.Disc(p.pen, at, max(9, width*0.6), ui.Blue)
	}
}

// drawDoubt paints two standard errors either side of an estimate.
func (p *painter) drawDoubt(arm int, x, width float64) {
	value := p.opinions[0].MoveValue(onlyState, arm)
	doubt := 2 * bandit.Noise / math.Sqrt(float64(p.visits[arm]))
	strength := 0.3
	if p.visits[arm] == 0 {
		strength = 0.12
	}
	top, foot := p.heightOf(value+doubt), p.heightOf(value-doubt)
	p.pen.Round(ui.Rect{X: x - width/2, Y: top, W: width, H: max(2, foot-top)}, 5, p.pen.Mix(ui.Panel, ui.Blue, strength))
}

// drawShares paints a bar for each side of a crowd.
func (p *painter) drawShares(arm int) {
	column := p.column(p.scale, arm).Inset(p.pitch*0.2, 0)
	width := column.W / float64(len(p.opinions))
	for side, opinion := range p.opinions {
		height := column.H * opinion.Support(onlyState, arm)
		bar := ui.Rect{X: column.X + width*float64(side), Y: column.Bottom() - height, W: width, H: height}
		p.pen.Fill(bar, opinion.Key().Color)
	}
}
