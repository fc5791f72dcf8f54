package screens

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// settleSeconds keeps a double tap from skipping a result.
	settleSeconds = 0.8
)

type solvePhase int

const (
	placing solvePhase = iota
	practising
	running
	judged
)

// solve is a puzzle in hand: the pieces go down, and then the bots are watched.
type solve struct {
	base
	// attempt is the one that the rest is of.
	attempt *puzzle.Attempt
	show
	// tool is the kind of piece that a tap places, or walking.
	tool   puzzle.Kind
	cursor int
	// later is whether a level that changes is shown as it will be.
	later bool
}

// walking is the tool that makes the player's walk.
const walking puzzle.Kind = "walk"

// show is how far an attempt has been watched.
type show struct {
	phase solvePhase
	since float64
	crowd *board.Crowd
	// hope is the trail of value, by cell.
	hope         []float64
	moves, stars int
	over         bool
	// failure is why the bots did not get home, once they are judged.
	failure string
}

func newSolve(b base) *solve {
	s := &solve{base: b, cursor: none}
	s.tool = append(s.tools(), "")[0]
	s.sync()
	return s
}

// tools are those that this puzzle has.
func (s *solve) tools() (tools []puzzle.Kind) {
	stock := s.ws.Solving().Puzzle.Stock
	for _, kind := range puzzle.Kinds() {
		if *stock.Of(kind) > 0 {
			tools = append(tools, kind)
		}
	}
	if stock.Walk > 0 {
		tools = append(tools, walking)
	}
	return tools
}

// sync goes back to placing once a command has made a new crowd.
func (s *solve) sync() {
	if attempt := s.ws.Solving().Attempt; attempt != s.attempt {
		s.attempt, s.show = attempt, show{crowd: board.NewCrowd(attempt.Sides)}
	}
}

func (s *solve) enter(phase solvePhase) { s.phase, s.since = phase, 0 }

func (s *solve) Advance(seconds float64, deadline time.Time) {
	s.sync()
	s.clock, s.since = s.clock+seconds, s.since+seconds
	s.crowd.Advance(seconds)
	home := s.attempt.BotsHome()
	s.attempt.Advance(seconds, deadline)
	if s.phase == practising {
		s.practise()
	}
	if s.moves != s.attempt.MovesShown {
		s.moves = s.attempt.MovesShown
		s.crowd.Begin(s.attempt.MoveSeconds())
		s.over = s.attempt.Watched.Over()
	}
	if s.attempt.BotsHome() > home {
		s.shell.Play(assets.PickUpSound)
		s.ws.Solving().Conclude() // so that leaving before the last is home loses nothing
	}
	if s.phase == running && s.attempt.Phase == practice.Over {
		s.enter(judged)
		s.failure = s.attempt.Failure()
		if s.stars = s.ws.Solving().Conclude(); s.stars > 0 {
			s.shell.Play(assets.WinSound)
		}
		_, bubble := s.speech()
		s.shell.Announce(fmt.Sprintf("%d of %d home. %s. %s %s", s.attempt.BotsHome(), puzzle.CrowdSize, words.Plural(s.stars, "star"), bubble.Title, bubble.Line))
	}
}

// practise follows the practice.
func (s *solve) practise() {
	p := s.ws.Solving().Puzzle
	if s.attempt.Phase != practice.Training {
		s.enter(running)
		s.crowd.Follow(s.attempt.Watched)
	}
	s.hope = s.hope[:0]
	for cell := range p.Level.Tiles {
		s.hope = append(s.hope, training.ShareExpectingReward(s.attempt.Bots, cell))
	}
}

