package game

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
)

// upWidth is what the button at the left of a wide header takes.
const upWidth = 94

// layoutHeader is the title, the modes and the menu.
func (g *Game) layoutHeader(c *ui.Context, h layout.Header) {
	about := g.about()
	if g.frame.Presenting() {
		g.header = h
		c.Label(h.Title, about.Title, ui.Title().Sized(18))
		g.menuButton(c, h.Menu)
		if c.Button(h.Stop, say.Key("Stop presenting")) {
			g.whenOver(func() { g.present(false) })
		}
		return
	}

	g.upButton(c, &h.Title, about)
	if g.work.Saver.Err() != nil {
		g.unsavedButton(c, h.Title.CutRight(unsavedWidth))
	}
	g.header = h
	g.header.Title.CutLeft(0) // one more gap
	if !g.toast.covers(g.header.Title.At(0.01, 0.5)) {
		g.title(c, g.header.Title, about)
	}
	g.modeButtons(c, h.Modes, about)
	g.menuButton(c, h.Menu)
}

func (g *Game) menuButton(c *ui.Context, r ui.Rect) {
	if c.Press(r, ui.Button{Title: say.Key("Menu")}) {
		g.showMenu()
	}
}

// upButton takes ‹ off the left of a row. It goes to the levels or, from a puzzle, to their list.
func (g *Game) upButton(c *ui.Context, row *ui.Rect, about modes.About) {
	button := ui.Button{Title: say.Key("Levels"), Icon: assets.Back}
	if about.Listed {
		button = ui.Button{Name: "Up to the list", Label: say.Text("List"), Icon: assets.Back}
	}
	label := button.Words()
	width := c.ButtonRoom(upWidth, button)
	if !g.frame.Wide() {
		button = ui.Button{Name: button.ID(), Icon: button.Icon}
		width = c.Row
	}
	pressed := c.Press(row.CutLeft(width), button)
	c.Describe(ui.Meaning{Label: label})
	switch {
	case pressed && about.Listed:
		g.whenOver(g.goUp)
	case pressed:
		g.showLevels()
	}
}

func (g *Game) title(c *ui.Context, r ui.Rect, about modes.About) {
	style := ui.Title()
	switch width := c.Width(about.Title, style); {
	case about.Subtitle == "" && width <= r.W:
		c.Label(r, about.Title, style)
	case about.Subtitle == "":
		c.Paragraph(&r, about.Title, style.Sized(17))
	case g.frame.Wide():
		c.Label(r.CutLeft(min(r.W*0.55, width+10)), about.Title, style)
		if !g.toast.showing() {
			c.Label(r, about.Subtitle, ui.Note().Sized(14))
		}
	default:
		c.Label(r.CutTop(22), about.Title, style.Sized(18))
		c.Label(r, about.Subtitle, ui.Note().Sized(12))
	}
}

// modeButtons leave Race and Edit to the menu, but while they are in use.
func (g *Game) modeButtons(c *ui.Context, row ui.Rect, about modes.About) {
	shown := []string{scene.Play, scene.Watch, scene.Puzzles, scene.Arcade, scene.Learn}
	if about.Tab != "" && !slices.Contains(shown, about.Tab) {
		shown = append(shown, about.Tab)
	}
	var buttons []ui.Button
	for _, id := range shown {
		kind := must.Get(kindOf(id, entrances))
		// With a level that cannot be won, these lead to the editor. There they would do nothing.
		leadsNowhere := g.work.Unplayable() != nil && about.Tab == scene.Edit && kind.ID != scene.Edit && !kind.OwnLevel
		buttons = append(buttons, ui.Button{Title: kind.Title, Lit: kind.ID == about.Tab, Toggle: true, Disabled: leadsNowhere})
	}
	for i, r := range c.Columns(row, buttons...) {
		if c.Press(r, buttons[i]) {
			g.pressTab(shown[i])
		}
	}
	for i, kind := range entrances {
		if !about.TakesDigits && c.Shortcut(fmt.Sprint("Digit", i+1)) {
			g.pressTab(kind.ID)
		}
	}
}

// shortcuts are the keys that work on every screen.
func (g *Game) shortcuts() {
	c := &g.UI
	typedQuestionMark := c.Event().Kind == ui.Typed && c.Event().Text == "?"
	switch {
	case g.figure != nil: // they are the keys of the page that it is in
	case c.WentBack():
		g.whenOver(g.goUp)
	case typedQuestionMark || c.Shortcut("F1"):
		g.showHelp()
	case c.Shortcut("M"):
		g.toggleSound()
		g.tell(g.soundLabel())
	case c.Shortcut("F", "F11"):
		g.host.ToggleFullscreen()
	case c.CtrlKey("S"):
		g.showShare()
	case g.levels == nil && c.Shortcut("G"):
		g.whenOver(func() { g.present(!g.isPresenting()) })
	case c.Shortcut("Escape"):
		g.escape()
	case c.Shortcut("L"):
		g.toggleLevels()
	}
}

// escape stops presenting, or else gives the keys back to the board, or else does what ‹ does.
func (g *Game) escape() {
	switch {
	case g.levels == nil && g.isPresenting():
		g.whenOver(g.goUp)
	case g.UI.Blur():
	case g.levels == nil && g.mode.About().Listed:
		g.whenOver(g.goUp)
	default:
		g.toggleLevels()
	}
}

func (g *Game) toggleLevels() {
	if g.levels != nil {
		g.levels = nil
	} else {
		g.showLevels()
	}
}
