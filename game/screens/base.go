package screens

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels/world"
)

// zoomStep is how much closer a key or a button goes.
const zoomStep = 1.5

// base is what the modes share: a board, and a panel of cards.
type base struct {
	ws    *workspace.Workspace
	shell Shell

	camera board.Camera
	// shown is the board as it was last laid out.
	shown board.Board
	tab   string
	clock float64
	// dismissed has, by banner, the line that the player has closed.
	dismissed map[string]string
}

func (b *base) shared() *base { return b }

// Board implements Screen.
func (b *base) Board() board.Board { return b.shown }

// Leave implements Screen.
func (*base) Leave() {}

func (b *base) still() bool { return b.ws.Settings().ReducedMotion }

// board lays one layer of a map out, and lets the wheel, two fingers and keys move the camera.
func (b *base) board(c *ui.Context, f Frame, m workspace.Map, layer int) board.Board {
	b.shown = b.camera.Fit(&c.Canvas, m, f.MapArea())
	b.shown.Layer, b.shown.Large = layer, f.Presenting
	if e, ok := c.Take(ui.Wheel, f.Board); ok {
		b.camera.Zoom(b.shown, math.Pow(1.004, -ui.Clamp(e.Scroll, -100, 100)), c.Pointer)
	}
	if e, ok := c.Take(ui.Pinch, c.Screen); ok {
		b.camera.Pan(b.shown, e.Pan.X, e.Pan.Y)
		b.camera.Zoom(b.shown, e.Zoom, c.Pointer)
	}
	switch {
	case c.Key("X"):
		b.zoom(zoomStep)
	case c.Key("C"):
		b.zoom(1 / zoomStep)
	case c.Shortcut("Digit0"):
		b.camera = board.Camera{}
	case c.Event().Shift && b.camera.Zoomed():
		if direction, ok := moveKey(c); ok {
			rows, cols := world.Offset(direction)
			b.camera.Pan(b.shown, -float64(cols)*f.Board.W/4, -float64(rows)*f.Board.H/4)
		}
	}
	if !b.still() {
		b.shown.Clock = b.clock
	}
	b.shown.Labels()
	return b.shown
}

func (b *base) zoom(ratio float64) { b.camera.Zoom(b.shown, ratio, b.shown.Frame.Centre()) }

// zoomButtons takes two buttons off the right of a row.
func (b *base) zoomButtons(c *ui.Context, row *ui.Rect) {
	if c.Press(row.CutRight(max(row.H, 32)), ui.Button{Name: "Zoom in", Label: "+"}) {
		b.zoom(zoomStep)
	}
	if c.Press(row.CutRight(max(row.H, 32)), ui.Button{Name: "Zoom out", Label: "−", Disabled: !b.camera.Zoomed()}) {
		b.zoom(1 / zoomStep)
	}
	c.Label(row.CutRight(38), "Zoom", ui.Note().At(ui.End))
}

// follow keeps a cell in view.
func (b *base) follow(cell int) {
	if b.camera.Zoomed() && cell < len(b.shown.Level.Tiles) {
		b.camera.Show(b.shown, cell)
	}
}

// card is one subject in the panel.
type card struct {
	tab    string
	layout func(c *ui.Context, inside *ui.Rect)
}

// maxColumns is how many cards stand side by side under a wide map.
const maxColumns = 3

