package challenge

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file plots the player's designs: score against cost. Up and to the left is better.

// cost is what the plot has across, on a scale of ratios. That is rows, unless the senses are
// fixed, and then it is practice.
type cost struct {
	kind      arcade.GoalKind
	low, high float64
	of        func(arcade.Design) float64
	// highLabel is the far end of the scale, in words.
	highLabel string
}

func (m *mode) cost() cost {
	challenge := m.challenge
	if len(challenge.Senses) > 0 {
		label := say.Text("%s rows", words.Short(challenge.MostRows))
		return cost{kind: arcade.RowsAtMost, low: 1, high: float64(challenge.MostRows), of: challenge.Rows, highLabel: label}
	}
	most := slices.Max(challenge.MoveStops)
	return cost{
		kind:      arcade.MovesAtMost,
		low:       float64(slices.Min(challenge.MoveStops)),
		high:      float64(most),
		of:        func(d arcade.Design) float64 { return float64(d.Moves) },
		highLabel: say.Text("%s moves", words.Short(most)),
	}
}

// plot says where on screen a cost and a score are.
type plot struct {
	ui.Rect
	cost cost
	// lowScore is under 0 only if some design scored less.
	lowScore, topScore float64
}

func (p plot) x(cost float64) float64 {
	const margin = 0.04 // of the width, so that no dot lies on an edge
	share := 0.5
	if p.cost.high > p.cost.low {
		share = math.Log(cost/p.cost.low) / math.Log(p.cost.high/p.cost.low)
	}
	return p.X + p.W*(margin+(1-2*margin)*share)
}

func (p plot) y(score float64) float64 {
	return p.Bottom() - p.H*(score-p.lowScore)/(p.topScore-p.lowScore)
}

func (p plot) dot(try scene.Try) ui.Point {
	return ui.Point{X: p.x(p.cost.of(try.Design)), Y: p.y(try.Score)}
}

func (m *mode) layoutPlot(c *ui.Context, area ui.Rect) {
	m.layoutPlotHeading(c, area.CutTop(panels.Slim(c)))
	p := plot{cost: m.cost(), topScore: m.topScore()}
	for _, try := range m.tries.list {
		p.lowScore = min(p.lowScore, try.Score)
	}
	small := ui.Note().Sized(11)
	foot := area.CutBottom(10)
	side := area.CutLeft(26)
	p.Rect = area
	foot.X = p.X
	foot.W = p.W
	c.Label(foot, words.Short(int(p.cost.low)), small)
	c.Label(foot, p.cost.highLabel, small.At(ui.End))

	c.Fill(p.Rect, c.Mix(ui.Panel, ui.Raised, 0.6))
	target := m.challenge.Goals[0].Limit
	for _, score := range []float64{p.lowScore, target} {
		c.Write(ui.Point{X: side.Right(), Y: p.y(score)}, world.ScoreText(score), small.At(ui.End))
	}
	m.drawTarget(c, p)
	m.drawFrontier(c, p)
	m.drawDots(c, p)

	if c.Area("Plot", p.Rect.Inset(-6, -6)).Tapped {
		m.goBackToNearest(p, c.Pointer)
	}
}

// layoutPlotHeading has buttons that go through the tries, as a tap on a dot does.
func (m *mode) layoutPlotHeading(c *ui.Context, row ui.Rect) {
	list := m.tries.list
	index := m.tries.indexOf(m.design)
	earlier := index - 1
	if index < 0 {
		earlier = len(list) - 1
	}
	hasLater := index >= 0 && index+1 < len(list)
	laterPlace := row.CutRight(row.H)
	if c.Press(row.CutRight(row.H), ui.Button{Name: "Earlier design", Label: "‹", Disabled: earlier < 0}) {
		m.Later(func() { m.change(list[earlier].Design) })
	}
	if c.Press(laterPlace, ui.Button{Name: "Later design", Label: "›", Disabled: !hasLater}) {
		m.Later(func() { m.change(list[index+1].Design) })
	}
	c.Label(row, say.Text("SCORE BY DESIGN"), ui.Heading())
}

// drawTarget shades the scores that pass, and more deeply those at a cost that earns a star too.
func (m *mode) drawTarget(c *ui.Context, p plot) {
	passes := p.Rect
	passes.H = p.y(m.challenge.Goals[0].Limit) - p.Y
	c.Fill(passes, ui.Gold.Faded(0.12))
	c.Write(ui.Point{X: p.Right() - 4, Y: p.Y + 8}, say.Text("passes"), ui.Note().Sized(11).At(ui.End))
	for _, goal := range m.challenge.Goals {
		if goal.Kind == p.cost.kind && !m.isVeiled(goal) {
			const roomForADot = 5
			passes.W = p.x(goal.Limit) - p.X + roomForADot
			c.Fill(passes, ui.Gold.Faded(0.25))
		}
	}
}

// drawFrontier joins the designs that no other beats at the same cost or less. Any dot above it would be new ground.
func (m *mode) drawFrontier(c *ui.Context, p plot) {
	// highest has the top dot's y at each x.
	highest := map[float64]float64{}
	for _, try := range m.tries.list {
		dot := p.dot(try)
		if y, taken := highest[dot.X]; !taken || dot.Y < y {
			highest[dot.X] = dot.Y
		}
	}
	xs := slices.Sorted(maps.Keys(highest))
	if len(xs) == 0 {
		return
	}
	color := ui.Blue.Faded(0.6)
	best := ui.Point{X: xs[0], Y: highest[xs[0]]}
	for _, x := range xs {
		if highest[x] < best.Y {
			corner := ui.Point{X: x, Y: best.Y}
			c.Line(best, corner, 1.5, color)
			best = ui.Point{X: x, Y: highest[x]}
			c.Line(corner, best, 1.5, color)
		}
	}
	c.Line(best, ui.Point{X: p.Right(), Y: best.Y}, 1.5, color)
}

// drawDots rings the design in hand or, if that has yet to be tried, marks its cost.
func (m *mode) drawDots(c *ui.Context, p plot) {
	if m.tries.indexOf(m.design) < 0 {
		foot := ui.Point{X: p.x(p.cost.of(m.design)), Y: p.Bottom()}
		c.Triangle(foot.Plus(-5, 0), foot.Plus(5, 0), foot.Plus(0, -8), ui.Muted)
	}
	for _, try := range m.tries.list {
		if try.Design.Equal(m.design) {
			view.Disc(&c.Canvas, p.dot(try), 15, ui.Ink)
		}
		color := ui.Blue
		if m.challenge.Earned(try.Design, try.Score)[0] {
			color = ui.Gold
		}
		view.Disc(&c.Canvas, p.dot(try), 10, color)
	}
}

// goBackToNearest takes in hand the design whose dot is nearest a point, within a finger's reach.
func (m *mode) goBackToNearest(p plot, at ui.Point) {
	const reach = 22
	if len(m.tries.list) == 0 {
		return
	}
	nearest := slices.MinFunc(m.tries.list, func(a, b scene.Try) int {
		return cmp.Compare(p.dot(a).Distance(at), p.dot(b).Distance(at))
	})
	if p.dot(nearest).Distance(at) <= reach {
		m.Later(func() { m.change(nearest.Design) })
	}
}
