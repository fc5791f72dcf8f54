package panels

import (
	"cmp"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file scales a Chart's two axes, and draws them.

const (
	// fewestGames is the least that the level axis spans.
	fewestGames = 10
	// mostLinearGames is the longest level axis on which the first few games can be told apart.
	mostLinearGames = 100
	// widestLinearRatio is the most that one end of the upright axis can be times the other,
	// before the smaller values are squashed flat.
	widestLinearRatio = 20
)

func (ch *Chart) logX() bool { return ch.games > mostLinearGames }

// X returns where a game is across the chart.
func (ch *Chart) X(games float64) float64 {
	if ch.logX() {
		return ch.plot.X + ch.plot.W*math.Log(max(1, games))/math.Log(ch.games)
	}
	return ch.plot.X + ch.plot.W*games/ch.games
}

// y returns where a value is up the chart.
func (ch *Chart) y(value float64) float64 {
	low := ch.scaled(ch.Low)
	return ch.plot.Bottom() - ch.plot.H*(ch.scaled(value)-low)/(ch.scaled(ch.High)-low)
}

func (ch *Chart) scaled(value float64) float64 {
	if ch.logY {
		return math.Copysign(1, value) * math.Log10(math.Abs(value))
	}
	return value
}

// place returns where a curve's point is on screen.
func (ch *Chart) place(point ui.Point) ui.Point { return ui.Point{X: ch.X(point.X), Y: ch.y(point.Y)} }

// roundUp returns the next of 1, 2, 5, 10, 20, … (or 0.5, 0.2, …), keeping the sign.
func roundUp(x float64) float64 {
	if x == 0 {
		return 0
	}
	const roundingError = 1e-9
	unit := math.Pow10(int(math.Floor(math.Log10(math.Abs(x)))))
	for _, step := range []float64{1, 2, 5} {
		if math.Abs(x) <= step*unit*(1+roundingError) {
			return math.Copysign(step*unit, x)
		}
	}
	return math.Copysign(10*unit, x)
}

func (ch *Chart) fitGames() {
	games := float64(fewestGames)
	for _, curve := range ch.Curves {
		for _, point := range curve.Points {
			games = max(games, point.X)
		}
	}
	ch.games = roundUp(games)
}

func (ch *Chart) fitValues() {
	values := ch.valueRange()
	smallest := min(math.Abs(values.Low), math.Abs(values.High))
	largest := max(math.Abs(values.Low), math.Abs(values.High))
	haveOneSign := values.Low*values.High > 0
	ch.logY = haveOneSign && smallest >= 1 && largest > widestLinearRatio*smallest
	if ch.logY {
		nearZero := math.Copysign(math.Pow10(int(math.Log10(smallest))), values.High)
		farFromZero := math.Copysign(roundUp(largest), values.High)
		ch.Low = min(nearZero, farFromZero)
		ch.High = max(nearZero, farFromZero)
		return
	}
	ch.Low = roundUp(min(ch.Low, values.Low))
	ch.High = roundUp(max(ch.High, values.High))
	if ch.Low == ch.High {
		ch.High = 1
	}
}

// valueRange spans all that must be in view. With nothing to show, its Low is above its High.
func (ch *Chart) valueRange() Span {
	values := Span{Low: math.Inf(1), High: math.Inf(-1)}
	for _, curve := range ch.Curves {
		for i, point := range curve.Points {
			isEarly := point.X < curve.Points[len(curve.Points)-1].X/10
			if ch.Late && isEarly {
				continue
			}
			values.include(point.Y)
			if curve.Band != nil {
				values.include(curve.Band[i].Low)
				values.include(curve.Band[i].High)
			}
		}
	}
	if ch.Yardstick.Name != "" {
		values.include(ch.Yardstick.Value)
	}
	return values
}

func (s *Span) include(value float64) {
	s.Low = min(s.Low, value)
	s.High = max(s.High, value)
}

// valueTicks lists the values that get a line, with the two ends first.
func (ch *Chart) valueTicks() []float64 {
	ticks := []float64{ch.Low, ch.High}
	if ch.Low < 0 && ch.High > 0 {
		return append(ticks, 0) // halfway between two such ends is seldom a round number
	}
	if !ch.logY {
		return append(ticks, (ch.Low+ch.High)/2)
	}
	for size := 1.0; size < max(-ch.Low, ch.High); size *= 10 {
		value := math.Copysign(size, ch.High)
		if value > ch.Low && value < ch.High {
			ticks = append(ticks, value)
		}
	}
	return ticks
}

// drawValueAxis labels each line, unless that would overlap an earlier label.
func (ch *Chart) drawValueAxis(pen view.Pen) {
	const labelHeight = 13
	var labelled []float64
	for _, value := range ch.valueTicks() {
		y := ch.y(value)
		pen.Fill(ui.Rect{X: ch.plot.X, Y: y, W: ch.plot.W, H: 1}, ui.Outline.Faded(0.7))
		overlaps := func(other float64) bool { return math.Abs(y-other) < labelHeight }
		if !slices.ContainsFunc(labelled, overlaps) {
			labelled = append(labelled, y)
			pen.Label(ui.Rect{X: ch.plot.X - 46, Y: y - 7, W: 41, H: 14}, ch.Format(value), chartLabel().At(ui.End))
		}
	}
}

func (ch *Chart) gameTicks() []float64 {
	if !ch.logX() {
		return []float64{0, ch.games / 2, ch.games}
	}
	var ticks []float64
	for games := 1.0; games <= ch.games; games *= 10 {
		ticks = append(ticks, games)
	}
	return ticks
}

// drawGameAxis centres each number under its own line, as far as the chart's edge allows.
func (ch *Chart) drawGameAxis(pen view.Pen) {
	style := chartLabel()
	y := ch.plot.Bottom() + 15
	// The unit stands left of the axis. A long one reaches along it, and takes the place of a number.
	unit := cmp.Or(ch.Unit, say.Text("game"))
	unitEnd := max(ch.plot.X-8, ch.plot.X-leftGutter+pen.Width(unit, style))
	pen.Write(ui.Point{X: unitEnd, Y: y}, unit, style.At(ui.End))
	for _, games := range ch.gameTicks() {
		x := ch.X(games)
		pen.Fill(ui.Rect{X: x, Y: ch.plot.Y, W: 1, H: ch.plot.H + 3}, ui.Outline.Faded(0.4))
		text := words.Short(int(games))
		rightmost := ch.plot.Right() + 8 - pen.Width(text, style)/2
		if x-pen.Width(text, style)/2 > unitEnd+2 {
			pen.Write(ui.Point{X: min(x, rightmost), Y: y}, text, style.At(ui.Middle))
		}
	}
}
