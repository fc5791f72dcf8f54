package screens

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// Frame is where the parts of a mode's screen go. A wide screen shows every
// card at once beside the board; a compact one shows them a tab at a time.
type Frame struct {
	Wide bool
	// Presenting has a column of Tools beside the board, and one card under it.
	Presenting                bool
	Title, Modes, Menu, Board ui.Rect
	// Tools is the strip under the board, on a wide screen.
	Tools ui.Rect
	Panel ui.Rect
}

// Scale returns the size of a layout unit in a window, and whether that is Wide.
func Scale(w, h float64) (scale float64, wide bool) {
	switch {
	case w >= 960 && h >= 560 && w > 1.15*h:
		return max(0.85, min(w/1280, h/800)), true
	case w < h:
		return max(min(1, w/340), min(w/560, h/860)), false
	default:
		return 1, false
	}
}

// NewFrame divides the screen, and sets the height of a button.
func NewFrame(c *ui.Context, wide, fingers bool, scene world.View) Frame {
	f, area := Frame{Wide: wide}, c.Screen
	c.Row = panels.FingerRow
	switch {
	case wide:
		if !fingers {
			c.Row = 36
		}
		area = area.Inset(16, 12)
		f.Panel = area.CutRight(ui.Clamp(area.W*0.43, 480, 560))
		area.W -= 12
		f.Modes = f.Panel.CutTop(c.Row + 2)
		f.Menu = f.Modes.CutRight(140)
		f.Modes.W -= 10
		f.Panel.CutTop(0)
		f.Title, f.Tools = area.CutTop(c.Row+2), area.CutBottom(c.Row+ui.Gap+panels.Slim(c))
		f.Board = area
	case area.W > area.H:
		area = area.Inset(8, 6)
		f.Panel = area.CutRight(max(340, area.W*0.5))
		f.Title, f.Modes = area.CutTop(c.Row), f.Panel.CutTop(c.Row)
		f.Menu, f.Board = f.Title.CutRight(2*c.Row+ui.Gap+12), area
	default:
		area = area.Inset(8, 8)
		f.Title, f.Modes = area.CutTop(c.Row), area.CutTop(c.Row)
		f.Menu = f.Title.CutRight(2*c.Row + ui.Gap + 12)
		natural := (area.W-board.LabelRoom)*float64(scene.Rows)/float64(scene.Cols) + 20 + board.LabelRoom
		f.Board = area.CutTop(min(max(natural, 200), area.W, max(180, area.H-290)))
		f.Panel = area
	}
	return f
}

// PresentingScale is Scale for a projector: the screen is a small one, enlarged.
func PresentingScale(w, h float64) float64 { return min(w/600, h/480) }

// PresentingFrame gives the board and one card nearly all of the screen.
func PresentingFrame(c *ui.Context) Frame {
	f, area := Frame{Presenting: true}, c.Screen.Inset(10, 4)
	c.Row = 30
	f.Panel = area.CutBottom(110)
	f.Tools = area.CutRight(140)
	f.Title, f.Menu, f.Board = f.Tools.CutTop(22), f.Tools.CutTop(c.Row), area
	return f
}

// MapArea is the Board without the room for its labels.
func (f Frame) MapArea() ui.Rect {
	const room = board.LabelRoom
	return ui.Rect{X: f.Board.X + room, Y: f.Board.Y + room, W: f.Board.W - room, H: f.Board.H - room}
}
