package watch

import (
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// chartWindow is the fewest games that a point on a chart averages.
const chartWindow = 10

// progressCard charts the run, and lets the player look back along it.
func (w *watch) progressCard(c *ui.Context, inside *ui.Rect) {
	f := w.Frame
	offered := w.MetricsOf(w.Work.Run(), stage.Optimal)
	w.metric = offered.Nearest(w.metric)
	panels.Heading(c, inside, say.Text("PROGRESS"), w.chartTitle())
	chart := w.chart()
	standing := w.Work.Referee.Standing()
	style := ui.Body().Sized(14)

	if !f.Wide() {
		c.Paragraph(inside, standing, style)
		w.layoutChart(c, inside, chart, 124)
		w.metric = offered.Choose(c, inside, c.Row, w.metric)
		w.tally(c, inside.CutTop(34).Inset(-10, 0))
		return
	}
	if w.AllDials() {
		w.metric = offered.Choose(c, inside, panels.Slim(c), w.metric)
	}
	// The chart takes what the cards below leave, so that the dials stay put.
	const legendLine, padding = 17, 20
	below := float64(len(c.Wrap(standing, inside.W, style)))*style.LineHeight() + legendLine*float64(len(chart.Curves)) + padding
	if !f.Stacked {
		below += w.dialsHeight + padding + f.Scrolled(c)
	}
	w.layoutChart(c, inside, chart, ui.Clamp(f.Panel.Bottom()-inside.Y-below, 84, 320))
	c.Paragraph(inside, standing, style)
}

func (w *watch) layoutChart(c *ui.Context, inside *ui.Rect, chart *panels.Chart, height float64) {
	r := inside.CutTop(height)
	chart.Draw(c, r)
	w.timeline(c, r, chart)
	chart.Legend(c, inside)
}

// charted returns the present run, and the one that it replaced if there is one.
func (w *watch) charted() []*training.Run {
	runs := []*training.Run{w.Work.Run()}
	if earlier := w.Work.Bot.Earlier(); len(earlier) > 0 {
		runs = append(runs, earlier[len(earlier)-1])
	}
	return runs
}

func (w *watch) chartTitle() string {
	if past := w.Work.Bot.Past(); past != nil {
		return say.Text("looking back at game %d", past.Episodes)
	}
	switch w.metric {
	case stage.Wins:
		return say.Text("games won, exploring included")
	case stage.Score:
		if w.Work.Run().World.HasSenses() {
			return w.withLatest(say.Text("score a game"))
		}
		return w.withLatest(say.Text("rewards summed"))
	case stage.Moves:
		return w.withLatest(say.Text("moves a game"))
	case stage.Epsilon:
		return say.Text("chance of a random move")
	case stage.Distance:
		return say.Text("mean gap from the true values")
	case stage.Error:
		return say.Text("RMS error against the true values")
	default:
		return say.Text("share of best moves")
	}
}

// withLatest follows a chart's title with where its curves end.
func (w *watch) withLatest(title string) string {
	var ends []string
	for _, run := range w.charted() {
		if run.Episodes() == 0 {
			break
		}
		curve := run.Curve(ui.Clamp(run.Episodes()/5, chartWindow, training.RecentEpisodes))
		latest := w.metric.Of(curve[len(curve)-1])
		if w.metric == stage.Score {
			ends = append(ends, coach.ScorePhrase(run.World.Rules, latest))
		} else {
			ends = append(ends, words.Value(latest))
		}
	}
	switch len(ends) {
	case 0:
		return title
	case 1:
		return say.Text("%s: lately %s", title, ends[0])
	default:
		return say.Text("%s: lately %s, before %s", title, ends[0], ends[1])
	}
}

func (w *watch) chart() *panels.Chart {
	now := w.Work.Run()
	chart := w.Chart(w.metric)
	chart.Edits = now.History.Changes
	chart.Tunings = now.History.Tunings
	if w.metric >= stage.Distance {
		for _, run := range w.charted() {
			if haveOneTruth(run, now) {
				chart.Curves = append(chart.Curves, panels.Curve{Name: w.curveName(run), Points: w.againstTruth(run)})
			}
		}
		return chart
	}

	window := chartWindow
	if w.metric == stage.Moves {
		window = 1 // moves fall from thousands in a few games, which a mean would smear
	}
	for _, run := range w.charted() {
		curve := panels.Curve{Name: w.curveName(run)}
		for _, p := range run.Curve(window) {
			curve.Points = append(curve.Points, ui.Point{X: float64(p.Episodes), Y: w.metric.Of(p)})
		}
		chart.Curves = append(chart.Curves, curve)
	}
	return chart
}

func (w *watch) curveName(run *training.Run) string {
	name := botName(run)
	if tunings := run.History.Tunings; len(tunings) > 0 {
		name = say.Text("%s, since game %d", name, tunings[len(tunings)-1]+1)
	}
	switch {
	case run != w.Work.Run():
		return say.Text("before: %s, seed %s", name, strconv.FormatUint(run.Seed, 10))
	case w.isBareTable():
		return say.Text("a table from a file, with no games to show")
	default:
		return name
	}
}

// botName tells a run from others by its agent, its settings and any senses.
func botName(run *training.Run) string {
	name := panels.BotName(run.Kind, run.Mind.Settings)
	if !run.World.HasSenses() {
		return name
	}
	return say.Plural(run.Mind.Q.States(), "%[1]d row, %[2]s", "%[1]d rows, %[2]s", name)
}

// haveOneTruth reports whether two runs are heading for the same true values.
func haveOneTruth(a, b *training.Run) bool {
	sameAim := a.Mind.Settings.Gamma == b.Mind.Settings.Gamma && a.Kind.Predicts == b.Kind.Predicts
	return a == b || sameAim && a.World.Equal(b.World.Rules)
}

// againstTruth is a curve that takes the true values, at the moments that kept their table.
func (w *watch) againstTruth(run *training.Run) []ui.Point {
	referee := &w.Work.Referee
	truth := referee.Yardsticks().True
	if truth == nil {
		return nil
	}
	stops := slices.DeleteFunc(slices.Clone(run.History.Marks), func(mark training.Mark) bool { return mark.Snapshot == nil })
	if len(stops) == 0 || stops[len(stops)-1].Episodes < run.Episodes() {
		now := &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}
		stops = append(stops, training.Mark{Totals: run.History.Totals, Snapshot: now})
	}

	var points []ui.Point
	for i, stop := range stops {
		at := ui.Point{X: float64(stop.Episodes)}
		switch {
		case w.metric == stage.Distance:
			at.Y = referee.Gap(stop.Snapshot.Q).Mean
		case w.metric == stage.Error:
			at.Y = referee.Gap(stop.Snapshot.Q).RMS
		case stop.Episodes == 0:
			continue
		default:
			at.Y, _ = truth.OptimalShare(visitsWellBefore(stop, stops[:i]), stop.Snapshot.Visits)
		}
		points = append(points, at)
	}
	return points
}

// visitsWellBefore returns the counts that a share of best moves is taken from. A share needs
// some games, so it is over the last fifth of them or more.
func visitsWellBefore(stop training.Mark, earlier []training.Mark) []int {
	latest := min(stop.Episodes*4/5, stop.Episodes-chartWindow)
	for _, mark := range slices.Backward(earlier) {
		if mark.Episodes <= latest {
			return mark.Snapshot.Visits
		}
	}
	return make([]int, len(stop.Snapshot.Visits))
}
