package screens

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
)

const none = panels.None

// lens is how Play and Watch look inside the bot: a view on the board, the
// table, and the state being inspected.
type lens struct {
	base
	view      board.View
	showTable bool
	table     panels.Table
	// pinned was picked by a tap or a key; hovered has the mouse on it, on the
	// board, and pointed in the table.
	pinned, hovered, pointed int
	// racing is whether moves come too fast for the table to follow them.
	racing  bool
	layers  layers
	overlay board.Overlay
	// sweeper, if set, has its values on the board in place of the bot's.
	sweeper *exact.Sweeper
}

func newLens(b base, view board.View) lens {
	return lens{base: b, view: view, layers: layers{held: none, picked: none}, pinned: none, hovered: none, pointed: none}
}

func (l *lens) inspected() int {
	if l.hovered != none {
		return l.hovered
	}
	return l.pinned
}

// pin inspects a state, or stops if it was being inspected.
func (l *lens) pin(state int) {
	if l.pinned == state {
		l.pinned = none
		return
	}
	l.pinned = state
	if layer := l.shown.Scene.LayerOf(state); layer != l.layers.shown() && !l.ws.Fogged() {
		l.layers.picked = layer
	}
	if l.tab != "Table" {
		l.tab = "Lesson"
	}
}

// stateAt returns the state that is drawn at a point.
func (l *lens) stateAt(p ui.Point) (int, bool) {
	cell, ok := l.shown.CellAt(p)
	return l.shown.Scene.StateAt(cell, l.shown.Layer), ok
}

// chooseLayer follows what is held in a state, or lets the player pick. The
// inspected cell stays the same from layer to layer.
func (l *lens) chooseLayer(c *ui.Context, f *Frame, sight workspace.Sight, at int) {
	// At speed the board would flicker. In fog, what the bot holds is a secret.
	if l.layers.held == none || !l.racing && (!l.ws.Fogged() || l.ws.Mode() == workspace.Play) {
		l.layers.held = sight.Scene.LayerOf(at)
	}
	l.layers.fit(sight.Scene)
	if sight.Scene.Layers() > 1 && !l.ws.Fogged() && l.layers.picker(c, f.Board.CutBottom(panels.Slim(c)), sight.World) {
		l.shell.Announce(sight.Scene.LayerName(l.layers.shown()))
	}
	if l.pinned != none {
		l.pinned = sight.Scene.StateAt(sight.Scene.CellOf(l.pinned), l.layers.shown())
	}
}

// look draws the board through the lens, around somebody in a state. It returns
// what the pointer is doing to it.
func (l *lens) look(c *ui.Context, f Frame, at int) (board.Board, ui.Grip) {
	if c.Shortcut("V") {
		l.view = (l.view + 1) % (board.Nothing + 1)
	}
	if c.Shortcut("T") {
		l.toggleTable(f)
	}
	if l.pinned != none && c.Shortcut("Escape") {
		l.pinned = none
	}
	sight := l.ws.Sight()
	l.chooseLayer(c, &f, sight, at)
	l.overlay = board.NewOverlay(l.view, sight, l.layers.shown())
	if s := l.sweeper; s != nil {
		l.overlay.View, l.overlay.Plan = board.StateValues, s
		l.overlay.Colors.Low, l.overlay.Colors.High = s.Lowest, s.Highest
	}
	b := l.board(c, f, sight.Map, l.layers.shown())
	b.Draw(l.overlay)

	grip := c.Area("Board", f.Board)
	l.hovered = none
	if state, ok := l.stateAt(c.Pointer); ok && grip.Hover {
		l.hovered = state
	}
	b.Within(func() {
		for _, state := range []int{l.pinned, l.hovered, l.pointed} {
			if state != none {
				b.LightCell(l.overlay.World.CellOf(state), ui.White)
			}
		}
	})
	l.pointed = none
	if f.Wide {
		legend := f.Tools.CutTop(panels.Slim(c))
		l.zoomButtons(c, &legend)
		l.overlay.Legend(&c.Canvas, legend)
	}
	if f.Wide && l.sweeper == nil {
		c.Label(f.Tools.CutLeft(38), "Show", ui.Note())
		l.viewButtons(c, f)
	}
	return b, grip
}

