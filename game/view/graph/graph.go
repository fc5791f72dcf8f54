// Package graph is the View of a world with a few states and a Model: discs, and arrows between them.
package graph

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// MostStates is as many as a phone has room for, each with its value.
const MostStates = 12

// View draws states in a row if each leads only to its neighbours, or else in a ring.
type View struct {
	view.Base
	// edges are those of one world, which is kept so that they are worked out only once.
	edges []edge
	world *world.World
}

// New returns a View.
func New() *View { return &View{} }

// Icon implements view.View.
func (*View) Icon(pen view.Pen, r ui.Rect, _ workspace.Map) {
	pen.Round(r, 10, ui.Raised)
	nodes := []ui.Point{r.At(0.22, 0.68), r.At(0.5, 0.28), r.At(0.78, 0.68)}
	colors := []ui.Color{ui.Blue, ui.Blue, ui.Gold}
	for i, node := range nodes {
		next := nodes[(i+1)%len(nodes)]
		drawArrow(pen, node.Towards(next, 0.3), node.Towards(next, 0.7), 2, ui.Muted)
		view.Disc(pen, node, r.W*0.24, colors[i])
	}
}

// painter is one drawing of a graph.
type painter struct {
	pen view.Pen
	m   *view.Moment
	// opinion colours the discs and the arrows. It is nil if there are no numbers to show.
	opinion view.Opinion
	// others have their values written under the discs: a crowd's second side, and the truth.
	others []view.Opinion

	area  ui.Rect
	nodes []ui.Point
	size  float64
	inRow bool
	// taken is where labels must not go, and avoided where they go only if they must.
	taken, avoided []ui.Rect
}

// Draw implements view.View.
func (v *View) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	area = v.BeginPanel(pen, m, area)
	if m.World == nil {
		return
	}
	if v.world != m.World {
		v.world = m.World
		v.edges = edgesOf(m.World)
	}
	p := newPainter(pen, m)
	view.DrawLegend(pen, &area, p.keys()...)
	p.layOut(area, !slices.ContainsFunc(v.edges, edge.skipsAState))

	labelPlaces := make([][]place, len(v.edges))
	for i, e := range v.edges {
		labelPlaces[i] = p.drawEdge(e)
	}
	largest := p.largestValue()
	for state, at := range p.nodes {
		disc := ui.Around(at, p.size, p.size)
		v.Place(state, disc)
		p.drawNode(state, largest)
		// Room is kept on every disc, so that labels stay put as a player moves.
		if len(m.Players) > 0 {
			p.avoided = append(p.avoided, p.standOn(disc))
		}
	}
	v.DrawOnStates(pen, m, p.size, p.standOn)
	for _, i := range p.labelOrder(v.edges) {
		p.drawLabel(v.edges[i], labelPlaces[i])
	}
}

// standOn returns where a player stands: on top of its state's disc, clear of the value.
func (p *painter) standOn(disc ui.Rect) ui.Rect {
	size := max(14, p.size*0.6)
	return ui.Around(disc.At(0.5, 0).Plus(0, -size*0.43), size, size)
}

func newPainter(pen view.Pen, m *view.Moment) *painter {
	p := &painter{pen: pen, m: m}
	if opinions := m.Opinions(); len(opinions) > 0 {
		p.opinion = opinions[0]
		p.others = opinions[1:]
	}
	if truth, ok := m.TrueOpinion(); ok {
		p.others = append(p.others, truth)
	}
	return p
}

func (p *painter) keys() []view.Key {
	var keys []view.Key
	for _, opinion := range p.m.Opinions() {
		keys = append(keys, opinion.Key())
	}
	switch {
	case p.opinion == nil || p.m.Predicts():
		return keys
	case p.m.Paper:
		return append(keys, view.Key{Color: ui.Gold, Text: say.Text("best actions")})
	default:
		return append(keys, view.Key{Color: ui.Gold, Text: say.Text("best moves")})
	}
}

func (p *painter) layOut(area ui.Rect, inRow bool) {
	states, _ := p.m.World.Size()
	count := float64(states)
	p.area = area
	p.inRow = inRow
	p.size = min(area.W/count*0.66, area.H*0.26)
	if !inRow {
		p.size = min(area.H*0.2, area.W*0.2, (area.W+area.H)*0.55/count)
		area = area.Inset(p.size*1.2, p.size*1.05)
	}
	for state := range states {
		at := area.At((float64(state)+0.5)/count, 0.5)
		if !inRow {
			sin, cos := math.Sincos(2 * math.Pi * float64(state) / count)
			at = area.At(0.5-cos/2, 0.5-sin/2)
		}
		p.nodes = append(p.nodes, at)
		p.taken = append(p.taken, ui.Around(at, p.size*0.9, p.size*0.9))
	}
}

