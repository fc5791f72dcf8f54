package panels

import (
	"fmt"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// Table is the Q-table as rows and columns.
type Table struct {
	// followed is 1 + the row that it last scrolled to.
	followed int
}

// Layout shows the table in so much height, and scrolls to a row whenever that is
// a new one. It returns the rows that are being pointed at and were tapped, or None.
func (t *Table) Layout(c *ui.Context, inside *ui.Rect, height float64, o *board.Overlay, inspected, follow int) (pointed, tapped int) {
	pointed, tapped = None, None
	if o.Table == nil {
		c.Paragraph(inside, InTheFog(), ui.Note().Sized(14))
		return pointed, tapped
	}
	header := inside.CutTop(16)
	c.Label(header.CutLeft(inside.W*0.27), "STATE, CELL", ui.Heading())
	for action, r := range header.Split(o.Table.Q.Actions()) {
		name := o.World.ActionSymbol(action)
		if long := name + " " + o.World.ActionNames()[action]; o.Table.Q.Actions() == world.Directions {
			name = long
		}
		c.Label(r, name, ui.Heading().At(ui.Middle))
	}

	view, pitch, states := inside.CutTop(max(60, height-16-ui.Gap)), 26.0, o.Table.Q.States()
	if c.Row == FingerRow {
		pitch = FingerRow
	}
	if o.World.Layers() > 1 {
		pitch = max(pitch, 26+layerLine)
	}
	if follow+1 != t.followed && follow != None {
		c.ScrollTo("Table", float64(follow)*pitch, float64(follow+1)*pitch, view.H)
	}
	t.followed = follow + 1
	c.Scroll("Table", view, func(area *ui.Rect) {
		all := area.CutTop(float64(states) * pitch)
		for state := max(0, int((view.Y-all.Y)/pitch)); state < states && all.Y+float64(state)*pitch < view.Bottom(); state++ {
			row := ui.Rect{X: all.X, Y: all.Y + float64(state)*pitch, W: all.W, H: pitch}
			grip := c.Area(fmt.Sprint("Row ", state), row)
			if grip.Hover {
				pointed = state
			}
			if grip.Tapped {
				tapped = state
			}
			if grip.Hover || state == inspected {
				c.Round(row, 5, ui.Raised)
			}
			tableRow(c, row, o, state)
		}
	})
	return pointed, tapped
}

// layerLine is the height of the words that say what is held in a row's state.
const layerLine = 15

func tableRow(c *ui.Context, row ui.Rect, o *board.Overlay, state int) {
	if o.World.Layers() > 1 {
		row.H -= layerLine
		c.Label(ui.Rect{X: row.X + 6, Y: row.Y + 1, W: row.W - 6, H: layerLine}, o.World.LayerName(o.World.LayerOf(state)), ui.Note().Sized(12))
		row.Y += layerLine
	}
	changed, changedAction := o.Update.Entry(&o.Last.Move)
	name, q := row.CutLeft(row.W*0.27).Inset(3, 0), o.Table.Q
	c.Label(name.CutLeft(name.W*0.36), fmt.Sprint(state), ui.Body().Sized(14).At(ui.End))
	c.Label(name, o.World.StateName(state), ui.Note())
	if o.Hidden(o.World.CellOf(state)) {
		return
	}
	for action, r := range row.Inset(0, 2).Split(q.Actions()) {
		style := ui.Body().Sized(min(14, r.W/3.4)).At(ui.Middle)
		if o.World.Playable(state) {
			c.Round(r, 4, o.Colors.Of(q.At(state, action)))
			style.Color, style.Bold = ui.White, o.Favours(state, action)
		} else {
			style.Color = ui.Muted
		}
		if o.Last.By != training.Nobody && o.Update.Waiting == 0 && changed == state && changedAction == action {
			c.Border(r, 4, 2, ui.Gold)
		}
		c.Label(r, fine(q.At(state, action)), style)
	}
}
