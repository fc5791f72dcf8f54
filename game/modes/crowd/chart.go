package crowd

import (
	"cmp"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
)

func (m *crowd) chartCard(c *ui.Context, inside *ui.Rect) {
	f := m.Frame
	chart := m.chart()
	note := m.chartNote()
	noteStyle := ui.Note().Sized(12)
	played := say.Plural(m.bots.Episodes(), "all have played %d game", "all have played %d games")
	panels.Heading(c, inside, panels.Capitals(m.metric.Title()), played)
	if m.AllDials() {
		m.metric = m.metrics().Choose(c, inside, panels.Slim(c), m.metric)
	}

	height := 96.0
	if f.Stacked {
		const legend = 36
		noteHeight := float64(len(c.Wrap(note, inside.W, noteStyle))) * noteStyle.LineHeight()
		height = f.Panel.Bottom() - inside.Y - legend - noteHeight
	} else if f.Wide() {
		const otherCards = 500
		height = f.Panel.H - otherCards
	}
	chart.Draw(c, inside.CutTop(ui.Clamp(height, 84, 260)))
	for side, row := range inside.CutTop(12).Split(len(chart.Curves)) {
		panels.Swatch(c, &row, panels.RivalColor(side))
		c.Overflow(inside, row, chart.Curves[side].Name, ui.Note().Strong().In(panels.RivalColor(side)))
	}
	c.Paragraph(inside, note, noteStyle)
}

// slideCard is the chart on a projector.
func (m *crowd) slideCard(c *ui.Context, inside *ui.Rect) {
	chart := m.chart()
	names := inside.CutRight(180).Inset(0, 12)
	chart.Draw(c, inside.Inset(4, 0))
	c.Label(names.CutTop(16), say.Text("%s at game %d", m.metric.Title(), m.bots.Episodes()), ui.Heading())
	chart.Legend(c, &names)
}

func (m *crowd) slideNote() string { return cmp.Or(m.ruleLine(), m.chartNote()) }

// ruleLine writes out the player's own rule, if either side learns by it.
func (m *crowd) ruleLine() string {
	for _, runs := range m.bots.Sides {
		if runs[0].Kind.HasRule {
			return say.Text("Your rule: Q ← Q + α × ( %s )", cmp.Or(runs[0].Mind.Settings.Rule, learner.QTerm))
		}
	}
	return ""
}

// chartedGames says which games the chart is of.
func (m *crowd) chartedGames() string {
	if m.bots.sameEpisodes() {
		return say.Text("Test games, with no exploring.")
	}
	return say.Text("Exploring included.")
}

func (m *crowd) chartNote() string {
	games := m.chartedGames()
	if m.bots.isPair() {
		return say.Join(games, say.Text("One seed proves little."))
	}
	size := m.bots.setup.Size
	return say.Join(games, say.Text("Line: median of %d. Band: the middle %d.", size, training.BandHolds(size)))
}

func (m *crowd) metrics() stage.Metrics { return m.MetricsOf(m.bots.first(), stage.Moves) }

func (m *crowd) chart() *panels.Chart {
	m.metric = m.metrics().Nearest(m.metric)
	chart := m.Chart(m.metric)
	chart.Rivals = true
	chart.Late = true
	// There is no one perfect play on a level that changes, or where each seed has its own world.
	level := m.bots.first().Level
	if len(level.Changes) > 0 || level.Seeded() && !m.bots.isPair() {
		chart.Yardstick.Name = ""
	}
	for side := range m.bots.Sides {
		chart.Curves = append(chart.Curves, m.curve(side))
	}
	return chart
}

// curve is one side's, named with where it ends.
func (m *crowd) curve(side int) panels.Curve {
	curve := panels.Curve{Name: m.name(side)}
	for _, bands := range m.bots.Bands(side) {
		band := [...]training.Band{stage.Wins: bands.WinRate, stage.Score: bands.Score, stage.Moves: bands.Steps}[m.metric]
		curve.Points = append(curve.Points, ui.Point{X: float64(bands.Episodes), Y: band.Median})
		curve.Band = append(curve.Band, panels.Span{Low: band.Low, High: band.High})
	}
	if len(curve.Points) == 0 {
		return curve
	}
	format := words.Value
	if m.metric == stage.Wins {
		format = words.Percent
	}
	if unit, ok := m.bots.first().World.Unit(); ok && m.metric == stage.Score {
		format = unit.Phrase
	}
	curve.Name = say.Text("%s: %s", curve.Name, format(curve.Points[len(curve.Points)-1].Y))
	return curve
}

// standing is the chart for somebody who cannot see it.
func (m *crowd) standing() string {
	var names []string
	for _, curve := range m.chart().Curves {
		names = append(names, curve.Name)
	}
	return say.Plural(m.bots.Episodes(), "After %d game, %s.", "After %d games, %s.", say.And(names...))
}
