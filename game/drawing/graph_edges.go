package drawing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// mostNamed is the most actions that one arrow names. More are only counted.
const mostNamed = 3

// edge is every way from one state to another.
type edge struct {
	from, to int
	ways     []way
}

// way is an action, and those of its outcomes that follow an edge.
type way struct {
	action   int
	outcomes []mdp.Outcome
}

func edgesOf(w *world.World) (edges []edge) {
	states, actions := w.Size()
	for entry := range states * actions {
		state, action := entry/actions, entry%actions
		if !w.Playable(state) {
			continue
		}
		for _, o := range w.AppendOutcomes(nil, state, action) {
			i := slices.IndexFunc(edges, func(e edge) bool { return e.from == state && e.to == o.Next })
			if i < 0 {
				i, edges = len(edges), append(edges, edge{from: state, to: o.Next})
			}
			if e := &edges[i]; len(e.ways) == 0 || e.ways[len(e.ways)-1].action != action {
				e.ways = append(e.ways, way{action: action})
			}
			last := &edges[i].ways[len(edges[i].ways)-1]
			last.outcomes = append(last.outcomes, o)
		}
	}
	return edges
}

// bestValue is the highest among an edge's actions.
func (g *graph) bestValue(e edge) float64 {
	best := slices.MaxFunc(e.ways, func(a, b way) int { return cmp.Compare(g.Q.At(e.from, a.action), g.Q.At(e.from, b.action)) })
	return g.Q.At(e.from, best.action)
}

// place is where a label may go: beside a point, on the side that away points to.
type place struct{ at, away ui.Point }

// drawEdge keeps to its left, so that the way back has room, and returns the places that
// its label may take, the best first.
func (g *graph) drawEdge(e edge) (places []place) {
	color, width := ui.Muted, max(1.5, g.size*0.018)
	if g.Q.Prefers(e.from) && g.bestValue(e) == g.Q.Max(e.from) {
		color, width = ui.Gold, 2*width
	}
	from, to := g.at[e.from], g.at[e.to]
	if e.from == e.to {
		return g.drawLoop(from, width, color)
	}
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	x, y, rim := (to.Y-from.Y)/length, (from.X-to.X)/length, g.size*0.53/length
	from, to = from.Plus(x*g.size*0.14, y*g.size*0.14), to.Plus(x*g.size*0.14, y*g.size*0.14)
	drawArrow(g, from.Towards(to, rim), from.Towards(to, 1-rim), width, color)
	if g.inRow {
		for tier := range 16 {
			places = append(places, place{from.Towards(to, 0.5).Plus(0, y*g.text()*(0.4+float64(tier))), ui.Point{Y: y}})
		}
		return places
	}
	for _, away := range []float64{0.4, 1.1, 2} {
		for _, share := range []float64{0.4, 0.5, 0.3, 0.6, 0.2, 0.7} {
			places = append(places, place{from.Towards(to, share), ui.Point{X: x * away, Y: y * away}})
		}
	}
	return places
}

// drawLoop is drawEdge for the ways from a state to itself.
func (g *graph) drawLoop(state ui.Point, width float64, color ui.Color) (places []place) {
	x, y, radius := 0.7, -0.7, g.size*0.25
	if !g.inRow { // away from the ring's arrows
		x, y = math.Copysign(0.95, state.X-g.area.Centre().X), -0.3
	}
	loop := state.Plus(x*g.size*0.6, y*g.size*0.6)
	disc(g, loop, 2*radius, color)
	disc(g, loop, 2*(radius-width), ui.Panel)
	g.taken = append(g.taken, ui.Around(loop, 2*radius, 2*radius))
	far := loop.Plus(x*(radius-width/2), y*(radius-width/2))
	drawArrow(g, far, far.Plus(-2*y, 2*x), width, color)
	for tier := range 3 {
		for _, side := range []float64{0, math.Copysign(1, x), -math.Copysign(1, x)} {
			places = append(places, place{loop.Plus(0, -radius-g.text()*(0.3+float64(tier))), ui.Point{X: side, Y: -1}})
		}
	}
	return append(places, place{loop.Plus(0, radius+g.text()), ui.Point{X: x, Y: 1}})
}

