package solve

import (
	"maps"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// shownMap returns the map that is on show, with the pieces on it. Floor that pays is left bare,
// and its reward is returned by cell, to be drawn as a token.
func (s *solve) shownMap() (shown workspace.Map, tokens map[int]float64) {
	bot := s.attempt.Bots[0]
	if s.inspected != nil {
		bot = s.inspected.Bot
	}
	level := bot.Level
	index := bot.MapIndex()
	if s.phase == practice.Ready && s.showsLaterMap {
		index = level.MapCount() - 1
	}
	level.Grid = level.OnMap(index).Grid

	tokens = map[int]float64{}
	for cell, tile := range level.Tiles {
		meaning := level.Meaning(tile)
		if meaning.Kind == world.KindFloor && meaning.Reward != nil {
			tokens[cell] = *meaning.Reward
			level.Grid = level.With(cell, world.Floor)
		}
	}
	return workspace.MapOf(level), tokens
}

// moment returns all that is on the board.
func (s *solve) moment() *view.Moment {
	shown, tokens := s.shownMap()
	m := view.NewMoment(workspace.Sight{Map: shown}, view.Nothing, world.NothingHeld)
	if s.inspected != nil && !s.inspected.Home {
		m.Layer = shown.Description.LayerOf(s.inspected.Choice.State)
	}
	stateOf := func(cell int) int { return shown.Description.StateAt(cell, m.Layer) }
	placeOf := func(piece puzzle.Piece) int {
		cell, _ := shown.Level.CellAt(piece.At[0], piece.At[1])
		return stateOf(cell)
	}
	placingPieces := s.phase == practice.Ready

	m.Succeeded = s.attempt.IsHome
	s.rehearsal.AddCrowd(m, !placingPieces && s.inspected == nil && s.rehearsal.CanGlow())
	for _, cell := range slices.Sorted(maps.Keys(tokens)) {
		m.Mark(view.Mark{Kind: view.Token, State: stateOf(cell), Amount: tokens[cell]})
	}
	for _, piece := range s.placing.Pieces {
		m.Mark(view.Mark{Kind: view.Highlight, State: placeOf(piece), Color: ui.Gold})
	}
	for side := range s.attempt.Sides {
		for _, cell := range shown.Level.Find(s.puzzle.HomeOf(side)) {
			m.Mark(view.Mark{Kind: view.Sign, State: stateOf(cell), Text: say.Text("home"), Color: view.CrowdColor(side)})
		}
	}

	if s.puzzle.Stock.Walk > 0 {
		m.Routes = append(m.Routes, view.Route{Cells: s.walked, Color: ui.Pink})
		if placingPieces {
			m.Players = []view.Player{{Sprite: assets.Human, State: stateOf(s.walked[len(s.walked)-1]), Motion: &view.Motion{}}}
		}
	}
	if s.help == practice.AnswerShown && s.puzzle.WorkingAnswer() != nil && placingPieces {
		part := s.puzzle.PartOfAnswer()
		for _, piece := range part.Pieces {
			m.Mark(view.Mark{Kind: view.Sign, State: placeOf(piece), Text: piece.Kind.Title(), Color: ui.Gold})
		}
		if part.Walk != "" {
			cells, _ := puzzle.FollowWalk(world.New(s.puzzle.Level.OnMap(world.FirstMap)), part.Walk)
			m.Routes = append(m.Routes, view.Route{Cells: cells, Color: ui.Gold.Faded(0.6)})
		}
	}
	switch {
	case s.inspected != nil:
		s.markInspected(m)
	case s.failed():
		commonest := puzzle.Failures(s.reports)[0]
		markCause(m, commonest[0])
	}
	if s.tool != walking {
		s.cursor.Mark(m)
	}
	return m
}

// drawPiece paints a tool in a square.
func drawPiece(c *ui.Context, r ui.Rect, tool puzzle.Kind, level levels.Level) {
	switch tool {
	case puzzle.Scolding:
		grid.Token(&c.Canvas, r, -1)
	case puzzle.Snack:
		grid.Token(&c.Canvas, r, +1)
	case puzzle.Treat:
		c.Sprite(assets.Coin, r, ui.White)
	case puzzle.Wall:
		c.Sprite(grid.Ground(level, world.Look{Kind: world.KindWall}, 0), r.Inset(r.W*0.08, r.W*0.08), ui.White)
	case walking:
		c.Sprite(assets.Human, r, ui.White)
	}
}