// lightUpdate marks the entry that the last move changed, the one that it
// counted on, and the others that had a part in it.
func (l *lens) lightUpdate(b board.Board) {
	step, update := l.overlay.Last, l.overlay.Update
	if step.By == training.Nobody || l.view == board.Nothing {
		return
	}
	for _, part := range update.Others[max(0, len(update.Others)-maxLit):] {
		if (part.Weight == 0 || part.Weight >= faintest) && l.overlay.World.Playable(part.State) {
			b.LightEntry(part.State, part.Action, panels.PartColor.Faded(0.4+0.6*part.Weight))
		}
	}
	if update.Waiting > 0 || update.Planned && update.Span.Moves == 0 {
		b.LightEntry(step.State, step.Action, panels.PartColor)
		return
	}
	if bonus := update.Bonus; bonus.Tau > 0 {
		b.LightEntry(bonus.State, bonus.Action, panels.BonusColor)
	}
	for action := range l.overlay.Table.Q.Actions() {
		if !step.Terminated && !update.Planned && (action == update.NextAction || update.NextAction == learner.NoAction) {
			b.LightEntry(step.Next, action, panels.NextColor)
		}
	}
	state, action := update.Entry(&step.Move)
	b.LightEntry(state, action, ui.Gold)
}

// maxLit is more of an update's parts than anybody can tell apart.
const maxLit = 500

func (l *lens) toggleTable(f Frame) {
	if f.Wide {
		l.showTable = !l.showTable
	} else {
		l.tab = "Table"
	}
}

func (l *lens) viewButtons(c *ui.Context, f Frame) {
	table := "Table"
	if l.showTable {
		table = "Hide table"
	}
	switch pressed := c.Choose(f.Tools, "Show", int(l.view), append(board.ViewNames(), table)...); {
	case pressed > int(board.Nothing):
		l.toggleTable(f)
	case pressed >= 0:
		l.view = board.View(pressed)
	}
}

// showCard holds the views on a compact screen, which has no room under the board.
func (l *lens) showCard(c *ui.Context, inside *ui.Rect) {
	names := board.ViewNames()
	for _, span := range [][2]int{{0, 3}, {3, len(names)}} {
		if pressed := c.Choose(inside.CutTop(c.Row), "Show", int(l.view)-span[0], names[span[0]:span[1]]...); pressed >= 0 {
			l.view = board.View(span[0] + pressed)
		}
	}
	l.overlay.Legend(&c.Canvas, inside.CutTop(18))
	row := inside.CutTop(c.Row)
	l.zoomButtons(c, &row)
	c.Label(row, "Or pinch the board.", ui.Note())
}

// tableCard follows the inspected state, or else the last move.
func (l *lens) tableCard(c *ui.Context, inside *ui.Rect, f Frame) {
	follow, height := l.inspected(), f.Panel.Bottom()-inside.Y-12
	if follow == none && l.overlay.Last.By != training.Nobody && !l.racing {
		follow = l.overlay.Last.State
	}
	if !f.Wide {
		height -= c.Row + ui.Gap
	}
	pointed, tapped := l.table.Layout(c, inside, height, &l.overlay, l.inspected(), follow)
	l.pointed = pointed
	if tapped != none {
		l.pin(tapped)
	}
}

// cards puts the lens's own cards around a mode's. On a wide screen the table
// takes their place.
func (l *lens) cards(f Frame, lesson func(*ui.Context, *ui.Rect), others ...card) []card {
	first := card{"Lesson", func(c *ui.Context, inside *ui.Rect) {
		// One height for both keeps the cards below still as the mouse moves.
		bottom := inside.Y + 142
		if state := l.inspected(); state != none && (!l.ws.Fogged() || l.ws.Mode() == workspace.Play) {
			panels.Inspector(c, inside, &l.overlay, state, state == l.pinned)
		} else {
			lesson(c, inside)
		}
		if f.Wide {
			inside.Y = max(inside.Y, bottom)
		}
	}}
	table := card{"Table", func(c *ui.Context, inside *ui.Rect) { l.tableCard(c, inside, f) }}
	switch {
	case !f.Wide:
		return append(append([]card{first}, others...), table, card{"Show", l.showCard})
	case l.showTable:
		return []card{first, table}
	default:
		return append([]card{first}, others...)
	}
}

// present lays out, for a projector, a card and a column of buttons. It returns
// the one that was pressed, or none.
func (l *lens) present(c *ui.Context, f Frame, story func(*ui.Context, *ui.Rect), note string, buttons ...ui.Button) (pressed int) {
	pressed = none
	c.Lines(&f.Tools, note, ui.Note().Sized(14), 3)
	for i, button := range buttons {
		if c.Press(f.Tools.CutTop(c.Row), button) {
			pressed = i
		}
	}
	if l.sweeper == nil && c.Press(f.Tools.CutTop(c.Row), ui.Button{Name: "View", Label: "Show: " + board.ViewNames()[l.view]}) {
		l.view = (l.view + 1) % (board.Nothing + 1)
	}
	story(c, &f.Panel)
	return pressed
}

func (l *lens) lessonCard(c *ui.Context, inside *ui.Rect) {
	if l.ws.Presenting() {
		panels.LastUpdate(c, inside, l.overlay.Sight)
	} else {
		panels.Lesson(c, inside, l.overlay.Sight)
	}
}

// faintest is the least trace that is worth a mark.
const faintest = 0.01
