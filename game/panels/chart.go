package panels

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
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
	// Edits are the games after which the level changed.
	Edits []int
	// Tunings are the games after which a setting changed.
	Tunings []int
	// Format writes a value of the upright axis.
	Format func(float64) string
	// Unit is what is counted across it, if that is not games.
	Unit string
	// Low and High are the least that the upright axis spans.
	Low, High float64

	plot ui.Rect
	// games is where the level axis ends.
	games float64
	// logY is whether the upright axis is logarithmic. Its values then all have one sign.
	logY bool
}

// Plot returns where the curves are drawn.
func (ch *Chart) Plot() ui.Rect { return ch.plot }

// RivalColor is the colour of one of two rivals, on a chart and beside it.
func RivalColor(side int) ui.Color {
	if side == 0 {
		return ui.Blue
	}
	return ui.Orange
}

// stroke returns how a curve is drawn. A past run's is faint.
func (ch *Chart) stroke(curve int) (width float64, color ui.Color) {
	if curve > 0 && !ch.Rivals {
		return 1.5, ui.Muted
	}
	return 2.2, RivalColor(curve)
}

// Swatch paints a stretch of a curve, to stand before its name.
func Swatch(c *ui.Context, row *ui.Rect, color ui.Color) {
	c.Round(ui.Around(row.CutLeft(14).Centre(), 14, 3), 1.5, color)
}

func chartLabel() ui.Style { return ui.Note().Sized(12) }

// Legend names the curves, a line each.
func (ch *Chart) Legend(c *ui.Context, inside *ui.Rect) {
	for i, curve := range ch.Curves {
		row := inside.CutTop(11)
		_, color := ch.stroke(i)
		Swatch(c, &row, color)
		c.Overflow(inside, row, curve.Name, chartLabel())
	}
}

// leftGutter is the room for the labels of a chart's values.
const leftGutter = 42

// Draw lays the chart out in a rectangle.
func (ch *Chart) Draw(pen view.Pen, r ui.Rect) {
	ch.plot = ui.Rect{X: r.X + leftGutter, Y: r.Y + 7, W: r.W - 50, H: r.H - 29} // the axes' labels get the rest
	editsNameY := ch.makeRoomToName(ch.Edits)
	tuningsNameY := ch.makeRoomToName(ch.Tunings)
	ch.fitGames()
	ch.fitValues()
	ch.drawValueAxis(pen)
	ch.drawGameAxis(pen)
	ch.drawMarks(pen, ch.Edits, editsNameY, say.Text("level changed"), ui.Orange)
	ch.drawMarks(pen, ch.Tunings, tuningsNameY, say.Text("dial moved"), ui.Cyan)
	if ch.Yardstick.Name != "" {
		ch.drawYardstick(pen)
	}
	pen.Clip(ch.plot.Inset(-4, -4), func() {
		for i, curve := range slices.Backward(ch.Curves) { // so that the first is on top
			width, color := ch.stroke(i)
			ch.drawBand(pen, curve, color.Faded(0.25))
			ch.drawLine(pen, curve.Points, width, color)
		}
	})
}

// DrawPlace paints a line at the game that is on show, once the chart has been drawn.
func (ch *Chart) DrawPlace(pen view.Pen, games float64) {
	x := ch.X(games)
	pen.Fill(ui.Rect{X: x - 1, Y: ch.plot.Y, W: 2, H: ch.plot.H}, ui.Ink)
	pen.Round(ui.Around(ui.Point{X: x, Y: ch.plot.Bottom()}, 11, 11), 5.5, ui.Ink)
}

// drawYardstick paints a dashed line, with its name above it if there is room.
func (ch *Chart) drawYardstick(pen view.Pen) {
	const dash = 5
	y := ch.y(ch.Yardstick.Value)
	for x := ch.plot.X; x < ch.plot.Right()-dash; x += 2 * dash {
		pen.Fill(ui.Rect{X: x, Y: y, W: dash, H: 1.3}, ui.Gold.Faded(0.85))
	}
	nameAt := ui.Point{X: ch.plot.X + 6, Y: y - 9}
	if y < ch.plot.Y+16 {
		nameAt.Y = y + 10
	}
	pen.Write(nameAt, ch.Yardstick.Name, chartLabel())
}

// makeRoomToName takes a row off the top of the plot if there are any marks, so that their name
// covers no curve. It returns the height at which that is written.
func (ch *Chart) makeRoomToName(marks []int) (y float64) {
	const rowHeight = 12
	y = ch.plot.Y
	if len(marks) > 0 {
		ch.plot.Y += rowHeight
		ch.plot.H -= rowHeight
	}
	return y
}

// drawMarks paints a line at each of some games. It names the last, above the plot, on the side
// that has more room.
func (ch *Chart) drawMarks(pen view.Pen, marks []int, nameY float64, name string, color ui.Color) {
	if len(marks) == 0 {
		return
	}
	var x float64
	for _, games := range marks {
		x = ch.X(float64(games))
		pen.Fill(ui.Rect{X: x, Y: nameY, W: 1.3, H: ch.plot.Bottom() - nameY}, color.Faded(0.8))
	}
	style := chartLabel().In(color)
	if x < ch.plot.Centre().X {
		pen.Write(ui.Point{X: x + 5, Y: nameY}, name, style.At(ui.Start))
	} else {
		pen.Write(ui.Point{X: x - 4, Y: nameY}, name, style.At(ui.End))
	}
}

// drawBand paints a curve's spans as thin upright strips.
func (ch *Chart) drawBand(pen view.Pen, curve Curve, color ui.Color) {
	if len(curve.Band) < 2 {
		return
	}
	pixels := pen.PixelsPerUnit() // the strips are of whole pixels, so that they leave no seams
	strip := max(1, math.Floor(2*pixels)) / pixels
	x := math.Floor(ch.X(curve.Points[0].X)*pixels) / pixels
	for i := 1; i < len(curve.Band); i++ {
		left := ch.X(curve.Points[i-1].X)
		right := ch.X(curve.Points[i].X)
		from := curve.Band[i-1]
		to := curve.Band[i]
		for ; x < right; x += strip {
			share := max(0, (x-left)/(right-left))
			top := ch.yBetween(from.High, to.High, share)
			bottom := ch.yBetween(from.Low, to.Low, share)
			pen.Fill(ui.Rect{X: x, Y: top, W: strip, H: bottom - top}, color)
		}
	}
}

// yBetween returns the height some share of the way along a straight line from one value to another.
func (ch *Chart) yBetween(from, to, share float64) float64 {
	return ch.y(from) + (ch.y(to)-ch.y(from))*share
}

// drawLine joins some points, and puts a dot on the last.
func (ch *Chart) drawLine(pen view.Pen, points []ui.Point, width float64, color ui.Color) {
	if len(points) == 0 {
		return
	}
	from := ch.place(points[0])
	for _, point := range points[1:] {
		to := ch.place(point)
		pen.Line(from, to, width, color)
		from = to
	}
	pen.Round(ui.Around(from, 3*width, 3*width), 1.5*width, color)
}
