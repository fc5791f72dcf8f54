package screens

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/drawing"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// Frame is where the parts of a mode's screen go. A wide screen shows every
// card at once; a compact one shows them a tab at a time.
type Frame struct {
	Wide bool
	// Stacked has the cards of a wide screen in columns under the board, and not
	// beside it.
	Stacked bool
	// Presenting has a few Tools, and one card under the board.
	Presenting                bool
	Title, Modes, Menu, Board ui.Rect
	// Tools is the strip under the board, on a wide screen.
	Tools ui.Rect
	Panel ui.Rect
	// body is all of a wide screen that is under its header.
	body ui.Rect
	// note is for a few words, while presenting a wide map.
	note ui.Rect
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
func NewFrame(c *ui.Context, wide, fingers bool, scene world.Description) Frame {
	f, area := Frame{Wide: wide}, c.Screen
	c.Row = panels.FingerRow
	switch {
	case wide:
		if !fingers {
			c.Row = 36
		}
		area = area.Inset(16, 12)
		f.Title = area.CutTop(c.Row + 2)
		f.Menu, f.Modes = f.Title.CutRight(menuWidth), f.Title.CutRight(420)
		area.CutTop(0)
		f.body = area
		f = f.beside(c.Row + ui.Gap + panels.Slim(c))
	case area.W > area.H:
		area = area.Inset(8, 6)
		f.Panel = area.CutRight(ui.Clamp(area.W-widthOf(scene, area.H-c.Row), 340, max(340, area.W*0.5)))
		f.Title, f.Modes = area.CutTop(c.Row), f.Panel.CutTop(c.Row)
		f.Menu, f.Board = f.Title.CutRight(menuWidth), area
	default:
		area = area.Inset(8, 8)
		f.Title, f.Modes = area.CutTop(c.Row), area.CutTop(c.Row)
		f.Menu = f.Title.CutRight(menuWidth)
		f.Board = area.CutTop(min(max(heightOf(scene, area.W), 200), area.W, max(180, area.H-290)))
		f.Panel = area
	}
	return f
}

const (
	menuWidth = 68
	// cardsHeight is the least that cards need under a board.
	cardsHeight = 216
	// rim is what a board takes beyond its cells, each way.
	rim = 20 + board.LabelRoom
)

// heightOf returns the height of a board that fills some width.
func heightOf(scene world.Description, width float64) float64 {
	if !scene.HasMap() && drawing.Of(scene.Rules).Square {
		return width
	} else if !scene.HasMap() {
		return max(width*0.45, min(width, 340))
	}
	return min((width-rim)/float64(scene.Cols), board.LargestPitch)*float64(scene.Rows) + rim
}

// widthOf returns the width of a board that fills some height.
func widthOf(scene world.Description, height float64) float64 {
	if !scene.HasMap() {
		return 1.5 * height
	}
	return (height-rim)/float64(scene.Rows)*float64(scene.Cols) + rim
}

func (f Frame) beside(tools float64) Frame {
	f.Board = f.body
	f.Panel = f.Board.CutRight(ui.Clamp(f.Board.W*0.4, 470, 560))
	f.Board.W -= 12
	f.Tools = f.Board.CutBottom(tools)
	return f
}

// bar takes a row of buttons: across the foot of a wide screen, and on a compact
// one from the top of the panel. Call it before stage.
func (f *Frame) bar(c *ui.Context) ui.Rect {
	if !f.Wide {
		return f.Panel.CutTop(c.Row)
	}
	defer f.body.CutBottom(0)
	return f.body.CutBottom(c.Row + 2)
}

// stage divides a wide screen by the map's shape, to give the board all the room that
// it can use. The strip of tools under it is so high.
func (f Frame) stage(scene world.Description, tools float64) Frame {
	if !f.Wide {
		return f
	}
	side := f.beside(0).Board
	under := min(heightOf(scene, f.body.W), f.body.H-cardsHeight-2*ui.Gap)
	// It takes a clear gain to give up the taller panel.
	if f.Stacked = under > 1.15*min(heightOf(scene, side.W), side.H); !f.Stacked {
		return f.beside(tools)
	}
	f.Panel = f.body
	f.Board = f.Panel.CutTop(min(under, f.body.H-cardsHeight-2*ui.Gap-tools))
	f.Tools = f.Panel.CutTop(tools)
	return f
}

// PresentingScale is Scale for a projector: the screen is a small one, enlarged.
func PresentingScale(w, h float64) float64 { return min(w/600, h/480) }

// PresentingFrame gives the board and one card nearly all of the screen. The buttons
// stand in a column beside the board, or in a row under the card where a wide map can
// use the room.
func PresentingFrame(c *ui.Context, scene world.Description) Frame {
	const card, column = 110, 140
	f, area := Frame{Presenting: true}, c.Screen.Inset(10, 4)
	c.Row = 30
	if f.Stacked = heightOf(scene, area.W-column) < area.H-card-2*c.Row-3*ui.Gap; f.Stacked {
		f.note, f.Tools = area.CutTop(c.Row), area.CutBottom(c.Row)
		f.Menu, f.Title = f.note.CutRight(column), f.note.CutLeft(column)
		f.Panel = area.CutBottom(card)
		f.Board = area
		return f
	}
	f.Panel = area.CutBottom(card)
	f.Tools = area.CutRight(column)
	f.Title, f.Menu, f.Board = f.Tools.CutTop(22), f.Tools.CutTop(c.Row), area
	return f
}

// tools returns the places of so many buttons while presenting, and of a note. That
// has its own place or the last, so that no button moves as it grows.
func (f Frame) tools(c *ui.Context, n int) (buttons []ui.Rect, note ui.Rect) {
	if f.Stacked {
		return f.Tools.Split(n), f.note
	}
	for range n {
		buttons = append(buttons, f.Tools.CutTop(c.Row))
	}
	return buttons, f.Tools
}

// MapArea is the Board without the room for its labels.
func (f Frame) MapArea() ui.Rect {
	const room = board.LabelRoom
	return ui.Rect{X: f.Board.X + room, Y: f.Board.Y + room, W: f.Board.W - room, H: f.Board.H - room}
}
