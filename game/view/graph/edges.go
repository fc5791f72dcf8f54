package graph

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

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

func (e edge) skipsAState() bool { return e.from-e.to > 1 || e.to-e.from > 1 }

func edgesOf(w *world.World) []edge {
	var edges []edge
	states, actions := w.Size()
	for state := range states {
		if !w.Playable(state) {
			continue
		}
		for action := range actions {
			for _, outcome := range w.AppendOutcomes(nil, state, action) {
				i := slices.IndexFunc(edges, func(e edge) bool { return e.from == state && e.to == outcome.Next })
				if i < 0 {
					i = len(edges)
					edges = append(edges, edge{from: state, to: outcome.Next})
				}
				edges[i].add(action, outcome)
			}
		}
	}
	return edges
}

// add takes the outcomes in the order of their actions.
func (e *edge) add(action int, outcome mdp.Outcome) {
	if len(e.ways) == 0 || e.ways[len(e.ways)-1].action != action {
		e.ways = append(e.ways, way{action: action})
	}
	last := &e.ways[len(e.ways)-1]
	last.outcomes = append(last.outcomes, outcome)
}

// isChosen reports whether a best move follows an edge or, in a crowd, most bots' moves do.
func (p *painter) isChosen(e edge) bool {
	if p.opinion == nil {
		return false
	}
	return p.supportOf(e.from, e.ways) > 0.5
}

func (p *painter) supportOf(state int, ways []way) float64 {
	sum := 0.0
	for _, w := range ways {
		sum += p.opinion.Support(state, w.action)
	}
	return sum
}

// barbOf returns the length of the head of an arrow of some width.
func barbOf(width float64) float64 { return 3 + 2*width }

func drawArrow(pen view.Pen, from, to ui.Point, width float64, color ui.Color) {
	angle := math.Atan2(from.Y-to.Y, from.X-to.X)
	barb := barbOf(width)
	pen.Line(from, to, width, color)
	for _, side := range []float64{-0.5, 0.5} {
		pen.Line(to, to.Plus(barb*math.Cos(angle+side), barb*math.Sin(angle+side)), width, color)
	}
}

// drawEdge keeps to its left, so that the way back has room. It returns the places that its
// label may take, the best first.
func (p *painter) drawEdge(e edge) []place {
	color := ui.Muted
	width := max(1.5, p.size*0.018)
	if p.isChosen(e) {
		color = ui.Gold
		width *= 2
	}
	from, to := p.nodes[e.from], p.nodes[e.to]
	if e.from == e.to {
		return p.drawLoop(from, width, color)
	}
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	left := ui.Point{X: (to.Y - from.Y) / length, Y: (from.X - to.X) / length}
	shift := p.size * 0.14
	from = from.Plus(left.X*shift, left.Y*shift)
	to = to.Plus(left.X*shift, left.Y*shift)
	rim := p.size * 0.53 / length
	drawArrow(p.pen, from.Towards(to, rim), from.Towards(to, 1-rim), width, color)
	p.keepClear(from.Towards(to, rim), from.Towards(to, 1-rim), width)
	return p.placesAlong(from, to, left)
}

// keepClear keeps labels off an arrow's head, and off its shaft where they have a choice.
func (p *painter) keepClear(from, to ui.Point, width float64) {
	length := from.Distance(to)
	head := barbOf(width)
	p.taken = append(p.taken, ui.Around(to.Towards(from, head/2/max(head, length)), head, head))
	for along := 0.0; along < length; along += p.textSize() {
		p.avoided = append(p.avoided, ui.Around(from.Towards(to, along/length), width, width))
	}
}

// placesAlong returns the places for the label of an arrow, on its left.
func (p *painter) placesAlong(from, to, left ui.Point) []place {
	const tiers = 16
	var places []place
	if p.inRow {
		for tier := range tiers {
			for _, share := range []float64{0.5, 0.56, 0.44} {
				at := from.Towards(to, share).Plus(0, left.Y*p.textSize()*(0.4+float64(tier)))
				places = append(places, place{at: at, away: ui.Point{Y: left.Y}})
			}
		}
		return places
	}
	for _, away := range []float64{0.4, 1.1, 2} {
		for _, share := range []float64{0.4, 0.5, 0.3, 0.6, 0.2, 0.7} {
			places = append(places, place{at: from.Towards(to, share), away: ui.Point{X: left.X * away, Y: left.Y * away}})
		}
	}
	return places
}

// drawLoop is drawEdge for the ways from a state to itself.
func (p *painter) drawLoop(node ui.Point, width float64, color ui.Color) []place {
	out := ui.Point{X: 0.7, Y: -0.7}
	if !p.inRow { // away from the ring's arrows
		out = ui.Point{X: math.Copysign(0.95, node.X-p.area.Centre().X), Y: -0.3}
	}
	radius := p.size * 0.25
	middle := node.Plus(out.X*p.size*0.6, out.Y*p.size*0.6)
	ring := ui.Around(middle, 2*radius, 2*radius)
	p.pen.Border(ring, radius, width, color)
	p.taken = append(p.taken, ring)
	far := middle.Plus(out.X*(radius-width/2), out.Y*(radius-width/2))
	drawArrow(p.pen, far, far.Plus(-2*out.Y, 2*out.X), width, color)

	var places []place
	outwards := math.Copysign(1, out.X)
	for tier := range 3 {
		above := middle.Plus(0, -radius-p.textSize()*(0.3+float64(tier)))
		for _, side := range []float64{0, outwards, -outwards} {
			places = append(places, place{at: above, away: ui.Point{X: side, Y: -1}})
		}
	}
	below := place{at: middle.Plus(0, radius+p.textSize()), away: ui.Point{X: out.X, Y: 1}}
	beside := place{at: middle.Plus(outwards*(radius+4), 0), away: ui.Point{X: outwards}}
	return append(places, below, beside)
}
