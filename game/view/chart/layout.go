package chart

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// layout is where the cells and the labels of one chart are.
type layout struct {
	extent
	// cells is the part that the cells take, and outer is that with its labels.
	cells, outer ui.Rect
	// area is all the room that it was given, which a narrow map's names may need.
	area                  ui.Rect
	cellWidth, cellHeight float64
	// firstRowOnTop is true of a map. In any other chart, the first part grows upwards.
	firstRowOnTop bool
	style         ui.Style
}

func (p *painter) layOut(area ui.Rect, chart extent) layout {
	text := ui.Clamp(math.Floor(min(area.H/22, area.W/16)), view.SmallestText, 14)
	l := layout{extent: chart, area: area, firstRowOnTop: p.isMap, style: ui.Note().Sized(text)}
	gutter := 4 + min(area.W/5, chart.rows.widestLabel(p.pen, p.m.Description.Parts()[0].Phrase, l.style))
	above, below := 1.6*text, 2.6*text
	rows, cols := float64(chart.rows.count()), float64(chart.cols.count())
	l.cellWidth = max(1, area.W-gutter) / cols
	l.cellHeight = max(1, area.H-above-below) / rows
	if p.isMap {
		l.cellWidth = min(l.cellWidth, l.cellHeight)
		l.cellHeight = l.cellWidth
	}
	l.outer = ui.Around(area.Centre(), l.cellWidth*cols+gutter, l.cellHeight*rows+above+below)
	l.cells = ui.Rect{X: l.outer.X + gutter, Y: l.outer.Y + above, W: l.cellWidth * cols, H: l.cellHeight * rows}
	return l
}

// cell returns where a row and a column of the sample are drawn.
func (l layout) cell(row, col int) ui.Rect {
	return l.block(row, col, l.rows.valuesInCell(row), l.cols.valuesInCell(col))
}

// block returns the place of so many rows and columns, from some first ones.
func (l layout) block(row, col, rows, cols int) ui.Rect {
	r := ui.Rect{W: l.cellWidth * float64(cols), H: l.cellHeight * float64(rows)}
	r.X = l.cells.X + l.cellWidth*float64(col-l.cols.low)
	r.Y = l.cells.Y + l.cellHeight*float64(row-l.rows.low)
	if !l.firstRowOnTop {
		r.Y = l.cells.Bottom() - l.cellHeight*float64(row-l.rows.low) - r.H
	}
	return r
}

// drawNames names a chart's axes, and says which chart it is.
func (p *painter) drawNames(l layout, opinion int) {
	parts := p.m.Description.Parts()
	text := l.style.Size
	name := l.style.Strong()
	spare := l.area.Right() - l.outer.Right() // on each side
	foot := ui.Rect{X: l.cells.X - spare, Y: l.outer.Bottom() - text, W: l.cells.W + 2*spare, H: text}
	view.WriteName(p.pen, foot, say.Known(parts[1].Name), name.At(ui.Middle))

	up := say.Known(parts[0].Name)
	title := l.title(p.m.Description)
	head := ui.Rect{X: l.outer.X, Y: l.outer.Y, W: l.outer.W, H: text}
	needed := p.pen.Width(up, name) + p.pen.Width(title, name) + 2*ui.Gap
	head = head.Inset(-ui.Clamp((needed-head.W)/2, 0, max(0, spare)), 0)
	if len(p.opinions) > 1 { // a crowd's sides are told apart by their bots
		size := 1.5 * text
		p.pen.Sprite(assets.Robot, ui.Around(head.At(1, 0.5).Plus(-size/2, 0), size, size), view.CrowdColor(opinion))
		head.W -= size
	}
	if title == "" {
		view.WriteName(p.pen, head, up, name)
		return
	}
	// The title comes first, as the charts share their axes.
	titleStyle := name.In(ui.Ink).At(ui.Middle)
	if _, fits := view.Fitted(p.pen, title, titleStyle, head.W); !fits {
		title = l.shortTitle(p.m.Description)
	}
	upWidth := p.pen.Width(up, name) + 1
	if _, bothFit := view.Fitted(p.pen, title, titleStyle, head.W-upWidth-ui.Gap); bothFit {
		p.pen.Label(head.CutLeft(upWidth), up, name)
	}
	view.WriteName(p.pen, head, title, titleStyle)
}

func (p *painter) drawTicks(l layout) {
	parts := p.m.Description.Parts()
	text := l.style.Size
	rowLabel := parts[0].Phrase
	for _, row := range l.rows.ticks(rowLabel, l.cellHeight, text) {
		at := l.block(row, l.cols.low, 1, 1).At(0, 0.5).Plus(-3, 0)
		view.WriteIfFits(p.pen, at, rowLabel(row), l.style.At(ui.End), at.X-l.outer.X)
	}
	colLabel := parts[1].Phrase
	room := l.cols.widestLabel(p.pen, colLabel, l.style) + 2
	for _, col := range l.cols.ticks(colLabel, l.cellWidth, room) {
		at := ui.Point{X: l.block(l.rows.low, col, 1, 1).Centre().X, Y: l.cells.Bottom() + 0.8*text}
		reach := min(at.X-l.outer.X, l.outer.Right()+ui.Gap/2-at.X)
		view.WriteIfFits(p.pen, at, colLabel(col), l.style.At(ui.Middle), 2*reach)
	}
}
