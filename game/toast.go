package game

import (
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// toast is a passing message, with a button if there is something to do about it.
type toast struct {
	text string
	// age is the seconds that it has been on show, and seconds is those that are left.
	age, seconds float64
	// label and do are its button's, and undoes is whether Ctrl+Z presses that too.
	label  string
	do     func()
	undoes bool
	rect   ui.Rect
}

// tell answers something that the player did, for long enough to read it.
func (g *Game) tell(text string) { g.notify(text, g.toast.fresh()) }

// report is tell for news that the player did not just ask for. It joins any message that is on
// show, which may not have been read.
func (g *Game) report(text string) { g.notify(text, g.toast.showing()) }

func (g *Game) notify(text string, join bool) {
	text = words.Flowed(text)
	g.host.Announce(text)
	t := &g.toast
	if !join {
		*t = toast{}
	}
	if !strings.Contains(t.text, text) {
		t.text = say.Join(t.text, text)
	}
	const leastSeconds, lettersPerSecond = 3, 12
	t.seconds = max(t.seconds, leastSeconds+float64(len(t.text))/lettersPerSecond)
}

// offer is tell with a button, whose label is in English.
func (g *Game) offer(text, label string, do func()) {
	const leastSeconds = 10
	g.tell(text)
	t := &g.toast
	t.label = label
	t.do = do
	t.undoes = false
	t.seconds = max(leastSeconds, t.seconds)
}

func (g *Game) offerUndo(text string, undo func()) {
	g.offer(text, say.Key("Undo"), undo)
	g.toast.undoes = true
}

// failed tells the player of an error, if there is one.
func (g *Game) failed(err error) bool {
	if err != nil {
		g.tell(panels.Sentence(err))
	}
	return err != nil
}

func (t *toast) showing() bool { return t.seconds > 0 }

// fresh reports whether the message has yet to be seen.
func (t *toast) fresh() bool { return t.showing() && t.age == 0 }

// leave ends a message that has been seen.
func (t *toast) leave() {
	if !t.fresh() {
		*t = toast{}
	}
}

func (t *toast) advance(seconds float64) {
	t.age += seconds
	t.seconds -= seconds
}

func (t *toast) controlName() string { return "Notice: " + t.label }

// claim takes a press on the toast before whatever lies under it can.
func (t *toast) claim(g *Game) {
	if !t.showing() {
		return
	}
	c := &g.UI
	editing := g.levels == nil && g.kind.ID == scene.Edit // where Ctrl+Z is for edits alone
	pressed := false
	if t.do != nil {
		pressed = c.Control(t.controlName(), t.button(c)).Tapped
		c.Describe(ui.Meaning{Label: say.Text("Notice: %s", say.Known(t.label))})
	}
	if pressed || t.undoes && !editing && c.CtrlKey("Z") {
		g.whenOver(t.do)
		*t = toast{}
	} else if c.Area("Dismiss", t.rect).Tapped {
		*t = toast{}
	}
}

func (t *toast) buttonWidth(c *ui.Context) float64 {
	return max(64, c.Width(say.Known(t.label), ui.Body().Strong())+20)
}

func (t *toast) button(c *ui.Context) ui.Rect {
	width := t.buttonWidth(c)
	return ui.Around(ui.Point{X: t.rect.Right() - 4 - width/2, Y: t.rect.Centre().Y}, width, min(c.Row, t.rect.H-8))
}

// noticeArea is where messages go: beside the title or in its place, and not on the board. A long
// one grows from there, downwards, or upwards from the foot of a screen that has no such header.
func (g *Game) noticeArea() ui.Rect {
	c := &g.UI
	h := g.header
	switch {
	case g.levels != nil || g.frame.Presenting() || g.figure != nil:
		return ui.Around(c.Screen.At(0.5, 1).Plus(0, -28), min(c.Screen.W-16, 720), 44)
	case !g.toast.showing():
		return h.Title
	case g.frame.Wide():
		whole := h.Title.Inset(-2, -3)
		beside := whole
		beside.CutLeft(c.Width(g.about().Title, ui.Title()) + 16)
		if beside.W > 300 && g.toast.textHeight(c, beside) < beside.H {
			return beside
		}
		return whole
	case g.frame.Upright():
		area := ui.Rect{X: h.Modes.X, Y: h.Title.Y, W: h.Menu.X - ui.Gap - h.Modes.X, H: h.Title.H}
		if g.toast.textHeight(c, area) > h.Modes.Bottom()-area.Y {
			area.W = h.Modes.W // a long one needs the menu's room too
		}
		return area
	default:
		return h.Modes
	}
}

func noticeStyle() ui.Style { return ui.Body().Sized(14) }

func (t *toast) textWidth(c *ui.Context, area ui.Rect) float64 {
	if t.do != nil {
		return area.W - t.buttonWidth(c) - 22
	}
	return area.W - 44
}

func (t *toast) textHeight(c *ui.Context, area ui.Rect) float64 {
	return float64(len(c.Wrap(t.text, t.textWidth(c, area), noticeStyle()))) * noticeStyle().LineHeight()
}

// covers reports whether a message lies on a point.
func (t *toast) covers(p ui.Point) bool { return t.showing() && t.rect.Contains(p) }

func (t *toast) layout(c *ui.Context, area ui.Rect) {
	if !t.showing() {
		return
	}
	height := t.textHeight(c, area)
	t.rect = area
	t.rect.H = max(area.H, height+6)
	t.rect.Y = min(area.Y, c.Screen.H-6-t.rect.H)
	c.Round(t.rect, 11, ui.Raised)
	c.Border(t.rect, 11, 1.5, ui.Gold)
	c.Paragraph(&ui.Rect{X: t.rect.X + 12, Y: t.rect.Centre().Y - height/2, W: t.textWidth(c, area)}, t.text, noticeStyle())
	if t.do == nil {
		c.Sprite(assets.Cross, ui.Around(ui.Point{X: t.rect.Right() - 18, Y: t.rect.Centre().Y}, 12, 12), ui.Muted)
		return
	}
	c.Inert(func() { c.Press(t.button(c), ui.Button{Title: t.label, Lit: true}) })
	if c.Focused() == t.controlName() {
		c.Border(t.button(c).Inset(-2, -2), 11, 2, ui.Ink)
	}
}
