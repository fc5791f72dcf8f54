package game

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/store"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/levels"
)

// maxUndo is how many edits can be taken back.
const maxUndo = 500

// edits are the versions of a level before, and after, the present one.
type edits struct{ undo, redo []levels.Level }

// editScreen changes the level, under the bot if that is running.
type editScreen struct {
	*Game
	pace
	tab    string
	brush  world.Tile
	cursor int
	// stroke is whether this press has already made an edit, so that a whole
	// drag is undone at once. painted is where the pointer last painted.
	stroke  bool
	painted ui.Point
}

func brushes() []world.Tile {
	return []world.Tile{world.Floor, world.Wall, world.Hole, world.Goal, world.Start, world.Cliff, windBrush}
}

// windBrush is not a tile: it changes the wind in a column.
const windBrush world.Tile = 'W'

func newEditScreen(g *Game) *editScreen {
	e := &editScreen{Game: g, brush: world.Wall, cursor: noCell, pace: pace{speed: 250}}
	switch old := g.screen.(type) {
	case *editScreen:
		e.tab, e.brush, e.speed, e.running = old.tab, old.brush, old.speed, old.running
	case *watchScreen:
		e.speed, e.running = old.speed, old.running
	}
	if s := g.stage; s.unplayable == nil {
		check(s.run.SetLevel(s.level)) // undoing any live change of the ice
	}
	return e
}

func (e *editScreen) advance(seconds float64, deadline time.Time) {
	if !e.UI.Down() {
		e.stroke = false
		e.remember()
	}
	if e.stage.unplayable == nil {
		e.train(e.Game, seconds, deadline)
	}
}

// remember stores the level, and that it is the one to reopen.
func (e *editScreen) remember() {
	if s := e.stage; len(s.history.undo)+len(s.history.redo) > 0 {
		s.storeLevel(e.store)
		e.changeSettings(func(settings *store.Settings) { settings.Editing = s.id })
	}
}

// edit makes a change that can be undone. The first change to a level that is
// not the player's own makes it a copy that is.
func (e *editScreen) edit(change func(*levels.Level)) {
	s := e.stage
	level := s.level
	if change(&level); level.Equal(s.level.Rules) && level.Text() == s.level.Text() {
		return
	}
	if s.id == "" || s.builtin() {
		e.Flush()
		if s.builtin() && level.Name == s.level.Name {
			level.Name = levels.CleanName(level.Name + " (my copy)")
		}
		if s.builtin() {
			level.Hint, level.Bot = "", levels.Recipe{} // they were written for the original
		}
		s.id, s.keepsBot, s.visiting = e.store.PutLevel("", level), e.seed == nil, false
	}
	if h := &s.history; !e.stroke {
		h.undo, h.redo = append(h.undo[max(0, len(h.undo)+1-maxUndo):], s.level), nil
	}
	e.stroke = e.UI.Down()
	e.apply(level)
}

func (e *editScreen) apply(level levels.Level) {
	e.stage.setLevel(level)
	e.stage.levelChanged, e.walker = true, board.Walker{}
	e.cursor = min(e.cursor, len(level.Tiles)-1)
}

// travel moves one version from one end of the history to the other.
func (e *editScreen) travel(from, to *[]levels.Level) {
	if n := len(*from); n > 0 {
		*to = append(*to, e.stage.level)
		e.apply((*from)[n-1])
		*from = (*from)[:n-1]
	}
}

func (e *editScreen) undo() { e.travel(&e.stage.history.undo, &e.stage.history.redo) }
func (e *editScreen) redo() { e.travel(&e.stage.history.redo, &e.stage.history.undo) }

func (e *editScreen) paint(states ...int) {
	e.edit(func(level *levels.Level) {
		for _, state := range states {
			if e.brush != windBrush {
				level.Grid = level.With(state, e.brush)
				continue
			}
			_, col := level.Cell(state)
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

func (e *editScreen) resize(rows, cols int) {
	e.edit(func(level *levels.Level) {
		// A limit that suited the old size could make the new one unwinnable.
		level.Grid, level.MaxSteps = level.Resized(rows, cols), 0
		if level.Wind != nil {
			level.Wind = resizedWind(*level, cols)
		}
	})
}

// drag paints every cell between the pointer's last place and its present one.
func (e *editScreen) drag(b board.Board, grip ui.Grip) {
	to := e.UI.Pointer
	if grip.Pressed {
		e.painted, e.stroke, e.cursor = to, false, noCell
	} else if e.brush == windBrush || to == e.painted {
		return
	}
	var states []int
	for share := 0.0; share <= 1; share += 1.0 / 256 {
		if state, ok := b.StateAt(e.painted.Towards(to, share)); ok && !slices.Contains(states, state) {
			states = append(states, state)
		}
	}
	e.painted = to
	e.paint(states...)
}

func (e *editScreen) layout(f frame) {
	c, s := &e.UI, e.stage
	b := e.newBoard(f)
	if s.unplayable == nil && (e.running || !s.run.Fresh()) {
		b.Draw(s.overlay(board.Arrows))
		b.Walker(&e.walker, board.Figure{Sprite: assets.Robot, Cell: s.run.Bot.State, Size: 0.72, Still: e.settings.ReducedMotion})
	} else {
		b.Draw(board.Overlay{View: board.Nothing})
	}
	grip := c.Area("Board", f.board)
	if state, ok := b.StateAt(c.Pointer); ok && grip.Hover {
		b.LightCell(state, ui.White)
	} else if e.cursor != noCell {
		b.LightCell(e.cursor, ui.White)
	}
	if grip.Held {
		e.drag(b, grip)
	}
	e.panel(f, &e.tab, e.verdictBanner, card{"Paint", e.paintCard}, card{"Level", e.levelCard}, card{"Rules", e.rulesCard}, card{"Bot", e.botCard})
	e.keys()
}

func (e *editScreen) keys() {
	c := &e.UI
	if action, ok := moveKey(c); ok {
		if next, ok := e.stage.level.Neighbour(max(0, e.cursor), action); e.cursor == noCell {
			e.cursor = 0
		} else if ok {
			e.cursor = next
		}
	}
	switch shifted, all := c.Event().Shift, brushes(); {
	case e.cursor != noCell && c.Shortcut("Enter", "NumpadEnter"):
		e.paint(e.cursor)
	case c.Key("B"):
		e.brush = all[(slices.Index(all, e.brush)+1)%len(all)]
	case c.Shortcut("Space"):
		e.running = !e.running
	case c.CtrlKey("Y") || shifted && c.CtrlKey("Z"):
		e.redo()
	case c.CtrlKey("Z"):
		e.undo()
	}
}
