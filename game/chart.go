package game

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
)

// chart is a curve against games played. Past a hundred games its axis turns
// logarithmic, so that the early learning stays in view.
type chart struct {
	curve, previous []ui.Point
	// perfect is where perfect play would be, or NaN.
	perfect float64
	format  func(float64) string
	// low and high are the least that the upright axis spans.
	low, high float64
	// skipStart lets the first games run off the chart. They can be a hundred
	// times worse than the rest, which they would flatten.
	skipStart bool

	plot  ui.Rect
	games float64
}

func (ch *chart) logarithmic() bool { return ch.games > 100 }

func (ch *chart) x(games float64) float64 {
	if ch.logarithmic() {
		return ch.plot.X + ch.plot.W*math.Log(max(1, games))/math.Log(ch.games)
	}
	return ch.plot.X + ch.plot.W*games/ch.games
}

func (ch *chart) y(value float64) float64 {
	return ch.plot.Bottom() - ch.plot.H*ui.Clamp((value-ch.low)/(ch.high-ch.low), 0, 1)
}

// roundUp returns the next of 1, 2, 5, 10, 20, … (or 0.5, 0.2, …), keeping sign.
func roundUp(x float64) float64 {
	if x == 0 {
		return 0
	}
	unit := math.Pow10(int(math.Floor(math.Log10(math.Abs(x)))))
	for _, step := range []float64{1, 2, 5} {
		if math.Abs(x) <= step*unit*(1+1e-9) {
			return math.Copysign(step*unit, x)
		}
	}
	return math.Copysign(10*unit, x)
}

func (ch *chart) fit(r ui.Rect) {
	ch.games = 10
	for _, curve := range [][]ui.Point{ch.curve, ch.previous} {
		for _, p := range curve {
			if ch.games = max(ch.games, p.X); !ch.skipStart || p.X >= min(100, curve[len(curve)-1].X/5) {
				ch.low, ch.high = min(ch.low, p.Y), max(ch.high, p.Y)
			}
		}
	}
	if !math.IsNaN(ch.perfect) {
		ch.low, ch.high = min(ch.low, ch.perfect), max(ch.high, ch.perfect)
	}
	if ch.games, ch.low, ch.high = roundUp(ch.games), roundUp(ch.low), roundUp(ch.high); ch.low == ch.high {
		ch.high = 1
	}
	ch.plot = ui.Rect{X: r.X + 42, Y: r.Y + 7, W: r.W - 50, H: r.H - 26}
}

func (ch *chart) draw(c *ui.Context) {
	label := ui.Note().Sized(12)
	for _, value := range []float64{ch.low, (ch.low + ch.high) / 2, ch.high} {
		c.Fill(ui.Rect{X: ch.plot.X, Y: ch.y(value), W: ch.plot.W, H: 1}, ui.Outline.Faded(0.7))
		c.Label(ui.Rect{X: ch.plot.X - 46, Y: ch.y(value) - 7, W: 41, H: 14}, ch.format(value), label.At(ui.End))
	}
	ticks, below := []float64{0, ch.games / 2}, ch.plot.Bottom()+12
	if ch.logarithmic() {
		ticks = nil
		for games := 1.0; games < ch.games; games *= 10 {
			ticks = append(ticks, games)
		}
	}
	last := words.Short(int(ch.games)) + " games"
	c.Write(ui.Point{X: ch.plot.Right() + 6, Y: below}, last, label.At(ui.End))
	for _, games := range ticks {
		c.Fill(ui.Rect{X: ch.x(games), Y: ch.plot.Y, W: 1, H: ch.plot.H + 3}, ui.Outline.Faded(0.4))
		if ch.x(games) < ch.plot.Right()-c.Width(last, label)-12 {
			c.Write(ui.Point{X: ch.x(games), Y: below}, words.Short(int(games)), label.At(ui.Middle))
		}
	}

	ch.line(c, ch.previous, 1.5, ui.Muted.Faded(0.55))
	if len(ch.previous) > 0 {
		c.Write(ch.plot.At(1, 0.5).Plus(0, 9), "grey: the run before", label.At(ui.End))
	}
	if !math.IsNaN(ch.perfect) {
		y, side := ch.y(ch.perfect), -9.0
		for x := ch.plot.X; x < ch.plot.Right()-5; x += 10 {
			c.Fill(ui.Rect{X: x, Y: y, W: 5, H: 1.3}, ui.Gold.Faded(0.85))
		}
		if y < ch.plot.Y+16 {
			side = 10
		}
		c.Write(ui.Point{X: ch.plot.X + 6, Y: y + side}, "perfect play", label.In(ui.Gold))
	}
	ch.line(c, ch.curve, 2.2, ui.Blue)
}

func (ch *chart) line(c *ui.Context, curve []ui.Point, width float64, color ui.Color) {
	var from ui.Point
	for i, p := range curve {
		to := ui.Point{X: ch.x(p.X), Y: ch.y(p.Y)}
		// A stretch that is wholly off the chart is left out, not drawn along its edge.
		if off := func(p ui.Point) bool { return p.Y < ch.low || p.Y > ch.high }; i > 0 && (!off(p) || !off(curve[i-1])) {
			c.Line(from, to, width, color)
		}
		if from = to; i == len(curve)-1 {
			c.Round(ui.Around(to, 3*width, 3*width), 1.5*width, color)
		}
	}
}
