package edit

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	gridview "github.com/qmaze/qmaze/game/view/grid"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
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

// brushes are in the order of their buttons.
var brushes = []brush{
	brush(world.KindFloor), brush(world.KindWall), brush(world.KindHole), brush(world.KindGoal),
	brush(world.KindStart), brush(world.KindCliff), brush(world.KindCoin), brush(world.KindKey),
	brush(world.KindDoor), brush(world.KindPortal), rewardBrush, windBrush,
}

// drags reports whether a brush paints all that it is dragged over.
func (b brush) drags() bool { return b >= 0 && b < brush(world.KindCoin) }

func (b brush) name(level levels.Level) string { return say.Known(b.english(level)) }

func (b brush) english(level levels.Level) string {
	switch b {
	case windBrush:
		return say.Key("wind")
	case rewardBrush:
		return say.Key("reward")
	default:
		return gridview.TileInEnglish(level, world.Kind(b))
	}
}

func (b brush) draw(c *ui.Context, r ui.Rect, level levels.Level) {
	gridview.Tile(&c.Canvas, r, level, world.Look{Kind: world.Kind(max(0, b)), OwnReward: b == rewardBrush}, 0)
	ink := gridview.MarkColor(level.Theme)
	switch b {
	case brush(world.KindStart):
		c.Sprite(assets.StartRing, r.Inset(2, 2), ink)
	case windBrush:
		c.Sprite(assets.Gust, r.Inset(2, 2), ink)
	case rewardBrush:
		c.Write(r.Centre(), "+5", ui.Body().Strong().In(ink).At(ui.Middle))
	}
}

func (e *edit) take(b brush) {
	e.brush = b
	e.linking = stage.None
	e.Announce(say.Join(say.Text("The brush is %s.", b.name(e.shown.Level)), e.brushHelp()))
}

// takeNextBrush takes the one after the present one, or with −1 the one before.
func (e *edit) takeNextBrush(by int) {
	e.take(brushes[(slices.Index(brushes, e.brush)+by+len(brushes))%len(brushes)])
}

// brushHelp says what the next press on the board will do.
func (e *edit) brushHelp() string {
	switch kind := world.Kind(e.brush); {
	case e.linking != stage.None && kind == world.KindDoor:
		return say.Text("Now pick the key that opens this door.")
	case e.linking != stage.None:
		return say.Text("Now pick the cell that this portal leads to.")
	case e.brush == windBrush:
		return say.Text("Pick a column to raise its wind: 0, 1, 2, 3, and round again.")
	case e.brush == rewardBrush:
		return say.Text("Pick a cell to say what it pays.")
	case kind == world.KindCoin:
		return say.Text("A coin pays once a game. The reward brush sets how much.")
	case kind == world.KindKey:
		return say.Text("Whoever holds a key can pass its doors.")
	case kind == world.KindDoor:
		return say.Text("Place a door, or pick one to choose its key.")
	case kind == world.KindPortal:
		return say.Text("Place a portal, or pick one to choose where it leads.")
	default:
		return say.Text("Pick a cell, or drag over many.")
	}
}

func (e *edit) paintCard(c *ui.Context, inside *ui.Rect) {
	const columns = 6
	for row := range slices.Chunk(brushes, columns) {
		for i, r := range inside.CutTop(54).Split(columns) {
			e.brushButton(c, r, row[i])
		}
	}

	line := inside.CutTop(c.Row)
	redo := line.CutRight(panels.FingerRow)
	undo := line.CutRight(76)
	editor := &e.Work.Editor
	if c.Press(undo, ui.Button{Name: "Undo edit", Label: say.Text("Undo"), Icon: assets.Undo, Disabled: !editor.CanUndo()}) {
		e.send(editor.Undo)
	}
	if c.Press(redo, ui.Button{Name: say.Key("Redo"), Icon: assets.Redo, Disabled: !editor.CanRedo()}) {
		e.send(editor.Redo)
	}
	style := ui.Note().In(ui.Gold)
	height := float64(len(c.Wrap(e.brushHelp(), line.W, style))) * style.LineHeight()
	line.Y += max(0, line.H-height) / 2
	c.Paragraph(&line, e.brushHelp(), style)

	if !e.Frame.Wide() { // which has them under the board
		e.cursor.Buttons(c, inside.CutTop(c.Row), e.moveCursor)
	}
}

func (e *edit) brushButton(c *ui.Context, r ui.Rect, b brush) {
	name := b.name(e.shown.Level)
	if c.Press(r, ui.Button{Name: "Paint " + b.english(e.shown.Level)}) {
		e.take(b)
	}
	c.Describe(ui.Meaning{Label: say.Text("Paint %s", name), Toggle: true, Lit: b == e.brush})
	sample := ui.Around(r.At(0.5, 0.37), 30, 30)
	c.InTheDark(func() {
		c.Round(sample.Inset(-2, -2), 4, ui.Night)
		b.draw(c, sample, e.shown.Level)
	})
	c.Label(ui.Around(r.At(0.5, 0.83), r.W, 14), name, ui.Note().In(ui.Ink).At(ui.Middle))
	if b == e.brush {
		c.Border(r, 9, 2.5, ui.Gold)
	}
}
