package host

import (
	"slices"
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// mirror is the screen as the page was last told of it.
type mirror struct {
	// named is whether the board and the screen have their names in the language in use.
	named    bool
	controls []ui.Control
	scale    float64
	focus    string
	dialog   ui.Dialog
	light    bool
}

// elements is web/site/files/controls.js.
func elements() js.Value { return js.Global().Get("qmazeControls") }

func (p *platform) attachMirror() {
	focused := callback(func(name js.Value) {
		p.send(ui.Event{Kind: ui.Focused, Text: name.String()})
	})
	activated := callback(func(name js.Value) {
		p.send(ui.Event{Kind: ui.Activated, Text: name.String()})
		go p.extraFrame()
	})
	elements().Call("attach", focused, activated)
	p.mirror.name()
	presentScreen()
}

// focusSliderUnder gives a slider the key that is sent to its element. A phone's
// screen reader moves a slider that way, and need not focus it first.
func (p *platform) focusSliderUnder(e js.Value, key string) {
	if !slices.Contains([]string{"ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "Home", "End"}, key) {
		return
	}
	name := elements().Call("sliderName", e.Get("target")).String()
	if name != "" {
		p.send(ui.Event{Kind: ui.Focused, Text: name})
	}
}

// Mirror gives each control a real element in the page, for Tab and for a screen reader, and
// shows a dialog's field. A call into the page is slow, so it passes on only what has changed.
func (p *platform) Mirror(c *ui.Context) {
	m := &p.mirror
	m.showField(c)
	anotherDialog := c.Dialog.ID != m.dialog.ID
	if anotherDialog || !m.named {
		present(c)
	}
	if !m.named {
		m.name()
	}
	m.showControls(c)
	switch {
	case c.Dialog.HasField: // it has taken the focus itself
	case anotherDialog:
		elements().Call("takeFocus", c.Focused())
	case c.Focused() != m.focus:
		elements().Call("focus", c.Focused())
	}
	m.focus = c.Focused()
	m.dialog = c.Dialog
}

func (m *mirror) name() {
	elements().Call("nameBoard", say.Text("The board"))
	m.named = true
}

// present tells the page whether its controls are a dialog's.
func present(c *ui.Context) {
	if c.Dialog.IsOpen() && !c.Dialog.HasField {
		elements().Call("present", c.Dialog.Title, true, c.DialogText())
	} else {
		presentScreen()
	}
}

func presentScreen() { elements().Call("present", say.Text("Controls"), false, "") }

func (m *mirror) showControls(c *ui.Context) {
	scale := c.Scale / pixelRatio()
	for i, k := range c.Controls {
		if i < len(m.controls) && m.controls[i] == k && scale == m.scale {
			continue
		}
		r := k.Rect
		elements().Call("describe", k.Name, k.Label, k.Toggle, k.Lit, k.Value, k.Stop, k.Stops, r.X*scale, r.Y*scale, r.W*scale, r.H*scale)
	}
	sameName := func(a, b ui.Control) bool { return a.Name == b.Name }
	if !slices.EqualFunc(c.Controls, m.controls, sameName) {
		names := make([]any, len(c.Controls))
		for i, k := range c.Controls {
			names[i] = k.Name
		}
		elements().Call("arrange", names)
	}
	m.controls = append(m.controls[:0], c.Controls...)
	m.scale = scale
}
