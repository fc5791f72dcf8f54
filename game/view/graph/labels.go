package graph

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// mostNamed is the most actions that one arrow names. More are only counted.
const mostNamed = 3

// place is where a label may go: beside a point, on the side that away points to.
type place struct{ at, away ui.Point }

// line is one of a label's.
type line struct {
	text  string
	color ui.Color
}

// labelOrder returns the indexes of some edges, in the order in which their labels pick places. A
// label above a loop is read as the loop's, so those come first, and then those of the state in focus.
func (p *painter) labelOrder(edges []edge) []int {
	rank := func(e edge) int {
		rank := 0
		if e.from != e.to {
			rank += 2
		}
		if e.from != p.m.Focus() {
			rank++
		}
		return rank
	}
	order := make([]int, len(edges))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank(edges[a]) - rank(edges[b]) })
	return order
}

// drawLabel says what an edge's moves are, what they pay, and what is made of them. Where there
// is no room for each of them, it sums them up.
func (p *painter) drawLabel(e edge, places []place) {
	var heading []line
	if !p.inRow { // where arrows cross, its place cannot say whose it is
		heading = []line{{text: say.Text("%s → %s", p.nameOf(e.from), p.nameOf(e.to)), color: ui.Muted}}
	}
	if len(e.ways) <= mostNamed {
		lines := slices.Clone(heading)
		for i, w := range e.ways {
			lines = append(lines, p.linesOf(p.nameOfWay(w), e.from, e.ways[i:i+1])...)
		}
		if p.write(lines, places) {
			return
		}
	}
	if len(e.ways) > 1 {
		p.write(append(heading, p.linesOf(say.Text("any of %d", len(e.ways)), e.from, e.ways)...), places)
	}
}

// nameOfWay gives an action's name and, unless it is sure to follow the edge, the chance that it does.
func (p *painter) nameOfWay(w way) string {
	const sure = 1 - 1e-9 // chances that add up to 1 may fall short by rounding
	name := view.ActionName(p.m.Description, w.action)
	chance := 0.0
	for _, outcome := range w.outcomes {
		chance += outcome.Chance
	}
	if chance >= sure {
		return name
	}
	return say.Text("%s, %s", name, words.Percent(chance))
}

// linesOf words some ways out of a state, under one name.
func (p *painter) linesOf(name string, state int, ways []way) []line {
	lines := []line{{text: name, color: ui.Ink}}
	if pay := payOf(ways); pay != "" {
		lines = append(lines, line{text: pay, color: ui.Muted})
	}
	if ending := p.endingOf(ways); ending != "" {
		lines = append(lines, line{text: ending, color: ui.Muted})
	}
	switch {
	case p.opinion == nil || p.m.Predicts():
		return lines
	case p.m.Polls():
		return append(lines, line{text: say.Text("%s choose it", words.Percent(p.supportOf(state, ways))), color: ui.Blue})
	}
	best := math.Inf(-1)
	for _, w := range ways {
		if !view.IsBlankMove(p.opinion, state, w.action) {
			best = max(best, p.opinion.MoveValue(state, w.action))
		}
	}
	if math.IsInf(best, -1) {
		return lines
	}
	return append(lines, line{text: say.Text("Q %s", view.ValueText(best)), color: ui.Blue})
}

// endingOf says how often some ways end the game, if they lead to a disc. They would otherwise be
// read as going on from there.
func (p *painter) endingOf(ways []way) string {
	var ending, goingOn float64
	for _, w := range ways {
		for _, outcome := range w.outcomes {
			if outcome.Terminated {
				ending += outcome.Chance
			} else {
				goingOn += outcome.Chance
			}
		}
	}
	leadsToADisc := p.m.World.Playable(ways[0].outcomes[0].Next)
	switch {
	case ending == 0 || !leadsToADisc:
		return ""
	case goingOn == 0:
		return say.Text("ends there")
	case len(ways) == 1:
		return say.Text("ends there %s of the time", words.Percent(ending/(ending+goingOn)))
	default:
		return say.Text("may end there")
	}
}

// payOf words what some ways pay, if all of their outcomes agree and it is not plain 0.
func payOf(ways []way) string {
	first := ways[0].outcomes[0]
	for _, w := range ways {
		for _, outcome := range w.outcomes {
			if outcome.Reward != first.Reward || outcome.Noise != first.Noise {
				return ""
			}
		}
	}
	switch {
	case first.Noise > 0:
		return say.Text("pays %s ± %s", words.Signed(first.Reward), words.Number(first.Noise))
	case first.Reward != 0:
		return say.Text("pays %s", words.Signed(first.Reward))
	default:
		return ""
	}
}

// write puts some lines in the first place that is free, if possible one with no arrow or player.
// It reports whether any was.
func (p *painter) write(lines []line, places []place) bool {
	style := view.Centred(p.textSize())
	width, height := 0.0, p.heightOf(lines)
	for _, l := range lines {
		width = max(width, p.pen.Width(l.text, style)+4)
	}
	if width > p.area.W || height > p.area.H {
		return false
	}
	var free []ui.Rect
	for _, place := range places {
		box := ui.Around(place.at.Plus(place.away.X*width/2, place.away.Y*height/2), width, height)
		box.X = ui.Clamp(box.X, p.area.X, p.area.Right()-width)
		box.Y = ui.Clamp(box.Y, p.area.Y, p.area.Bottom()-height)
		switch {
		case covers(box, p.taken):
		case covers(box, p.avoided):
			free = append(free, box)
		default:
			p.writeIn(box, lines)
			return true
		}
	}
	if len(free) > 0 {
		p.writeIn(free[0], lines)
	}
	return len(free) > 0
}

func covers(box ui.Rect, others []ui.Rect) bool {
	return slices.ContainsFunc(others, func(other ui.Rect) bool { return view.Overlap(box.Inset(0, 0.1), other) })
}

func (p *painter) heightOf(lines []line) float64 { return 1.2 * p.textSize() * float64(len(lines)) }

// writeIn takes a box, and backs each line so that it is read over any arrow.
func (p *painter) writeIn(box ui.Rect, lines []line) {
	p.taken = append(p.taken, box)
	for i, l := range lines {
		at := box.At(0.5, (float64(i)+0.5)/float64(len(lines)))
		style := view.Centred(p.textSize()).In(l.color)
		p.pen.Round(ui.Around(at, p.pen.Width(l.text, style)+4, 1.2*style.Size), 4, ui.Panel.Faded(0.85))
		p.pen.Write(at, l.text, style)
	}
}
