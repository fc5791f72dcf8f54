package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// field is web/site/files/field.js.
func field() js.Value { return js.Global().Get("qmazeField") }

// fieldIsOpen reports whether the keys and the pointer belong to the page's field.
func fieldIsOpen() bool { return field().Call("isOpen").Bool() }

// HasField reports that the page has a field for typed answers, which Mirror shows.
func (*platform) HasField() bool { return true }

func (p *platform) attachField() {
	answered := callback(func(text js.Value) { p.send(ui.Event{Kind: ui.Answered, Text: text.String()}) })
	cancelled := callback(func(js.Value) { p.send(ui.Event{Kind: ui.Back}) })
	field().Call("attach", answered, cancelled, ui.TapWait)
}

// showField opens, changes or closes the page's field, to match a pass.
func (m *mirror) showField(c *ui.Context) {
	if c.Light != m.light {
		m.light = c.Light
		field().Call("setLight", c.Light)
	}
	now, before := c.Dialog, m.dialog
	switch {
	case now.HasField && (now.ID != before.ID || now.Field != before.Field):
		field().Call("ask", now.Title, now.Field.Text, now.Field.Problem, say.Text("OK"), say.Text("Cancel"))
	case before.HasField && !now.HasField:
		field().Call("close")
	}
}

// showToCopy puts a text in the field, selected, for the player to copy. The game is not told.
func (p *platform) showToCopy(title, text string) {
	if !p.mirror.dialog.HasField {
		field().Call("showToCopy", title, text, say.Text("Close"))
	}
}
