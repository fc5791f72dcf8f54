package replay

import (
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// DrawCurve paints the learning curve of the whole run, and a line at the Player's place on it.
// It returns the chart, which knows where each place is.
func (p *Player) DrawCurve(pen view.Pen, r ui.Rect) *panels.Chart {
	var curve panels.Curve
	measure := recording.Point.Mean
	if p.Curve.ShowsLengths() {
		measure = recording.Point.MeanLength
	}
	for _, point := range p.Curve.Points {
		if height := measure(point); view.IsFinite(height) {
			curve.Points = append(curve.Points, ui.Point{X: float64(point.Last), Y: height})
		}
	}
	chart := &panels.Chart{Curves: []panels.Curve{curve}, Format: words.Number}
	if p.Curve.ByMoves {
		chart.Unit = say.Text("move")
	}
	chart.Draw(pen, r)
	chart.DrawPlace(pen, float64(p.Curve.PlaceOf(p.Step())))
	return chart
}
