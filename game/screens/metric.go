package screens

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

// metric is something that can be charted.
type metric int

// The metrics, in the order of their buttons.
const (
	winsChart metric = iota
	scoreChart
	movesChart
	epsilonChart
	distanceChart
	errorChart
	optimalChart
)

var metricNames = [...]string{"Wins", "Score", "Moves", "ε", "Distance", "Error", "Optimal"}

// firstMetric is the one that a level opens on. Wins say little where the cost of
// the path is the point.
func firstMetric(run *training.Run) metric {
	switch w := run.World; {
	case run.Kind.Predicts:
		return errorChart
	case !w.HasMap() && w.Endless:
		return optimalChart
	case coach.JudgedByScore(w):
		return scoreChart
	default:
		return winsChart
	}
}

func (m metric) of(p training.Point) float64 {
	return [...]float64{p.WinRate, p.Return, p.Steps, p.Epsilon, 0, 0, 0}[m]
}

// fit leaves only the wins in fog, where the other charts would give away how long
// the best way is.
func (m *metric) fit(w *workspace.Workspace) {
	if w.Fogged() && !w.Shown().World.Endless {
		*m = winsChart
	} else if w.Shown().Kind.Predicts {
		*m = min(*m, errorChart)
	}
}

// choose offers the metrics up to a last one. An endless level has no wins.
func (m *metric) choose(c *ui.Context, area *ui.Rect, height float64, last metric, w *workspace.Workspace) {
	first := winsChart
	if w.Shown().World.Endless {
		first = scoreChart
	}
	if w.Fogged() {
		last = first
	}
	if w.Shown().Kind.Predicts {
		last = min(last, errorChart)
	}
	rows := [][2]metric{{first, last}}
	if last > distanceChart && area.W < 430 {
		rows = [][2]metric{{first, epsilonChart}, {distanceChart, last}}
	}
	for _, row := range rows {
		lit := int(*m - row[0])
		if pressed := c.Choose(area.CutTop(height), "Chart", lit, metricNames[row[0]:row[1]+1]...); pressed >= 0 {
			*m = row[0] + metric(pressed)
		}
	}
}

// chart returns the metric's chart with no curves yet.
func (m metric) chart(w *workspace.Workspace) *panels.Chart {
	ch, perfect := &panels.Chart{Format: words.Number}, w.Referee.Yardsticks().Perfect
	if m == winsChart || m == optimalChart {
		ch.Format, ch.High = words.Percent, 1
	}
	if perfect != nil && !w.Fogged() && !w.Shown().Kind.Predicts && (m < movesChart || m == movesChart && perfect.Moves > 0) {
		ch.Yardstick.Name = "perfect play"
		ch.Yardstick.Value = m.of(training.Point{WinRate: perfect.WinRate, Return: perfect.Return, Steps: perfect.Moves})
	}
	return ch
}
