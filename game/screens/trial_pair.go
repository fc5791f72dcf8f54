package screens

import (
	"fmt"
	"slices"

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
func arrange(area ui.Rect, scene world.Description) (places [2]ui.Rect, stacked bool, height float64) {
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
func (t *trial) makeRoom(f Frame) (boards, panel ui.Rect) {
	panel = ui.Rect{X: f.Board.X, Y: f.Board.Y, W: f.Board.W, H: f.Panel.Bottom() - f.Board.Y}
	most, scene := panel, t.ws.Sight().Description
	most.H = max(panel.H/2, panel.H-pairPanel)
	_, _, height := arrange(most, scene)
	if scene.Layers() > 1 {
		height = min(most.H, height+panels.FingerRow+ui.Gap)
	}
	return panel.CutTop(height), panel
}

// teaching reports whether the player's game is the one to look at.
func (t *trial) teaching() bool {
	first := t.ws.Shown()
	return t.bots.SameGames() && !t.ws.Playback.Going() &&
		(first.Last().By == training.Human || first.Bot.Steps == 0 && !t.sides[0].walker.Busy())
}

// refocus follows the games. Between games, and at speed, both boards show the
// same layer, so that they can be compared.
func (t *trial) refocus() {
	runs := t.bots.Pairs[0].Runs
	for i, run := range runs {
		s := &t.sides[i]
		if s.world != run.World {
			if s.world != nil && !s.world.SameStates(run.World.Description) {
				s.walker, t.you.walker = board.Walker{}, board.Walker{}
			}
			s.world, s.focus = run.World, run.Bot.State
		}
		switch between := runs[0].Bot.Steps+runs[1].Bot.Steps == 0 && !s.walker.Busy(); {
		case t.teaching():
			s.focus = t.you.walker.State(run.Human.State)
		case i == 1 && (between || t.racing()) && run.World.SameStates(runs[0].World.Description):
			s.focus = t.sides[0].focus
		case !t.racing():
			s.focus = s.walker.State(run.Bot.State)
		}
	}
}

func (t *trial) drawBoards(c *ui.Context, f Frame) (boards [2]board.Board, grips [2]ui.Grip) {
	area := f.Board
	t.refocus()
	sights := [2]workspace.Sight{t.pairSight(0), t.pairSight(1)}
	if first := sights[0]; first.World != nil {
		t.layers.held = first.Description.LayerOf(t.sides[0].focus)
		t.layers.fit(first.Description)
		if first.Description.Layers() > 1 && t.layers.picker(c, area.CutBottom(panels.Slim(c)), first.World) {
			t.shell.Announce(first.Description.LayerName(t.layers.shown()))
		}
	}
	// One scale of colours for both.
	colors := board.ColorsFor(sights[0].Level, t.ws.Sight().Truth)
	places, stacked, _ := arrange(area, sights[0].Description)
	for i, sight := range sights {
		layer, place := t.layerOf(i, sight), places[i]
		route, line := t.route(i, sight, layer)
		t.caption(c, &place, i, line, stacked)
		overlay := board.NewOverlay(t.pairView(), sight, layer)
		overlay.Colors = colors
		b := t.board(c, Frame{Board: place, Presenting: f.Presenting}, sight.Map, layer)
		if overlay.View == board.Arrows { // in the others it would cross the numbers
			overlay.Route = route
		}
		b.DrawWith(overlay, func() {
			if sight.World != nil {
				t.drawFigures(b, &overlay, i)
			}
		})
		boards[i], grips[i] = b, c.Area(fmt.Sprint("Board ", i+1), place)
	}
	return boards, grips
}

func (t *trial) layerOf(i int, sight workspace.Sight) int {
	switch {
	case sight.World == nil:
		return 0
	case t.layers.picked != none && t.layers.picked < sight.Description.Layers():
		return t.layers.picked
	default:
		return sight.Description.LayerOf(t.sides[i].focus)
	}
}

// route returns a bot's best route and some words on it. It begins at the start,
// or where there are many, at the place in focus.
func (t *trial) route(i int, sight workspace.Sight, layer int) (cells []int, line string) {
	w := sight.World
	if w == nil {
		return nil, ""
	}
	from := w.Starts()[0]
	if len(w.Starts()) > 1 {
		from = w.StateAt(w.CellOf(t.sides[i].focus), layer)
	}
	route := coach.GreedyRoute(w, sight.Table.Q, from)
	cells, wins := route.Cells, route.Last.Won
	switch {
	case wins:
		line = "its route: " + words.Plural(len(cells)-1, "move")
	case w.Endless:
	case w.Slippery():
		line = "wins only by slipping"
	default:
		line = "no winning route"
	}
	return cells, line
}

func (t *trial) caption(c *ui.Context, place *ui.Rect, i int, line string, stacked bool) {
	row := ui.Rect{X: place.X + board.LabelRoom, Y: place.Y, W: place.W - board.LabelRoom - 4, H: captionLine}
	panels.Swatch(c, &row, panels.RivalColor(i))
	height := float64(captionLine)
	if stacked {
		c.Label(row.CutRight(c.Width(line, ui.Note())+1), line, ui.Note())
	} else {
		c.Label(ui.Rect{X: row.X, Y: row.Bottom(), W: row.W, H: captionLine - 2}, line, ui.Note())
		height += captionLine
	}
	c.Label(row, t.name(i), ui.Body().Strong())
	place.Y, place.H = place.Y+height, place.H-height
}

func (t *trial) drawFigures(b board.Board, overlay *board.Overlay, i int) {
	run, walker := t.bots.Pairs[0].Runs[i], &t.sides[i].walker
	figure := board.Figure{Sprite: assets.Robot, State: run.Bot.State, Size: 0.6, Still: t.still()}
	if t.teaching() {
		figure, walker = human(&t.base, run.Human.State), &t.you.walker
	}
	if !t.racing() && b.Description.LayerOf(walker.State(figure.State)) == b.Layer {
		b.Walker(walker, b.Beside(overlay, figure))
	}
}

// pairSight is what is on show of one of the pair. In fog that is only the map.
func (t *trial) pairSight(side int) workspace.Sight {
	sight := t.ws.SightOf(t.bots.Sides[side][0])
	if t.ws.Fogged() {
		return workspace.Sight{Map: sight.Map}
	}
	return sight
}

// layoutPair draws a board for each bot. It returns what listens to them, once the
// cards have had their turn.
func (t *trial) layoutPair(c *ui.Context, f Frame) (listen func()) {
	if views := pairViews(); c.Shortcut("V") {
		t.setView(views[(slices.Index(views, t.pairView())+1)%len(views)])
	}
	boards, grips := t.drawBoards(c, f)
	return func() {
		for i, b := range boards {
			if !t.ws.Fogged() && (i == 0 || grips[i].Released) {
				t.you.listen(c, b, grips[i], b.Description.CellOf(t.bots.Sides[i][0].Human.State))
			}
		}
	}
}

func pairViews() []board.View { return []board.View{board.Arrows, board.Values, board.StateValues} }

func (t *trial) pairView() board.View {
	return pairViews()[max(0, slices.Index(pairViews(), t.view()))]
}

func (t *trial) viewRow(c *ui.Context, row ui.Rect) {
	var names []string
	for _, view := range pairViews() {
		names = append(names, board.ViewNames()[view])
	}
	c.Label(row.CutLeft(44), "Show", ui.Note().Sized(14).At(ui.End))
	if pressed := c.Choose(row, "Show", slices.Index(pairViews(), t.pairView()), names...); pressed >= 0 {
		t.setView(pairViews()[pressed])
	}
}

// teach makes the player's next move, once the last has been acted out.
func (t *trial) teach(seconds float64) {
	if len(t.you.queue) > 0 && !t.bots.SameGames() {
		t.you.queue = nil
		t.shell.Tell("To teach both bots yourself, choose Same games.")
	}
	t.you.advance(&t.base, seconds, func(action int) training.PlayedMove {
		t.ws.Playback.Halt()
		return t.bots.Teach(action)
	})
}