// line is one of a label's.
type line struct {
	text  string
	color ui.Color
}

// label says what an edge's moves are, what they pay, and what the table makes of them.
// Where there is no room for each of them, it sums them up.
func (g *graph) label(e edge, places []place) {
	var whose []line
	if !g.inRow { // where arrows cross, its place cannot say whose it is
		whose = []line{{g.name(e.from) + " → " + g.name(e.to), ui.Muted}}
	}
	each, all := slices.Clone(whose), []mdp.Outcome(nil)
	for _, w := range e.ways {
		name, chance := g.World.ActionNames()[w.action], 0.0
		for _, o := range w.outcomes {
			chance += o.Chance
		}
		if chance < 1-1e-9 {
			name += ", " + words.Percent(chance)
		}
		each, all = append(each, g.lines(name, w.outcomes, g.Q.At(e.from, w.action))...), append(all, w.outcomes...)
	}
	if written := len(e.ways) <= mostNamed && g.write(each, places); !written && len(e.ways) > 1 {
		g.write(append(whose, g.lines(fmt.Sprint("any of ", len(e.ways)), all, g.bestValue(e))...), places)
	}
}

// lines words a move. Its pay is given only if all of its outcomes agree.
func (g *graph) lines(name string, outcomes []mdp.Outcome, value float64) []line {
	lines, first := []line{{name, ui.Ink}}, outcomes[0]
	alike := !slices.ContainsFunc(outcomes, func(o mdp.Outcome) bool { return o.Reward != first.Reward || o.Noise != first.Noise })
	if pays := "pays " + words.Signed(first.Reward); alike && first.Noise > 0 {
		lines = append(lines, line{pays + " ± " + words.Number(first.Noise), ui.Muted})
	} else if alike && first.Reward != 0 {
		lines = append(lines, line{pays, ui.Muted})
	}
	if !g.Predicts {
		lines = append(lines, line{"Q " + words.Value(value), ui.Blue})
	}
	return lines
}

// write puts some lines in the first place that is free, and reports whether any was.
func (g *graph) write(lines []line, places []place) bool {
	for _, p := range places {
		if r := g.box(lines, p); r.H <= g.area.H && g.isFree(r) {
			g.writeIn(r, lines)
			return true
		}
	}
	return false
}

// box is the room that some lines take at a place.
func (g *graph) box(lines []line, p place) ui.Rect {
	width, height := 0.0, 1.2*g.text()*float64(len(lines))
	for _, l := range lines {
		width = max(width, g.Width(l.text, centred(g.text()))+4)
	}
	r := ui.Around(p.at.Plus(p.away.X*width/2, p.away.Y*height/2), width, height)
	r.X, r.Y = ui.Clamp(r.X, g.area.X, g.area.Right()-r.W), ui.Clamp(r.Y, g.area.Y, g.area.Bottom()-r.H)
	return r
}

func (g *graph) isFree(r ui.Rect) bool {
	return !slices.ContainsFunc(g.taken, func(other ui.Rect) bool { both := r.Intersect(other); return both.W > 0 && both.H > 0 })
}

// writeIn takes a box, and backs each line so that it is read over any arrow.
func (g *graph) writeIn(r ui.Rect, lines []line) {
	g.taken = append(g.taken, r)
	for i, l := range lines {
		at, style := r.At(0.5, (float64(i)+0.5)/float64(len(lines))), centred(g.text()).In(l.color)
		g.Round(ui.Around(at, g.Width(l.text, style)+4, 1.2*style.Size), 4, ui.Panel.Faded(0.85))
		g.Write(at, l.text, style)
	}
}
