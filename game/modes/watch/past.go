package watch

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// timeline makes the chart a slider, which goes back in time.
func (w *watch) timeline(c *ui.Context, r ui.Rect, chart *panels.Chart) {
	grip := c.Control("Chart", r)
	if c.Sliding(grip) {
		w.lookAt(chart, c.Pointer.X)
	}
	w.stepTime(c.Nudge(grip, len(w.stops())+1))

	games := w.Work.Run().Episodes()
	shown := games
	plot := chart.Plot()
	if past := w.Work.Bot.Past(); past != nil {
		shown = past.Episodes
		chart.DrawPlace(c, float64(shown))
	} else if games == 0 && len(chart.Curves) < 2 && plot.H > 90 && !w.narrator.On() {
		c.Write(plot.At(0.5, 0.62), say.Text("Soon you can drag here to go back in time."), ui.Note().Sized(12).At(ui.Middle))
	}
	c.Describe(ui.Meaning{Label: say.Text("Look back in time"), Value: say.Text("game %d", shown), Stop: shown, Stops: games + 1})
}

// stops returns the moments that can be looked back at, oldest first.
func (w *watch) stops() []training.Mark {
	marks := slices.Clone(w.Work.Run().History.Marks)
	return slices.DeleteFunc(marks, func(m training.Mark) bool { return m.Snapshot == nil })
}

// lookAt goes to the moment nearest a place on the chart. Powers of ten pull a little, so that
// games 100 and 1,000 are easy to land on, and so does the present.
func (w *watch) lookAt(chart *panels.Chart, x float64) {
	const pullOfNow, pullOfPower = 2, 3
	var past *training.Mark
	nearest := chart.X(float64(w.Work.Run().Episodes())) - x - pullOfNow
	for _, stop := range w.stops() {
		gap := math.Abs(chart.X(float64(stop.Episodes)) - x)
		power := math.Log10(float64(stop.Episodes))
		if stop.Episodes >= 100 && math.Abs(power-math.Round(power)) < 1e-9 {
			gap -= pullOfPower
		}
		if gap < nearest {
			nearest = gap
			past = &stop
		}
	}
	w.lookBack(past)
}

// stepTime goes so many moments on, or back.
func (w *watch) stepTime(by int) {
	if by == 0 {
		return
	}
	stops := w.stops()
	at := len(stops)
	if past := w.Work.Bot.Past(); past != nil {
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
		w.Playback.Halt()
	}
	w.Later(func() { w.Work.Bot.LookBack(past) })
}

// pastCard stands in for the lesson while the player looks back.
func (w *watch) pastCard(c *ui.Context, inside *ui.Rect) {
	past := w.Work.Bot.Past()
	games := say.Games(past.Episodes)
	epsilon := words.Fixed(past.Epsilon, 2)
	text := say.Plural(past.Wins,
		"The board and the table are as they were after %[2]s, with %[1]d win so far and ε at %[3]s.",
		"The board and the table are as they were after %[2]s, with %[1]d wins so far and ε at %[3]s.", games, epsilon)
	if w.Work.Run().World.Endless {
		text = say.Text("The board and the table are as they were after %s, with ε at %s.", games, epsilon)
	}
	panels.Heading(c, inside, say.Text("LOOKING BACK"), say.Text("[ and ] step through time"))
	c.Paragraph(inside, text, ui.Body())
	if c.Press(inside.CutTop(c.Row), ui.Button{Title: say.Key("Back to now"), Lit: true}) {
		w.lookBack(nil)
	}
}
