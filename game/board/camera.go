package board

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

// Camera is how closely a board is looked at, and where. The zero value shows
// all of it.
type Camera struct {
	// closer is the zoom, less 1.
	closer float64
	// centre is the point in the middle of the view, in cells.
	centre ui.Point
}

// Zoomed reports whether the camera is any closer than it must be.
func (cam *Camera) Zoomed() bool { return cam.closer > 0 }

// Fit lays a map out in an area, on whole pixels.
func (cam *Camera) Fit(c *ui.Canvas, m workspace.Map, area ui.Rect) Board {
	rows, cols := float64(m.Level.Rows), float64(m.Level.Cols)
	rim := min(10, area.W/40)
	inner := area.Inset(rim, rim)
	whole := max(1/c.Scale, min(inner.W/cols, inner.H/rows, LargestPitch))
	cam.closer = ui.Clamp(cam.closer, 0, LargestPitch/whole-1)

	pitch := max(1/c.Scale, c.Snap(whole*(1+cam.closer)))
	gap := c.Snap(min(4, pitch/22) + 0.3/c.Scale)
	width, height := pitch*cols-gap, pitch*rows-gap
	window := ui.Around(area.Centre(), min(width, inner.W), min(height, inner.H))
	window.X, window.Y = c.Snap(window.X), c.Snap(window.Y)
	left := ui.Clamp(cam.centre.X*pitch-window.W/2, 0, width-window.W)
	top := ui.Clamp(cam.centre.Y*pitch-window.H/2, 0, height-window.H)
	cam.centre = ui.Point{X: (left + window.W/2) / pitch, Y: (top + window.H/2) / pitch}
	return Board{
		Canvas: c, Map: m, Frame: window.Inset(-rim, -rim), window: window,
		origin: window.At(0, 0).Plus(-c.Snap(left), -c.Snap(top)), pitch: pitch, side: pitch - gap,
	}
}

// Zoom moves closer by a ratio, about a point that stays where it is.
func (cam *Camera) Zoom(b Board, ratio float64, about ui.Point) {
	ratio = ui.Clamp(ratio, 1/(1+cam.closer), max(1, LargestPitch/b.pitch))
	middle, share := b.window.Centre(), (1-1/ratio)/b.pitch
	cam.centre = cam.centre.Plus((about.X-middle.X)*share, (about.Y-middle.Y)*share)
	cam.closer = (1+cam.closer)*ratio - 1
	if cam.closer < 1e-6 {
		cam.closer = 0
	}
}

// Pan drags the map by some distance.
func (cam *Camera) Pan(b Board, x, y float64) { cam.centre = cam.centre.Plus(-x/b.pitch, -y/b.pitch) }

// Show pans as little as brings a cell, and some of its neighbours, into view.
func (cam *Camera) Show(b Board, cell int) {
	margin := min(b.pitch, max(0, (min(b.window.W, b.window.H)-b.pitch)/2))
	r, view := b.Cell(cell).Inset(-margin, -margin), b.window
	cam.Pan(b, max(0, view.X-r.X)-max(0, r.Right()-view.Right()), max(0, view.Y-r.Y)-max(0, r.Bottom()-view.Bottom()))
}

// LabelRoom is what Labels needs to the left of a board, and above it.
const LabelRoom = 16

// Labels numbers the rows and the columns: all of them, or as many as fit.
func (b Board) Labels() {
	style := ui.Note().Sized(11).At(ui.Middle)
	every := 1
	for _, step := range []int{2, 5, 10, 20} {
		if float64(every)*b.pitch < 22 {
			every = step
		}
	}
	for col := 0; col < b.Level.Cols; col += every {
		if x := b.Cell(col).Centre().X; x > b.window.X && x < b.window.Right() {
			b.Write(ui.Point{X: x, Y: b.Frame.Y - 10}, fmt.Sprint(col), style)
		}
	}
	for row := 0; row < b.Level.Rows; row += every {
		text := fmt.Sprint(row)
		if y := b.Cell(row * b.Level.Cols).Centre().Y; y > b.window.Y && y < b.window.Bottom() {
			b.Write(ui.Point{X: math.Max(b.Width(text, style), b.Frame.X-5), Y: y}, text, style.At(ui.End))
		}
	}
}
