package layout

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/ui"
)

// Part is something that the author of a live figure may add to its board. It is a Control, or
// a Strip, or else it takes no room.
type Part struct {
	ID figure.Control
	// Title names it to the author, and Usual is whether it is ticked at first.
	Title string
	Usual bool

	// Control is a button or a slider, with a Width.
	Control Control
	// Strip takes what it needs off the top of an area as wide as the figure. StripHeight is
	// what it usually needs in the narrowest.
	Strip       func(c *ui.Context, area *ui.Rect)
	StripHeight float64
}

// figureMargin is round all of a figure, and figureStatus is the height of the line under its board.
const figureMargin, figureStatus = 8, 18

// figureScale enlarges a figure that fills a slide, and shrinks a very narrow one as a phone's layout is.
func (w Window) figureScale() float64 {
	const narrowest, widest, tallest = 340, 800, 600 // at its own size
	return max(min(1, w.Width/narrowest), min(w.Width/widest, w.Height/tallest))
}

// InPage reports whether the screen is a live figure, where a swipe scrolls the page round it.
func (f *Frame) InPage() bool { return f.shape == inPage }

// Figure lays out a live figure: a board, a line of status, strips, and rows of controls.
type Figure struct {
	// stripsHeight is the most that the status and the strips have needed at this width. The board keeps clear
	// of it, and so stays still as their words change.
	stripsHeight, width float64
}

// Place fills the screen.
func (f *Figure) Place(c *ui.Context, s Screen, status string, parts []Part) {
	area := c.Screen.Inset(figureMargin, figureMargin)
	if area.W != f.width {
		*f = Figure{width: area.W}
	}
	rows := controlRows(c, parts, area.W)
	places := make([]ui.Rect, len(rows))
	for i := range slices.Backward(rows) {
		places[i] = area.CutBottom(c.Row)
	}
	strips := area.CutBottom(max(figureStatus, f.stripsHeight))

	s.Board(c, area)
	top := strips.Y
	c.Lines(&strips, status, ui.Note().In(ui.Ink).At(ui.Middle), 1)
	for _, part := range parts {
		if part.Strip != nil {
			c.Card(&strips, ui.Panel, func(inside *ui.Rect) { part.Strip(c, inside) })
		}
	}
	f.stripsHeight = max(f.stripsHeight, strips.Y-top-ui.Gap)
	for i, row := range rows {
		PlaceRow(c, places[i], row)
	}
}

// controlRows puts as many controls in each row as fit some width. A button is as wide as its label needs.
func controlRows(c *ui.Context, parts []Part, width float64) (rows [][]Control) {
	const labelMargins = 16
	left := 0.0
	for _, part := range parts {
		control := part.Control
		if control.Width == 0 {
			continue
		}
		control.Width = max(control.Width, c.Width(control.Words(), ui.Body())+labelMargins)
		if control.Width > left {
			rows = append(rows, nil)
			left = width
		}
		left -= control.Width + ui.Gap
		rows[len(rows)-1] = append(rows[len(rows)-1], control)
	}
	return rows
}

// FigureHeight returns a height that suits a figure at any width from the least to the usual.
func FigureHeight(c *ui.Context, s Screen, parts []Part) float64 {
	const lowestBoard, tallestBoard = 220, 340
	board := s.Size(ui.Point{X: figure.Width - 2*figureMargin, Y: tallestBoard})
	height := ui.Clamp(board.Y, lowestBoard, tallestBoard) + ui.Gap + figureStatus + 2*figureMargin
	for _, part := range parts {
		height += part.StripHeight
	}
	rows := controlRows(c, parts, figure.LeastWidth-2*figureMargin)
	return height + float64(len(rows))*(c.Row+ui.Gap)
}
