package screens

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels/world"
)

// listen takes taps and keys. Any change stops the bots, but for just after a win.
func (s *solve) listen(c *ui.Context, b board.Board, grip ui.Grip) {
	solving := s.ws.Solving()
	cell, onBoard := b.CellAt(c.Pointer)
	switch direction, moved := moveKey(c); {
	case c.Shortcut("Space"):
		s.act()
	case c.Shortcut("H"):
		s.hint()
	case s.stars > 0 && s.since < settleSeconds || s.tool == "":
	case c.Shortcut("B"):
		tools := s.tools()
		s.tool = tools[(slices.Index(tools, s.tool)+1)%len(tools)]
	case c.Shortcut("R"):
		s.change(puzzle.Placing{})
	case c.Key("Backspace"):
		s.walkBackTo(len(solving.Placing.Walk) - 1)
	case moved && s.tool == walking:
		s.try(func() error { return solving.Walk(direction, 1) })
	case moved:
		if s.cursor == none {
			s.cursor = b.Level.Find(world.Start)[0]
		}
		if next, ok := b.Level.Neighbour(s.cursor, direction); ok {
			s.cursor = next
		}
		s.follow(s.cursor)
		s.shell.Announce(b.Description.StateInWords(b.Description.StateAt(s.cursor, 0)) + ": " + b.Description.Look(s.cursor, world.NothingHeld).Kind.String())
	case s.cursor != none && s.tool != walking && c.Shortcut("Enter", "NumpadEnter"):
		s.put(s.cursor)
	case grip.Tapped && onBoard && s.tool == walking:
		s.walkTo(b, cell)
	case grip.Tapped && onBoard:
		s.cursor = none
		s.put(cell)
	}
}

// put places the piece in hand, and takes up the next kind once this one has run out.
func (s *solve) put(cell int) {
	solving, kind := s.ws.Solving(), s.tool
	s.try(func() error {
		before := solving.Placing.Size()
		err := solving.Put(kind, cell)
		left := func(k puzzle.Kind) bool {
			return k == walking && solving.Placing.Walk == "" || k != walking && solving.Placing.Count(k) < *solving.Puzzle.Stock.Of(k)
		}
		if next := slices.IndexFunc(s.tools(), left); next >= 0 && !left(kind) && solving.Placing.Size() != before {
			s.tool = s.tools()[next]
		}
		if err == nil {
			s.shell.Play(assets.StepSound)
		}
		return err
	})
}

// walkTo goes on in a straight line to a cell. A tap on the walk's own end takes a
// move back, and one on a part of it that is out of line goes back to there.
func (s *solve) walkTo(b board.Board, cell int) {
	solving := s.ws.Solving()
	cells := solving.Walked
	fromRow, fromCol := b.Level.RowCol(cells[len(cells)-1])
	row, col := b.Level.RowCol(cell)
	rows, cols := row-fromRow, col-fromCol
	switch {
	case rows == 0 && cols == 0:
		s.walkBackTo(len(cells) - 2)
	case rows != 0 && cols != 0 && slices.Contains(cells, cell):
		s.walkBackTo(slices.Index(cells, cell))
	case rows != 0 && cols != 0:
		s.shell.Tell("Tap a cell in a straight line from where your walk ends, or tap the walk to go back.")
	default:
		s.try(func() error {
			return solving.Walk(world.NearestDirection(float64(cols), float64(rows)), max(rows, -rows, cols, -cols))
		})
	}
}

func (s *solve) walkBackTo(moves int) {
	placing := s.ws.Solving().Placing
	placing.Walk = placing.Walk[:max(0, moves)]
	s.change(placing)
}

func (s *solve) hint() {
	if solving := s.ws.Solving(); solving.Puzzle.MostHelp() > practice.NoHelp {
		s.shell.Later(solving.AskForHelp)
		s.change(solving.Placing) // back to the pieces, where a hint is shown
		s.shell.Announce(solving.Puzzle.Nudge)
	}
}
