package panels

import (
	"cmp"
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

// Curve is a named line of values against games played.
type Curve struct {
	Name   string
	Points []ui.Point
	// Band, if there is one, has a span around each point.
	Band []Span
}

// Span is a range of values.
type Span struct{ Low, High float64 }

// Chart draws the present run's curve, over that of the run before if there is
// one. An axis that spans a wide range turns logarithmic, so that the
// first games and the last both stay in view.
type Chart struct {
	Curves []Curve
	// Rivals is whether two curves are equals, and not a present and a past.
	Rivals bool
	// Late scales it to all but the first tenth of the games, which may then run off
	// its edge, so that a difference between rivals is not lost under a bad start.
	Late bool
	// Yardstick is a level line, such as perfect play's, or has no Name.
	Yardstick struct {
		Name  string
		Value float64
	}
	// Edits are the games after which the level changed, and Tunings those after
	// which a setting did.
	Edits, Tunings []int
	Format         func(float64) string
	// Unit is what is counted across it, if that is not games.
	Unit string
	// Low and High are the least that the upright axis spans.
	Low, High float64

	plot  ui.Rect
	games float64
	logY  bool
}

func (ch *Chart) logX() bool { return ch.games > 100 }

// X returns where a game is across the chart.
func (ch *Chart) X(games float64) float64 {
	if ch.logX() {
		return ch.plot.X + ch.plot.W*math.Log(max(1, games))/math.Log(ch.games)
	}
	return ch.plot.X + ch.plot.W*games/ch.games
}

// Plot returns where the curves are drawn.
func (ch *Chart) Plot() ui.Rect { return ch.plot }

// scaled is a value on the upright axis. A logarithmic one has values of one sign.
func (ch *Chart) scaled(value float64) float64 {
	if ch.logY {
		return math.Copysign(1, value) * math.Log10(math.Abs(value))
	}
	return value
}

func (ch *Chart) y(value float64) float64 {
	low := ch.scaled(ch.Low)
	return ch.plot.Bottom() - ch.plot.H*(ch.scaled(value)-low)/(ch.scaled(ch.High)-low)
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

func (ch *Chart) fit(r ui.Rect) {
	least, most := math.Inf(1), math.Inf(-1)
	ch.games = 10
	for _, curve := range ch.Curves {
		for i, p := range curve.Points {
			if ch.games = max(ch.games, p.X); ch.Late && p.X < curve.Points[len(curve.Points)-1].X/10 {
				continue
			}
			if least, most = min(least, p.Y), max(most, p.Y); curve.Band != nil {
				least, most = min(least, curve.Band[i].Low), max(most, curve.Band[i].High)
			}
		}
	}
	if ch.Yardstick.Name != "" {
		least, most = min(least, ch.Yardstick.Value), max(most, ch.Yardstick.Value)
	}
	near, far := min(math.Abs(least), math.Abs(most)), max(math.Abs(least), math.Abs(most))
	ch.games, ch.logY = roundUp(ch.games), least*most > 0 && near >= 1 && far > 20*near
	ch.Low, ch.High = roundUp(min(ch.Low, least)), roundUp(max(ch.High, most))
	if ch.logY {
		near, far = math.Copysign(math.Pow10(int(math.Log10(near))), most), math.Copysign(roundUp(far), most)
		ch.Low, ch.High = min(near, far), max(near, far)
	} else if ch.Low == ch.High {
		ch.High = 1
	}
	ch.plot = ui.Rect{X: r.X + 42, Y: r.Y + 7, W: r.W - 50, H: r.H - 29}
}

// RivalColor is the colour of one of two rivals, on a chart and beside it.
func RivalColor(side int) ui.Color { return [...]ui.Color{ui.Blue, ui.Orange}[side] }

func (ch *Chart) pen(curve int) (width float64, color ui.Color) {
	if curve > 0 && !ch.Rivals {
		return 1.5, ui.Muted
	}
	return 2.2, RivalColor(curve)
}

// Swatch paints a stretch of a curve, to stand before its name.
func Swatch(c *ui.Context, row *ui.Rect, color ui.Color) {
	c.Round(ui.Around(row.CutLeft(14).Centre(), 14, 3), 1.5, color)
}

// Legend names the curves, a line each.
func (ch *Chart) Legend(c *ui.Context, inside *ui.Rect) {
	for i, curve := range ch.Curves {
		row := inside.CutTop(11)
		_, color := ch.pen(i)
		Swatch(c, &row, color)
		c.Label(row, curve.Name, ui.Note().Sized(12))
	}
}

// Draw lays the chart out in a rectangle.
func (ch *Chart) Draw(c *ui.Context, r ui.Rect) {
	ch.fit(r)
	label := ui.Note().Sized(12)
	ch.drawValues(c, label)
	ch.drawGames(c, label)
	ch.drawMarks(c, ch.Edits, "level changed", 0.55, label.In(ui.Orange))
	ch.drawMarks(c, ch.Tunings, "dial moved", 0.85, label.In(ui.Cyan))
	if ch.Yardstick.Name != "" {
		y, side := ch.y(ch.Yardstick.Value), -9.0
		for x := ch.plot.X; x < ch.plot.Right()-5; x += 10 {
			c.Fill(ui.Rect{X: x, Y: y, W: 5, H: 1.3}, ui.Gold.Faded(0.85))
		}
		if y < ch.plot.Y+16 {
			side = 10
		}
		c.Write(ui.Point{X: ch.plot.X + 6, Y: y + side}, ch.Yardstick.Name, label)
	}
	c.Clip(ch.plot.Inset(-4, -4), func() {
		for i := len(ch.Curves) - 1; i >= 0; i-- {
			width, color := ch.pen(i)
			ch.band(c, ch.Curves[i], color.Faded(0.25))
			ch.line(c, ch.Curves[i].Points, width, color)
		}
	})
}

// drawMarks paints a line at each of some games, and names the last.
func (ch *Chart) drawMarks(c *ui.Context, marks []int, name string, height float64, label ui.Style) {
	for i, games := range marks {
		x := ch.X(float64(games))
		c.Fill(ui.Rect{X: x, Y: ch.plot.Y, W: 1.3, H: ch.plot.H}, label.Color.Faded(0.8))
		if i == len(marks)-1 {
			at, side := ui.Point{X: x - 4, Y: ch.plot.Y + ch.plot.H*height}, ui.End
			if x < ch.plot.Centre().X {
				at.X, side = x+5, ui.Start
			}
			c.Write(at, name, label.At(side))
		}
	}
}

// band paints a curve's spans as thin upright strips.
func (ch *Chart) band(c *ui.Context, curve Curve, color ui.Color) {
	if len(curve.Band) < 2 {
		return
	}
	strip := max(c.Snap(2), 1/c.Scale)
	x := c.Snap(ch.X(curve.Points[0].X))
	for i := 1; i < len(curve.Band); i++ {
		left, right, from, to := ch.X(curve.Points[i-1].X), ch.X(curve.Points[i].X), curve.Band[i-1], curve.Band[i]
		for ; x < right; x += strip {
			share := max(0, (x-left)/(right-left))
			between := func(a, b float64) float64 { return ch.y(a) + (ch.y(b)-ch.y(a))*share }
			top := between(from.High, to.High)
			c.Fill(ui.Rect{X: x, Y: top, W: strip, H: between(from.Low, to.Low) - top}, color)
		}
	}
}

func (ch *Chart) drawValues(c *ui.Context, label ui.Style) {
	ticks := []float64{ch.Low, ch.High, (ch.Low + ch.High) / 2}
	if ch.logY {
		ticks = ticks[:2]
		for size := 1.0; size < max(-ch.Low, ch.High); size *= 10 {
			if value := math.Copysign(size, ch.High); value > ch.Low && value < ch.High {
				ticks = append(ticks, value)
			}
		}
	}
	var labelled []float64
	for _, value := range ticks {
		y, crowded := ch.y(value), false
		c.Fill(ui.Rect{X: ch.plot.X, Y: y, W: ch.plot.W, H: 1}, ui.Outline.Faded(0.7))
		for _, other := range labelled {
			crowded = crowded || math.Abs(y-other) < 13
		}
		if !crowded {
			labelled = append(labelled, y)
			c.Label(ui.Rect{X: ch.plot.X - 46, Y: y - 7, W: 41, H: 14}, ch.Format(value), label.At(ui.End))
		}
	}
}

// drawGames centres each number under its own line.
func (ch *Chart) drawGames(c *ui.Context, label ui.Style) {
	ticks, below := []float64{0, ch.games / 2, ch.games}, ch.plot.Bottom()+15
	if ch.logX() {
		ticks = nil
		for games := 1.0; games <= ch.games; games *= 10 {
			ticks = append(ticks, games)
		}
	}
	for _, games := range ticks {
		text := words.Short(int(games))
		c.Fill(ui.Rect{X: ch.X(games), Y: ch.plot.Y, W: 1, H: ch.plot.H + 3}, ui.Outline.Faded(0.4))
		c.Write(ui.Point{X: min(ch.X(games), ch.plot.Right()+8-c.Width(text, label)/2), Y: below}, text, label.At(ui.Middle))
	}
	c.Write(ui.Point{X: ch.plot.X - 8, Y: below}, cmp.Or(ch.Unit, "game"), label.At(ui.End))
}

func (ch *Chart) line(c *ui.Context, curve []ui.Point, width float64, color ui.Color) {
	var from ui.Point
	for i, p := range curve {
		to := ui.Point{X: ch.X(p.X), Y: ch.y(p.Y)}
		if i > 0 {
			c.Line(from, to, width, color)
		}
		from = to
	}
	if len(curve) > 0 {
		c.Round(ui.Around(from, 3*width, 3*width), 1.5*width, color)
	}
}
