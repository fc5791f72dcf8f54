// Package grid is the View of a world with a map: its tiles, what a table says of them, and
// whoever is walking there.
package grid

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// View draws a map. The zero value shows all of it.
type View struct {
	view.Base
	layout
	camera camera

	// description and layer are those of the last drawing.
	description world.Description
	layer       int

	// These lists are kept from frame to frame only to save allocating them.
	paying, numbered, occupied []int
	legs                       map[leg]bool
}

// New returns a View that shows a whole map.
func New() *View { return &View{} }

// Size implements view.View.
func (*View) Size(d world.Description, room ui.Point) ui.Point {
	const border = 2*widestRim + labelRoom
	rows, cols := float64(d.Rows), float64(d.Cols)
	pitch := min((room.X-border)/cols, (room.Y-border)/rows, largestPitch)
	return ui.Point{X: pitch*cols + border, Y: pitch*rows + border}
}

// Draw implements view.View.
func (v *View) Draw(pen view.Pen, area ui.Rect, m *view.Moment) {
	if !m.Bare {
		area = ui.Rect{X: area.X + labelRoom, Y: area.Y + labelRoom, W: area.W - labelRoom, H: area.H - labelRoom}
	}
	if m.Paper {
		area.Y += AxisNameRoom
		area.H -= AxisNameRoom
	}
	v.description = m.Description
	v.layer = ui.Clamp(m.Layer, 0, m.Description.Layers()-1)
	v.layout = layout{area: area, pixels: pen.PixelsPerUnit(), grid: m.Level.Grid, thinGaps: m.Paper}
	v.layOut()
	v.Begin(v.outer)
	newPainter(v, pen, m).paint()
}

// Scene implements view.View.
func (*View) Scene(m workspace.Map) scenery.Scene {
	switch {
	case m.Description.Look(0, world.NothingHeld).Road:
		return scenery.City()
	case m.Level.Theme == levels.ThemeIce:
		return scenery.Mountains()
	default:
		return scenery.Castle()
	}
}

// Icon implements view.View.
func (*View) Icon(pen view.Pen, area ui.Rect, m workspace.Map) {
	New().Draw(pen, area, &view.Moment{Sight: workspace.Sight{Map: m}, Bare: true})
}

// Overlays implements view.View.
func (*View) Overlays() []view.Overlay {
	return []view.Overlay{view.Light, view.Values, view.Arrows, view.Visits, view.TrueValues, view.StateValues, view.Nothing}
}

// cellOf returns a state's cell, if the map that was last drawn has it.
func (v *View) cellOf(state int) (cell int, ok bool) {
	cells := len(v.grid.Tiles)
	if state < 0 || cells == 0 || state >= cells*v.description.Layers() {
		return 0, false
	}
	return v.description.CellOf(state), true
}

// PlaceOf implements view.View. A state's place is its cell, whatever the layer.
func (v *View) PlaceOf(state int) (ui.Rect, bool) {
	cell, ok := v.cellOf(state)
	if !ok {
		return ui.Rect{}, false
	}
	return v.place(cell), true
}

// StateAt implements view.View. Every cell has a state, even a wall.
func (v *View) StateAt(p ui.Point) (int, bool) {
	cell, ok := v.cellAt(p)
	if !ok {
		return view.None, false
	}
	return v.description.StateAt(cell, v.layer), true
}

// StateBeside implements view.View.
func (v *View) StateBeside(state, direction int) (int, bool) {
	cell, ok := v.cellOf(state)
	if !ok {
		return view.None, false
	}
	next, ok := v.grid.Neighbour(cell, direction)
	if !ok {
		return view.None, false
	}
	return v.description.StateAt(next, v.layer), true
}

// ActionAt implements view.View. A tap on a cell next to the player is a move towards it.
func (v *View) ActionAt(p ui.Point, state int) (int, bool) {
	tapped, ok := v.StateAt(p)
	if !ok {
		return view.None, false
	}
	for direction := range world.Directions {
		next, ok := v.StateBeside(state, direction)
		if ok && next == tapped {
			return v.description.ActionTowards(direction), true
		}
	}
	return view.None, false
}

// Keys implements view.View: the arrows and W A S D, and P and O for the taxi's Pick up
// and Drop off, as D is taken.
func (*View) Keys(w *world.World, _, action int) []string {
	direction := w.Actions()[action].Direction
	if direction == world.Nowhere {
		return []string{[...]string{"P", "O"}[action-world.Directions]}
	}
	letters := [...]string{world.Left: "A", world.Down: "S", world.Right: "D", world.Up: "W"}
	return []string{view.ArrowKey(direction), letters[direction]}
}
