package crowd

import (
	"slices"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// captionHeight is the room for a bot's name and a line about it, above its board.
const captionHeight = 36

// pair is what is on show of two bots, on a board each.
type pair struct {
	sides [2]side
	// teacher is the person, whose moves both bots learn from if they share their episodes.
	teacher stage.Pilot
}

// side is one of the two.
type side struct {
	board  *stage.Board
	motion view.Motion
	// world is the one that the motion was in.
	world *world.World
	// focus is the state whose layer is shown. It stands still at speed, when the board would flicker.
	focus int
}

func newPair(board *stage.Board, d world.Description) pair {
	return pair{sides: [2]side{{board: board}, {board: board.Second(d)}}}
}

// canBeTaught reports whether the person may move for both bots.
func (m *crowd) canBeTaught() bool {
	return m.bots.isPair() && m.bots.sameEpisodes() && !m.Work.Fog.Hides()
}

func (m *crowd) turn() stage.Turn {
	first := m.bots.first()
	return stage.TurnAt(first.World, first.Human.State)
}

// advancePair lets time pass, and makes the person's next move once it is due.
func (m *crowd) advancePair(seconds float64) {
	for i := range m.pair.sides {
		m.pair.sides[i].motion.Advance(seconds)
	}
	teacher := &m.pair.teacher
	if teacher.Waiting() && !m.canBeTaught() {
		teacher.Clear()
		m.Tell(say.Text("To teach both bots yourself, choose Same games."))
	}
	if action, ok := teacher.Next(seconds, m.turn()); ok {
		first := m.bots.first()
		m.Playback.Halt()
		m.bots.ahead = nil
		m.bots.teach(action)
		teacher.Act(m.Board, first.Level, first.World, first.Last())
	}
}

// teaching reports whether the person's game is the one to look at.
func (m *crowd) teaching() bool {
	first := m.bots.first()
	betweenGames := first.Bot.Steps == 0 && !m.pair.sides[0].motion.Busy() && !m.narrator.Is(story.Over)
	return m.canBeTaught() && !m.Playback.Going() && (first.Last().By == training.Human || betweenGames)
}

// refocus follows the games. Between games, and at speed, both boards show the same layer, so
// that they can be compared.
func (m *crowd) refocus() {
	runs := m.bots.Pairs[0].Runs
	blurred := m.Playback.Blurred()
	for i, run := range runs {
		s := &m.pair.sides[i]
		if s.world != run.World {
			if s.world != nil && !s.world.SameStates(run.World.Description) {
				s.motion = view.Motion{}
				m.pair.teacher.Motion = view.Motion{}
			}
			s.world = run.World
			s.focus = run.Bot.State
		}
		betweenGames := runs[0].Bot.Steps+runs[1].Bot.Steps == 0 && !s.motion.Busy()
		switch {
		case m.teaching():
			s.focus = m.pair.teacher.Motion.State(run.Human.State)
		case i == 1 && (betweenGames || blurred) && run.World.SameStates(runs[0].World.Description):
			s.focus = m.pair.sides[0].focus
		case !blurred:
			s.focus = s.motion.Deciding(m.figureOf(run, nil).State)
		}
	}
}

// pairOverlays are those of the board's that tell two tables apart.
func (m *crowd) pairOverlays() []view.Overlay {
	offered := m.Board.Overlays()
	wanted := []view.Overlay{view.Arrows, view.Values, view.StateValues}
	return slices.DeleteFunc(wanted, func(o view.Overlay) bool { return !slices.Contains(offered, o) })
}

func (m *crowd) overlayRow(c *ui.Context, row ui.Rect) {
	if overlays := m.pairOverlays(); len(overlays) > 1 {
		c.LabelLeft(&row, 44, say.Text("Show"), ui.Note().Sized(14).At(ui.End))
		m.OverlayRow(c, row, overlays)
	}
}

// pairMoments returns what each board shows. In fog that is only the map.
func (m *crowd) pairMoments() (moments [2]*view.Moment) {
	for i, run := range m.bots.Pairs[0].Runs {
		sight := m.Work.SightOf(run)
		if m.Work.Fog.Hides() {
			moments[i] = view.NewMoment(workspace.Sight{Map: sight.Map}, view.Nothing, world.NothingHeld)
			continue
		}
		s := &m.pair.sides[i]
		layer := sight.Description.LayerOf(s.focus)
		if m.Layers.Picked() && m.Layers.Shown() < sight.Description.Layers() {
			layer = m.Layers.Shown()
		}
		moments[i] = view.NewMoment(sight, m.Overlay(), layer)
		moments[i].Colors = moments[0].Colors // one scale for both
		moments[i].Truth = nil                // they are set against each other
		if m.Overlay() == view.Arrows {       // under the others it would cross the numbers
			route := m.route(i, moments[i])
			moments[i].Routes = []view.Route{{Cells: route.Cells, Color: ui.Gold.Faded(0.75)}}
		}

		if i == 0 && m.telling() && m.narrator.Is(story.Holding) {
			m.narrator.Mark(moments[i])
		}

		player := m.figureOf(run, &s.motion)
		if m.teaching() {
			player = m.pair.teacher.Player(run.Human.State)
		}
		// At speed a figure would only flicker about a map, but a simulated scene is nothing without it.
		isSeen := !m.Playback.Blurred() || player.Simulation != nil
		if isSeen && sight.Description.LayerOf(player.Motion.Deciding(player.State)) == layer {
			moments[i].Players = []view.Player{player}
		}
	}
	return moments
}

// route returns a bot's best route. It begins at the start or, where there are many, at the place in focus.
func (m *crowd) route(side int, moment *view.Moment) coach.Route {
	w := moment.World
	if w == nil || !stage.Travels(w) || !w.HasModel() || moment.Kind.Predicts {
		return coach.Route{}
	}
	from := w.Starts()[0]
	if len(w.Starts()) > 1 {
		from = w.StateAt(w.CellOf(m.pair.sides[side].focus), moment.Layer)
	}
	return coach.GreedyRoute(w, moment.Table.Q, from)
}

// routeLine is a few words on that route.
func (m *crowd) routeLine(side int, moment *view.Moment) string {
	route := m.route(side, moment)
	switch {
	case route.Last.Won:
		return say.Plural(len(route.Cells)-1, "its route: %d move", "its route: %d moves")
	case route.Cells == nil || moment.World.Endless:
		return ""
	case moment.World.Slippery():
		return say.Text("wins only by slipping")
	default:
		return say.Text("no winning route")
	}
}

// pairRoom returns the size of each board with its caption, and whether they stand one above
// the other. They do so if that makes them larger.
func (m *crowd) pairRoom(d world.Description, room ui.Point) (each ui.Point, stacked bool) {
	beside := m.Board.View.Size(d, ui.Point{X: (room.X - ui.Gap) / 2, Y: room.Y - captionHeight})
	above := m.Board.View.Size(d, ui.Point{X: room.X, Y: (room.Y-ui.Gap)/2 - captionHeight/2})
	if above.X*above.Y > beside.X*beside.Y {
		return ui.Point{X: room.X, Y: above.Y + captionHeight/2}, true
	}
	return ui.Point{X: (room.X - ui.Gap) / 2, Y: beside.Y + captionHeight}, false
}

func (m *crowd) pairSize(d world.Description) func(room ui.Point) ui.Point {
	return func(room ui.Point) ui.Point {
		picker := 0.0
		if d.Layers() > 1 {
			picker = panels.FingerRow + ui.Gap
		}
		each, stacked := m.pairRoom(d, room.Plus(0, -picker))
		if stacked {
			return ui.Point{X: room.X, Y: 2*each.Y + ui.Gap + picker}
		}
		return ui.Point{X: room.X, Y: each.Y + picker}
	}
}

func (m *crowd) layoutPair(c *ui.Context, area ui.Rect) {
	m.refocus()
	first := m.bots.first().World
	if !m.Work.Fog.Hides() {
		m.Layers.Held = first.LayerOf(m.pair.sides[0].focus)
		m.Layers.Picker(c, &area, first, m.Shell)
	}

	each, stacked := m.pairRoom(first.Description, ui.Point{X: area.W, Y: area.H})
	places := ui.Around(area.Centre(), area.W, each.Y).Split(2)
	if stacked {
		both := ui.Around(area.Centre(), area.W, 2*each.Y+ui.Gap)
		places = []ui.Rect{both.CutTop(each.Y), both}
	}
	for i, moment := range m.pairMoments() {
		m.caption(c, &places[i], i, m.routeLine(i, moment), stacked)
		m.pair.sides[i].board.Show(c, places[i], moment)
	}
}

// caption takes a bot's name and a line off the top of its place: side by side, or in two rows.
func (m *crowd) caption(c *ui.Context, place *ui.Rect, side int, line string, oneRow bool) {
	const indent, rowHeight = 16, captionHeight / 2
	row := ui.Rect{X: place.X + indent, Y: place.Y, W: place.W - indent - 4, H: rowHeight}
	panels.Swatch(c, &row, panels.RivalColor(side))
	height := float64(rowHeight)
	if oneRow {
		c.Label(row.CutRight(c.Width(line, ui.Note())+1), line, ui.Note())
	} else {
		c.Label(ui.Rect{X: row.X, Y: row.Bottom(), W: row.W, H: rowHeight - 2}, line, ui.Note())
		height += rowHeight
	}
	c.Label(row, m.name(side), ui.Body().Strong())
	place.Y += height
	place.H -= height
}

func (m *crowd) pairKeys(c *ui.Context) {
	if overlays := m.pairOverlays(); len(overlays) > 1 && c.Shortcut("V") {
		m.Pick(overlays[(slices.Index(overlays, m.Overlay())+1)%len(overlays)])
	}
	if m.Work.Fog.Hides() || !m.bots.sameEpisodes() && !stage.Travels(m.bots.first().World) {
		return
	}
	for i, s := range m.pair.sides {
		if i == 0 || s.board.Grip.Released {
			m.pair.teacher.Listen(c, s.board, m.turn())
		}
	}
}
