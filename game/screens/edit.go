package screens

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// edit changes the level, under the bot if that is running.
type edit struct {
	base
	pace
	brush  world.Tile
	cursor int
	// stroke is whether this press has already made an edit, so that a whole
	// drag is undone at once. painted is where the pointer last painted.
	stroke  bool
	painted ui.Point
	// generated counts the maps made here, so that a fixed seed gives a new one each time.
	generated uint64
}

func brushes() []world.Tile {
	return []world.Tile{world.Floor, world.Wall, world.Hole, world.Goal, world.Start, world.Cliff, windBrush}
}

// windBrush is not a tile: it changes the wind in a column.
const windBrush world.Tile = 'W'

func newEdit(b base, before Screen) *edit {
	e := &edit{base: b, brush: world.Wall, cursor: none, pace: pace{speed: 250}}
	if old, ok := before.(*watch); ok {
		e.speed, e.running = old.speed, old.running
	}
	return e
}

func (e *edit) Advance(seconds float64, deadline time.Time) {
	e.clock += seconds
	if e.ws.Unplayable() == nil && !e.ws.Fogged() {
		e.train(&e.base, seconds, deadline)
	}
}

// change sends an edit.
func (e *edit) change(edit func(*levels.Level)) {
	e.send(func() { e.stroke = e.ws.Edit(edit, e.stroke) || e.stroke })
}

// send runs a command that may change the map.
func (e *edit) send(command func()) {
	e.shell.Later(func() {
		command()
		e.walker, e.cursor = board.Walker{}, min(e.cursor, len(e.ws.Sight().Level.Tiles)-1)
	})
}

func (e *edit) paint(cells ...int) {
	e.change(func(level *levels.Level) {
		for _, cell := range cells {
			if e.brush != windBrush {
				level.Grid = level.With(cell, e.brush)
				continue
			}
			_, col := level.Cell(cell)
			level.Wind = resizedWind(*level, level.Cols)
			level.Wind[col] = (level.Wind[col] + 1) % 4
		}
	})
}

func resizedWind(level levels.Level, cols int) []int {
	wind := make([]int, cols)
	copy(wind, level.Wind)
	return wind
}

func (e *edit) resize(rows, cols int) {
	e.change(func(level *levels.Level) {
		// A limit that suited the old size could make the new one unwinnable.
		level.Grid, level.MaxSteps = level.Resized(rows, cols), 0
		if level.Wind != nil {
			level.Wind = resizedWind(*level, cols)
		}
	})
}

// drag paints every cell between the pointer's last place and its present one.
func (e *edit) drag(c *ui.Context, b board.Board, grip ui.Grip) {
	to := c.Pointer
	if grip.Pressed {
		e.painted, e.cursor = to, none
	} else if e.brush == windBrush || to == e.painted {
		return
	}
	var cells []int
	for share := 0.0; share <= 1; share += 1.0 / 256 {
		if cell, ok := b.CellAt(e.painted.Towards(to, share)); ok && !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	e.painted = to
	e.paint(cells...)
}

func (e *edit) Layout(c *ui.Context, f Frame) {
	if !c.Down() || c.Event().Kind == ui.PointerDown {
		e.stroke = false
	}
	sight, run := e.ws.Sight(), e.ws.Run()
	b := e.board(c, f, sight.Map)
	if e.ws.Fogged() {
		b.Draw(board.Overlay{})
		e.panel(c, f, func(*ui.Rect) {}, card{"Fog", func(c *ui.Context, inside *ui.Rect) {
			e.revealCard(c, inside, "To edit this level you must see all of it.")
		}})
		return
	}
	if sight.World != nil && (e.running || !run.Fresh()) {
		b.Draw(board.NewOverlay(board.Arrows, sight))
		b.Within(func() {
			b.Walker(&e.walker, board.Figure{Sprite: assets.Robot, Cell: run.Bot.State, Size: 0.72, Still: e.still()})
		})
	} else {
		b.Draw(board.Overlay{})
	}
	grip, lit := c.Area("Board", f.Board), e.cursor
	if cell, ok := b.CellAt(c.Pointer); ok && grip.Hover {
		lit = cell
	}
	if lit != none {
		b.Within(func() { b.LightCell(lit, ui.White) })
	}
	if grip.Held {
		e.drag(c, b, grip)
	}
	if f.Wide {
		row := f.Tools.CutTop(panels.Slim(c))
		e.zoomButtons(c, &row)
	}
	e.panel(c, f, func(area *ui.Rect) { e.verdictBanner(c, area) },
		card{"Paint", e.paintCard}, card{"Level", e.levelCard}, card{"Rules", e.rulesCard}, card{"Bot", e.botCard})
	e.keys(c)
}

func (e *edit) keys(c *ui.Context) {
	if action, ok := moveKey(c); ok {
		if next, ok := e.shown.Level.Neighbour(max(0, e.cursor), action); e.cursor == none {
			e.cursor = 0
		} else if ok {
			e.cursor = next
		}
		e.follow(e.cursor)
	}
	switch shifted, all := c.Event().Shift, brushes(); {
	case e.cursor != none && c.Shortcut("Enter", "NumpadEnter"):
		e.paint(e.cursor)
	case c.Key("B"):
		e.brush = all[(slices.Index(all, e.brush)+1)%len(all)]
	case c.Shortcut("Space"):
		e.running = !e.running
	case c.CtrlKey("Y") || shifted && c.CtrlKey("Z"):
		e.send(e.ws.Redo)
	case c.CtrlKey("Z"):
		e.send(e.ws.Undo)
	}
}
