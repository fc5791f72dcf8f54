package challenge

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file draws what there is to aim for, and how near the player has come.

// earnedInHand returns the goals that the design in hand has met. It has met none until it is tried.
func (m *mode) earnedInHand() (earned [3]bool) {
	index := m.tries.indexOf(m.design)
	if index < 0 {
		return earned
	}
	return m.challenge.Earned(m.design, m.tries.list[index].Score)
}

// layoutGoals has a star for each goal.
func (m *mode) layoutGoals(c *ui.Context, area *ui.Rect) {
	const height = 38
	earned := m.earnedInHand()
	for i, place := range area.CutTop(height).Split(len(m.challenge.Goals)) {
		goal := m.challenge.Goals[i]
		c.Round(place, 10, ui.Panel)
		inside := place.Inset(6, 4)
		star := ui.Outline
		if earned[i] {
			star = ui.Gold
		}
		c.Sprite(assets.Star, ui.Around(inside.CutLeft(20).Centre(), 20, 20), star)

		bound, amount := m.goalInWords(goal)
		style := ui.Body().Sized(14).Strong()
		if !m.isVeiled(goal) && m.isRuledOut(goal) {
			style = style.In(ui.Orange)
		}
		inside.H /= 2
		c.Label(inside, bound, ui.Note().Sized(12))
		inside.Y += inside.H
		c.Label(inside, amount, style)
	}
}

// isVeiled reports whether a goal's number is kept back. A limit of rows or moves is, until the
// challenge has been passed, since it would give the design away.
func (m *mode) isVeiled(goal arcade.Goal) bool {
	return goal.Kind != arcade.ScoreAtLeast && !m.passed
}

// isRuledOut reports whether the design in hand misses a goal whatever it scores.
func (m *mode) isRuledOut(goal arcade.Goal) bool {
	switch goal.Kind {
	case arcade.RowsAtMost:
		return m.challenge.Rows(m.design) > goal.Limit
	case arcade.MovesAtMost:
		return float64(m.design.Moves) > goal.Limit
	default:
		return false
	}
}

// records returns those that there are to beat in a free play, as far as they are known, the lowest first.
func (m *mode) records() (scores []float64) {
	if m.challenge.Free {
		scores = append(scores, m.challenge.Record)
	}
	if m.sent != nil && m.sent.Score != nil {
		scores = append(scores, *m.sent.Score)
	}
	slices.Sort(scores)
	return scores
}

// bar is one score, among those that are compared.
type bar struct {
	name  string
	color ui.Color
	// known is false for a score that has yet to be made.
	known         bool
	score, margin float64
}

func (m *mode) bars() []bar {
	you := bar{name: say.Text("You"), color: ui.Orange}
	you.score, you.known = m.personalBest()
	last := bar{name: say.Text("Last design"), color: ui.Muted}
	this := bar{name: say.Text("This design"), color: ui.Blue}
	for _, try := range m.tries.list {
		target := &last
		if try.Design.Equal(m.design) {
			target = &this
		}
		target.known = true
		target.score = try.Score
		target.margin = try.Margin
	}

	bars := []bar{you, last, this}
	if m.sent != nil {
		bars = slices.Insert(bars, 0, recordBar(say.Text("In the link"), ui.Pink, m.sent.Score))
	}
	if m.challenge.Free {
		bars = slices.Insert(bars, 0, recordBar(say.Text("The house"), ui.Gold, &m.challenge.Record))
	}
	return bars
}

// recordBar returns the bar of a score that may not be known yet.
func recordBar(name string, color ui.Color, score *float64) bar {
	if score == nil {
		return bar{name: name}
	}
	return bar{name: name, color: color, known: true, score: *score}
}

// topScore returns where the scale of scores ends.
func (m *mode) topScore() float64 {
	top := 0.0
	for _, goal := range m.challenge.Goals {
		if goal.Kind == arcade.ScoreAtLeast {
			top = max(top, goal.Limit)
		}
	}
	for _, b := range m.bars() {
		top = max(top, b.score)
	}
	for _, try := range m.tries.list {
		top = max(top, try.Score)
	}
	const headroom = 1.15
	return headroom * top
}

// layoutScores has the bars over the plot, in some spare height. Where that is too little, they
// stand side by side if they can.
func (m *mode) layoutScores(c *ui.Context, inside *ui.Rect, spare float64) {
	const leastHeight, widthForBoth = 140, 420
	if spare < 2*leastHeight && inside.W >= widthForBoth {
		halves := inside.CutTop(max(leastHeight, spare)).Split(2)
		m.layoutBars(c, halves[0])
		m.layoutPlot(c, halves[1].Inset(4, 0))
		return
	}
	const barPitch = 22
	barsHeight := headingHeight + barPitch*float64(len(m.bars()))
	m.layoutBars(c, inside.CutTop(barsHeight))
	m.layoutPlot(c, inside.CutTop(max(leastHeight+panels.Slim(c), spare-barsHeight-ui.Gap)))
}

// headingHeight is what a card's heading takes, with the gap under it.
const headingHeight = 22

func (m *mode) layoutBars(c *ui.Context, area ui.Rect) {
	const nameWidth, numberWidth, barHeight = 76, 38, 14
	panels.Heading(c, &area, say.Text("SCORES"), "")
	top := m.topScore()
	bars := m.bars()
	pitch := area.H / float64(len(bars))
	names := area.CutLeft(nameWidth)
	numbers := area.CutRight(numberWidth)
	along := func(score float64) float64 { return area.W * ui.Clamp(score/top, 0, 1) }

	for i, b := range bars {
		y := area.Y + pitch*(float64(i)+0.5)
		c.Label(ui.Rect{X: names.X, Y: y - pitch/2, W: names.W, H: pitch}, b.name, ui.Note().Sized(13))
		track := ui.Rect{X: area.X, Y: y - barHeight/2, W: area.W, H: barHeight}
		c.Round(track, 4, c.Mix(ui.Panel, ui.Raised, 0.6))
		number := "–"
		if b.known {
			number = world.ScoreText(b.score)
			track.W = max(3, along(b.score))
			c.Round(track, min(4, track.W/2), b.color)
			c.Line(ui.Point{X: area.X + along(b.score-b.margin), Y: y}, ui.Point{X: area.X + along(b.score+b.margin), Y: y}, 2, ui.Ink)
		}
		c.Label(ui.Rect{X: numbers.X, Y: y - pitch/2, W: numbers.W, H: pitch}, number, ui.Body().Sized(14).Strong().At(ui.End))
	}
	for _, goal := range m.challenge.Goals {
		if goal.Kind == arcade.ScoreAtLeast {
			x := area.X + along(goal.Limit)
			c.Line(ui.Point{X: x, Y: area.Y}, ui.Point{X: x, Y: area.Bottom()}, 1.5, ui.Gold)
			c.Sprite(assets.Star, ui.Around(ui.Point{X: x, Y: area.Y - 1}, 12, 12), ui.Gold)
		}
	}
}
