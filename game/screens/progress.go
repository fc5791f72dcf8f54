package screens

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

// chartWindow is the fewest games that a point on a chart averages.
const chartWindow = 10

// progressCard charts the run, and lets the player look back along it.
func (w *watch) progressCard(c *ui.Context, inside *ui.Rect, f Frame) {
	w.metric.fit(w.ws)
	panels.Heading(c, inside, "PROGRESS", w.chartTitle())
	ch, height, standing := w.chart(), 124.0, w.ws.Referee.Standing()
	style := ui.Body().Sized(14)
	if f.Wide {
		if w.ws.Settings().MoreDialsOpen {
			w.metric.choose(c, inside, panels.Slim(c), optimalChart, w.ws)
		}
		// It takes what the cards below leave, so that the dials stay put.
		below := float64(len(c.Wrap(standing, inside.W, style)))*style.LineHeight() + 17*float64(len(ch.Curves)) + 18
		if !f.Stacked {
			below += w.dialsHeight + 22 + c.Scrolled("watch")
		}
		height = ui.Clamp(f.Panel.Bottom()-inside.Y-below, 84, 320)
	} else {
		c.Paragraph(inside, standing, style)
	}

	r := inside.CutTop(height)
	ch.Draw(c, r)
	w.timeline(c, r, ch)
	ch.Legend(c, inside)
	if f.Wide {
		c.Paragraph(inside, standing, style)
	} else {
		w.metric.choose(c, inside, c.Row, optimalChart, w.ws)
		w.tally(c, inside.CutTop(34))
	}
}

// timeline makes the chart a slider, which goes back in time.
func (w *watch) timeline(c *ui.Context, r ui.Rect, ch *panels.Chart) {
	grip, games := c.Control("Chart", r), w.ws.Run().Episodes()
	if c.Sliding(grip) {
		w.lookAt(ch, c.Pointer.X)
	}
	w.stepTime(c.Nudge(grip, games+1))
	shown := games
	if past, plot := w.ws.Past(), ch.Plot(); past != nil {
		shown = past.Episodes
		x := ch.X(float64(past.Episodes))
		c.Fill(ui.Rect{X: x - 1, Y: plot.Y, W: 2, H: plot.H}, ui.Ink)
		c.Round(ui.Around(ui.Point{X: x, Y: plot.Bottom()}, 11, 11), 5.5, ui.Ink)
	} else if games == 0 && len(ch.Curves) < 2 && plot.H > 90 {
		c.Write(plot.At(0.5, 0.62), "Soon you can drag here to go back in time.", ui.Note().Sized(12).At(ui.Middle))
	}
	c.Describe(ui.Meaning{Label: "Look back in time", Value: "game " + words.Count(shown), Stop: shown, Stops: games + 1})
}

// charted returns the present run, and the one that it replaced if there is one.
func (w *watch) charted() []*training.Run {
	earlier := w.ws.Earlier()
	return append([]*training.Run{w.ws.Run()}, earlier[max(0, len(earlier)-1):]...)
}

func (w *watch) chartTitle() string {
	if past := w.ws.Past(); past != nil {
		return "looking back at game " + words.Count(past.Episodes)
	}
	title := [...]string{
		"games won, exploring included", "rewards summed", "moves a game", "chance of a random move", "mean gap from the true values",
		"RMS error against the true values", "share of best moves",
	}[w.metric]
	if w.metric != scoreChart && w.metric != movesChart {
		return title
	}
	for i, run := range w.charted() {
		if run.Episodes() > 0 {
			curve := run.Curve(ui.Clamp(run.Episodes()/5, chartWindow, training.RecentEpisodes))
			title += []string{": lately ", ", before "}[i] + words.Value(w.metric.of(curve[len(curve)-1]))
		}
	}
	return title
}

