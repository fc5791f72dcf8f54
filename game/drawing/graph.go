package drawing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// mostNodes is the most states that a phone has room for, each with its value.
const mostNodes = 12

func graphIcon(p Pen, r ui.Rect) {
	p.Round(r, 10, ui.Raised)
	at := []ui.Point{r.At(0.22, 0.68), r.At(0.5, 0.28), r.At(0.78, 0.68)}
	for i, node := range at {
		next := at[(i+1)%len(at)]
		drawArrow(p, node.Towards(next, 0.3), node.Towards(next, 0.7), 2, ui.Muted)
		disc(p, node, r.W*0.24, []ui.Color{ui.Blue, ui.Blue, ui.Gold}[i])
	}
}

// edge is every way from one state to another.
type edge struct {
	from, to int
	actions  []int
	// outcome is that of the first, and alike whether they all pay as it does.
	outcome mdp.Outcome
	alike   bool
}

func edgesOf(w *world.World) (edges []edge) {
	states, actions := w.Size()
	for entry := range states * actions {
		state, action := entry/actions, entry%actions
		for _, o := range w.AppendOutcomes(nil, state, action) {
			i := slices.IndexFunc(edges, func(e edge) bool { return e.from == state && e.to == o.Next })
			switch {
			case !w.Playable(state):
			case i < 0:
				edges = append(edges, edge{state, o.Next, []int{action}, o, true})
			default:
				e := &edges[i]
				if e.alike = e.alike && o.Reward == e.outcome.Reward && o.Noise == e.outcome.Noise; !slices.Contains(e.actions, action) {
					e.actions = append(e.actions, action)
				} else if len(e.actions) == 1 {
					e.outcome.Chance += o.Chance
				}
			}
		}
	}
	return edges
}

// graph is states as discs: in a row if each leads only to its neighbours, or else in a ring.
type graph struct {
	Show
	Pen
	area  ui.Rect
	at    []ui.Point
	size  float64
	inRow bool
	// taken is where labels must not go.
	taken []ui.Rect
}

func drawGraph(p Pen, r ui.Rect, s Show) []Spot {
	p.Round(r, 14, ui.Panel)
	r = r.Inset(6, 8)
	keys := []key{{ui.Blue, s.Whose}}
	if !s.Predicts {
		keys = append(keys, key{ui.Gold, "best moves"})
	}
	legend(p, r.CutTop(18), keys...)
	edges, g := edgesOf(s.World), &graph{Show: s, Pen: p, area: r}
	g.place(!slices.ContainsFunc(edges, func(e edge) bool { return e.from-e.to > 1 || e.to-e.from > 1 }))
	labelAt := make([][]ui.Point, len(edges))
	for i, e := range edges {
		labelAt[i] = g.drawEdge(e)
	}
	for state := range g.at {
		g.drawNode(state)
	}
	g.drawFigure()
	// Where labels would meet, those of the state in hand come first.
	for _, inHand := range []bool{true, false} {
		for i, e := range edges {
			if (e.from == s.State) == inHand {
				g.label(e, labelAt[i])
			}
		}
	}
	return nil
}

func (g *graph) place(inRow bool) {
	states, _ := g.World.Size()
	n, r := float64(states), g.area
	g.inRow = inRow
	if g.size = min(r.W/n*0.66, r.H*0.26); !inRow {
		g.size = min(r.H*0.2, (r.W+r.H)*0.55/n)
		r = r.Inset(g.size*1.2, g.size*1.05)
	}
	for state := range states {
		at := r.At((float64(state)+0.5)/n, 0.5)
		if sin, cos := math.Sincos(2 * math.Pi * float64(state) / n); !inRow {
			at = r.At(0.5-cos/2, 0.5-sin/2)
		}
		g.at, g.taken = append(g.at, at), append(g.taken, ui.Around(at, g.size*0.9, g.size*0.9))
	}
}

func (g *graph) text() float64 { return ui.Clamp(g.size*0.16, 10, 18) }

func drawArrow(p Pen, from, to ui.Point, width float64, color ui.Color) {
	angle, barb := math.Atan2(from.Y-to.Y, from.X-to.X), 3+2*width
	p.Line(from, to, width, color)
	for _, side := range []float64{-0.5, 0.5} {
		p.Line(to, to.Plus(barb*math.Cos(angle+side), barb*math.Sin(angle+side)), width, color)
	}
}

// best returns the edge's action with the highest value.
func (g *graph) best(e edge) int {
	return slices.MaxFunc(e.actions, func(a, b int) int { return cmp.Compare(g.Q.At(e.from, a), g.Q.At(e.from, b)) })
}

