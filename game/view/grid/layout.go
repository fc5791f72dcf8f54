package grid

import (
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// largestPitch is as large as a cell of a small map gets, and closestPitch as large as zooming makes one.
	largestPitch = 300
	closestPitch = 170
	// widestRim is as wide as the rim round the cells gets.
	widestRim = 10
	// labelRoom is what the numbers of rows and columns take, to the left and above.
	labelRoom = 16
	// AxisNameRoom is what a picture needs above those, to say that they are of columns.
	AxisNameRoom = 14
)

// layout is where the cells of a map are.
type layout struct {
	// area is the room that there is, pixels the pixels in a unit, and grid the map.
	area   ui.Rect
	pixels float64
	grid   world.Grid
	// thinGaps is for paper, where the gaps between cells are ruled lines.
	thinGaps bool

	// window is the part of the cells that is in view, and outer is that with its rim.
	window, outer ui.Rect
	// origin is the corner of the first cell.
	origin ui.Point
	// pitch is the size of a cell with the gap after it, and side without.
	pitch, side float64
}

// snap rounds a length down to whole pixels.
func (l *layout) snap(units float64) float64 { return math.Floor(units*l.pixels) / l.pixels }

// layOut fits the map to its area, on whole pixels, and keeps the camera on the map.
func (v *View) layOut() {
	rows, cols := float64(v.grid.Rows), float64(v.grid.Cols)
	pixel := 1 / v.pixels
	rim := min(widestRim, v.area.W/40)
	inner := v.area.Inset(rim, rim)
	wholePitch := max(pixel, min(inner.W/cols, inner.H/rows, largestPitch))
	v.camera.closer = ui.Clamp(v.camera.closer, 0, max(0, closestPitch/wholePitch-1))

	v.pitch = max(pixel, v.snap(wholePitch*(1+v.camera.closer)))
	gap := v.snap(min(4, v.pitch/22) + 0.3*pixel)
	if v.thinGaps {
		gap = min(gap, 1)
	}
	v.side = v.pitch - gap
	width := v.pitch*cols - gap
	height := v.pitch*rows - gap

	v.window = ui.Around(v.area.Centre(), min(width, inner.W), min(height, inner.H))
	v.window.X = v.snap(v.window.X)
	v.window.Y = v.snap(v.window.Y)
	v.outer = v.window.Inset(-rim, -rim)

	left := ui.Clamp(v.camera.centre.X*v.pitch-v.window.W/2, 0, width-v.window.W)
	top := ui.Clamp(v.camera.centre.Y*v.pitch-v.window.H/2, 0, height-v.window.H)
	v.camera.centre = ui.Point{X: (left + v.window.W/2) / v.pitch, Y: (top + v.window.H/2) / v.pitch}
	v.origin = v.window.At(0, 0).Plus(-v.snap(left), -v.snap(top))
}

// place returns where a cell is drawn.
func (l *layout) place(cell int) ui.Rect {
	row, col := l.grid.RowCol(cell)
	return ui.Rect{X: l.origin.X + float64(col)*l.pitch, Y: l.origin.Y + float64(row)*l.pitch, W: l.side, H: l.side}
}

// cellAt returns the cell that is drawn at a point, if any.
func (l *layout) cellAt(p ui.Point) (cell int, ok bool) {
	if !l.outer.Contains(p) {
		return 0, false
	}
	return l.grid.CellAt(l.rowAndColumn(p))
}

func (l *layout) rowAndColumn(p ui.Point) (row, col int) {
	row = int(math.Floor((p.Y - l.origin.Y) / l.pitch))
	col = int(math.Floor((p.X - l.origin.X) / l.pitch))
	return row, col
}

// cellsInView yields the cells that are at least partly in view.
func (l *layout) cellsInView(yield func(cell int) bool) {
	top, left := l.rowAndColumn(l.window.At(0, 0))
	bottom, right := l.rowAndColumn(l.window.At(1, 1))
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			cell, ok := l.grid.CellAt(row, col)
			if ok && !yield(cell) {
				return
			}
		}
	}
}

// overflows reports whether some of the map is out of view.
func (l *layout) overflows() bool {
	last := l.place(len(l.grid.Tiles) - 1)
	return last.Right()-l.origin.X > l.window.W+1 || last.Bottom()-l.origin.Y > l.window.H+1
}