func (w *watch) chart() *panels.Chart {
	ch := w.metric.chart(w.ws)
	ch.Edits, ch.Tunings = w.ws.Run().History.Changes, w.ws.Run().History.Tunings
	for i, run := range w.charted() {
		curve := panels.Curve{Name: panels.BotName(run.Kind, run.Mind.Settings)}
		if tunings := run.History.Tunings; len(tunings) > 0 {
			curve.Name += ", since game " + words.Count(tunings[len(tunings)-1]+1)
		}
		if i > 0 {
			curve.Name = fmt.Sprintf("before: %s, seed %d", curve.Name, run.Seed)
		} else if w.isBareTable() {
			curve.Name = "a table from a file, with no games to show"
		}
		if w.metric >= distanceChart {
			curve.Points = w.againstTruth()
			ch.Curves = []panels.Curve{curve}
			break
		}
		// Moves fall from thousands in a few games, which a mean would smear.
		window := chartWindow
		if w.metric == movesChart {
			window = 1
		}
		for _, p := range run.Curve(window) {
			curve.Points = append(curve.Points, ui.Point{X: float64(p.Episodes), Y: w.metric.of(p)})
		}
		ch.Curves = append(ch.Curves, curve)
	}
	return ch
}

// againstTruth is a curve that takes the true values, at the moments that kept their table.
func (w *watch) againstTruth() (points []ui.Point) {
	truth, run := w.ws.Referee.Yardsticks().True, w.ws.Run()
	if truth == nil {
		return nil
	}
	stops := w.stops()
	if len(stops) == 0 || stops[len(stops)-1].Episodes < run.Episodes() {
		stops = append(stops, training.Mark{Totals: run.History.Totals, Snapshot: &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits}})
	}
	for i, stop := range stops {
		gap, at := w.ws.Referee.Gap, ui.Point{X: float64(stop.Episodes)}
		switch {
		case w.metric == distanceChart:
			at.Y = gap(stop.Snapshot.Q).Mean
		case w.metric == errorChart:
			at.Y = gap(stop.Snapshot.Q).RMS
		case stop.Episodes == 0:
			continue
		default:
			before := make([]int, len(run.Mind.Visits))
			for _, earlier := range stops[:i] { // a share needs some games, so it is over the last fifth or more
				if earlier.Episodes <= min(stop.Episodes*4/5, stop.Episodes-chartWindow) {
					before = earlier.Snapshot.Visits
				}
			}
			at.Y, _ = truth.OptimalShare(before, stop.Snapshot.Visits)
		}
		points = append(points, at)
	}
	return points
}

// stops returns the moments that can be looked back at, oldest first.
func (w *watch) stops() []training.Mark {
	return slices.DeleteFunc(slices.Clone(w.ws.Run().History.Marks), func(m training.Mark) bool { return m.Snapshot == nil })
}

// lookAt goes to the moment nearest a place on the chart. Powers of ten pull a
// little, so that games 100 and 1,000 are easy to land on.
func (w *watch) lookAt(ch *panels.Chart, x float64) {
	var past *training.Mark
	nearest := ch.X(float64(w.ws.Run().Episodes())) - x - 2
	for _, stop := range w.stops() {
		gap := math.Abs(ch.X(float64(stop.Episodes)) - x)
		if power := math.Log10(float64(stop.Episodes)); stop.Episodes >= 100 && math.Abs(power-math.Round(power)) < 1e-9 {
			gap -= 3
		}
		if gap < nearest {
			nearest, past = gap, &stop
		}
	}
	w.lookBack(past)
}

func (w *watch) stepTime(by int) {
	if by == 0 {
		return
	}
	stops := w.stops()
	at := len(stops)
	if past := w.ws.Past(); past != nil {
		at = slices.IndexFunc(stops, func(m training.Mark) bool { return m.Episodes == past.Episodes })
	}
	at = max(0, at+by)
	if at < len(stops) {
		w.lookBack(&stops[at])
	} else {
		w.lookBack(nil)
	}
}

func (w *watch) lookBack(past *training.Mark) {
	if past != nil {
		w.ws.Playback.Halt()
	}
	w.shell.Later(func() { w.ws.LookBack(past) })
}

// pastCard stands in for the lesson while the player looks back.
func (w *watch) pastCard(c *ui.Context, inside *ui.Rect) {
	past := w.ws.Past()
	panels.Heading(c, inside, "LOOKING BACK", "[ and ] step through time")
	wins := words.Plural(past.Wins, "win") + " so far and "
	if w.overlay.Level.Endless {
		wins = ""
	}
	c.Paragraph(inside, fmt.Sprintf("The board and the table are as they were after %s, with %sε at %s.",
		words.Plural(past.Episodes, "game"), wins, words.Fixed(past.Epsilon, 2)), ui.Body())
	if c.Press(inside.CutTop(c.Row), ui.Button{Label: "Back to now", Lit: true}) {
		w.lookBack(nil)
	}
}