// act is the one big button: it lets the bots out, stops them, or goes on.
func (s *solve) act() {
	solving := s.ws.Solving()
	switch next := solving.Puzzle.Next(); {
	case s.phase == placing:
		s.enter(practising)
		s.attempt.Begin()
	case s.since < settleSeconds && s.phase != running:
	case s.stars > 0 && next != nil:
		s.shell.Later(func() { s.ws.OpenPuzzle(next) })
	case s.stars > 0 && solving.Puzzle.ID != "":
		s.showPuzzles()
	case s.phase != running || !s.over:
		s.change(solving.Placing)
	}
}

func (s *solve) change(placing puzzle.Placing) {
	s.try(func() error { return s.ws.Solving().Set(placing) })
}

func (s *solve) Layout(c *ui.Context, f Frame) {
	s.sync()
	first := s.attempt.Sides[0][0]
	level := first.Level
	if index := first.MapIndex(); s.phase == placing && s.later {
		level.Grid = level.OnMap(level.MapCount() - 1).Grid
	} else if s.phase != placing {
		level.Grid = level.OnMap(index).Grid
	}
	// Floor that pays is drawn bare, with a token on it.
	tokens := map[int]float64{}
	for cell, tile := range level.Tiles {
		if meaning := level.Meaning(tile); meaning.Kind == world.KindFloor && meaning.Reward != nil {
			tokens[cell], level.Grid = *meaning.Reward, level.With(cell, world.Floor)
		}
	}
	view := world.Describe(level.Rules)
	f = f.stage(view, 0)
	b := s.board(c, f, workspace.Map{Level: level, Description: view}, 0)
	b.DrawWith(board.Overlay{}, func() { s.drawScene(b, tokens) })
	b.Within(func() { s.drawPieces(b) })
	grip := c.Area("Board", f.Board)
	s.layoutPanel(c, f)
	s.listen(c, b, grip)
}

func (s *solve) drawScene(b board.Board, tokens map[int]float64) {
	solving := s.ws.Solving()
	for cell, hope := range s.hope {
		if hope > 0 && s.attempt.Bots[0].Mind.Settings.Initial <= 0 && b.Description.Look(cell, world.NothingHeld).Standable {
			b.Glow(cell, hope)
		}
	}
	for cell, reward := range tokens {
		board.TokenDisc(b.Canvas, b.Cell(cell), reward)
	}
	if cells := solving.Walked; solving.Puzzle.Stock.Walk > 0 {
		b.Route(cells, ui.Pink)
		if s.phase == placing {
			defer b.Walker(&board.Walker{}, board.Figure{Sprite: assets.Human, State: b.Description.StateAt(cells[len(cells)-1], 0), Size: 0.6})
		}
	}
	b.Crowd(s.crowd, nil, 1, s.still())
	for cell, reward := range tokens {
		board.TokenNumber(b.Canvas, b.Cell(cell), reward)
	}
}

// drawPieces paints over the crowd what must never be lost under it.
func (s *solve) drawPieces(b board.Board) {
	solving := s.ws.Solving()
	for _, piece := range solving.Placing.Pieces {
		cell, _ := b.Level.CellAt(piece.At[0], piece.At[1])
		b.LightCell(cell, ui.Gold)
	}
	for side := range s.attempt.Sides {
		for _, cell := range b.Level.Find(solving.Puzzle.HomeOf(side)) {
			b.Sign(cell, "home", board.CrowdColor(side))
		}
	}
	if answer := solving.Puzzle.WorkingAnswer(); solving.Help == practice.AnswerShown && answer != nil && s.phase == placing {
		if len(answer.Pieces) > 0 {
			cell, _ := b.Level.CellAt(answer.Pieces[0].At[0], answer.Pieces[0].At[1])
			b.Sign(cell, string(answer.Pieces[0].Kind), ui.Gold)
		} else {
			cells, _ := puzzle.FollowWalk(s.ws.Run().World, answer.Walk[:len(answer.Walk)/2])
			b.Route(cells, ui.Gold.Faded(0.6))
		}
	}
	if s.cursor != none && s.tool != walking {
		b.LightCell(s.cursor, ui.White)
	}
}
