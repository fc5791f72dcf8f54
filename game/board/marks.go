package board

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

func (b Board) direction(action int) int { return b.Description.Actions()[action].Direction }

// quarters is how far clockwise from Up a direction points.
func quarters(direction int) int { return world.Up - direction }

// stop is the place of an action that does not travel: a corner at the bottom.
func (b Board) stop(cell ui.Rect, action int) ui.Rect {
	return ui.Around(cell.At(0.16+0.68*float64(action-world.Directions), 0.86), b.side*0.28, b.side*0.24)
}

// towards returns a point in a state's cell, some share of it from the middle
// towards an action's side or corner.
func (b Board) towards(state, action int, share float64) ui.Point {
	cell := b.Cell(b.Description.CellOf(state))
	if b.direction(action) == world.Nowhere {
		return cell.Centre().Towards(b.stop(cell, action).Centre(), min(1, 3*share))
	}
	rows, cols := world.Offset(b.direction(action))
	return cell.At(0.5+share*float64(cols), 0.5+share*float64(rows))
}

// sign paints an action's arrow, or its letter if it does not travel.
func (b Board) sign(at ui.Point, action int, size float64, color ui.Color) {
	if b.direction(action) == world.Nowhere {
		b.Write(at, b.Description.ActionSymbol(action), ui.Style{Size: size, Color: color, Bold: true, Align: ui.Middle})
		return
	}
	b.Turned(assets.Arrow, ui.Around(at, size, size), quarters(b.direction(action)), color)
}

// Arrow paints an action in a state's cell. Its offset from the middle and its
// size are shares of the cell.
func (b Board) Arrow(state, action int, offset, size float64, color ui.Color) {
	b.sign(b.towards(state, action, offset), action, b.side*size, color)
}

// LightEntry outlines the triangle of one move, if its layer is on show.
func (b Board) LightEntry(state, action int, color ui.Color) {
	width, direction := ui.Clamp(b.side*0.025, 1, 3), b.direction(action)
	cell := b.Cell(b.Description.CellOf(state))
	switch {
	case b.Description.LayerOf(state) != b.Layer:
	case direction == world.Nowhere:
		b.Border(b.stop(cell, action), 4, width, color)
	default:
		cell = cell.Inset(width/2, width/2)
		corners := [4]ui.Point{cell.At(0, 0), cell.At(1, 0), cell.At(1, 1), cell.At(0, 1)}
		from, to := corners[quarters(direction)], corners[(quarters(direction)+1)%4]
		b.Line(from, to, width, color)
		b.Line(to, cell.Centre(), width, color)
		b.Line(cell.Centre(), from, width, color)
	}
}

// LightCell outlines a cell.
func (b Board) LightCell(cell int, color ui.Color) {
	b.Border(b.Cell(cell).Inset(-1, -1), b.side*0.08, ui.Clamp(b.side*0.03, 1.5, 3), color)
}

// Tag paints a few words low in a cell, if it has room.
func (b Board) Tag(cell int, text string, color ui.Color) {
	style := ui.Style{Size: max(10, b.side*0.13), Color: color, Align: ui.Middle}
	if pill := ui.Around(b.Cell(cell).At(0.5, 0.77), b.Width(text, style)+6, style.Size*1.2); pill.W <= b.side {
		b.Round(pill, 4, ui.Night)
		b.Write(pill.Centre(), text, style)
	}
}

// Pointer paints a bold arrow on a disc, at the edge of a cell that it leaves by.
func (b Board) Pointer(state, action int, color ui.Color) {
	size, at := max(14, b.side*0.3), b.towards(state, action, 0.33)
	b.Sprite(assets.Disc, ui.Around(at, size, size), color)
	b.sign(at, action, size*0.66, ui.Night)
}
