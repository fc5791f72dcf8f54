package panels

import (
	"math"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// TableRows shows a table's size as the product of its senses, over a square for each row. A
// square is brighter the more its row has been tried.
type TableRows struct {
	// Shape is the size of each part of a state.
	Shape []int
	// Visits counts the tries of each action in each row, as a Mind does. It is nil for a table
	// that has not been used.
	Visits []int
	// Tried is how many rows have any visit. It counts only with Visits.
	Tried int
	// Now is the row that is in use, or None.
	Now int
	// Height is what the squares may take.
	Height float64
}

func (t TableRows) count() int {
	rows := 1
	for _, size := range t.Shape {
		rows *= size
	}
	return rows
}

// Sum returns the size in words, as in "2 × 4 × 9 = 72 rows".
func (t TableRows) Sum() string {
	if len(t.Shape) < 2 {
		return say.Plural(t.count(), "%d row", "%d rows")
	}
	var factors []string
	for _, size := range t.Shape {
		factors = append(factors, words.Count(size))
	}
	return say.Plural(t.count(), "%[2]s = %[1]d row", "%[2]s = %[1]d rows", strings.Join(factors, " × "))
}

// sumHeight is that of the line with the size.
const sumHeight = 18

// FullHeight returns how much Layout takes.
func (t TableRows) FullHeight() float64 {
	if t.Height == 0 {
		return sumHeight
	}
	return sumHeight + ui.Gap + t.Height
}

// Layout takes the size and the squares off the top of an area.
func (t TableRows) Layout(c *ui.Context, area *ui.Rect) {
	line := area.CutTop(sumHeight)
	if t.Visits != nil {
		tried := say.Text("%d tried", t.Tried)
		style := ui.Note().Sized(13).At(ui.End)
		c.Label(line.CutRight(c.Width(tried, style)+1), tried, style)
	}
	c.Label(line, t.Sum(), ui.Title().Sized(16))
	if t.Height > 0 {
		t.DrawSquares(c, area.CutTop(t.Height))
	}
}

// DrawSquares gives each row a square. Where they would be too small to see, each square is one row
// from an even sample, so the share that is lit is still that of the table.
func (t TableRows) DrawSquares(c *ui.Context, r ui.Rect) {
	const largestPitch, smallestPitch = 22, 6
	rows := t.count()
	pitch := min(largestPitch, r.H)
	fit := func() int { return int(r.W/pitch) * int(r.H/pitch) }
	for pitch > smallestPitch && fit() < rows {
		pitch--
	}
	squares := min(rows, fit())
	across := int(r.W / pitch)
	side := pitch - max(1, math.Round(pitch/8))
	for i := range squares {
		row := sampledRow(i, squares, rows)
		color := t.shade(c, row)
		if t.Now != None && t.Now*squares/rows == i {
			color = ui.Gold
		}
		square := ui.Rect{X: r.X + float64(i%across)*pitch, Y: r.Y + float64(i/across)*pitch, W: side, H: side}
		if side < 8 {
			c.Fill(square, color)
		} else {
			c.Round(square, side/5, color)
		}
	}
}

// sampledRow returns one of the rows that a square stands for. Its place among them varies by the
// golden ratio, as the first of each would always have the same last part.
func sampledRow(square, squares, rows int) int {
	first := square * rows / squares
	next := (square + 1) * rows / squares
	_, share := math.Modf(float64(square) * math.Phi)
	return first + int(share*float64(next-first))
}

func (t TableRows) shade(c *ui.Context, row int) ui.Color {
	if t.Visits == nil {
		return ui.Outline
	}
	actions := len(t.Visits) / t.count()
	tries := 0
	for _, visits := range t.Visits[row*actions:][:actions] {
		tries += visits
	}
	if tries == 0 {
		return ui.Outline
	}
	// One try is dim, and each tenfold more is brighter, up to a thousand.
	const dimmest, decades = 0.3, 3
	return c.Mix(ui.Outline, ui.Blue, dimmest+(1-dimmest)*min(1, math.Log10(float64(tries))/decades))
}
