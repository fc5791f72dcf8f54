package screens

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

func (t *trial) chartCard(c *ui.Context, inside *ui.Rect, f Frame) {
	ch, height, note := t.chart(), 96.0, t.chartNote()
	all := t.ws.Settings().MoreDialsOpen || !f.Wide
	panels.Heading(c, inside, strings.ToUpper(metricNames[t.metric]), "all have played "+words.Plural(t.bots.Episodes(), "game"))
	if all {
		t.metric.choose(c, inside, panels.Slim(c), movesChart, t.ws)
	}
	if f.Stacked {
		height = f.Panel.Bottom() - inside.Y - 36 - float64(len(c.Wrap(note, inside.W, ui.Note().Sized(12))))*16
	} else if f.Wide {
		height = f.Panel.H - 500
	}
	ch.Draw(c, inside.CutTop(ui.Clamp(height, 84, 260)))
	for side, row := range inside.CutTop(12).Split(len(ch.Curves)) {
		panels.Swatch(c, &row, panels.RivalColor(side))
		c.Label(row, ch.Curves[side].Name, ui.Note().Strong().In(panels.RivalColor(side)))
	}
	c.Paragraph(inside, note, ui.Note().Sized(12))
}

func (t *trial) chartNote() string {
	games := "Exploring included."
	if t.bots.SameGames() {
		games = "Test games, with no exploring."
	}
	if t.isPair() {
		return games + " One seed proves little."
	}
	size := t.bots.Setup.Size
	return fmt.Sprintf("%s Line: median of %d. Band: the middle %d.", games, size, training.BandHolds(size))
}

func (t *trial) chart() *panels.Chart {
	t.metric.fit(t.ws)
	ch := t.metric.chart(t.ws)
	if ch.Rivals, ch.Late = true, true; len(t.ws.Shown().Level.Changes) > 0 {
		ch.Yardstick.Name = "" // a level that changes has no one perfect play
	}
	for side := range t.bots.Sides {
		curve := panels.Curve{Name: t.name(side)}
		for _, all := range t.bots.Bands(side) {
			band := [...]training.Band{winsChart: all.WinRate, scoreChart: all.Return, movesChart: all.Steps}[t.metric]
			curve.Points = append(curve.Points, ui.Point{X: float64(all.Episodes), Y: band.Median})
			curve.Band = append(curve.Band, panels.Span{Low: band.Low, High: band.High})
		}
		if last := len(curve.Points) - 1; last >= 0 && t.metric == winsChart {
			curve.Name += ": " + words.Percent(curve.Points[last].Y)
		} else if last >= 0 {
			curve.Name += ": " + words.Value(curve.Points[last].Y)
		}
		ch.Curves = append(ch.Curves, curve)
	}
	return ch
}

// standing is the chart for somebody who cannot see it.
func (t *trial) standing() string {
	var names []string
	for _, curve := range t.chart().Curves {
		names = append(names, curve.Name)
	}
	return fmt.Sprintf("After %s, %s.", words.Plural(t.bots.Episodes(), "game"), strings.Join(names, ", and "))
}
