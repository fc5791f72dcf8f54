// Package board draws a world: its tiles, what the bot knows of them, and
// whoever is walking there.
package board

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// Board is a level laid out on a canvas.
type Board struct {
	*ui.Canvas
	workspace.Map
	// Frame is as much of the board as is in view, rim included.
	Frame ui.Rect
	// Clock is the seconds that drive the wind; hold it still for less motion.
	Clock float64

	window      ui.Rect // Frame without the rim
	origin      ui.Point
	pitch, side float64 // a cell with and without the gap
}

// largestPitch is as large as a cell gets.
const largestPitch = 170

// Fit lays a whole map out as large as an area allows, on whole pixels.
func Fit(c *ui.Canvas, m workspace.Map, area ui.Rect) Board { return new(Camera).Fit(c, m, area) }

// Cell returns where a cell is drawn.
func (b Board) Cell(cell int) ui.Rect {
	row, col := b.Level.Cell(cell)
	return ui.Rect{X: b.origin.X + float64(col)*b.pitch, Y: b.origin.Y + float64(row)*b.pitch, W: b.side, H: b.side}
}

// CellAt returns the cell drawn at a point, if any.
func (b Board) CellAt(p ui.Point) (cell int, ok bool) {
	cell, ok = b.Level.At(b.rowAndColumn(p))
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
			if cell, ok := b.Level.At(row, col); ok && !yield(cell) {
				return
			}
		}
	}
}

// Within draws only what falls on the board, when some of that is out of view.
func (b Board) Within(draw func()) {
	if b.pitch*float64(b.Level.Cols-1)+b.side > b.window.W+1 || b.pitch*float64(b.Level.Rows-1)+b.side > b.window.H+1 {
		b.Clip(b.window, draw)
	} else {
		draw()
	}
}

func (b Board) icy() bool { return b.Level.Theme == levels.ThemeIce }

// Draw paints the level, with an overlay on the cells that can be stood on.
func (b Board) Draw(overlay Overlay) {
	if overlay.Table == nil {
		overlay.View = Nothing
	}
	b.drawRim(overlay.View)
	b.Within(func() { b.drawCells(&overlay) })
}

func (b Board) drawCells(overlay *Overlay) {
	for state := range b.inView {
		cell, tile := b.Cell(state), b.Level.Tiles[state]
		switch {
		case b.Hidden(state):
			b.Sprite(assets.Fog, cell, ui.White)
			continue
		case tile == world.Hole && b.side < facetsSide && overlay.View != Nothing:
			b.Sprite(assets.Slab, cell, 0x050a18) // this small, its picture would drown the values
		case !tile.Standable():
			b.Sprite(TileSprite(b.Level.Theme, tile, state), cell, ui.White)
			b.drawReward(cell, tile)
		case overlay.View == Nothing:
			b.Sprite(TileSprite(b.Level.Theme, tile, state), cell, ui.White)
		default:
			b.drawGround(state, cell, overlay)
		}
		b.drawMarkings(state, cell, overlay.View)
		if tile.Standable() && overlay.View != Nothing {
			b.drawKnowledge(state, cell, overlay)
		}
	}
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

// TileSprite returns a tile's picture. Ice varies from state to state.
func TileSprite(theme string, tile world.Tile, state int) assets.Sprite {
	pick := func(maze, ice assets.Sprite) assets.Sprite {
		if theme == levels.ThemeIce {
			return ice
		}
		return maze
	}
	switch tile {
	case world.Wall:
		return pick(assets.Bricks, assets.Fir)
	case world.Hole:
		return pick(assets.Pit, assets.IceHole)
	case world.Goal:
		return pick(assets.Gem, assets.Gift)
	case world.Cliff:
		return assets.Chasm
	default:
		return pick(assets.Flagstone, assets.Ice+assets.Sprite(uint32(state)*2654435761>>20%3))
	}
}

func (b Board) drawReward(cell ui.Rect, tile world.Tile) {
	if tile == world.Wall || b.side < 32 {
		return
	}
	style, y := ui.Style{Size: max(10, b.side*0.19), Color: ui.Orange, Bold: true, Align: ui.Middle}, 0.56
	switch {
	case tile == world.Goal && b.icy():
		style.Color, y = 0x123a63, 0.85
	case tile == world.Goal:
		style.Color, y = ui.Gold, 0.85
	case tile == world.Cliff:
		y = 0.8
	case b.icy():
		style.Color, y = 0xcfeaff, 0.53
	}
	text := words.Signed(b.Level.Pays(tile))
	if r := b.Level.Rewards; tile == world.Goal && r.Goal == r.Step && r.Goal < 0 {
		text = "end" // it costs what any move does, and "−1" would read as a trap
	}
	b.Label(ui.Around(cell.At(0.5, y), cell.W*0.92, style.Size), text, style)
}

// MarkColor returns a colour that shows on a theme's floor.
func MarkColor(theme string) ui.Color {
	if theme == levels.ThemeIce {
		return 0x1d5b8f
	}
	return ui.White
}

// drawMarkings paints what lies on top of a tile: the start ring and the wind.
func (b Board) drawMarkings(state int, cell ui.Rect, view View) {
	ink, strength := MarkColor(b.Level.Theme), 0.4
	if view != Nothing {
		ink, strength = ui.White, 0.16
	}
	if b.Level.Tiles[state] == world.Start {
		b.Sprite(assets.StartRing, cell, ink.Faded(strength))
	}
	row, col := b.Level.Cell(state)
	lift := b.Level.Lift(col)
	if lift == 0 || b.Level.Tiles[state] == world.Wall {
		return
	}
	gusts := min(lift, 3)
	for i := range gusts {
		_, phase := math.Modf(b.Clock*0.35*float64(gusts) + 0.37*float64(row+2*col) + 0.45*float64(i))
		at := cell.At((float64(i)+1)/float64(gusts+1), 0.72-0.44*phase)
		b.Sprite(assets.Gust, ui.Around(at, b.side*0.45, b.side*0.45), ink.Faded((0.2+strength)*math.Sin(phase*math.Pi)))
	}
	if row == b.Level.Rows-1 && view == Nothing && b.side >= 26 {
		b.Write(cell.At(0.5, 0.82), "↑"+words.Count(lift), ui.Note().In(ink).Strong().At(ui.Middle))
	}
}
