package layout

import "github.com/qmaze/qmaze/game/ui"

// SideColumnWidth is what the controls take beside a board that fills a phone held sideways.
const SideColumnWidth = 132

// placeFilled gives the board all of the body but the controls and the Tools.
func (f *Frame) placeFilled(c *ui.Context, s Screen, body Body) {
	board := body.Whole()
	controls := shownOn(s.Bar, OnPhone)
	if f.Wide() {
		controls = shownOn(s.Bar, OnWide)
	}

	var bar, tools ui.Rect
	switch {
	case len(controls) == 0:
	case f.shape == sideways || f.shape == projector:
		bar = board.CutRight(SideColumnWidth)
	default:
		bar = board.CutBottom(c.Row)
	}
	if s.Tools != nil {
		tools = board.CutBottom(s.ToolsHeight)
	}
	f.Panel = ui.Rect{}

	s.Board(c, board)
	if s.Tools != nil {
		s.Tools(c, tools)
	}
	switch f.shape {
	case wide:
		placeWideBar(c, bar, controls)
	case sideways, projector:
		for _, control := range controls {
			control.place(c, bar.CutTop(c.Row))
		}
	default:
		PlaceRow(c, bar, controls)
	}
}
