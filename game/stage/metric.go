package stage

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// Metric is something that can be charted.
type Metric int

// The metrics, in the order of their buttons.
const (
	Wins Metric = iota
	Score
	Moves
	Epsilon
	// Distance, Error and Optimal are measured against the true values.
	Distance
	Error
	Optimal
)

// Title is a metric's name on its button.
func (m Metric) Title() string { return say.Known(m.english()) }

func (m Metric) english() string {
	return [...]string{
		Wins:     say.Key("Wins"),
		Score:    say.Key("Score"),
		Moves:    say.Key("Moves"),
		Epsilon:  "ε",
		Distance: say.Key("Distance"),
		Error:    say.Key("Error"),
		Optimal:  say.Key("Optimal"),
	}[m]
}

// FirstMetric is the one that a level opens on.
func FirstMetric(run *training.Run) Metric {
	w := run.World
	switch {
	case !w.HasModel(), w.HasSenses():
		return Score
	case run.Kind.Predicts:
		return Error
	case w.Endless && !Travels(w): // there is only the choice to make
		return Optimal
	case coach.JudgedByScore(w): // wins say little where the cost of the path is the point
		return Score
	default:
		return Wins
	}
}

// Of returns a metric up to Epsilon at a point of a learning curve.
func (m Metric) Of(p training.Point) float64 {
	return [...]float64{Wins: p.WinRate, Score: p.Score, Moves: p.Steps, Epsilon: p.Epsilon}[m]
}

// Metrics is the range of them that a chart offers.
type Metrics struct{ First, Last Metric }

// MetricsOf returns those that make sense for a run, up to a last one.
func (s *Stage) MetricsOf(run *training.Run, last Metric) Metrics {
	offered := Metrics{First: Wins, Last: last}
	if run.World.Endless {
		offered.First = Score
	}
	switch {
	case s.Work.Fog.Hides(): // the others would give away how long the best way is
		offered.Last = offered.First
	case !run.World.HasModel():
		offered.Last = min(last, Epsilon)
	case run.Kind.Predicts:
		offered.Last = min(last, Error)
	}
	return offered
}

// Nearest returns the offered metric that is nearest to another.
func (offered Metrics) Nearest(m Metric) Metric { return max(offered.First, min(m, offered.Last)) }

// Choose takes a row or two of buttons, and returns the metric that is then chosen.
func (offered Metrics) Choose(c *ui.Context, area *ui.Rect, height float64, now Metric) Metric {
	rows := []Metrics{offered}
	if offered.Last > Distance && area.W < 430 {
		rows = []Metrics{{First: offered.First, Last: Epsilon}, {First: Distance, Last: offered.Last}}
	}
	chosen := now
	for _, row := range rows {
		var titles []string
		for m := row.First; m <= row.Last; m++ {
			titles = append(titles, m.english())
		}
		if i := c.Choose(area.CutTop(height), "Chart", int(now-row.First), titles...); i >= 0 {
			chosen = row.First + Metric(i)
		}
	}
	return chosen
}

// Chart returns a metric's chart with no curves yet, for the run that the referee follows.
func (s *Stage) Chart(m Metric) *panels.Chart {
	chart := &panels.Chart{Format: words.Number}
	if m == Wins || m == Optimal {
		chart.Format = words.Percent
		chart.High = 1
	}
	yardsticks := s.Work.Referee.Yardsticks()
	perfect := yardsticks.Perfect
	if perfect == nil || yardsticks.Predicts || s.Work.Fog.Hides() {
		return chart
	}
	if m == Wins || m == Score || m == Moves && perfect.Moves > 0 {
		chart.Yardstick.Name = say.Text("perfect play")
		chart.Yardstick.Value = m.Of(training.Point{WinRate: perfect.WinRate, Score: perfect.Return, Steps: perfect.Moves})
	}
	return chart
}
