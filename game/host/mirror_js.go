package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
)

// mirror is the controls as the page was last told of them.
type mirror struct {
	controls []ui.Control
	scale    float64
	focus    string
}

// elements is web/site/files/controls.js.
func elements() js.Value { return js.Global().Get("qmazeControls") }

func (p *platform) attachMirror() {
	queue := func(kind ui.EventKind) js.Func {
		return callback(func(name js.Value) { p.queue = append(p.queue, ui.Event{Kind: kind, Text: name.String()}) })
	}
	elements().Call("attach", queue(ui.Focused), queue(ui.Activated))
}

// Mirror gives each control a real element in the page, for Tab and for a screen
// reader. A call into the page is slow, so it passes on only what has changed.
func (p *platform) Mirror(c *ui.Context) {
	m, scale := &p.mirror, c.Scale/pixelRatio()
	changed := len(c.Controls) != len(m.controls)
	for i, k := range c.Controls {
		if i < len(m.controls) && m.controls[i] == k && scale == m.scale {
			continue
		}
		changed = changed || m.controls[i].Name != k.Name
		elements().Call("describe", k.Name, k.Label, k.Toggle, k.Lit, k.Value, k.Stop, k.Stops, k.Rect.X*scale, k.Rect.Y*scale, k.Rect.W*scale, k.Rect.H*scale)
	}
	if changed {
		names := make([]any, len(c.Controls))
		for i, k := range c.Controls {
			names[i] = k.Name
		}
		elements().Call("arrange", names)
	}
	if c.Focused() != m.focus {
		elements().Call("focus", c.Focused())
	}
	m.controls, m.scale, m.focus = append(m.controls[:0], c.Controls...), scale, c.Focused()
}
