package game

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
)

// chartWindow is the fewest games that a point on a chart averages.
const chartWindow = 10

// The things that can be charted, in the order of their buttons.
const (
	winsChart = iota
	returnChart
	movesChart
	epsilonChart
	distanceChart
)

// progressCard charts the run, and lets the player look back along it.
func (w *watchScreen) progressCard(inside *ui.Rect, f frame) {
	c, s := &w.UI, w.stage
	heading(c, inside, "PROGRESS", w.chartTitle())
	buttons := func(height float64) {
		if pressed := c.Choose(inside.CutTop(height), "Chart", w.metric, "Wins", "Score", "Moves", "ε", "Distance"); pressed >= 0 {
			w.metric = pressed
		}
	}
	height := 124.0
	if f.wide {
		buttons(slim(c))
		height = ui.Clamp(f.panel.H-462-w.bannerHeight, 84, 260) // what the others leave, so the dials stay put
	} else {
		c.Paragraph(inside, s.referee.standing(), ui.Body().Sized(14))
	}

	r, ch := inside.CutTop(height), w.chart()
	ch.fit(r)
	ch.draw(c)
	grip := c.Control("Chart", r)
	if c.Sliding(grip) {
		w.lookAt(ch, c.Pointer.X)
	}
	w.stepTime(c.Nudge(grip))
	if s.past != nil {
		x := ch.x(float64(s.past.Games))
		c.Fill(ui.Rect{X: x - 1, Y: ch.plot.Y, W: 2, H: ch.plot.H}, ui.White)
		c.Round(ui.Around(ui.Point{X: x, Y: ch.plot.Bottom()}, 11, 11), 5.5, ui.White)
	} else if s.run.Games() == 0 {
		c.Write(ch.plot.At(0.5, 0.72), "Soon you can drag here to go back in time.", ui.Note().Sized(12).At(ui.Middle))
	}
	if f.wide {
		c.Paragraph(inside, s.referee.standing(), ui.Body())
	} else {
		buttons(c.Row)
		w.tally(inside)
	}
}

func (w *watchScreen) chartTitle() string {
	if past := w.stage.past; past != nil {
		return "looking back at game " + words.Count(past.Games)
	}
	title := [...]string{
		"games won, exploring included", "reward a game", "moves a game", "chance of a random move", "mean gap from the true values",
	}[w.metric]
	if w.metric != returnChart && w.metric != movesChart {
		return title
	}
	for i, run := range []*training.Run{w.stage.run, w.stage.runBefore()} {
		if run != nil && run.Games() > 0 {
			curve := run.Curve(ui.Clamp(run.Games()/5, chartWindow, training.RecentGames))
			title += []string{": lately ", ", before "}[i] + words.Value(w.measure(curve[len(curve)-1]))
		}
	}
	return title
}

func (w *watchScreen) measure(p training.Point) float64 {
	return [...]float64{p.WinRate, p.Return, p.Moves, p.Epsilon, 0}[w.metric]
}

// slim is the height of a minor button: less than a row, unless fingers need it.
func slim(c *ui.Context) float64 {
	if c.Row < fingerRow {
		return 28
	}
	return c.Row
}

func (w *watchScreen) chart() *chart {
	s, truth := w.stage, w.stage.referee.truth
	ch := &chart{perfect: math.NaN(), format: words.Number, skipStart: w.metric == returnChart || w.metric == movesChart}
	if perfect := s.referee.y.Perfect; perfect != nil && w.metric != epsilonChart {
		ch.perfect = w.measure(training.Point{WinRate: perfect.WinRate, Return: perfect.Return, Moves: perfect.Moves})
	}
	if w.metric == winsChart {
		ch.format, ch.high = words.Percent, 1
	}
	if w.metric == distanceChart {
		for _, mark := range s.run.History.Marks {
			if mark.Snapshot != nil && truth != nil {
				ch.curve = append(ch.curve, ui.Point{X: float64(mark.Games), Y: s.referee.distance(mark.Snapshot.Q)})
			}
		}
		if truth != nil {
			ch.curve = append(ch.curve, ui.Point{X: float64(s.run.Games()), Y: truth.Distance(s.run.Mind.Q)})
		}
		return ch
	}
	curveOf := func(run *training.Run) (curve []ui.Point) {
		for _, p := range run.Curve(chartWindow) {
			curve = append(curve, ui.Point{X: float64(p.Games), Y: w.measure(p)})
		}
		return curve
	}
	if ch.curve = curveOf(s.run); s.runBefore() != nil {
		ch.previous = curveOf(s.runBefore())
	}
	return ch
}

// stops returns the moments that can be looked back at, oldest first.
func (s *stage) stops() []training.Mark {
	return slices.DeleteFunc(slices.Clone(s.run.History.Marks), func(m training.Mark) bool { return m.Snapshot == nil })
}

// lookAt goes to the moment nearest a place on the chart. Powers of ten pull a
// little, so that games 100 and 1,000 are easy to land on.
func (w *watchScreen) lookAt(ch *chart, x float64) {
	s := w.stage
	var past *training.Mark
	nearest := ch.x(float64(s.run.Games())) - x - 2
	for _, stop := range s.stops() {
		gap := math.Abs(ch.x(float64(stop.Games)) - x)
		if power := math.Log10(float64(stop.Games)); stop.Games >= 100 && math.Abs(power-math.Round(power)) < 1e-9 {
			gap -= 3
		}
		if gap < nearest {
			nearest, past = gap, &stop
		}
	}
	w.lookBack(past)
}

func (w *watchScreen) stepTime(by int) {
	if by == 0 {
		return
	}
	stops := w.stage.stops()
	at := len(stops)
	if past := w.stage.past; past != nil {
		at = slices.IndexFunc(stops, func(m training.Mark) bool { return m.Games == past.Games })
	}
	if at = max(0, at+by); at < len(stops) {
		w.lookBack(&stops[at])
	} else {
		w.lookBack(nil)
	}
}

func (w *watchScreen) lookBack(past *training.Mark) {
	if w.stage.past = past; past != nil {
		w.running, w.demo, w.target = false, nil, 0
	}
	w.stage.referee.rest = 0
}

// pastCard stands in for the lesson while the player looks back.
func (w *watchScreen) pastCard(inside *ui.Rect) {
	c, past := &w.UI, w.stage.past
	heading(c, inside, "LOOKING BACK", "[ and ] step through time")
	c.Paragraph(inside, fmt.Sprintf("The board and the table are as they were after %s, with %s so far and ε at %s.",
		words.Plural(past.Games, "game"), words.Plural(past.Wins, "win"), words.Fixed(past.Epsilon, 2)), ui.Body())
	if c.Press(inside.CutTop(c.Row), ui.Button{Label: "Back to now", Lit: true}) {
		w.lookBack(nil)
	}
}
