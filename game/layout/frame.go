package layout

import (
	"cmp"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
)

// shape is a kind of window.
type shape int

const (
	// wide has room for every card at once.
	wide shape = iota
	// upright and sideways are a phone's two ways, which show the cards a tab at a time.
	upright
	sideways
	// projector is a small screen, enlarged.
	projector
	// inPage is a live figure, inside somebody else's page.
	inPage
)

// Frame divides the window. Its exported fields describe the pass that is being laid out.
type Frame struct {
	// Stacked is whether the cards of a wide screen stand in columns under the board, and not
	// beside it.
	Stacked bool
	// Panel is the room that the cards have.
	Panel ui.Rect
	// Tab is the name of the tab that a phone shows. A mode may change it.
	Tab string

	// page counts the modes that have been opened, each of which is scrolled by itself.
	page   int
	shape  shape
	header func(c *ui.Context, h Header)
}

// Header is where the parts of the window's header go.
type Header struct {
	Title, Menu ui.Rect
	// Modes is the row of the modes' buttons. A projector has Stop in its place, for the button
	// that stops presenting.
	Modes, Stop ui.Rect
}

// Window is what a Frame needs to know of the window.
type Window struct {
	// Width and Height are in the system's own units, and DeviceScale is the pixels in one.
	Width, Height, DeviceScale float64
	Presenting                 bool
	// Fingers is whether the screen has been touched.
	Fingers bool
	// Figure is whether it is a live figure.
	Figure bool
}

// Begin starts a pass that answers one event. Place will call header before all else.
func (f *Frame) Begin(c *ui.Context, w Window, event ui.Event, header func(*ui.Context, Header)) {
	var scale float64
	f.shape, scale = shapeOf(w)
	f.header = header
	c.Begin(ui.Rect{W: w.Width / scale, H: w.Height / scale}, scale*w.DeviceScale, event)
	c.Row = panels.FingerRow
	if f.shape == wide && !w.Fingers {
		c.Row = mouseRow
	}
}

// projectorScale enlarges a small screen to fill the window.
func (w Window) projectorScale() float64 { return min(w.Width/600, w.Height/480) }

// CanPresent reports whether a projector's layout would enlarge anything. On a phone it would not.
func (w Window) CanPresent() bool { return w.projectorScale() >= 1 }

// shapeOf returns a window's kind, and the size of a layout unit in it.
func shapeOf(w Window) (kind shape, scale float64) {
	width, height := w.Width, w.Height
	switch {
	case w.Figure:
		return inPage, w.figureScale()
	case w.Presenting:
		return projector, w.projectorScale()
	case width >= 960 && height >= 560 && width > 1.15*height:
		return wide, max(0.85, min(width/1280, height/800))
	case width < height:
		// A tablet enlarges a phone's layout, and a very narrow window shrinks it.
		return upright, max(min(1, width/340), min(width/560, height/860))
	default:
		return sideways, 1
	}
}

// Wide reports whether every card is on show at once.
func (f *Frame) Wide() bool { return f.shape == wide }

// Presenting reports whether the screen is in large type, for a projector.
func (f *Frame) Presenting() bool { return f.shape == projector }

// Upright reports whether the board is above the panel, on a phone.
func (f *Frame) Upright() bool { return f.shape == upright }

// The sizes of the header's parts, and of a button under a mouse.
const (
	menuWidth  = 68
	modesWidth = 480
	mouseRow   = 36
)

