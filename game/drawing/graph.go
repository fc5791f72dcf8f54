package drawing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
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
	g.layOut(!slices.ContainsFunc(edges, func(e edge) bool { return e.from-e.to > 1 || e.to-e.from > 1 }))
	labelAt := make([][]place, len(edges))
	for i, e := range edges {
		labelAt[i] = g.drawEdge(e)
	}
	for state := range g.at {
		g.drawNode(state)
	}
	g.drawFigure()
	// A label above a loop is read as the loop's, so those come first, and then the
	// labels of the state in hand.
	for _, loops := range []bool{true, false} {
		for _, inHand := range []bool{true, false} {
			for i, e := range edges {
				if (e.from == e.to) == loops && (e.from == s.State) == inHand {
					g.label(e, labelAt[i])
				}
			}
		}
	}
	return nil
}

func (g *graph) layOut(inRow bool) {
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
	shaded := g.Q.Max(state)
	if math.IsNaN(shaded) { // a value with no limit has no colour
		shaded = 0
	}
	disc(g, at, g.size, shade(g, shaded, most))
	g.Write(at.Plus(0, -max(6, g.size*0.17)), name, style)
	value := words.Value(g.Q.Max(state))
	g.Write(at.Plus(0, max(6, g.size*0.16)), value, fitted(g, value, centred(max(11, g.size*0.24)), g.size*0.85))
	if g.Truth == nil {
		return
	}
	truth := words.Value(g.Truth.Max(state))
	lines := []line{{"true " + truth, ui.Muted}}
	if g.size <= 60 {
		lines = []line{{"true", ui.Muted}, {truth, ui.Muted}}
	}
	g.writeIn(g.box(lines, place{at.Plus(0, g.size*0.5+4), ui.Point{Y: 1}}), lines)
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
