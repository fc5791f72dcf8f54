package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels"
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
	text = levels.OneLine(text)
	if g.toast.seconds > 0 && g.toast.fresh() && !strings.Contains(g.toast.text, text) {
		text = g.toast.text + " " + text
	}
	g.toast = toast{text: text, seconds: 3 + float64(len(text))/12}
	g.host.Announce(text)
}

// fresh reports whether the message has yet to be seen.
func (t *toast) fresh() bool { return t.rect.W == 0 }

func (g *Game) offerUndo(text string, undo func()) {
	g.tell(text)
	g.toast.undo, g.toast.seconds = undo, 8
}

// failed tells the player of an error, if there is one.
func (g *Game) failed(err error) bool {
	if err != nil {
		g.tell(sentence(err))
	}
	return err != nil
}

// sentence gives an error a full stop, and a capital unless it begins with a
// file's name.
func sentence(err error) string {
	text := err.Error()
	word, _, _ := strings.Cut(text, " ")
	if first, size := utf8.DecodeRuneInString(text); !strings.Contains(text, ": ") || !strings.ContainsAny(word, ".:") && len(word) <= 4 {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

func (t *toast) advance(seconds float64) { t.seconds -= seconds }

// claim takes a press on the toast before whatever lies under it can.
func (t *toast) claim(c *ui.Context) {
	if t.seconds <= 0 {
		return
	}
	if t.undo != nil && (c.Area("Undo that", t.button(c)).Tapped || c.CtrlKey("Z")) {
		undo := t.undo
		*t = toast{}
		undo()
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
