package stage

import (
	"slices"

	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

func (l *Lens) toggleTable() {
	if l.Frame.Wide() {
		l.showTable = !l.showTable
	} else {
		l.Frame.Tab = TableTab
	}
}

// AddTools gives a wide screen the strip under the board: the key to its colours and, if they
// are open, the choice of overlays.
func (l *Lens) AddTools(c *ui.Context, s *layout.Screen, open bool) {
	s.ToolsHeight = l.Board.KeyHeight()
	if open {
		s.ToolsHeight += ui.Gap + c.Row
	}
	s.Tools = func(c *ui.Context, strip ui.Rect) {
		l.Board.Key(c, strip.CutTop(l.Board.KeyHeight()), l.Moment)
		if open {
			l.Board.ZoomButtons(c, &strip)
			l.overlayButtons(c, strip)
		}
	}
}

// overlayButtons has a button for each overlay, and one for the table.
func (l *Lens) overlayButtons(c *ui.Context, row ui.Rect) {
	table := ui.Button{Name: "Show: Table", Label: say.Text("Table"), Lit: l.showTable, Toggle: true}
	tablePlace := row.CutRight(64)
	l.OverlayRow(c, row, l.overlays())
	if c.Press(tablePlace, table) {
		l.toggleTable()
	}
}

// OverlayRow has a button for each of some overlays.
func (l *Lens) OverlayRow(c *ui.Context, row ui.Rect, overlays []view.Overlay) {
	var titles []string
	for _, overlay := range overlays {
		titles = append(titles, overlay.English())
	}
	if i := c.Choose(row, "Show", slices.Index(overlays, l.Overlay()), titles...); i >= 0 {
		l.picked = overlays[i]
	}
}

// OverlayControl is a projector's one button for the overlays.
func (l *Lens) OverlayControl() layout.Control {
	control := layout.Control{
		Button: ui.Button{Name: "View", Label: say.Text("Show: %s", l.Overlay().Title())},
		Do:     l.nextOverlay,
		Width:  150,
	}
	if len(l.overlays()) > 1 {
		control.On = layout.OnProjector
	}
	return control
}

// showCard holds the overlays on a phone, which has no room under the board.
func (l *Lens) showCard(c *ui.Context, inside *ui.Rect) {
	const perRow = 3
	for overlays := range slices.Chunk(l.overlays(), perRow) {
		l.OverlayRow(c, inside.CutTop(c.Row), overlays)
	}
	l.Board.Key(c, inside.CutTop(l.Board.KeyHeight()), l.Moment)
	if _, zoomable := l.Board.View.(view.Zoomable); zoomable {
		row := inside.CutTop(c.Row)
		l.Board.ZoomButtons(c, &row)
		c.Label(row, say.Text("Or pinch the board."), ui.Note())
	}
}

// tableCard follows the inspected state, or else the last move.
func (l *Lens) tableCard(c *ui.Context, inside *ui.Rect) {
	m := l.Moment
	follow := l.Inspected()
	if follow == None && m.Last.By != training.Nobody && !l.Playback.Blurred() {
		follow, _ = m.Update.Entry(&m.Last.Move)
	}
	height := l.Frame.Panel.Bottom() - inside.Y - 12
	pointed, tapped := l.table.Layout(c, inside, height, m, l.Inspected(), follow)
	l.pointed = pointed
	if tapped != None {
		l.Pin(tapped)
	}
}

// lessonHeight suits both the lesson and the inspector, so that the cards below stay still as
// the mouse moves.
const lessonHeight = 142

// Cards puts the lens's own cards round a mode's. The first explains the board, unless a state
// is being inspected. On a wide screen the table takes the others' place.
func (l *Lens) Cards(explain func(*ui.Context, *ui.Rect), inspects bool, others ...layout.Card) []layout.Card {
	first := layout.Card{Tab: Lesson(), Layout: func(c *ui.Context, inside *ui.Rect) {
		bottom := inside.Y + lessonHeight
		if state := l.Inspected(); state != None && inspects {
			panels.Inspector(c, inside, l.Moment, state, state == l.pinned)
		} else {
			explain(c, inside)
		}
		if l.Frame.Wide() {
			inside.Y = max(inside.Y, bottom)
		}
	}}
	table := layout.Card{Tab: layout.Tab{Name: TableTab, Title: say.Key("Table")}, Layout: l.tableCard}
	if l.Frame.Wide() && l.showTable {
		return []layout.Card{first, table}
	}
	cards := append([]layout.Card{first}, others...)
	if l.Frame.Wide() {
		return cards
	}
	cards = append(cards, table)
	if len(l.overlays()) > 1 {
		cards = append(cards, layout.Card{Tab: layout.Tab{Name: "show", Title: say.Key("Show")}, Layout: l.showCard})
	}
	return cards
}

// LessonCard writes out the last update. A projector has no room for its heading.
func (l *Lens) LessonCard(c *ui.Context, inside *ui.Rect) {
	if l.Frame.Presenting() {
		panels.LastUpdate(c, inside, l.Moment.Sight)
	} else {
		panels.Lesson(c, inside, l.Moment.Sight)
	}
}

// Picture returns the board as it is shown, with a bot's table after so many episodes.
func (l *Lens) Picture(run *training.Run, episodes int) picture.Picture {
	m := view.NewMoment(l.Moment.Sight, l.Moment.Overlay, l.Moment.Layer)
	m.Whose = l.Moment.Whose
	return picture.OfBoard(m, picture.CaptionOf(m, run, episodes))
}
