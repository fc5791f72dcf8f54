// Package chart is the Views of a table over the parts of a state, for any world: a [Plot] for
// one part, and [Cells] for more.
package chart

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Cells is the View of a table whose states have two parts or more. A chart has a cell for each
// pair of values of the first two parts, and there is a chart for each value of the rest.
type Cells struct {
	view.Base
	// charts are those of one world, which is kept so that they are worked out only once.
	charts []extent
	world  *world.World
}

// NewCells returns a Cells.
func NewCells() *Cells { return &Cells{} }

// Overlays implements view.View.
func (*Cells) Overlays() []view.Overlay {
	return []view.Overlay{view.Arrows, view.StateValues, view.Visits, view.TrueValues}
}

// Icon implements view.View.
func (*Cells) Icon(pen view.Pen, r ui.Rect, _ workspace.Map) {
	const side = 4
	pen.Round(r, 10, ui.Raised)
	r = r.Inset(r.W*0.1, r.H*0.1)
	for i := range side * side {
		row, col := float64(i/side), float64(i%side)
		cell := ui.Around(r.At((col+0.5)/side, (row+0.5)/side), r.W/side-2, r.H/side-2)
		pen.Round(cell, 2, pen.Mix(ui.Raised, ui.Blue, (col+side-row)/(2*side)))
	}
}

// Size implements view.View. Cells can use more height than a plot can.
func (c *Cells) Size(d world.Description, room ui.Point) ui.Point {
	const flattest = 0.6
	size := c.Base.Size(d, room)
	size.Y = min(room.Y, max(size.Y, room.X*flattest))
	return size
}

// Draw implements view.View.
func (c *Cells) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	area = c.BeginPanel(pen, m, area)
	if m.World == nil {
		return
	}
	if c.world != m.World {
		c.world = m.World
		c.charts = extentsOf(m.World)
	}
	p := newPainter(c, pen, m)
	page, note := c.page(area, m, len(p.opinions))
	p.findLargest(page)
	view.DrawLegend(pen, &area, append(p.keys(), note...)...)

	places := tile(area, len(page)*len(p.opinions), page[0])
	for i, place := range places {
		p.drawChart(place, page[i%len(page)], i/len(page))
	}
	c.DrawOnStates(pen, m, p.side, func(place ui.Rect) ui.Rect {
		size := max(16, 0.8*p.side)
		return ui.Around(place.Centre(), size, size)
	})
}

// page returns the charts that an area has room for, among them the one that is in focus. If any
// are left out, it also returns a key that says so.
func (c *Cells) page(area ui.Rect, m *view.Moment, opinions int) (page []extent, note []view.Key) {
	const (
		// leastArea is that of a chart whose names and cells can still be made out.
		leastArea = 110 * 110
		// mostCharts is as many as anybody can take in.
		mostCharts = 24
	)
	room := ui.Clamp(int(area.W*area.H/leastArea)/opinions, 2, mostCharts)
	if len(c.charts) <= room {
		return c.charts, nil
	}
	rest := m.Focus() % restCount(m.World)
	focus := max(0, slices.IndexFunc(c.charts, func(e extent) bool { return e.rest == rest }))
	first := focus / room * room
	last := min(first+room, len(c.charts))
	text := say.Text("Charts %d to %d of %d", first+1, last, len(c.charts))
	return c.charts[first:last], []view.Key{{Text: text}}
}

// tile divides an area among so many charts like one, in the rows and columns that give the
// largest cells.
func tile(area ui.Rect, count int, like extent) []ui.Rect {
	const (
		labelsAcross = 30
		labelsDown   = 44
		// flatCell is how much wider than high a cell is best, to hold a number.
		flatCell = 1.3
	)
	columns, largest := 1, math.Inf(-1)
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		width := (area.W/float64(across) - labelsAcross) / float64(like.cols.count())
		height := (area.H/float64(down) - labelsDown) / float64(like.rows.count())
		if size := min(width/flatCell, height); size > largest {
			columns = across
			largest = size
		}
	}
	rows := (count + columns - 1) / columns
	height := (area.H - ui.Gap*float64(rows-1)) / float64(rows)
	var places []ui.Rect
	for range rows {
		places = append(places, area.CutTop(height).Split(columns)...)
	}
	return places[:count]
}
