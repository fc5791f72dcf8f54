package game

import (
	"math"
	"unicode/utf8"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// dialog is a box that covers the screen. They stack, and only the top one is shown.
type dialog struct {
	ui.Dialog
	// layout shows it for one pass, and reports whether it is done.
	layout func() (done bool)
	// opener is the control that gets the focus back, or "" for the board.
	opener string
	// under is the dialog that it was opened over.
	under *dialog
}

// dialogContent lays itself out from the top of an area, and reports whether its dialog should close.
type dialogContent = func(c *ui.Context, area *ui.Rect) (done bool)

// showDialog covers the screen with a box until it is closed, or its content returns true.
func (g *Game) showDialog(title string, width float64, content dialogContent) {
	b := &box{title: title, width: width, height: math.Inf(1), content: content}
	d := g.pushDialog(title)
	d.layout = func() bool { return b.layout(&g.UI) }
	g.host.Announce(title)
}

// pushDialog opens a dialog over any other. One that is shown again takes its own place.
func (g *Game) pushDialog(title string) *dialog {
	if g.dialog != nil && g.dialog.Title == title {
		g.closeDialog(g.dialog)
	}
	d := &dialog{under: g.dialog}
	d.Title = title
	d.ID, d.opener = g.UI.OpenDialog()
	g.dialog = d
	g.unmeasured = true
	g.toast.leave() // it would lie over the box
	return d
}

// layoutDialog shows the top dialog, if there still is one.
func (g *Game) layoutDialog() {
	d := g.dialog
	if d == nil {
		return
	}
	g.UI.BeginDialog(d.Dialog)
	done := d.layout()
	if done || g.UI.WentBack() || g.UI.Shortcut("Escape") {
		g.closeDialog(d)
	}
}

// closeDialog takes a dialog off the stack. Its last act may have been to open another over it.
func (g *Game) closeDialog(d *dialog) {
	if g.dialog == d {
		g.dialog = d.under
		g.UI.CloseDialog(d.opener)
		return
	}
	for over := g.dialog; over != nil; over = over.under {
		if over.under == d {
			over.under = d.under
			over.opener = d.opener
		}
	}
}

// box is a dialog's title, its Close button and its scrolling content.
type box struct {
	title string
	// height is infinite until the content has been laid out once.
	width, height float64
	content       dialogContent
}

func (b *box) layout(c *ui.Context) (done bool) {
	const margin = 6
	c.Fill(c.Screen, ui.Color(0x070a12).Faded(0.78))
	frame := ui.Around(c.Screen.Centre(), min(b.width, c.Screen.W-2*margin), min(b.height, c.Screen.H-2*margin))
	c.Round(frame, 16, ui.Panel)
	inside := frame.Inset(18, 12)
	closed := b.heading(c, &inside)
	c.Scroll(b.title, inside, func(area *ui.Rect) {
		top := area.Y
		done = b.content(c, area)
		contentHeight := area.Y - top
		b.height = inside.Y - frame.Y + contentHeight + 8
	})
	c.ArrowsMoveFocus()
	tappedOutside := c.Area("Outside", c.Screen).Tapped && !frame.Contains(c.Pointer)
	return done || closed || tappedOutside
}

// heading takes the title and the Close button off the top of an area.
func (b *box) heading(c *ui.Context, area *ui.Rect) (closed bool) {
	row := area.CutTop(c.Row)
	closed = c.Press(row.CutRight(c.Row), ui.Button{Name: "Close", Icon: assets.Cross})
	c.Describe(ui.Meaning{Label: say.Text("Close")})
	if c.Width(b.title, ui.Title()) <= row.W {
		c.Label(row, b.title, ui.Title())
		return closed
	}
	c.Paragraph(&row, b.title, ui.Title().Sized(15))
	overflow := max(0, row.Y-area.Y)
	area.CutTop(overflow - ui.Gap)
	return closed
}

// ask gets a line of text. If accept returns an error, the player may mend it. Nobody is
// told of Cancel. Either way, a dialog that was open comes back.
func (g *Game) ask(question, text string, accept func(string) error) {
	if !g.host.HasField() {
		field := &drawnField{text: text, selected: true, accept: accept, announce: g.host.Announce}
		g.showDialog(question, 460, field.layout)
		return
	}
	d := g.pushDialog(question)
	d.HasField = true
	d.Field.Text = text
	d.layout = func() (done bool) {
		event := g.UI.Event()
		if event.Kind != ui.Answered {
			return false
		}
		err := accept(event.Text)
		if err != nil {
			d.Field = ui.Field{Text: event.Text, Problem: panels.Sentence(err), Refusals: d.Field.Refusals + 1}
		}
		return err == nil
	}
}

// longestAnswer, in characters, is more than any name, number or rule needs.
const longestAnswer = 200

// drawnField is the game's own field, for a host that has none.
type drawnField struct {
	text string
	// selected is whether the text is still the one offered, which typing replaces.
	selected bool
	problem  string
	accept   func(string) error
	announce func(string)
}

func (f *drawnField) layout(c *ui.Context, area *ui.Rect) (done bool) {
	f.edit(c)
	f.draw(c, area.CutTop(panels.FingerRow))
	if f.problem != "" {
		c.Paragraph(area, f.problem, ui.Note().In(ui.Orange))
	}
	buttons := area.CutTop(c.Row).Split(2)
	if c.Press(buttons[0], ui.Button{Title: say.Key("Cancel")}) {
		return true
	}
	pressed := c.Press(buttons[1], ui.Button{Title: say.Key("OK"), Lit: true})
	// A double press of the Enter that opened it must not accept what is offered.
	seen := !f.selected || c.Settled("OK")
	entered := seen && c.Shortcut("Enter", "NumpadEnter")
	if !pressed && !entered {
		return false
	}
	err := f.accept(f.text)
	if err != nil {
		f.problem = panels.Sentence(err)
		f.announce(f.problem)
	}
	return err == nil
}

func (f *drawnField) edit(c *ui.Context) {
	event := c.Event()
	switch {
	case event.Kind == ui.Typed:
		f.dropSelection()
		if utf8.RuneCountInString(f.text) < longestAnswer {
			f.text += event.Text
		}
	case c.Key("Backspace", "Delete"):
		f.dropSelection()
		_, size := utf8.DecodeLastRuneInString(f.text)
		f.text = f.text[:len(f.text)-size]
	case c.Key("ArrowRight", "End"):
		f.selected = false
	}
}

func (f *drawnField) dropSelection() {
	if f.selected {
		f.text = ""
		f.selected = false
	}
}

func (f *drawnField) draw(c *ui.Context, r ui.Rect) {
	c.Round(r, 9, ui.Night)
	c.Clip(r.Inset(6, 0), func() {
		width := c.Width(f.text, ui.Body())
		left := min(r.X+12, r.Right()-12-width) // a long text keeps its end in view
		line := ui.Rect{X: left, Y: r.Y + 11, W: width, H: 22}
		if f.selected {
			c.Fill(line, ui.Blue.Faded(0.4))
		}
		c.Write(ui.Point{X: left, Y: r.Centre().Y}, f.text, ui.Body())
		caret := ui.Rect{X: line.Right() + 1, Y: line.Y, W: 2, H: line.H}
		c.Fill(caret, ui.Gold)
	})
}