// textSize is that of the labels.
func (p *painter) textSize() float64 { return ui.Clamp(p.size*0.16, 10, 16) }

func (p *painter) nameOf(state int) string {
	return say.Known(cmp.Or(p.m.World.OwnName(state), strconv.Itoa(state)))
}

func (p *painter) largestValue() float64 {
	largest := 0.0
	if p.opinion == nil {
		return largest
	}
	for _, state := range p.m.World.Reachable() {
		if value := p.opinion.Worth(state); view.IsFinite(value) {
			largest = max(largest, math.Abs(value))
		}
	}
	return largest
}

func (p *painter) drawNode(state int, largest float64) {
	const twoLines = 30 // the least disc that holds a name and a value
	at := p.nodes[state]
	style := view.Centred(max(11, p.size*0.24))
	nameBox := ui.Around(at, p.size*0.85, style.Size)
	if !p.m.World.Playable(state) { // a square, as in the book
		p.pen.Round(ui.Around(at, p.size*0.9, p.size*0.9), p.size*0.08, ui.Outline)
		p.writeName(nameBox, state, style)
		return
	}
	var below []line
	if p.opinion == nil || view.IsBlank(p.opinion, state) {
		view.Disc(p.pen, at, p.size, ui.Raised)
	} else {
		value := p.opinion.Worth(state)
		view.Disc(p.pen, at, p.size, view.ValueShade(p.pen, value, largest))
		// A crowd stands on the discs, so its values go under them.
		if p.size < twoLines || p.m.Polls() {
			below = append(below, line{text: view.ValueText(value), color: ui.Blue})
		} else {
			nameBox.Y -= max(6, p.size*0.17)
			view.WriteIfFits(p.pen, at.Plus(0, max(6, p.size*0.16)), view.ValueText(value), style, p.size*0.85)
		}
	}
	p.writeName(nameBox, state, style)
	p.writeBelow(state, append(below, p.otherValues(state)...))
}

// writeName gives a state whose name cannot be read in its disc its number instead.
func (p *painter) writeName(box ui.Rect, state int, style ui.Style) {
	const leastWithAShortenedName = 36
	switch {
	case view.WriteIfFits(p.pen, box.Centre(), p.nameOf(state), style.Strong(), box.W):
	case box.W >= leastWithAShortenedName:
		view.WriteName(p.pen, box, p.nameOf(state), style.Strong())
	default:
		view.WriteIfFits(p.pen, box.Centre(), strconv.Itoa(state), style.Strong(), box.W)
	}
}

func (p *painter) otherValues(state int) []line {
	const roomForOneLine = 60 // in a row, where the discs are close
	var lines []line
	for i, other := range p.others {
		value := words.Value(other.Worth(state))
		isTruth := p.m.Truth != nil && i == len(p.others)-1
		switch {
		case !isTruth:
			lines = append(lines, line{text: value, color: ui.Orange})
		case p.size > roomForOneLine || !p.inRow:
			lines = append(lines, line{text: say.Text("true %s", value), color: ui.Muted})
		default:
			lines = append(lines, line{text: say.Text("true"), color: ui.Muted}, line{text: value, color: ui.Muted})
		}
	}
	return lines
}

// writeBelow puts some lines under a disc. If that place is taken they go further down in a row,
// and in a ring to any side of the disc that is free.
func (p *painter) writeBelow(state int, lines []line) {
	if len(lines) == 0 {
		return
	}
	under := p.nodes[state].Plus(0, p.size*0.5+4)
	down := ui.Point{Y: 1}
	places := []place{{at: under, away: down}}
	if p.inRow {
		places = append(places, place{at: under.Plus(0, p.heightOf(lines)), away: down})
	} else {
		reach := p.size*0.5 + 2
		for _, away := range []ui.Point{{X: 1}, {X: -1}, {Y: -1}} {
			places = append(places, place{at: p.nodes[state].Plus(away.X*reach, away.Y*reach), away: away})
		}
	}
	p.write(lines, places)
}