// placeHeader lays out the header of any screen but a projector's board, and returns the rest.
func (f *Frame) placeHeader(c *ui.Context) Body {
	var h Header
	var body Body
	switch {
	case f.shape == wide:
		body.Main = c.Screen.Inset(16, 12)
		h.Title = body.Main.CutTop(c.Row + 2)
		h.Menu = h.Title.CutRight(menuWidth)
		h.Modes = h.Title.CutRight(modesWidth)
		body.Main.CutTop(0)
	case c.Screen.W > c.Screen.H:
		body.Main = c.Screen.Inset(8, 6)
		body.Side = body.Main.CutRight(ui.Clamp(body.Main.W*0.46, 340, 420))
		h.Title = body.Main.CutTop(c.Row)
		h.Menu = h.Title.CutRight(menuWidth)
		h.Modes = body.Side.CutTop(c.Row)
	default:
		body.Main = c.Screen.Inset(8, 8)
		h.Title = body.Main.CutTop(c.Row)
		h.Menu = h.Title.CutRight(menuWidth)
		h.Modes = body.Main.CutTop(c.Row)
	}
	if f.shape == projector {
		h.Stop = h.Modes.CutRight(stopWidth * 1.5)
		h.Modes = ui.Rect{}
	}
	f.header(c, h)
	return body
}

// Place lays out the header, and then a mode's screen.
func (f *Frame) Place(c *ui.Context, s Screen) {
	f.Stacked = false
	switch {
	case s.Page != nil:
		s.Page(c, f.placeHeader(c))
	case f.shape == projector && !s.Enlarges:
		f.placeProjector(c, s)
	case s.Fills:
		f.placeFilled(c, s, f.placeHeader(c))
	case f.shape == wide:
		f.placeWide(c, s, f.placeHeader(c).Main)
	default:
		f.placePhone(c, s, f.placeHeader(c))
	}
	if s.Keys != nil {
		s.Keys(c)
	}
}

// Under a wide screen's board, cards need cardsHeight, and can use no more than tallestCards.
const cardsHeight, tallestCards = 216, 330

// placeWide puts the cards beside the board or under it, whichever leaves the board larger.
func (f *Frame) placeWide(c *ui.Context, s Screen, body ui.Rect) {
	var bar, tools ui.Rect
	if len(shownOn(s.Bar, OnWide)) > 0 {
		bar = body.CutBottom(c.Row + 2)
		body.CutBottom(0)
	}
	board := body
	f.Panel = board.CutRight(ui.Clamp(body.W*0.4, 470, 560))
	board.W -= 12

	above := ui.Point{X: body.W, Y: body.H - cmp.Or(s.PanelHeight, cardsHeight) - 2*ui.Gap}
	heightAbove := s.Size(above).Y
	heightBeside := s.Size(ui.Point{X: board.W, Y: board.H}).Y
	const clearGain = 1.15 // it takes that to give up the taller panel
	f.Stacked = heightAbove > clearGain*heightBeside
	if f.Stacked {
		f.Panel = body
		height := above.Y - s.ToolsHeight
		if s.PanelHeight == 0 { // cards can use whatever the board does not
			height = min(height, heightAbove)
		}
		board = f.Panel.CutTop(height)
		// A low board, such as a corridor, comes down towards the middle of the window.
		spare := max(0, f.Panel.H-s.ToolsHeight-max(s.PanelHeight, tallestCards))
		board.Y += spare
		f.Panel.Y += spare
		f.Panel.H -= spare
		tools = f.Panel.CutTop(s.ToolsHeight)
	} else {
		tools = board.CutBottom(s.ToolsHeight)
	}

	s.Board(c, board)
	if s.Tools != nil {
		s.Tools(c, tools)
	}
	placeWideBar(c, bar, shownOn(s.Bar, OnWide))
	f.placePanel(c, s)
}

// An upright phone's board gets leastBoard at least, and leaves leastPanel if it can.
const leastBoard, leastPanel = 200, 290

func (f *Frame) placePhone(c *ui.Context, s Screen, body Body) {
	board := body.Main
	f.Panel = body.Side
	if f.Panel.W == 0 {
		f.Panel = body.Main
		room := ui.Point{X: board.W, Y: max(leastBoard, board.H-cmp.Or(s.PhonePanelHeight, leastPanel))}
		board = f.Panel.CutTop(max(leastBoard, s.Size(room).Y))
	}
	s.Board(c, board)
	if controls := onTab(s.Bar, ""); len(controls) > 0 {
		PlaceRow(c, f.Panel.CutTop(c.Row), controls)
	}
	f.placePanel(c, s)
}
