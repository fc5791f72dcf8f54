package stage

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// arrowOrder is the order of the directions in a row of buttons.
var arrowOrder = []int{world.Left, world.Up, world.Down, world.Right}

// arrowButton is a button with an arrow on it. The label is what a screen reader says of it.
func arrowButton(c *ui.Context, r ui.Rect, name, label string, direction int) (pressed bool) {
	pressed = c.Press(r, ui.Button{Name: name, Quick: true})
	c.Describe(ui.Meaning{Label: label, Quick: true})
	quarterTurns := world.Up - direction
	c.Turned(assets.Arrow, ui.Around(r.Centre(), 18, 18), quarterTurns, ui.Ink)
	return pressed
}

// CursorArrows fills a row with the four buttons that move a cursor.
func CursorArrows(c *ui.Context, row ui.Rect, move func(direction int)) {
	for i, r := range row.Split(len(arrowOrder)) {
		direction := arrowOrder[i]
		name := world.DirectionName(direction)
		if arrowButton(c, r, "Cursor "+name, say.Text("Cursor %s", say.Known(name)), direction) {
			move(direction)
		}
	}
}

// Cursor picks a cell of a map without a pointer: by keys, or by named buttons.
type Cursor struct {
	// Cell is the one that it is on, or None while it is out of sight.
	Cell int
	// Use is what Enter, or its button, does to a cell.
	Use func(cell int)
}

// Move takes the cursor a step, and says where it is.
func (k *Cursor) Move(board *Board, shown workspace.Map, direction int) {
	next, onMap := shown.Level.Neighbour(max(0, k.Cell), direction)
	switch {
	case k.Cell == None:
		k.Cell = 0 // it comes into sight at the top left
	case onMap:
		k.Cell = next
	}
	state := shown.Description.StateAt(k.Cell, world.NothingHeld)
	board.KeepInSight(state)
	board.stage.Announce(k.Describe(shown))
}

// Describe says where the cursor is and what is there, or nothing while it is out of sight.
func (k *Cursor) Describe(shown workspace.Map) string {
	if k.Cell == None {
		return ""
	}
	row, col := shown.Level.RowCol(k.Cell)
	tile := grid.TileName(shown.Level, shown.Level.MeaningAt(world.FirstMap, k.Cell).Kind)
	return say.Text("Row %d, column %d: %s.", row, col, tile)
}

// Keys takes the arrows and Enter.
func (k *Cursor) Keys(c *ui.Context, move func(direction int)) {
	if direction, ok := DirectionKey(c); ok {
		move(direction)
	}
	if k.Cell != None && c.Shortcut("Enter", "NumpadEnter") {
		k.Use(k.Cell)
	}
}

// Buttons lays out the same as named controls, in a row.
func (k *Cursor) Buttons(c *ui.Context, row ui.Rect, move func(direction int)) {
	use := row.CutRight(row.W * 0.3)
	CursorArrows(c, row, move)
	if c.Press(use, ui.Button{Title: say.Key("Use it here"), Disabled: k.Cell == None}) {
		k.Use(k.Cell)
	}
}

// Mark outlines the cursor's cell.
func (k *Cursor) Mark(m *view.Moment) {
	if k.Cell != None {
		m.Mark(view.Mark{Kind: view.Highlight, State: m.Description.StateAt(k.Cell, m.Layer), Color: ui.White})
	}
}
