// Package board draws a world: its tiles, what the bot knows of them, and
// whoever is walking there.
package board

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Board is a level laid out on a canvas.
type Board struct {
	*ui.Canvas
	workspace.Map
	// Frame is as much of the board as is in view, rim included.
	Frame ui.Rect
	// Layer is what is held, or where the taxi's passenger is.
	Layer int
	// Large gives numbers all the room that there is, for a projector.
	Large bool
	// Clock is the seconds that drive the wind; hold it still for less motion.
	Clock float64

	window      ui.Rect // Frame without the rim
	origin      ui.Point
	pitch, side float64 // a cell with and without the gap
}

// LargestPitch is as large as a cell gets.
const LargestPitch = 170

// Fit lays a whole map out as large as an area allows, on whole pixels.
func Fit(c *ui.Canvas, m workspace.Map, area ui.Rect) Board { return new(Camera).Fit(c, m, area) }

// Cell returns where a cell is drawn.
func (b Board) Cell(cell int) ui.Rect {
	row, col := b.Level.RowCol(cell)
	return ui.Rect{X: b.origin.X + float64(col)*b.pitch, Y: b.origin.Y + float64(row)*b.pitch, W: b.side, H: b.side}
}

// CellAt returns the cell drawn at a point, if any.
func (b Board) CellAt(p ui.Point) (cell int, ok bool) {
	cell, ok = b.Level.CellAt(b.rowAndColumn(p))
	return cell, ok && b.Frame.Contains(p)
}

func (b Board) rowAndColumn(p ui.Point) (row, col int) {
	return int(math.Floor((p.Y - b.origin.Y) / b.pitch)), int(math.Floor((p.X - b.origin.X) / b.pitch))
}

// inView yields the cells that are at least partly in view.
func (b Board) inView(yield func(int) bool) {
	top, left := b.rowAndColumn(b.window.At(0, 0))
	bottom, right := b.rowAndColumn(b.window.At(1, 1))
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			if cell, ok := b.Level.CellAt(row, col); ok && !yield(cell) {
				return
			}
		}
	}
}

// Within draws on the board: only on what is in view, and in the colours of its art.
func (b Board) Within(draw func()) {
	if b.pitch*float64(b.Level.Cols-1)+b.side > b.window.W+1 || b.pitch*float64(b.Level.Rows-1)+b.side > b.window.H+1 {
		b.Clip(b.window, func() { b.InTheDark(draw) })
	} else {
		b.InTheDark(draw)
	}
}

func (b Board) icy() bool { return b.Level.Theme == levels.ThemeIce }

// Draw paints the level, with an overlay on the cells that can be stood on.
func (b Board) Draw(overlay Overlay) { b.DrawWith(overlay, func() {}) }

// DrawWith is Draw with some figures and marks, which go under every number.
func (b Board) DrawWith(overlay Overlay, figures func()) {
	if overlay.Table == nil {
		overlay.View = Nothing
	}
	if b.Light {
		half := (b.window.X - b.Frame.X) / 2
		b.InTheDark(func() { b.Round(b.Frame.Inset(half, half), half, ui.Night) })
	}
	b.InTheDark(func() { b.drawRim(overlay.View) })
	b.Within(func() {
		paying, valued := b.drawCells(&overlay)
		figures()
		for _, cell := range paying {
			b.drawReward(b.Cell(cell), b.Description.Look(cell, b.Layer))
		}
		for _, cell := range valued {
			b.drawNumbers(b.Description.StateAt(cell, b.Layer), b.Cell(cell), &overlay)
		}
	})
}

// drawCells returns the cells that have a reward to write, and those with room for values.
func (b Board) drawCells(overlay *Overlay) (paying, withValues []int) {
	for cell := range b.inView {
		r, look, state := b.Cell(cell), b.Description.Look(cell, b.Layer), b.Description.StateAt(cell, b.Layer)
		valued := look.Standable && overlay.View != Nothing
		switch {
		case b.Hidden(cell):
			b.Sprite(assets.Fog, r, ui.White)
			continue
		case look.Kind == world.KindHole && b.side < facetsSide && overlay.View != Nothing:
			b.Sprite(assets.Slab, r, 0x050a18) // this small, its picture would drown the values
		case valued:
			b.drawGround(state, r, overlay)
			b.drawBadge(r, look, overlay.View)
		default:
			Tile(b.Canvas, r, b.Level, look, cell)
			if look.OwnReward || !look.Standable {
				paying = append(paying, cell)
			}
		}
		b.drawMarkings(cell, look, overlay.View)
		if valued {
			b.drawArrows(state, r, overlay)
		}
		if valued && b.side >= facetsSide {
			withValues = append(withValues, cell)
		}
	}
	b.Route(overlay.Route, ui.Gold.Faded(0.75))
	if b.Description.Look(0, b.Layer).Road {
		b.drawFences()
	}
	return paying, withValues
}

// drawRim paints a plain panel around a maze, and a snowy bank around a lake.
func (b Board) drawRim(view View) {
	rim := b.window.X - b.Frame.X
	// Only the rim is painted where that will do: without a graphics card, every
	// pixel painted twice costs frames.
	if !b.icy() {
		b.Border(b.Frame, rim*1.5, rim*0.62, ui.Panel)
		return
	}
	const snow, water = 0xe9f5fd, 0x5c9fce
	if view == Nothing {
		b.Round(b.Frame, rim*1.5, water)
	}
	b.Border(b.Frame, rim*1.5, rim*0.62, snow)
	if rim < 6 {
		return
	}
	bank := b.Frame.Inset(rim*0.3, rim*0.3)
	drifts := math.Round(max(bank.W, bank.H) / rim * 1.5)
	for i := 3.0; i < drifts-2; i++ {
		along := i / drifts
		size := rim * (0.95 + 0.05*math.Round(3*math.Sin(i*0.7)+2*math.Sin(i*0.23)))
		for _, at := range []ui.Point{bank.At(along, 0), bank.At(1-along, 1), bank.At(0, 1-along), bank.At(1, along)} {
			b.Sprite(assets.Disc, ui.Around(at, size, size), snow)
		}
	}
}

// Route draws a way through the level. A jump through a portal is faint.
func (b Board) Route(cells []int, color ui.Color) {
	width, drawn := ui.Clamp(b.side*0.06, min(3, b.side/6+1), 5), map[[2]int]bool{}
	for i := 1; i < len(cells); i++ {
		leg := [2]int{cells[i-1], cells[i]}
		if drawn[leg] {
			continue
		}
		drawn[leg] = true
		from, to, ink := b.Cell(leg[0]).Centre(), b.Cell(leg[1]).Centre(), color
		if b.Description.Look(leg[0], world.NothingHeld).Kind == world.KindPortal {
			ink = color.Faded(0.35)
		}
		b.Line(from, to, width, ink)
		if from == to { // a move that goes nowhere has no line to show
			b.LightCell(leg[0], color)
		}
		b.Sprite(assets.Disc, ui.Around(from, 2*width, 2*width), color)
	}
}
