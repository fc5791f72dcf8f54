package chart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// axes put the states across, and some range up.
type axes struct {
	// Rect is the part inside the axes, and outer is that with their labels.
	ui.Rect
	outer ui.Rect

	pen       view.Pen
	m         *view.Moment
	style     ui.Style
	states    span
	low, high float64
}

func newAxes(pen view.Pen, m *view.Moment, area ui.Rect) *axes {
	text := ui.Clamp(math.Floor(min(area.W/22, area.H/11)), 9, 13)
	gutter := 3.2 * text
	states, _ := m.World.Size()
	return &axes{
		Rect:   ui.Rect{X: area.X + gutter, Y: area.Y + 1.9*text, W: max(1, area.W-gutter-text), H: max(1, area.H-4.6*text)},
		outer:  area,
		pen:    pen,
		m:      m,
		style:  ui.Note().Sized(text),
		states: span{high: states - 1},
	}
}

func (a *axes) at(state int, value float64) ui.Point {
	return a.At((float64(state)+0.5)/float64(a.states.count()), (a.high-value)/(a.high-a.low))
}

// drawFrame names both axes, and rules and labels the one across.
func (a *axes) drawFrame(up string) {
	text := a.style.Size
	name := a.style.Strong().In(ui.Ink)
	view.WriteName(a.pen, ui.Rect{X: a.outer.X, Y: a.outer.Y, W: a.outer.W, H: text}, up, name)
	part := a.m.Description.Parts()[0]
	foot := ui.Rect{X: a.X, Y: a.Bottom() + 1.6*text, W: a.W, H: text}
	view.WriteName(a.pen, foot, say.Known(part.Name), name.At(ui.Middle))

	label := func(state int) string {
		// The axis has the part's name, so "40" says as much as "capital 40".
		own := strings.TrimPrefix(a.m.Description.OwnName(state), part.Name+" ")
		return cmp.Or(say.Known(own), part.Phrase(state))
	}
	room := a.states.widestLabel(a.pen, label, a.style) + text
	for _, state := range a.states.ticks(label, a.W/float64(a.states.count()), room) {
		foot := a.at(state, a.low)
		a.pen.Line(foot, a.at(state, a.high), 1, a.ruling())
		reach := min(foot.X-a.outer.X, a.outer.Right()-foot.X)
		view.WriteIfFits(a.pen, foot.Plus(0, text), label(state), a.style.At(ui.Middle), 2*reach)
	}
}

func (a *axes) ruling() ui.Color { return a.pen.Mix(ui.Panel, ui.Outline, 0.6) }

// labelGap is between the labels of heights and the axis.
const labelGap = 4

// drawLevel rules and labels one height. It reports whether the label fitted.
func (a *axes) drawLevel(value float64, label string) bool {
	y := a.at(0, value).Y
	a.pen.Line(ui.Point{X: a.X, Y: y}, ui.Point{X: a.Right(), Y: y}, 1, a.ruling())
	return view.WriteIfFits(a.pen, ui.Point{X: a.X - labelGap, Y: y}, label, a.style.At(ui.End), a.X-a.outer.X-labelGap)
}

// drawn yields the playable states, but no more than one for each unit across.
func (a *axes) drawn(yield func(state int) bool) {
	lastX := math.Inf(-1)
	for state := range a.states.count() {
		x := a.W * float64(state) / float64(a.states.count())
		if x-lastX < 1 || !a.m.World.Playable(state) {
			continue
		}
		lastX = x
		if !yield(state) {
			return
		}
	}
}

// drawValues gives each opinion a curve, the first on top.
func (a *axes) drawValues(opinions []view.Opinion) {
	for _, opinion := range opinions {
		for state := range a.drawn {
			if value := opinion.Worth(state); view.IsFinite(value) && !view.IsBlank(opinion, state) {
				a.low = min(a.low, value)
				a.high = max(a.high, value)
			}
		}
	}
	if !view.IsFinite(a.high-a.low) || a.high == a.low {
		a.low = 0
		a.high = 1
	}
	step := roundStep((a.high - a.low) / max(2, a.H/(2.4*a.style.Size)))
	lowest, highest := math.Floor(a.low/step), math.Ceil(a.high/step)
	a.low = lowest * step
	a.high = highest * step
	a.drawFrame(say.Text("value"))
	every := math.Ceil(a.style.Size * (highest - lowest) / a.H) // more than 1 only in a tiny window
	for tick := lowest; tick <= highest; tick += every {
		a.drawLevel(tick*step, words.Number(tick*step))
	}
	for _, opinion := range slices.Backward(opinions) {
		a.drawCurve(opinion)
	}
}

