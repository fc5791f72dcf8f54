package screens

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner"
)

const none = panels.None

// lens is how Play and Watch look inside the bot: a view on the board, the
// table, and the state being inspected.
type lens struct {
	base
	// usual is the view until the player picks one.
	usual     board.View
	showTable bool
	table     panels.Table
	// pinned was picked by a tap or a key; hovered has the mouse on it, on the
	// board, and pointed in the table.
	pinned, hovered, pointed int
	layers                   layers
	overlay                  board.Overlay
	// dragged is how far the board has been, in the present press.
	dragged ui.Point
	// chased is the state that the camera last went to.
	chased int
}

func newLens(b base, usual board.View) lens {
	return lens{base: b, usual: usual, layers: layers{held: none, picked: none}, pinned: none, hovered: none, pointed: none}
}

func (l *lens) view() board.View { return board.ViewNamed(l.ws.View(), l.usual) }

func (l *lens) setView(view board.View) { l.ws.SetView(board.ViewNames()[view]) }

func (l *lens) nextView() { l.setView((l.view() + 1) % (board.Nothing + 1)) }

// racing reports whether moves come too fast for the table to follow them.
func (l *lens) racing() bool { return l.ws.Mode() == workspace.Watch && l.ws.Playback.Blurred() }

// legendHeight is the strip under the board that says what its colours mean.
const legendHeight = 18

// toolsHeight is the room under a wide screen's board, with the views open or shut.
func toolsHeight(c *ui.Context, open bool) float64 {
	if open {
		return legendHeight + ui.Gap + c.Row
	}
	return legendHeight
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
	if layer := l.shown.Description.LayerOf(state); layer != l.layers.shown() && !l.ws.Fogged() {
		l.layers.picked = layer
	}
	if l.tab != "Table" {
		l.tab = "Lesson"
	}
}

// stateAt returns the state that is drawn at a point.
func (l *lens) stateAt(p ui.Point) (int, bool) {
	cell, ok := l.shown.CellAt(p)
	return l.shown.Description.StateAt(cell, l.shown.Layer), ok
}

// chooseLayer follows what is held in a state, or lets the player pick. The
// inspected cell stays the same from layer to layer.
func (l *lens) chooseLayer(c *ui.Context, f *Frame, sight workspace.Sight, at int) {
	// At speed the board would flicker. In fog, what the bot holds is a secret.
	if l.layers.held == none || !l.racing() && (!l.ws.Fogged() || l.ws.Mode() == workspace.Play) {
		l.layers.held = sight.Description.LayerOf(at)
	}
	l.layers.fit(sight.Description)
	if sight.Description.Layers() > 1 && !l.ws.Fogged() && l.layers.picker(c, f.Board.CutBottom(panels.Slim(c)), sight.World) {
		l.shell.Announce(sight.Description.LayerName(l.layers.shown()))
	}
	if l.pinned != none {
		l.pinned = sight.Description.StateAt(sight.Description.CellOf(l.pinned), l.layers.shown())
	}
}

// look draws the board through the lens, around somebody in a state, with some
// figures on it. It returns what the pointer is doing to it.
func (l *lens) look(c *ui.Context, f Frame, at int, figures func(board.Board)) (board.Board, ui.Grip) {
	if l.ws.Planning() == nil && c.Shortcut("V") {
		l.nextView()
	}
	if l.ws.Planning() == nil && c.Shortcut("T") {
		l.toggleTable(f)
	}
	if l.pinned != none && c.Shortcut("Escape") {
		l.pinned = none
	}
	sight := l.ws.Sight()
	l.chooseLayer(c, &f, sight, at)
	l.overlay = board.OverlayOf(l.ws, l.view(), l.layers.shown())
	b := l.board(c, f, sight.Map, l.layers.shown())
	grip := c.Area("Board", f.Board)
	l.hovered = none
	if state, ok := l.stateAt(c.Pointer); ok && grip.Hover && l.inspecting() {
		l.hovered = state
	}
	b.DrawWith(l.overlay, func() {
		for _, state := range []int{l.pinned, l.hovered, l.pointed} {
			if state != none {
				b.LightCell(l.overlay.World.CellOf(state), ui.White)
			}
		}
		figures(b)
	})
	l.pointed = none
	if f.Wide && f.Tools.H > 0 {
		l.overlay.Legend(&c.Canvas, f.Tools.CutTop(legendHeight))
	}
	if f.Wide && f.Tools.H > 0 {
		l.zoomButtons(c, &f.Tools)
		l.viewButtons(c, f)
	}
	return b, grip
}

// inspecting reports whether the pointer asks about cells. In Play it only moves,
// until the bot's notes are open.
func (l *lens) inspecting() bool { return l.ws.Mode() != workspace.Play || l.ws.Settings().NotesOpen }

// drag pans the board, and reports a tap on it.
func (l *lens) drag(grip ui.Grip) (tapped bool) {
	if grip.Pressed {
		l.dragged = ui.Point{}
	} else if grip.Held {
		l.camera.Pan(l.shown, grip.Moved.X-l.dragged.X, grip.Moved.Y-l.dragged.Y)
		l.dragged = grip.Moved
	}
	return grip.Tapped && math.Hypot(grip.Moved.X, grip.Moved.Y) < swipeLength/2
}

// inspect lets a tap or the arrow keys pick a cell, and a drag pan.
func (l *lens) inspect(c *ui.Context, grip ui.Grip) {
	if state, ok := l.stateAt(c.Pointer); l.drag(grip) && ok {
		l.pin(state)
	}
	direction, ok := moveKey(c)
	if !ok {
		return
	}
	view := l.overlay.World.Description
	if l.pinned == none && l.ws.Fogged() {
		l.pin(l.overlay.World.Starts()[0])
	} else if l.pinned == none {
		l.pin(view.StateAt(view.CellOf(l.ws.Shown().Bot.State), l.shown.Layer))
	} else if next, ok := view.Neighbour(view.CellOf(l.pinned), direction); ok {
		l.pin(view.StateAt(next, l.shown.Layer))
	}
	l.follow(view.CellOf(l.pinned))
}

// chase brings the bot into view of a zoomed board whenever it has moved, unless the
// player is looking elsewhere.
func (l *lens) chase(walker *board.Walker, at int) {
	if state := walker.State(at); (state != l.chased || walker.Busy()) && l.pinned == none && !l.racing() && !l.ws.Fogged() {
		l.chased = state
		l.follow(l.ws.Shown().World.CellOf(state))
	}
}

// robot is the bot's figure in a state, clear of the numbers.
func (l *lens) robot(b board.Board, state int) board.Figure {
	return b.Beside(&l.overlay, board.Figure{Sprite: assets.Robot, State: state, Size: 0.72, Still: l.still()})
}

// lightUpdate marks the entry that the last move changed, the one that it
// counted on, and the others that had a part in it.
func (l *lens) lightUpdate(b board.Board) {
	step, update := l.overlay.Last, l.overlay.Update
	if step.By == training.Nobody || l.view() == board.Nothing {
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

// faintest is the least trace that is worth a mark.
const faintest = 0.01
