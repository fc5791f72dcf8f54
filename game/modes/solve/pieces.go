package solve

import (
	"errors"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// walking is the tool that makes the player's walk.
const walking puzzle.Kind = "walk"

// tools are those that this puzzle has.
func (s *solve) tools() []puzzle.Kind {
	var tools []puzzle.Kind
	for _, kind := range puzzle.Kinds() {
		if *s.puzzle.Stock.Of(kind) > 0 {
			tools = append(tools, kind)
		}
	}
	if s.puzzle.Stock.Walk > 0 {
		tools = append(tools, walking)
	}
	return tools
}

// left returns how many pieces of a kind are still in the box, or how many moves the walk may yet have.
func (s *solve) left(tool puzzle.Kind) int {
	if tool == walking {
		return s.puzzle.Stock.Walk - len(s.placing.Walk)
	}
	return *s.puzzle.Stock.Of(tool) - s.placing.Count(tool)
}

// set places the pieces anew, for a new crowd. After an error nothing has changed.
func (s *solve) set(placing puzzle.Placing) error {
	attempt, err := s.puzzle.NewAttempt(placing, puzzle.Seed)
	if err != nil {
		return err
	}
	s.placing = placing
	s.trial = trial{attempt: attempt}
	s.walked, _ = puzzle.FollowWalk(s.ground(), placing.Walk)
	s.rehearsal.Follow(attempt.Playback, s.board)
	return nil
}

// setWhatFits is set for a placing that was made on another version of the puzzle. Whatever no
// longer fits is left in the box.
func (s *solve) setWhatFits(old puzzle.Placing) {
	if s.set(old) == nil {
		return
	}
	for _, piece := range old.Pieces {
		placing := s.placing
		placing.Pieces = append(slices.Clone(placing.Pieces), piece)
		_ = s.set(placing)
	}
	placing := s.placing
	placing.Walk = old.Walk
	_ = s.set(placing)
	placing = s.placing
	placing.DialValue = old.DialValue
	_ = s.set(placing)
}

// change is set, once the pass is over. If it is refused, the player is told why.
func (s *solve) change(placing puzzle.Placing) { s.Later(func() { s.try(placing) }) }

func (s *solve) try(placing puzzle.Placing) (done bool) {
	err := s.set(placing)
	if refusal, ok := errors.AsType[*puzzle.PlacingError](err); ok {
		s.Tell(refusal.Sentence())
	} else if err != nil {
		s.Tell(panels.Sentence(err))
	}
	return err == nil
}

// ground is the first map, with the pieces on it.
func (s *solve) ground() *world.World {
	return world.New(s.attempt.Bots[0].Level.OnMap(world.FirstMap))
}

// use places the piece in hand on a cell, or takes back whatever is there. Once a kind has run
// out, it takes up the next.
func (s *solve) use(cell int) {
	s.Later(func() {
		before := s.placing.Size()
		if !s.try(s.withPiece(cell)) {
			return
		}
		s.Play(assets.StepSound)
		s.Announce(say.Plural(len(s.placing.Pieces), "%d piece is placed.", "%d pieces are placed."))
		unused := func(tool puzzle.Kind) bool { return s.left(tool) > 0 && (tool != walking || s.placing.Walk == "") }
		next := slices.IndexFunc(s.tools(), unused)
		if next >= 0 && !unused(s.tool) && s.placing.Size() != before {
			s.tool = s.tools()[next]
		}
	})
}

// withPiece returns the placing with the piece in hand on a cell, or without the one that is
// there. If none of the kind is left, the one that was placed first moves.
func (s *solve) withPiece(cell int) puzzle.Placing {
	row, col := s.puzzle.Level.RowCol(cell)
	at := [2]int{row, col}
	placing := s.placing
	placing.Pieces = slices.Clone(placing.Pieces)
	if there := slices.IndexFunc(placing.Pieces, func(p puzzle.Piece) bool { return p.At == at }); there >= 0 {
		placing.Pieces = slices.Delete(placing.Pieces, there, there+1)
		return placing
	}
	if s.left(s.tool) == 0 {
		first := slices.IndexFunc(placing.Pieces, func(p puzzle.Piece) bool { return p.Kind == s.tool })
		placing.Pieces = slices.Delete(placing.Pieces, first, first+1)
	}
	placing.Pieces = append(placing.Pieces, puzzle.Piece{Kind: s.tool, At: at})
	return placing
}

// walk adds some moves in one direction to the walk, as far as a wall or the game's end.
func (s *solve) walk(direction, moves int) {
	ground := s.ground()
	placing := s.placing
	placing.Walk = placing.Walk[:len(s.walked)-1] // a piece may have cut it short
	for range moves {
		cells, over := puzzle.FollowWalk(ground, placing.Walk)
		longer := placing.Walk + string(world.DirectionLetters[direction])
		further, _ := puzzle.FollowWalk(ground, longer)
		if over || further[len(cells)] == cells[len(cells)-1] {
			break
		}
		if most := s.puzzle.Stock.Walk; len(longer) > most {
			s.Tell(say.Plural(most, "Your walk can be %d move at most.", "Your walk can be %d moves at most."))
			break
		}
		placing.Walk = longer
	}
	s.try(placing)
}

// walkTo goes on in a straight line to a cell. A tap on the walk's own end takes a move back,
// and one on a part of it that is out of line goes back to there.
func (s *solve) walkTo(cell int) {
	fromRow, fromCol := s.puzzle.Level.RowCol(s.walked[len(s.walked)-1])
	row, col := s.puzzle.Level.RowCol(cell)
	rows := row - fromRow
	cols := col - fromCol
	switch outOfLine := rows != 0 && cols != 0; {
	case rows == 0 && cols == 0:
		s.stepBack()
	case outOfLine && slices.Contains(s.walked, cell):
		s.walkBackTo(slices.Index(s.walked, cell))
	case outOfLine:
		s.Tell(say.Text("Tap a cell in a straight line from where your walk ends, or tap the walk to go back."))
	default:
		direction := world.NearestDirection(float64(cols), float64(rows))
		s.Later(func() { s.walk(direction, max(rows, -rows, cols, -cols)) })
	}
}

func (s *solve) stepBack() { s.walkBackTo(len(s.walked) - 2) }

func (s *solve) walkBackTo(moves int) {
	placing := s.placing
	placing.Walk = placing.Walk[:max(0, moves)]
	s.change(placing)
}

// steer takes the walk, or else the cursor, a step in a direction.
func (s *solve) steer(direction int) {
	if s.tool == walking {
		s.Later(func() {
			s.walk(direction, 1)
			s.Announce(s.ground().StateInWords(s.ground().StateAt(s.walked[len(s.walked)-1], world.NothingHeld)))
		})
		return
	}
	shown := s.moment().Map
	if s.cursor.Cell == stage.None {
		s.cursor.Cell = shown.Level.Find(world.Start)[0]
	}
	s.cursor.Move(s.board, shown, direction)
}

// listen takes taps and keys. Any change stops the bots, but for just after a win.
func (s *solve) listen(c *ui.Context) {
	state, onBoard := s.board.StateAt(c.Pointer)
	cell := s.attempt.Bots[0].World.CellOf(state)
	tapped := s.board.Grip.Tapped && onBoard
	bot := s.board.BotAt(c.Pointer)
	switch {
	case c.Shortcut("Space"):
		s.act()
	case c.Shortcut("H"):
		s.hint()
	case s.failed() && c.Key("N"):
		s.inspectNext(+1)
	case s.failed() && tapped && bot != nil:
		s.inspect(bot)
	case s.justWon() || s.tool == "":
	case c.Shortcut("B"):
		tools := s.tools()
		s.tool = tools[(slices.Index(tools, s.tool)+1)%len(tools)]
	case c.Shortcut("R"):
		s.change(puzzle.Placing{})
	case c.Key("Backspace"):
		s.stepBack()
	case tapped && s.tool == walking:
		s.walkTo(cell)
	case tapped:
		s.cursor.Cell = stage.None
		s.use(cell)
	case s.tool == walking:
		if direction, ok := stage.DirectionKey(c); ok {
			s.steer(direction)
		}
	default:
		s.cursor.Keys(c, s.steer)
	}
}