func (a *axes) drawCurve(opinion view.Opinion) {
	color := opinion.Key().Color
	var from ui.Point
	for state := range a.drawn {
		value := opinion.Worth(state)
		if !view.IsFinite(value) {
			continue
		}
		if view.IsBlank(opinion, state) {
			from = ui.Point{}
			continue
		}
		to := a.at(state, ui.Clamp(value, a.low, a.high))
		if from == (ui.Point{}) { // it may have no neighbour to join
			view.Disc(a.pen, to, 3.5, color)
		} else {
			a.pen.Line(from, to, 2.2, color)
		}
		from = to
	}
}

// drawPolicies gives the first opinion a bar for its choice in each state. The others get dots:
// a crowd's second side for its choice, and the true values for each best move.
func (a *axes) drawPolicies(opinions []view.Opinion) {
	a.drawActionAxis()
	width := max(1, 0.7*a.W/float64(a.states.count()))
	for i, opinion := range opinions {
		color := opinion.Key().Color
		isTruth := a.m.Truth != nil && i == len(opinions)-1
		for state := range a.drawn {
			if isTruth {
				a.drawBestMoves(opinion, state, ui.Clamp(width, 3, 6), color)
				continue
			}
			choice, _ := view.Choice(opinion, a.m.World, state)
			if choice == view.None {
				continue
			}
			top := a.at(state, float64(choice))
			if i == 0 {
				a.pen.Fill(ui.Rect{X: top.X - width/2, Y: top.Y, W: width, H: a.Bottom() - top.Y}, color)
			} else {
				view.Disc(a.pen, top, ui.Clamp(width, 3, 6), color)
			}
		}
	}
}

func (a *axes) drawBestMoves(opinion view.Opinion, state int, size float64, color ui.Color) {
	for action := range a.m.Description.Actions() {
		if opinion.Support(state, action) > 0 {
			view.Disc(a.pen, a.at(state, float64(action)), size, color)
		}
	}
}

// drawActionAxis draws the frame, with the actions going up it. If they are "Stake 1", "Stake 2"
// and so on, the axis is the stake. Otherwise each goes by its name.
func (a *axes) drawActionAxis() {
	d := a.m.Description
	actions := span{high: len(d.Actions()) - 1}
	a.low = -1
	a.high = float64(actions.high)
	noun, isNumbered := commonNoun(d.Actions())
	name := say.Known(noun)
	label := d.ShownSymbol
	if !isNumbered {
		name = a.nameOfBest()
		label = func(action int) string { return view.ActionName(d, action) }
		a.widenGutter(actions.widestLabel(a.pen, label, a.style))
	}
	a.drawFrame(name)
	for _, action := range actions.ticks(label, a.H/float64(actions.count()), 1.8*a.style.Size) {
		if !a.drawLevel(float64(action), label(action)) {
			a.drawLevel(float64(action), d.ShownSymbol(action))
		}
	}
}

// widenGutter makes room on the left for labels of some width, up to a third of all that there is.
func (a *axes) widenGutter(width float64) {
	left := a.outer.X + min(width+2*labelGap, a.outer.W/3)
	if left > a.X {
		a.W = max(1, a.Right()-left)
		a.X = left
	}
}

func (a *axes) nameOfBest() string {
	if a.m.Paper {
		return say.Text("best action")
	}
	return say.Text("best move")
}

// The nouns that commonNoun finds in the built-in worlds, listed for translators.
var _ = say.Key("stake")

// commonNoun returns the word, in lower case, that every action's name has before its symbol.
func commonNoun(actions []world.Action) (noun string, ok bool) {
	noun = strings.TrimSuffix(actions[0].Name, " "+actions[0].Symbol)
	for _, action := range actions {
		if action.Name != noun+" "+action.Symbol {
			return "", false
		}
	}
	return strings.ToLower(noun), true
}