// panel lays cards out, under any banners. Under a wide map they stand in columns,
// and the last takes the banners and any cards that are left. On a compact screen
// it shows the cards of one tab, and changes tab when asked.
func (b *base) panel(c *ui.Context, f Frame, banners func(area *ui.Rect), cards ...card) {
	name := string(b.ws.Mode())
	column := func(name string, r ui.Rect, banners func(area *ui.Rect), cards ...card) {
		c.Scroll(name, r, func(area *ui.Rect) {
			banners(area)
			for i, k := range cards {
				c.Card(area, ui.Panel, func(inside *ui.Rect) {
					if k.layout(c, inside); f.Stacked && i == len(cards)-1 {
						inside.Y = max(inside.Y, r.Bottom()-ui.Gap) // so that the columns end level
					}
				})
			}
		})
	}
	var tabs []string
	for _, k := range cards {
		if !slices.Contains(tabs, k.tab) {
			tabs = append(tabs, k.tab)
		}
	}
	switch {
	case f.Stacked:
		columns := f.Panel.Split(ui.Clamp(len(cards), 1, maxColumns))
		last := len(columns) - 1
		for i, r := range columns[:last] {
			column(fmt.Sprint(name, i), r, noBanners, cards[i])
		}
		f.Panel, cards = columns[last], cards[last:]
	case !f.Wide && len(tabs) > 1:
		if !slices.Contains(tabs, b.tab) {
			b.tab = tabs[0]
		}
		if i := c.Choose(f.Panel.CutBottom(c.Row), "Tab", slices.Index(tabs, b.tab), tabs...); i >= 0 {
			b.tab = tabs[i]
		}
		name, cards = name+b.tab, slices.DeleteFunc(slices.Clone(cards), func(k card) bool { return k.tab != b.tab })
	}
	column(name, f.Panel, banners, cards...)
}

func noBanners(*ui.Rect) {}

// drawer is a button that opens or shuts some controls, which then stay so.
func (b *base) drawer(c *ui.Context, r ui.Rect, button ui.Button, open func(*store.Settings) *bool) {
	was := *open(new(b.ws.Settings()))
	if button.Lit, button.Toggle = was, true; c.Press(r, button) {
		b.shell.Later(func() { b.ws.ChangeSettings(func(s *store.Settings) { *open(s) = !was }) })
	}
}

// try sends a command that may be refused, and then says why.
func (b *base) try(command func() error) {
	b.shell.Later(func() {
		if err := command(); err != nil {
			b.shell.Tell(panels.Sentence(err))
		}
	})
}

// banner shows a line until it is dismissed, and reports a press of its button.
func (b *base) banner(c *ui.Context, area *ui.Rect, name, key, line, label string) bool {
	if line == "" || b.dismissed[name] == key {
		return false
	}
	pressed, dismissed := panels.Banner(c, area, name, line, label)
	if dismissed {
		b.dismissed[name] = key
	}
	return pressed
}

// revealCard stands where a foggy map would be given away.
func (b *base) revealCard(c *ui.Context, inside *ui.Rect, line string) {
	panels.Heading(c, inside, "IN THE FOG", "")
	c.Paragraph(inside, line, ui.Body().Sized(14))
	if !c.Press(inside.CutTop(c.Row), ui.Button{Label: "Reveal the map…", Lit: true}) {
		return
	}
	b.shell.Dialog("Reveal the map?", 440, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, "Once you have seen it, your games on this level earn no more stars. You keep any that you have.", ui.Body())
		choice := c.Choose(area.CutTop(c.Row), "Fog", 0, "Leave the fog", "Reveal it")
		if choice == 1 {
			b.ws.Reveal()
		}
		return choice >= 0
	})
}

// replaceRun sends a command that may replace the run, and offers the old one back.
func (b *base) replaceRun(told string, command func() *training.Run) {
	b.shell.Later(func() {
		if old := command(); old != nil {
			b.shell.OfferUndo(told, func() { b.ws.BringBack(old) })
		}
	})
}

func (b *base) forget() { b.replaceRun("It has forgotten everything.", b.ws.Forget) }

// moveKey takes an arrow, or one of WASD.
func moveKey(c *ui.Context) (direction int, ok bool) {
	for direction, keys := range [world.Directions][]string{{"ArrowLeft", "A"}, {"ArrowDown", "S"}, {"ArrowRight", "D"}, {"ArrowUp", "W"}} {
		if c.Key(keys...) {
			return direction, true
		}
	}
	return 0, false
}
