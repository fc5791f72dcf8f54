package game

import (
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

// toast is a passing message, with a way back if it reports a loss.
type toast struct {
	text    string
	seconds float64
	undo    func()
	rect    ui.Rect
}

// tell shows a message for long enough to read it.
func (g *Game) tell(text string) {
	text = words.OneLine(text)
	g.host.Announce(text)
	var undo func()
	if g.toast.fresh() && !strings.Contains(g.toast.text, text) {
		text, undo = g.toast.text+" "+text, g.toast.undo
	}
	g.toast = toast{text: text, seconds: 3 + float64(len(text))/12, undo: undo}
}

// fresh reports whether the message has yet to be seen.
func (t *toast) fresh() bool { return t.seconds > 0 && t.rect.W == 0 }

func (g *Game) offerUndo(text string, undo func()) {
	g.tell(text)
	g.toast.undo, g.toast.seconds = undo, 10
}

// failed tells the player of an error, if there is one.
func (g *Game) failed(err error) bool {
	if err != nil {
		g.tell(panels.Sentence(err))
	}
	return err != nil
}

func (t *toast) advance(seconds float64) { t.seconds -= seconds }

// claim takes a press on the toast before whatever lies under it can.
func (t *toast) claim(g *Game) {
	if t.seconds <= 0 {
		return
	}
	c := &g.UI
	editing := g.levels == nil && g.ws.Mode() == workspace.Edit // where Ctrl+Z is for edits alone
	if t.undo != nil && (c.Area("Undo that", t.button(c)).Tapped || !editing && c.CtrlKey("Z")) {
		g.later = append(g.later, t.undo)
		*t = toast{}
	} else if c.Area("Dismiss", t.rect).Tapped {
		*t = toast{}
	}
}

func (t *toast) button(c *ui.Context) ui.Rect {
	return ui.Around(ui.Point{X: t.rect.Right() - 46, Y: t.rect.Centre().Y}, 76, c.Row)
}

// layout shows the toast over the board, where it hides no words.
func (t *toast) layout(c *ui.Context, over ui.Rect) {
	if t.seconds <= 0 {
		return
	}
	side := 40.0
	if t.undo != nil {
		side = 92
	}
	width := min(max(over.W, 300), 720, c.Width(t.text, ui.Body())+18+side)
	height := float64(len(c.Wrap(t.text, width-16-side, ui.Body()))) * ui.Body().LineHeight()
	t.rect = ui.Rect{X: max(0, over.Centre().X-width/2), Y: over.Y + 8, W: width, H: max(height+20, c.Row+12)}
	c.Round(t.rect, 12, ui.Raised)
	c.Border(t.rect, 12, 1.5, ui.Gold)
	c.Paragraph(&ui.Rect{X: t.rect.X + 16, Y: t.rect.Centre().Y - height/2, W: width - 16 - side}, t.text, ui.Body())
	if t.undo != nil {
		c.Inert(func() { c.Press(t.button(c), ui.Button{Label: "Undo", Lit: true}) })
	} else {
		c.Sprite(assets.Cross, ui.Around(ui.Point{X: t.rect.Right() - 20, Y: t.rect.Centre().Y}, 12, 12), ui.Muted)
	}
}
