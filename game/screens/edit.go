package screens

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// edit changes the level, under the bot if that is running.
type edit struct {
	base
	walker board.Walker
	brush  brush
	cursor int
	// mapIndex is the map being painted.
	mapIndex int
	// linking is the door or portal whose key or target is to be picked next, or none.
	linking int
	preview preview
	// stroke is whether this press has already made an edit, so that a whole
	// drag is undone at once. painted is where the pointer last painted.
	stroke  bool
	painted ui.Point
	// generated counts the maps made here, so that a fixed seed gives a new one each time.
	generated uint64
}

// editSpeed is quick enough to see the bot answer an edit.
const editSpeed = 250

func newEdit(b base, before Screen) *edit {
	e := &edit{base: b, brush: brush(world.KindWall), cursor: none, linking: none, mapIndex: b.ws.Run().MapIndex()}
	if _, wasWatching := before.(*watch); !wasWatching {
		b.ws.Playback.Halt()
		b.ws.Playback.Speed = editSpeed
	}
	return e
}

func (e *edit) Leave() {
	e.preview.job.Cancel()
	if !e.ws.Playback.Running() {
		e.ws.Playback.Speed = defaultSpeed
	}
}

func (e *edit) Advance(seconds float64, deadline time.Time) {
	e.clock += seconds
	if e.ws.Unplayable() == nil && !e.ws.Fogged() {
		e.preview.advance(e.ws, e.mapIndex, deadline)
		if e.walker.Advance(seconds); e.ws.Playback.Advance(seconds, deadline, e.walker.Busy()) {
			e.act(&e.walker)
		}
	}
}

// change sends an edit.
func (e *edit) change(edit func(*levels.Level)) {
	e.send(func() { e.stroke = e.ws.Editor.Edit(edit, e.stroke) || e.stroke })
}

// send runs a command that may change the map.
func (e *edit) send(command func()) {
	e.shell.Later(func() {
		command()
		level := e.ws.Map(e.mapIndex).Level
		e.walker = board.Walker{}
		e.cursor = min(e.cursor, len(level.Tiles)-1)
		e.mapIndex = min(e.mapIndex, level.MapCount()-1)
		if e.linking != none && (e.linking >= len(level.Tiles) || brush(level.MeaningAt(0, e.linking).Kind) != e.brush) {
			e.linking = none
		}
	})
}

// changeRules sends an edit that may be refused, and then says why.
func (e *edit) changeRules(edit func(world.Rules) (world.Rules, error)) {
	e.change(func(level *levels.Level) {
		rules, err := edit(level.Rules)
		if err != nil {
			e.shell.Tell(panels.Sentence(err))
			return
		}
		level.Rules = rules
	})
}

func (e *edit) resize(rows, cols int) {
	e.changeRules(func(r world.Rules) (world.Rules, error) {
		if usual := grid.NewRules(r.Grid).StepLimit(); r.MaxSteps == usual {
			r.MaxSteps = 0 // the usual limit follows the size
		}
		return grid.Resize(r, rows, cols)
	})
}

// drag paints every cell between the pointer's last place and its present one.
func (e *edit) drag(c *ui.Context, b board.Board, grip ui.Grip) {
	to := c.Pointer
	if grip.Pressed {
		e.painted, e.cursor = to, none
	} else if !e.brush.drags() || to == e.painted {
		return
	}
	var cells []int
	for share := 0.0; share <= 1; share += 1.0 / 256 {
		if cell, ok := b.CellAt(e.painted.Towards(to, share)); ok && !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	e.painted = to
	if len(cells) > 0 {
		e.paint(cells...)
	}
}

func (e *edit) Layout(c *ui.Context, f Frame) {
	if !c.Down() || c.Event().Kind == ui.PointerDown {
		e.stroke = false
	}
	b := e.board(c, f, e.ws.Map(e.mapIndex), 0)
	switch {
	case e.ws.Fogged():
		b.Draw(board.Overlay{})
		e.panel(c, f, func(*ui.Rect) {}, card{"Fog", func(c *ui.Context, inside *ui.Rect) {
			e.revealCard(c, inside, "To edit this level you must see all of it.")
		}})
		return
	case !grid.Editable(b.Level.Rules):
		b.Draw(board.Overlay{})
		e.panel(c, f, func(*ui.Rect) {}, card{"Taxi", e.fixedCard})
		return
	}
	e.drawMap(b)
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

// drawMap shows the bot's arrows and the bot too, where it is on this map.
func (e *edit) drawMap(b board.Board) {
	sight, run, overlay := e.ws.Sight(), e.ws.Run(), board.Overlay{}
	withBot := sight.World != nil && run.MapIndex() == e.mapIndex && (e.ws.Playback.Running() || !run.Fresh())
	if withBot {
		overlay = board.NewOverlay(board.Arrows, sight, b.Layer)
	}
	overlay.Route = e.preview.route(b.Level.Rules)
	b.DrawWith(overlay, func() {
		if e.linking != none {
			b.LightCell(e.linking, ui.Gold)
		}
		if withBot {
			b.Walker(&e.walker, b.Beside(&overlay, board.Figure{Sprite: assets.Robot, State: run.Bot.State, Size: 0.72, Still: e.still()}))
		}
	})
}

func (e *edit) keys(c *ui.Context) {
	if direction, ok := moveKey(c); ok {
		if next, ok := e.shown.Level.Neighbour(max(0, e.cursor), direction); e.cursor == none {
			e.cursor = 0
		} else if ok {
			e.cursor = next
		}
		e.follow(e.cursor)
	}
	switch shifted, all := c.Event().Shift, brushes(); {
	case e.cursor != none && c.Shortcut("Enter", "NumpadEnter"):
		e.paint(e.cursor)
	case shifted && c.Key("B"):
		e.take(all[(slices.Index(all, e.brush)+len(all)-1)%len(all)])
	case c.Key("B"):
		e.take(all[(slices.Index(all, e.brush)+1)%len(all)])
	case e.linking != none && c.Shortcut("Escape"):
		e.linking = none
	case c.Shortcut("Space"):
		e.ws.Playback.Toggle()
	case c.CtrlKey("Y") || shifted && c.CtrlKey("Z"):
		e.send(e.ws.Editor.Redo)
	case c.CtrlKey("Z"):
		e.send(e.ws.Editor.Undo)
	}
}
