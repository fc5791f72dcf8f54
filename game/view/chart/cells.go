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
	c.Packed = true
	if m.World == nil {
		return
	}
	if c.world != m.World {
		c.world = m.World
		c.charts = extentsOf(m.World)
	}
	p := newPainter(c, pen, m)
	page, pageNote := c.page(area, m, len(p.opinions))
	sampleNote := c.shareCells(page)
	p.findRange(page)
	view.DrawLegend(pen, &area, slices.Concat(p.keys(), pageNote, sampleNote, p.symbolKeys())...)

	places := tile(area, page, len(p.opinions))
	for i, place := range places {
		p.drawChart(place, page[i%len(page)], i/len(page))
	}
	if len(p.opinions) > 1 {
		first, second := places[0], places[len(page)]
		c.ShiftSecondSide(ui.Point{X: second.X - first.X, Y: second.Y - first.Y})
	}
	c.drawFigures(pen, m, p.side)
}

// drawFigures outlines each player's cell, and stands the player at its corner, clear of its choice.
func (c *Cells) drawFigures(pen view.Pen, m *view.Moment, side float64) {
	for _, player := range m.Players {
		place, ok := c.PlaceOf(player.Motion.State(player.State))
		if !ok && player.Motion.Move.Over() {
			place, ok = c.PlaceOf(player.Motion.Move.State)
		}
		if ok {
			view.Outline(pen, place, ui.Gold)
		}
	}
	size := max(16, 0.55*side)
	c.DrawOnStates(pen, m, side, func(place ui.Rect) ui.Rect {
		return ui.Around(place.At(1, 0).Plus(-0.1*side, 0.1*side), size, size)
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

// tile divides an area among so many copies of a page of charts, in the rows and columns that
// give the largest cells. The copies are all laid out alike.
func tile(area ui.Rect, page []extent, copies int) []ui.Rect {
	const (
		labelsAcross = 30
		labelsDown   = 44
		// flatCell is how much wider than high a cell is best, to hold a number.
		flatCell = 1.3
	)
	count := len(page) * copies
	like := page[0]
	columns := 1
	largest := math.Inf(-1)
	for across := 1; across <= count; across++ {
		if copies > 1 && across != count && len(page)%across != 0 {
			continue
		}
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
