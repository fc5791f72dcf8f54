package screens

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

func (l *lens) toggleTable(f Frame) {
	if f.Wide {
		l.showTable = !l.showTable
	} else {
		l.tab = "Table"
	}
}

func (l *lens) viewButtons(c *ui.Context, f Frame) {
	table := "Table"
	if l.showTable {
		table = "Hide table"
	}
	switch pressed := c.Choose(f.Tools, "Show", int(l.view()), append(board.ViewNames(), table)...); {
	case pressed > int(board.Nothing):
		l.toggleTable(f)
	case pressed >= 0:
		l.setView(board.View(pressed))
	}
}

// showCard holds the views on a compact screen, which has no room under the board.
func (l *lens) showCard(c *ui.Context, inside *ui.Rect) {
	names := board.ViewNames()
	for _, span := range [][2]int{{0, 3}, {3, len(names)}} {
		if pressed := c.Choose(inside.CutTop(c.Row), "Show", int(l.view())-span[0], names[span[0]:span[1]]...); pressed >= 0 {
			l.setView(board.View(span[0] + pressed))
		}
	}
	l.overlay.Legend(&c.Canvas, inside.CutTop(18))
	row := inside.CutTop(c.Row)
	l.zoomButtons(c, &row)
	c.Label(row, "Or pinch the board.", ui.Note())
}

// tableCard follows the inspected state, or else the last move.
func (l *lens) tableCard(c *ui.Context, inside *ui.Rect, f Frame) {
	follow, height := l.inspected(), f.Panel.Bottom()-inside.Y-12
	if follow == none && l.overlay.Last.By != training.Nobody && !l.racing() {
		follow, _ = l.overlay.Update.Entry(&l.overlay.Last.Move)
	}
	if !f.Wide {
		height -= c.Row + ui.Gap
	}
	pointed, tapped := l.table.Layout(c, inside, height, &l.overlay, l.inspected(), follow)
	l.pointed = pointed
	if tapped != none {
		l.pin(tapped)
	}
}

// cards puts the lens's own cards around a mode's. On a wide screen the table
// takes their place.
func (l *lens) cards(f Frame, lesson func(*ui.Context, *ui.Rect), others ...card) []card {
	first := card{"Lesson", func(c *ui.Context, inside *ui.Rect) {
		// One height for both keeps the cards below still as the mouse moves.
		bottom := inside.Y + 142
		if state := l.inspected(); state != none && (!l.ws.Fogged() || l.ws.Mode() == workspace.Play) {
			panels.Inspector(c, inside, &l.overlay, state, state == l.pinned)
		} else {
			lesson(c, inside)
		}
		if f.Wide {
			inside.Y = max(inside.Y, bottom)
		}
	}}
	table := card{"Table", func(c *ui.Context, inside *ui.Rect) { l.tableCard(c, inside, f) }}
	switch {
	case !l.overlay.Level.HasMap():
		return append([]card{first}, others...)
	case !f.Wide:
		return append(append([]card{first}, others...), table, card{"Show", l.showCard})
	case l.showTable:
		return []card{first, table}
	default:
		return append([]card{first}, others...)
	}
}

// present lays out, for a projector, a card and a few buttons. It returns the one
// that was pressed, or none.
func (l *lens) present(c *ui.Context, f Frame, story func(*ui.Context, *ui.Rect), note string, buttons ...ui.Button) (pressed int) {
	pressed, view := none, len(buttons)
	if l.ws.Planning() == nil && l.overlay.Level.HasMap() {
		buttons = append(buttons, ui.Button{Name: "View", Label: "Show: " + board.ViewNames()[l.view()]})
	}
	places, area := f.tools(c, len(buttons))
	for i, button := range buttons {
		if c.Press(places[i], button) {
			pressed = i
		}
	}
	c.Paragraph(&area, note, ui.Note().Sized(14))
	if story(c, &f.Panel); pressed == view {
		l.nextView()
		return none
	}
	return pressed
}

func (l *lens) lessonCard(c *ui.Context, inside *ui.Rect) {
	if l.ws.Presenting() {
		panels.LastUpdate(c, inside, l.overlay.Sight)
	} else {
		panels.Lesson(c, inside, l.overlay.Sight)
	}
}
