package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// brush is a kind of tile, or one of two tools.
type brush int

const (
	// windBrush changes the wind in a column.
	windBrush brush = -1 - iota
	// rewardBrush asks what a cell pays.
	rewardBrush
)

func brushes() (all []brush) {
	for _, kind := range []world.Kind{
		world.KindFloor, world.KindWall, world.KindHole, world.KindGoal, world.KindStart, world.KindCliff,
		world.KindCoin, world.KindKey, world.KindDoor, world.KindPortal,
	} {
		all = append(all, brush(kind))
	}
	return append(all, rewardBrush, windBrush)
}

// drags reports whether a brush paints all that it is dragged over.
func (b brush) drags() bool { return b >= 0 && b < brush(world.KindCoin) }

func (b brush) name(level levels.Level) string {
	switch b {
	case windBrush:
		return "wind"
	case rewardBrush:
		return "reward"
	default:
		return panels.TileName(level, world.Kind(b))
	}
}

func (b brush) draw(c *ui.Context, r ui.Rect, level levels.Level) {
	board.Tile(&c.Canvas, r, level, world.Look{Kind: world.Kind(max(0, b)), OwnReward: b == rewardBrush}, 0)
	if mark, ok := map[brush]assets.Sprite{brush(world.KindStart): assets.StartRing, windBrush: assets.Gust}[b]; ok {
		c.Sprite(mark, r.Inset(2, 2), board.MarkColor(level.Theme))
	} else if b == rewardBrush {
		c.Write(r.Centre(), "+5", ui.Body().Strong().In(board.MarkColor(level.Theme)).At(ui.Middle))
	}
}

func (e *edit) take(b brush) { e.brush, e.linking = b, none }

// brushHelp says what the next press on the board will do.
func (e *edit) brushHelp() string {
	switch kind := world.Kind(e.brush); {
	case e.linking != none && kind == world.KindDoor:
		return "Now pick the key that opens this door."
	case e.linking != none:
		return "Now pick the cell that this portal leads to."
	case e.brush == windBrush:
		return "Pick a column to raise its wind: 0, 1, 2, 3, and round again."
	case e.brush == rewardBrush:
		return "Pick a cell to say what it pays."
	case kind == world.KindCoin:
		return "A coin pays once a game. The reward brush sets how much."
	case kind == world.KindKey:
		return "Whoever holds a key can pass its doors."
	case kind == world.KindDoor:
		return "Place a door, or pick one to choose its key."
	case kind == world.KindPortal:
		return "Place a portal, or pick one to choose where it leads."
	default:
		return "Pick a cell, or drag over many."
	}
}

// paint uses the brush on some cells. One that does not drag uses the first.
func (e *edit) paint(cells ...int) {
	cell, kind, index, from := cells[0], world.Kind(e.brush), e.mapIndex, e.linking
	there := e.shown.Level.MeaningAt(0, cell)
	e.linking = none
	switch {
	case from == cell:
		e.linking = from // a double click
	case from != none && kind == world.KindPortal:
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.SetTarget(r, index, from, cell) })
	case from != none && there.Kind == world.KindKey:
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.SetKey(r, index, from, cell) })
	case e.brush == windBrush:
		e.change(func(level *levels.Level) {
			_, col := level.RowCol(cell)
			level.Wind = slices.Concat(level.Wind, make([]int, level.Cols))[:level.Cols]
			level.Wind[col] = (level.Wind[col] + 1) % 4
		})
	case e.brush == rewardBrush:
		e.askReward(cell, there)
	default:
		e.changeRules(func(r world.Rules) (world.Rules, error) { return fill(r, index, cells, kind) })
		if kind == world.KindPortal || kind == world.KindDoor && e.keysOnMap() > 1 {
			e.linking = cell
			e.shell.Announce(e.brushHelp())
		}
	}
}

func (e *edit) keysOnMap() (keys int) {
	for cell := range e.shown.Level.Tiles {
		if e.shown.Level.MeaningAt(0, cell).Kind == world.KindKey {
			keys++
		}
	}
	return keys
}

// fill paints cells with a kind. Only floor wipes a cell of its own kind clean.
func fill(r world.Rules, index int, cells []int, kind world.Kind) (_ world.Rules, err error) {
	for _, cell := range cells {
		if err == nil && (kind == world.KindFloor || r.MeaningAt(index, cell).Kind != kind) {
			r, err = grid.Paint(r, index, cell, kind, usualReward(kind))
		}
	}
	return r, err
}

// usualReward is nil, but for a coin, which would otherwise pay what a step does.
func usualReward(kind world.Kind) *float64 {
	if kind == world.KindCoin {
		return new(1.0)
	}
	return nil
}

func (e *edit) askReward(cell int, there world.Meaning) {
	level, index, now := e.shown.Level, e.mapIndex, ""
	if _, err := grid.SetReward(level.Rules, 0, cell, new(1.0)); err != nil {
		e.shell.Tell(panels.Sentence(err))
		return
	}
	if there.Reward != nil {
		now = fmt.Sprint(*there.Reward)
	}
	question := fmt.Sprintf("What does this %s pay? Blank is the usual.", panels.TileName(level, there.Kind))
	e.shell.Ask(question, now, func(text string) error {
		reward := usualReward(there.Kind)
		if strings.TrimSpace(text) != "" {
			typed, err := words.ParseNumber(text)
			if err != nil {
				return err
			}
			reward = &typed
		}
		if _, err := grid.SetReward(level.Rules, 0, cell, reward); err != nil {
			return err
		}
		e.stroke = false
		e.changeRules(func(r world.Rules) (world.Rules, error) { return grid.SetReward(r, index, cell, reward) })
		return nil
	})
}

func (e *edit) paintCard(c *ui.Context, inside *ui.Rect) {
	const columns = 6
	var row []ui.Rect
	for i, b := range brushes() {
		if i%columns == 0 {
			row = inside.CutTop(54).Split(columns)
		}
		r, name := row[i%columns], b.name(e.shown.Level)
		if c.Press(r, ui.Button{Name: "Paint " + name}) {
			e.take(b)
		}
		picture := ui.Around(r.At(0.5, 0.37), 30, 30)
		c.InTheDark(func() {
			c.Round(picture.Inset(-2, -2), 4, ui.Night)
			b.draw(c, picture, e.shown.Level)
		})
		c.Label(ui.Around(r.At(0.5, 0.83), r.W, 14), name, ui.Note().In(ui.Ink).At(ui.Middle))
		if b == e.brush {
			c.Border(r, 9, 2.5, ui.Gold)
		}
	}
	line, style := inside.CutTop(c.Row), ui.Note().In(ui.Gold)
	if c.Press(line.CutRight(panels.FingerRow), ui.Button{Name: "Redo", Icon: assets.Redo, Disabled: !e.ws.Editor.CanRedo()}) {
		e.send(e.ws.Editor.Redo)
	}
	if c.Press(line.CutRight(76), ui.Button{Name: "Undo edit", Label: "Undo", Icon: assets.Undo, Disabled: !e.ws.Editor.CanUndo()}) {
		e.send(e.ws.Editor.Undo)
	}
	line.Y += max(0, line.H-float64(len(c.Wrap(e.brushHelp(), line.W, style)))*style.LineHeight()) / 2
	c.Paragraph(&line, e.brushHelp(), style)
}
