package game

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// noCell stands where no cell is meant.
const noCell = -1

// lens is how Play and Watch look inside the bot: a view on the board, the
// table, and the cell being inspected.
type lens struct {
	*Game
	view  board.View
	table bool
	tab   string
	// fog is the cells that may be shown, or nil for all.
	fog []bool
	// pinned was picked by a tap or a key; hovered has the mouse on it, on the
	// board, and pointed in the table.
	pinned, hovered, pointed int
	// followed is the row that the table last scrolled to.
	followed int
	overlay  board.Overlay
}

func newLens(g *Game, view board.View) lens {
	return lens{Game: g, view: view, pinned: noCell, hovered: noCell, pointed: noCell, followed: noCell}
}

func (l *lens) inspected() int {
	if l.hovered != noCell {
		return l.hovered
	}
	return l.pinned
}

func (l *lens) hidden(state int) bool { return l.fog != nil && !l.fog[state] }

// pin inspects a cell, or stops if it was being inspected.
func (l *lens) pin(state int) {
	if l.pinned == state {
		state = noCell
	}
	if l.pinned = state; state != noCell && l.tab != "Table" {
		l.tab = "Lesson"
	}
}

// newBoard lays a level out, with the wind still if motion is reduced.
func (g *Game) newBoard(f frame) board.Board {
	b := board.Fit(&g.UI.Canvas, g.shownLevel(), f.board)
	if !g.settings.ReducedMotion {
		b.Clock = g.clock
	}
	return b
}

func (s *stage) overlay(view board.View) board.Overlay {
	o := board.Overlay{View: view, Snapshot: s.shown(), Colors: s.referee.colors}
	if s.referee.truth != nil {
		o.Truth = s.referee.truth.Solution
	}
	for state := 0; view == board.Visits && state < o.Q.States(); state++ {
		o.MostVisits = max(o.MostVisits, board.CellVisits(o.Visits, state))
	}
	return o
}

// board draws the board through the lens, and returns what the pointer is
// doing to it.
func (l *lens) board(f frame) (board.Board, ui.Grip) {
	c := &l.UI
	if c.Shortcut("V") {
		l.view = (l.view + 1) % (board.Nothing + 1)
	}
	if c.Shortcut("T") {
		l.toggleTable(f)
	}
	if l.pinned != noCell && c.Shortcut("Escape") {
		l.pinned = noCell
	}
	b := l.newBoard(f)
	b.Seen, l.overlay = l.fog, l.stage.overlay(l.view)
	b.Draw(l.overlay)

	grip := c.Area("Board", f.board)
	l.hovered = noCell
	if state, ok := b.StateAt(c.Pointer); ok && grip.Hover {
		l.hovered = state
	}
	for _, state := range []int{l.pinned, l.hovered, l.pointed} {
		if state != noCell {
			b.LightCell(state, ui.White)
		}
	}
	l.pointed = noCell
	if f.wide {
		l.overlay.Legend(&c.Canvas, f.tools.CutTop(18))
		c.Label(f.tools.CutLeft(38), "Show", ui.Note())
		l.viewButtons(f, f.tools)
	}
	return b, grip
}

// lightUpdate marks the entry that the last move changed, and the one that it
// counted on. It goes over the walker, who stands on the second.
func (l *lens) lightUpdate(b board.Board) {
	step, update := l.stage.run.Last(), l.stage.run.Mind.Last
	if step.By == training.Nobody || l.stage.past != nil || l.view == board.Nothing || l.hidden(step.State) {
		return
	}
	for action := range world.Actions {
		if !step.Terminated && (action == update.NextAction || update.NextAction == learner.NoAction) {
			b.LightEntry(step.Next, action, nextColor)
		}
	}
	b.LightEntry(step.State, step.Action, ui.Gold)
}

func (l *lens) toggleTable(f frame) {
	if f.wide {
		l.table = !l.table
	} else {
		l.tab = "Table"
	}
}

func (l *lens) viewButtons(f frame, row ui.Rect) {
	switch pressed := l.UI.Choose(row, "Show", int(l.view), append(board.ViewNames(), l.tableLabel())...); {
	case pressed > int(board.Nothing):
		l.toggleTable(f)
	case pressed >= 0:
		l.view = board.View(pressed)
	}
}

func (l *lens) tableLabel() string {
	if l.table {
		return "Hide table"
	}
	return "Table"
}

// showCard holds the views on a compact screen, which has no room under the board.
func (l *lens) showCard(inside *ui.Rect) {
	c, names := &l.UI, board.ViewNames()
	for _, span := range [][2]int{{0, 3}, {3, len(names)}} {
		if pressed := c.Choose(inside.CutTop(c.Row), "Show", int(l.view)-span[0], names[span[0]:span[1]]...); pressed >= 0 {
			l.view = board.View(span[0] + pressed)
		}
	}
	l.overlay.Legend(&c.Canvas, inside.CutTop(18))
}

// cards puts the lens's own cards around a mode's. On a wide screen the table
// takes their place.
func (l *lens) cards(f frame, lesson func(*ui.Rect), others ...card) []card {
	first := card{"Lesson", func(inside *ui.Rect) {
		// One height for both keeps the cards below still as the mouse moves.
		bottom := inside.Y + 142
		if state := l.inspected(); state != noCell {
			l.inspector(inside, state)
		} else {
			lesson(inside)
		}
		if f.wide {
			inside.Y = max(inside.Y, bottom)
		}
	}}
	table := card{"Table", func(inside *ui.Rect) { l.tableCard(inside, f) }}
	switch {
	case !f.wide:
		return append(append([]card{first}, others...), table, card{"Show", l.showCard})
	case l.table:
		return []card{first, table}
	default:
		return append([]card{first}, others...)
	}
}
