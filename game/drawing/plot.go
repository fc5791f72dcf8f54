package drawing

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

func plotIcon(p Pen, r ui.Rect) {
	p.Round(r, 10, ui.Raised)
	for i, height := range []float64{0.15, 0.3, 0.15, 0.62, 0.15, 0.3, 0.15} {
		p.Round(ui.Rect{X: r.X + r.W*(0.13+0.11*float64(i)), Y: r.Y + r.H*(0.82-height), W: r.W * 0.08, H: r.H * height}, 2, ui.Blue)
	}
}

// axes put states across, and some range up.
type axes struct {
	Pen
	ui.Rect
	states    int
	low, high float64
}

func (a axes) at(state int, value float64) ui.Point {
	return a.At((float64(state)+0.5)/float64(a.states), (a.high-value)/(a.high-a.low))
}

// inside keeps a point some way in from the top and the foot, clear of their labels.
func (a axes) inside(p ui.Point, margin float64) ui.Point {
	return ui.Point{X: p.X, Y: ui.Clamp(p.Y, a.Y+margin, max(a.Y+margin, a.Bottom()-margin))}
}

func (a axes) draw(title string, tick func(float64) string) {
	label := ui.Note().Sized(12)
	a.Write(ui.Point{X: a.X, Y: a.Y - 12}, title, fitted(a, title, ui.Heading(), a.W))
	for _, value := range []float64{a.low, a.high} {
		y := a.at(0, value).Y
		a.Line(ui.Point{X: a.X, Y: y}, ui.Point{X: a.Right(), Y: y}, 1, ui.Outline)
		a.Write(ui.Point{X: a.X - 4, Y: y}, tick(value), fitted(a, tick(value), label.At(ui.End), 40))
	}
	for quarter := range 5 {
		state := (a.states - 1) * quarter / 4
		a.Line(a.at(state, a.low), a.at(state, a.high), 1, ui.Outline)
		a.Write(a.at(state, a.low).Plus(0, 11), words.Short(state), label.At(ui.Middle))
	}
}

// drawPlot gives the value and the policy by state, as the book's Figure 4.3 does.
func drawPlot(p Pen, r ui.Rect, s Show) []Spot {
	p.Round(r, 14, ui.Panel)
	r = r.Inset(8, 8)
	keys, tables := []key{{ui.Blue, s.Whose}}, []*learner.Table{s.Q}
	if s.Truth != nil {
		keys, tables = append(keys, key{ui.Gold, "true values"}), append(tables, s.Truth)
	}
	legend(p, r.CutTop(18), keys...)
	if s.State != None && s.Playing {
		p.Write(r.CutTop(30).Centre(), "You are at "+s.World.StateName(s.here()), centred(22).Strong())
	}
	halves := r.Split(2)
	if s.Predicts {
		halves[0] = r
	} else if r.W < 1.8*r.H {
		halves = []ui.Rect{r.CutTop(r.H / 2), r}
	}
	inside := func(r ui.Rect) ui.Rect { return ui.Rect{X: r.X + 42, Y: r.Y + 24, W: r.W - 56, H: r.H - 44} }
	states := slices.Sorted(slices.Values(s.World.Reachable()))
	values := axes{Pen: p, Rect: inside(halves[0]), states: s.Q.States()}
	for _, q := range tables {
		for _, state := range states {
			values.low, values.high = min(values.low, q.Max(state)), max(values.high, q.Max(state))
		}
	}
	if values.high == values.low {
		values.high++
	}
	values.draw("VALUE, BY STATE", words.Value)
	for i, q := range slices.Backward(tables) {
		values.drawCurve(states, q, keys[i].color)
	}
	if s.State != None {
		p.Sprite(s.Figure, ui.Around(values.inside(values.at(s.here(), s.Q.Max(s.here())), 17), 34, 34), ui.White)
	}
	if !s.Predicts {
		s.drawPolicy(axes{p, inside(halves[1]), s.Q.States(), -1, float64(s.Q.Actions() - 1)}, states)
	}
	return nil
}

// here is the state on show.
func (s Show) here() int {
	if s.Ended {
		return s.Last.Next
	}
	return s.State
}

func (a axes) drawCurve(states []int, q *learner.Table, color ui.Color) {
	from := a.at(states[0], q.Max(states[0]))
	for _, state := range states[1:] {
		if to := a.at(state, q.Max(state)); to.X-from.X >= 1 {
			a.Line(from, to, 2.2, color)
			from = to
		}
	}
}

// drawPolicy has a bar for the first of a state's best moves, and a dot for each true one.
func (s Show) drawPolicy(a axes, states []int) {
	a.low = -0.02 * a.high
	a.high = max(a.high, 1)
	a.draw("BEST MOVE, BY STATE", func(action float64) string {
		return s.World.ActionSymbol(ui.Clamp(int(math.Round(action)), 0, s.Q.Actions()-1))
	})
	width, drawn := max(1, 0.7*a.W/float64(a.states)), math.Inf(-1)
	for _, state := range states {
		foot := a.at(state, a.low)
		if foot.X-drawn < 1 {
			continue
		}
		drawn = foot.X
		top := a.at(state, float64(bestMoves(s.Q, state)[0]))
		a.Round(ui.Rect{X: top.X - width/2, Y: top.Y, W: width, H: foot.Y - top.Y}, 1, ui.Blue)
		if s.Truth != nil {
			for _, action := range bestMoves(s.Truth, state) {
				disc(a, a.at(state, float64(action)), ui.Clamp(width, 3, 6), ui.Gold)
			}
		}
	}
}

// bestMoves counts those that only rounding sets apart as equals.
func bestMoves(q *learner.Table, state int) (actions []int) {
	for action, value := range q.Row(state) {
		if !(q.Max(state)-value > 1e-9*math.Abs(q.Max(state))) {
			actions = append(actions, action)
		}
	}
	return actions
}