// drawEdge keeps to its left, so that the way back has room, and returns the places that
// its label may take, the best first.
func (g *graph) drawEdge(e edge) (places []ui.Point) {
	color, width := ui.Muted, max(1.5, g.size*0.018)
	if g.Q.Prefers(e.from) && g.Q.At(e.from, g.best(e)) == g.Q.Max(e.from) {
		color, width = ui.Gold, 2*width
	}
	from, to := g.at[e.from], g.at[e.to]
	if e.from == e.to {
		x, y := 0.7, -0.7
		if !g.inRow { // away from the ring's arrows
			x, y = math.Copysign(0.95, from.X-g.area.Centre().X), -0.3
		}
		loop := from.Plus(x*g.size*0.6, y*g.size*0.6)
		disc(g, loop, g.size*0.5, color)
		disc(g, loop, g.size*0.5-2*width, ui.Panel)
		for _, side := range []float64{math.Copysign(1, x), -math.Copysign(1, x)} {
			places = append(places, loop.Plus(side*(g.size*0.25+4*g.text()), y*g.text()), loop.Plus(side*2*g.text(), math.Copysign(g.size*0.25+2*g.text(), y)))
		}
		return places
	}
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	x, y, rim := (to.Y-from.Y)/length, (from.X-to.X)/length, g.size*0.53/length
	from, to = from.Plus(x*g.size*0.14, y*g.size*0.14), to.Plus(x*g.size*0.14, y*g.size*0.14)
	drawArrow(g, from.Towards(to, rim), from.Towards(to, 1-rim), width, color)
	aside := 2 * g.text()
	if length < g.size+5*g.text() { // it has no room between the discs
		aside += g.size * 0.36
	}
	if g.inRow {
		middle := from.Towards(to, 0.5)
		return []ui.Point{middle.Plus(0, y*aside), middle.Plus(0, y*(aside+2.6*g.text()))}
	}
	for _, away := range []float64{g.text(), 2 * aside} {
		for _, share := range []float64{0.4, 0.5, 0.3, 0.6, 0.2, 0.7} {
			places = append(places, from.Towards(to, share).Plus(x*away*1.6, y*away))
		}
	}
	return places
}

// label says what an edge's move is, what it pays, and what the table makes of it.
func (g *graph) label(e edge, places []ui.Point) {
	name, o := g.World.ActionNames()[e.actions[0]], e.outcome
	if len(e.actions) > 1 {
		name = fmt.Sprint("any of ", len(e.actions))
	} else if o.Chance < 1-1e-9 {
		name += " " + words.Percent(o.Chance)
	}
	lines := []string{name}
	if !g.inRow { // where arrows cross, its place cannot say whose it is
		lines = []string{g.name(e.from) + " → " + g.name(e.to), name}
	}
	if pays := "pays " + words.Signed(o.Reward); e.alike && o.Noise > 0 {
		lines = append(lines, pays+" ± "+words.Number(o.Noise))
	} else if e.alike && o.Reward != 0 {
		lines = append(lines, pays)
	}
	if !g.Predicts {
		lines = append(lines, "Q "+words.Value(g.Q.At(e.from, g.best(e))))
	}
	style, width := centred(g.text()), 0.0
	for _, line := range lines {
		width = max(width, g.Width(line, style))
	}
	var r ui.Rect
	if !slices.ContainsFunc(places, func(at ui.Point) bool {
		r = ui.Around(at, width+4, 1.2*style.Size*float64(len(lines)))
		r.X, r.Y = ui.Clamp(r.X, g.area.X, g.area.Right()-r.W), ui.Clamp(r.Y, g.area.Y, g.area.Bottom()-r.H)
		return g.claim(r)
	}) {
		return
	}
	g.Round(r, 4, ui.Panel.Faded(0.85))
	for i, line := range lines {
		color := ui.Muted
		if i == len(lines)-1 && !g.Predicts {
			color = ui.Blue
		}
		g.Write(r.At(0.5, (float64(i)+0.5)/float64(len(lines))), line, style.In(color))
	}
}

// claim takes some room, unless a part of it is taken.
func (g *graph) claim(r ui.Rect) bool {
	free := !slices.ContainsFunc(g.taken, func(other ui.Rect) bool { both := r.Intersect(other); return both.W > 0 && both.H > 0 })
	if free {
		g.taken = append(g.taken, r)
	}
	return free
}

func (g *graph) name(state int) string { return cmp.Or(g.World.OwnName(state), fmt.Sprint(state)) }

func (g *graph) drawNode(state int) {
	at, name, most := g.at[state], g.name(state), 0.0
	style := fitted(g, name, centred(max(11, g.size*0.24)).Strong(), g.size*0.8)
	if !g.World.Playable(state) { // a square, as in the book
		g.Round(ui.Around(at, g.size*0.9, g.size*0.9), g.size*0.08, ui.Outline)
		g.Write(at, name, style)
		return
	}
	for _, other := range g.World.Reachable() {
		most = max(most, math.Abs(g.Q.Max(other)))
	}
	if state == g.State && !g.Ended {
		disc(g, at, g.size+6, ui.Ink)
	}
	disc(g, at, g.size, shade(g, g.Q.Max(state), most))
	g.Write(at.Plus(0, -max(6, g.size*0.17)), name, style)
	value := words.Value(g.Q.Max(state))
	g.Write(at.Plus(0, max(6, g.size*0.16)), value, fitted(g, value, centred(max(11, g.size*0.24)), g.size*0.85))
	if g.Truth == nil {
		return
	}
	truth, below := centred(g.text()).In(ui.Muted), at.Plus(0, g.size*0.5+g.text())
	if text := words.Value(g.Truth.Max(state)); g.size > 60 {
		g.taken = append(g.taken, ui.Around(below, g.Width("true "+text, truth), truth.Size))
		g.Write(below, "true "+text, truth)
	} else {
		g.taken = append(g.taken, ui.Around(below.Plus(0, truth.Size/2), g.Width(text, truth), 2*truth.Size))
		g.Write(below, "true", truth)
		g.Write(below.Plus(0, truth.Size*1.1), text, truth)
	}
}

// drawFigure stands on top of its state, clear of the value.
func (g *graph) drawFigure() {
	if g.State == None {
		return
	}
	at := g.at[g.State]
	if g.Last.By != training.Nobody && (g.Ended || !g.Last.Over()) {
		at = g.at[g.Last.State].Towards(g.at[g.Last.Next], g.arrived())
	}
	g.Sprite(g.Figure, ui.Around(at.Plus(0, -g.size*0.76), g.size*0.6, g.size*0.6), ui.White)
}
