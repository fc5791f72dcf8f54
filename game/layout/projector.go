package layout

import "github.com/qmaze/qmaze/game/ui"

// The sizes of a projector's parts.
const (
	slideHeight  = 110
	columnWidth  = 150
	stopWidth    = 94
	projectorRow = 30
)

// placeProjector gives the board and one card nearly all of the screen. The controls stand in a
// column beside the board, or in a row at the foot where a wide board can use the room.
func (f *Frame) placeProjector(c *ui.Context, s Screen) {
	c.Row = projectorRow
	area := c.Screen.Inset(10, 4)
	cardHeight := max(slideHeight, s.Slide.Height)
	controls := shownOn(s.Bar, OnProjector)

	heightBeside := s.Size(ui.Point{X: area.W - columnWidth, Y: area.H}).Y
	f.Stacked = heightBeside < area.H-cardHeight-2*c.Row-3*ui.Gap

	var h Header
	var note ui.Rect
	var places []ui.Rect
	if f.Stacked {
		note = area.CutTop(c.Row)
		h.Menu = note.CutRight(columnWidth)
		h.Title = note.CutLeft(columnWidth)
		places = share(c, area.CutBottom(c.Row), controls)
		f.Panel = area.CutBottom(cardHeight)
	} else {
		// A card that is taller than usual reaches up beside the column.
		whole := area
		note = area.CutRight(columnWidth)
		f.Panel = area.CutBottom(cardHeight)
		if cardHeight == slideHeight {
			f.Panel.W = whole.W
		}
		h.Title = note.CutTop(22)
		h.Menu = note.CutTop(c.Row)
		for range controls {
			places = append(places, note.CutTop(c.Row))
		}
	}
	h.Stop = h.Menu.CutRight(stopWidth)

	f.header(c, h)
	s.Board(c, area)
	for i, control := range controls {
		control.place(c, places[i])
	}
	// The note comes last, so that no button moves as it grows.
	c.Paragraph(&note, s.Slide.Note, ui.Note().Sized(13))
	if s.Slide.Card != nil {
		inside := f.Panel
		s.Slide.Card(c, &inside)
	}
}
