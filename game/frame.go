package game

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/game/ui"
)

// frame is where the parts of a mode's screen go. A wide screen shows every
// card at once beside the board; a compact one shows them a tab at a time.
type frame struct {
	wide                      bool
	title, modes, menu, board ui.Rect
	// tools is the strip under the board, on a wide screen.
	tools ui.Rect
	panel ui.Rect
}

// fingerRow is the smallest target for a finger.
const fingerRow = 44

func (g *Game) beginFrame(event ui.Event) frame {
	w, h := g.screenPixels.X/g.deviceScale, g.screenPixels.Y/g.deviceScale
	f, zoom := frame{wide: w >= 960 && h >= 560 && w > 1.15*h}, 1.0
	switch {
	case f.wide:
		zoom = max(0.85, min(w/1280, h/800))
	case w < h:
		zoom = max(min(1, w/340), min(w/560, h/860))
	}
	area := ui.Rect{W: w / zoom, H: h / zoom}
	c := &g.UI
	c.Begin(area, zoom*g.deviceScale, event)

	// Buttons grow after the first touch, and not under it.
	g.fingers = g.fingers || c.Touched && !c.Down()
	switch c.Row = fingerRow; {
	case f.wide:
		if !g.fingers {
			c.Row = 36
		}
		area = area.Inset(16, 12)
		f.panel = area.CutRight(ui.Clamp(area.W*0.43, 480, 560))
		area.W -= 12
		f.modes = f.panel.CutTop(c.Row + 2)
		f.menu = f.modes.CutRight(140)
		f.modes.W -= 10
		f.panel.CutTop(0)
		f.title, f.tools = area.CutTop(c.Row+2), area.CutBottom(c.Row+ui.Gap+18)
		f.board = area.Inset(0, 3)
	case w > h:
		area = area.Inset(8, 6)
		f.panel = area.CutRight(max(340, area.W*0.5))
		f.title, f.modes = area.CutTop(c.Row), f.panel.CutTop(c.Row)
		f.menu, f.board = f.title.CutRight(2*c.Row+ui.Gap+12), area
	default:
		area = area.Inset(8, 8)
		f.title, f.modes = area.CutTop(c.Row), area.CutTop(c.Row)
		f.menu = f.title.CutRight(2*c.Row + ui.Gap + 12)
		level := g.stage.level
		f.board = area.CutTop(min(area.W*float64(level.Rows)/float64(level.Cols)+20, area.W, max(180, area.H-290)))
		f.panel = area
	}
	return f
}

// card is one subject in the panel.
type card struct {
	tab    string
	layout func(inside *ui.Rect)
}

// panel lays cards out, under a banner if there is one. On a compact screen it
// shows the cards of one tab, and changes tab when asked.
func (g *Game) panel(f frame, tab *string, banner func(area *ui.Rect), cards ...card) {
	c := &g.UI
	var tabs []string
	for _, k := range cards {
		if !slices.Contains(tabs, k.tab) {
			tabs = append(tabs, k.tab)
		}
	}
	name := modeNames()[g.mode]
	if !f.wide && len(tabs) > 1 {
		*tab = cmp.Or(*tab, tabs[0])
		if i := c.Choose(f.panel.CutBottom(c.Row), "Tab", slices.Index(tabs, *tab), tabs...); i >= 0 {
			*tab = tabs[i]
		}
		name += *tab
	}
	c.Scroll(name, f.panel, func(area *ui.Rect) {
		if banner != nil {
			banner(area)
		}
		for _, k := range cards {
			if f.wide || len(tabs) == 1 || k.tab == *tab {
				c.Card(area, ui.Panel, k.layout)
			}
		}
	})
}

// describedButton is a row with a button, and a note on what it does.
func describedButton(c *ui.Context, area *ui.Rect, width float64, button ui.Button, note string) (pressed bool) {
	row := area.CutTop(c.Row)
	pressed = c.Press(row.CutLeft(min(width, row.W*0.45)), button)
	row.CutLeft(0)
	row.Y += max(0, row.H-float64(len(c.Wrap(note, row.W, ui.Note())))*ui.Note().LineHeight()) / 2
	c.Paragraph(&row, note, ui.Note())
	area.Y = max(area.Y, row.Y)
	return pressed
}

// heading names a card, with an aside on the right.
func heading(c *ui.Context, inside *ui.Rect, name, aside string) {
	row := inside.CutTop(16)
	c.Label(row.CutLeft(c.Width(name, ui.Heading())+1), name, ui.Heading())
	c.Label(row, aside, ui.Note().At(ui.End))
}

// prompt is a banner with a line of advice, and a button if it has a label.
func prompt(c *ui.Context, area *ui.Rect, line, label string) (pressed bool) {
	c.Card(area, ui.Panel.Towards(ui.Gold, 0.14), func(inside *ui.Rect) {
		style := ui.Body().Sized(14).In(0xffe9b0)
		if label == "" || inside.W < 440 {
			c.Paragraph(inside, line, style)
			pressed = label != "" && c.Press(inside.CutTop(c.Row), ui.Button{Label: label, Lit: true})
			return
		}
		text := *inside
		button := text.CutRight(c.Width(label, ui.Body().Strong()) + 28)
		height := float64(len(c.Wrap(line, text.W, style))) * style.LineHeight()
		row := inside.CutTop(max(height, c.Row))
		text.Y += (row.H - height) / 2
		c.Paragraph(&text, line, style)
		pressed = c.Press(ui.Rect{X: button.X, Y: row.Centre().Y - c.Row/2, W: button.W, H: c.Row}, ui.Button{Label: label, Lit: true})
	})
	return pressed
}
