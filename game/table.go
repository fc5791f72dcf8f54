package game

import (
	"fmt"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/world"
)

// tableCard is the Q-table as rows and columns. Pointing at a row lights its
// cell, and inspecting a cell brings up its row.
func (l *lens) tableCard(inside *ui.Rect, f frame) {
	c, q := &l.UI, l.stage.shown().Q
	header := inside.CutTop(16)
	c.Label(header.CutLeft(inside.W*0.27), "STATE, CELL", ui.Heading())
	for action, r := range header.Split(world.Actions) {
		c.Label(r, l.stage.run.World.ActionArrow(action)+" "+world.ActionName(action), ui.Heading().At(ui.Middle))
	}

	view, pitch := inside.CutTop(max(90, f.panel.Bottom()-inside.Y-12)), 26.0
	if !f.wide {
		view.H = max(60, view.H-c.Row-ui.Gap)
		inside.Y = view.Bottom() + ui.Gap
	}
	if c.Row == fingerRow {
		pitch = fingerRow
	}
	if state := l.inspected(); state != l.followed {
		if l.followed = state; state != noCell {
			c.ScrollTo("Table", float64(state)*pitch, float64(state+1)*pitch, view.H)
		}
	}
	c.Scroll("Table", view, func(area *ui.Rect) {
		all := area.CutTop(float64(q.States()) * pitch)
		for state := max(0, int((view.Y-all.Y)/pitch)); state < q.States() && all.Y+float64(state)*pitch < view.Bottom(); state++ {
			l.tableRow(ui.Rect{X: all.X, Y: all.Y + float64(state)*pitch, W: all.W, H: pitch}, state)
		}
	})
}

func (l *lens) tableRow(row ui.Rect, state int) {
	c, run, q := &l.UI, l.stage.run, l.stage.shown().Q
	grip := c.Area(fmt.Sprint("Row ", state), row)
	if grip.Hover {
		l.pointed = state
	}
	if grip.Tapped {
		l.pin(state)
	}
	if grip.Hover || state == l.inspected() {
		c.Round(row, 5, ui.Outline)
	}
	name := row.CutLeft(row.W*0.27).Inset(3, 0)
	c.Label(name.CutLeft(name.W*0.36), fmt.Sprint(state), ui.Body().Sized(14).At(ui.End))
	c.Label(name, run.Level.CellName(state), ui.Note())
	if l.hidden(state) {
		return
	}
	last := run.Last()
	for action, r := range row.Inset(0, 2).Split(world.Actions) {
		style := ui.Body().Sized(14).At(ui.Middle)
		if run.Level.Tiles[state].Standable() {
			c.Round(r, 4, l.overlay.Colors.Of(q.At(state, action)))
			style.Bold = l.overlay.Favours(state, action)
		} else {
			style.Color = ui.Muted.Faded(0.6)
		}
		if last.By != training.Nobody && l.stage.past == nil && last.State == state && last.Action == action {
			c.Border(r, 4, 2, ui.Gold)
		}
		c.Label(r, fine(q.At(state, action)), style)
	}
}
