package chart

import (
	"slices"

	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// This file thins out a chart that has more states than a screen has room for. A cell then shows
// one state, and stands for those that follow it.

// strideOf returns how many of a span's values one cell stands for. That is 1, but for a part with
// more values than a screen has room for.
func strideOf(s span) int {
	const mostCells = 128
	return (s.count() + mostCells - 1) / mostCells
}

// sample yields the row and the column of each cell that is drawn.
func (e extent) sample(yield func(row, col int) bool) {
	for row := e.rows.low; row <= e.rows.high; row += strideOf(e.rows) {
		for col := e.cols.low; col <= e.cols.high; col += strideOf(e.cols) {
			if !yield(row, col) {
				return
			}
		}
	}
}

// firstInCell returns the value that is drawn for another.
func (s span) firstInCell(value int) int { return value - (value-s.low)%strideOf(s) }

// valuesInCell returns how many values a cell stands for, given its first. The last may have fewer.
func (s span) valuesInCell(first int) int { return min(strideOf(s), s.high-first+1) }

// standIn returns the state that a page draws for another. It is None if that one is on no chart.
func standIn(page []extent, state int) int {
	i := slices.IndexFunc(page, func(e extent) bool { return e.rest == state%e.restCount })
	if i < 0 {
		return view.None
	}
	chart := page[i]
	row := state / chart.restCount / chart.colCount
	col := state / chart.restCount % chart.colCount
	if !chart.rows.has(row) || !chart.cols.has(col) {
		return view.None
	}
	return chart.stateAt(chart.rows.firstInCell(row), chart.cols.firstInCell(col))
}

// shareCells gives the states that a page leaves out the places of their stand-ins. If there are
// any, it returns a key that says so.
func (c *Cells) shareCells(page []extent) []view.Key {
	mostInACell := 1
	for _, chart := range page {
		mostInACell = max(mostInACell, strideOf(chart.rows)*strideOf(chart.cols))
	}
	if mostInACell == 1 {
		return nil
	}
	c.SharePlaces(func(state int) int { return standIn(page, state) })
	return []view.Key{{Text: say.Text("A cell shows the first of up to %d states", mostInACell)}}
}
