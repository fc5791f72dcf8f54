package screens

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// captionLine is the height of a line above a board.
	captionLine = 18
	// pairPanel is the least height that the boards leave for the cards on a phone.
	pairPanel = 330
)

// side is what is on show of one of the pair.
type side struct {
	world  *world.World
	walker board.Walker
	// focus is the state whose layer is shown. It stands still at speed, when
	// the board would flicker.
	focus int
}

// arrange gives each board its place: one above the other, or beside it if that
// makes them larger. It returns too the height that they fill.
func arrange(area ui.Rect, scene world.View) (places [2]ui.Rect, stacked bool, height float64) {
	const rim = board.LabelRoom + 20
	rows, cols := float64(scene.Rows), float64(scene.Cols)
	above := min((area.W-rim)/cols, ((area.H-ui.Gap)/2-captionLine-rim)/rows)
	beside := min(((area.W-ui.Gap)/2-rim)/cols, (area.H-2*captionLine-rim)/rows)
	height = beside*rows + 2*captionLine + rim
	if stacked = above > beside; stacked {
		height = 2*(above*rows+captionLine+rim) + ui.Gap
	}
	area = ui.Around(area.Centre(), area.W, height)
	if stacked {
		return [2]ui.Rect{area.CutTop((height - ui.Gap) / 2), area}, true, height
	}
	return [2]ui.Rect(area.Split(2)), false, height
}

// makeRoom divides an upright screen afresh, as its frame is for one board.
func (p *pair) makeRoom(f Frame) (boards, panel ui.Rect) {
	panel = ui.Rect{X: f.Board.X, Y: f.Board.Y, W: f.Board.W, H: f.Panel.Bottom() - f.Board.Y}
	most, scene := panel, p.ws.PairSight(0).Scene
	most.H = max(panel.H/2, panel.H-pairPanel)
	_, _, height := arrange(most, scene)
	if scene.Layers() > 1 {
		height = min(most.H, height+panels.FingerRow+ui.Gap)
	}
	return panel.CutTop(height), panel
}

// teaching reports whether the player's game is the one to look at.
func (p *pair) teaching() bool {
	first := p.ws.Shared()
	return p.ws.Pair().SameGames && !p.going() &&
		(first.Last().By == training.Human || first.Bot.Moves == 0 && !p.sides[0].walker.Busy())
}

// refocus follows the games. Between games, and at speed, both boards show the
// same layer, so that they can be compared.
func (p *pair) refocus() {
	runs := p.ws.Pair().Runs
	for i, run := range runs {
		s := &p.sides[i]
		if s.world != run.World {
			if s.world != nil && !s.world.NumbersLike(run.World.View) {
				s.walker, p.you.walker = board.Walker{}, board.Walker{}
			}
			s.world, s.focus = run.World, run.Bot.State
		}
		switch between := runs[0].Bot.Moves+runs[1].Bot.Moves == 0 && !s.walker.Busy(); {
		case p.teaching():
			s.focus = p.you.walker.State(run.Human.State)
		case i == 1 && (between || p.blurred()) && run.World.NumbersLike(runs[0].World.View):
			s.focus = p.sides[0].focus
		case !p.blurred():
			s.focus = s.walker.State(run.Bot.State)
		}
	}
}

func (p *pair) drawBoards(c *ui.Context, f Frame) (boards [2]board.Board, grips [2]ui.Grip) {
	area := f.Board
	p.refocus()
	sights := [2]workspace.Sight{p.ws.PairSight(0), p.ws.PairSight(1)}
	if first := sights[0]; first.World != nil {
		p.layers.held = first.Scene.LayerOf(p.sides[0].focus)
		p.layers.fit(first.Scene)
		if first.Scene.Layers() > 1 && p.layers.picker(c, area.CutBottom(panels.Slim(c)), first.World) {
			p.shell.Announce(first.Scene.LayerName(p.layers.shown()))
		}
	}
	// One scale of colours for both.
	colors := board.ColorsFor(sights[0].Level, p.ws.Sight().Truth)
	places, stacked, _ := arrange(area, sights[0].Scene)
	for i, sight := range sights {
		layer, place := p.layerOf(i, sight), places[i]
		route, line := p.route(i, sight, layer)
		p.caption(c, &place, i, line, stacked)
		overlay := board.NewOverlay(p.view, sight, layer)
		overlay.Colors = colors
		b := p.board(c, Frame{Board: place, Presenting: f.Presenting}, sight.Map, layer)
		b.Draw(overlay)
		if sight.World != nil {
			b.Within(func() {
				b.Route(route, ui.Gold)
				p.drawFigures(b, i)
			})
		}
		boards[i], grips[i] = b, c.Area(fmt.Sprint("Board ", i+1), place)
	}
	return boards, grips
}

func (p *pair) layerOf(i int, sight workspace.Sight) int {
	switch {
	case sight.World == nil:
		return 0
	case p.layers.picked != none && p.layers.picked < sight.Scene.Layers():
		return p.layers.picked
	default:
		return sight.Scene.LayerOf(p.sides[i].focus)
	}
}

// route returns a bot's best route and some words on it. It begins at the start,
// or where there are many, at the place in focus.
func (p *pair) route(i int, sight workspace.Sight, layer int) (cells []int, line string) {
	w := sight.World
	if w == nil {
		return nil, ""
	}
	from := w.Starts()[0]
	if len(w.Starts()) > 1 {
		from = w.StateAt(w.CellOf(p.sides[i].focus), layer)
	}
	route := coach.GreedyRoute(w, sight.Table.Q, from)
	cells, wins := route.Cells, route.Last.Won
	switch {
	case wins:
		line = "its route: " + words.Plural(len(cells)-1, "move")
	case w.Endless:
	case w.Slippery():
		line = "no win without a slip"
	default:
		line = "no winning route"
	}
	return cells, line
}

func (p *pair) caption(c *ui.Context, place *ui.Rect, i int, line string, stacked bool) {
	row := ui.Rect{X: place.X + board.LabelRoom, Y: place.Y, W: place.W - board.LabelRoom - 4, H: captionLine}
	panels.Swatch(c, &row, panels.RivalColor(i))
	height := float64(captionLine)
	if stacked {
		c.Label(row.CutRight(c.Width(line, ui.Note())+1), line, ui.Note())
	} else {
		c.Label(ui.Rect{X: row.X, Y: row.Bottom(), W: row.W, H: captionLine - 2}, line, ui.Note())
		height += captionLine
	}
	c.Label(row, p.name(i), ui.Body().Strong())
	place.Y, place.H = place.Y+height, place.H-height
}

func (p *pair) drawFigures(b board.Board, i int) {
	run, walker := p.ws.Pair().Runs[i], &p.sides[i].walker
	figure := board.Figure{Sprite: assets.Robot, State: run.Bot.State, Size: 0.6, Still: p.still()}
	if p.teaching() {
		figure, walker = human(&p.base, run.Human.State), &p.you.walker
	}
	if !p.blurred() && b.Scene.LayerOf(walker.State(figure.State)) == b.Layer {
		b.Walker(walker, figure)
	}
}
