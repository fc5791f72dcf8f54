package game

import (
	"math"
	"unicode/utf8"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
)

// showDialog covers the screen with a box until it is closed, or its content
// returns true.
func (g *Game) showDialog(title string, width float64, content func(c *ui.Context, area *ui.Rect) (done bool)) {
	c := &g.UI
	c.Blur()
	g.toast.leave() // it would lie over the box
	g.unmeasured = true
	height := math.Inf(1) // until the content has been laid out once
	g.dialog = func() {
		c.Fill(c.Screen, ui.Color(0x070a12).Faded(0.78))
		box := ui.Around(c.Screen.Centre(), min(width, c.Screen.W-12), min(height, c.Screen.H-12))
		c.Round(box, 16, ui.Panel)
		inside := box.Inset(18, 12)
		top := inside.CutTop(c.Row)
		closed := c.Press(top.CutRight(c.Row), ui.Button{Name: "Close", Icon: assets.Cross})
		if c.Width(title, ui.Title()) <= top.W {
			c.Label(top, title, ui.Title())
		} else {
			c.Paragraph(&top, title, ui.Title().Sized(15))
			inside.CutTop(max(0, top.Y-inside.Y) - ui.Gap)
		}
		c.Scroll(title, inside, func(area *ui.Rect) {
			start := area.Y
			closed = content(c, area) || closed
			height = area.Y - start + inside.Y - box.Y + 8
		})
		c.ArrowsMoveFocus()
		if closed || c.Shortcut("Escape") || c.Area("Outside", c.Screen).Tapped && !box.Contains(c.Pointer) {
			g.dialog = nil
		}
	}
}

// ask gets a line of text. If accept returns an error, the player may mend it.
func (g *Game) ask(question, text string, accept func(string) error) {
	answer, accepted, asked := g.host.Ask(question, text)
	if !asked {
		g.showTextBox(question, text, accept)
	}
	for accepted {
		err := accept(answer)
		if err == nil {
			return
		}
		answer, accepted, _ = g.host.Ask(panels.Sentence(err)+" "+question, answer)
	}
}

func (g *Game) showTextBox(question, text string, accept func(string) error) {
	selected := true
	var problem error
	g.showDialog(question, 460, func(c *ui.Context, area *ui.Rect) (done bool) {
		if e := c.Event(); e.Kind == ui.Typed || c.Key("Backspace", "Delete") {
			if selected {
				text, selected = "", false
			}
			if _, size := utf8.DecodeLastRuneInString(text); e.Kind != ui.Typed {
				text = text[:len(text)-size]
			} else if utf8.RuneCountInString(text) < 200 {
				text += e.Text
			}
		} else if c.Key("ArrowRight", "End") {
			selected = false
		}

		field := area.CutTop(panels.FingerRow)
		c.Round(field, 9, ui.Night)
		c.Clip(field.Inset(6, 0), func() {
			width := c.Width(text, ui.Body())
			left := min(field.X+12, field.Right()-12-width)
			if selected {
				c.Fill(ui.Rect{X: left, Y: field.Y + 11, W: width, H: 22}, ui.Blue.Faded(0.4))
			}
			c.Write(ui.Point{X: left, Y: field.Centre().Y}, text, ui.Body())
			c.Fill(ui.Rect{X: left + width + 1, Y: field.Y + 11, W: 2, H: 22}, ui.Gold)
		})
		if problem != nil {
			c.Paragraph(area, panels.Sentence(problem), ui.Note().In(ui.Orange))
		}
		if c.Press(area.CutTop(c.Row), ui.Button{Label: "OK", Lit: true}) || c.Shortcut("Enter", "NumpadEnter") {
			problem = accept(text)
			done = problem == nil
		}
		return done
	})
}
