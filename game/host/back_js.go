package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
)

// history is web/site/files/back.js.
func history() js.Value { return js.Global().Get("qmazeBack") }

func (p *platform) attachBack() {
	history().Call("attach", callback(func(js.Value) {
		p.send(ui.Event{Kind: ui.Back})
		p.backIsCurrent = false // the entry is used up, and there may be further to go
	}))
}

// SetCanGoBack says whether the browser's Back should send a Back event, or leave the page.
func (p *platform) SetCanGoBack(can bool) {
	if p.backIsCurrent && can == p.canGoBack {
		return
	}
	p.canGoBack = can
	p.backIsCurrent = true
	history().Call("setCanGoBack", can)
}
