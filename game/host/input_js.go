package host

import (
	"errors"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game/link"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// platform is the browser. It queues the page's own events, because the engine
// loses taps shorter than a frame, and swallows every key, F5 included.
type platform struct {
	site  string // unused: a link points at the page itself
	queue []ui.Event
}

func (p *platform) events() []ui.Event {
	events := p.queue
	p.queue = nil
	return events
}

// listen hears an event before the engine's canvas does.
func listen(name string, handle func(event js.Value)) {
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// Attach connects the host to the game, and starts listening.
func (p *platform) Attach(hooks Hooks) {
	for name, kind := range map[string]ui.EventKind{
		"pointerdown": ui.PointerDown, "pointermove": ui.PointerMove, "pointerup": ui.PointerUp, "pointercancel": ui.PointerLost,
	} {
		listen(name, func(e js.Value) { p.pointer(kind, e) })
	}
	// The engine would cancel these, and with them pinching to zoom.
	for _, name := range []string{"touchstart", "touchmove", "touchend"} {
		listen(name, func(e js.Value) { e.Call("stopPropagation") })
	}
	listen("keydown", func(e js.Value) { p.key(e, hooks) })
	listen("wheel", p.wheel)
	listen("drop", func(e js.Value) {
		e.Call("stopPropagation")
		e.Call("preventDefault")
		p.read(e.Get("dataTransfer").Get("files"))
	})
	listen("hashchange", func(js.Value) {
		if fragment := Fragment(); fragment != "" {
			p.queue = append(p.queue, ui.Event{Kind: ui.Opened, Text: fragment})
		}
	})
	listen("pagehide", func(js.Value) { hooks.Hidden() })
	listen("visibilitychange", func(js.Value) { hooks.Hidden() })
}

// Fragment returns the shared link in the page's address, or "".
func Fragment() string {
	fragment := js.Global().Get("location").Get("hash").String()
	if !link.Is(fragment) {
		return ""
	}
	return fragment
}

func (p *platform) pointer(kind ui.EventKind, e js.Value) {
	if !e.Get("isPrimary").Bool() || e.Get("button").Int() > 0 {
		return
	}
	if kind == ui.PointerDown {
		js.Global().Call("focus") // in an iframe, keys go elsewhere until then
	}
	scale := ebiten.Monitor().DeviceScaleFactor()
	event := ui.Event{
		Kind: kind, Touch: e.Get("pointerType").String() != "mouse",
		At: ui.Point{X: e.Get("clientX").Float() * scale, Y: e.Get("clientY").Float() * scale},
	}
	if n := len(p.queue); kind == ui.PointerMove && n > 2 && p.queue[n-1].Kind == kind && p.queue[n-2].Kind == kind {
		p.queue = p.queue[:n-1] // a slow frame need not replay every twitch
	}
	p.queue = append(p.queue, event)
}

func (p *platform) key(e js.Value, hooks Hooks) {
	e.Call("stopPropagation")
	ctrl, shift, printed := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(), e.Get("shiftKey").Bool(), e.Get("key").String()
	name := keyName(strings.TrimPrefix(e.Get("code").String(), "Key"), printed, ctrl)
	functionKey := len(name) > 1 && name[0] == 'F' && name != "F1"
	if functionKey || e.Get("altKey").Bool() || ctrl && name != "Z" && name != "Y" && name != "S" {
		return // the browser's own
	}
	if name != "Tab" || !hooks.TabLeaves(shift) {
		e.Call("preventDefault")
	}
	if utf8.RuneCountInString(printed) == 1 && !ctrl {
		p.queue = append(p.queue, ui.Event{Kind: ui.Typed, Text: printed})
	}
	p.queue = append(p.queue, ui.Event{Kind: ui.KeyDown, Key: name, Shift: shift, Ctrl: ctrl, Repeat: e.Get("repeat").Bool()})
}

func (p *platform) wheel(e js.Value) {
	e.Call("stopPropagation")
	if e.Get("ctrlKey").Bool() {
		return // the browser's zoom
	}
	e.Call("preventDefault")
	pixels := [...]float64{1, 16, 400}[e.Get("deltaMode").Int()]
	p.queue = append(p.queue, ui.Event{Kind: ui.Wheel, Scroll: pixels * e.Get("deltaY").Float()})
}

// read opens each file, to just past the largest that can be opened.
func (p *platform) read(files js.Value) {
	for i := range files.Length() {
		event := ui.Event{Kind: ui.Opened, Text: files.Index(i).Get("name").String()}
		var done js.Func
		done = js.FuncOf(func(_ js.Value, args []js.Value) any {
			defer done.Release()
			if args[0].InstanceOf(js.Global().Get("ArrayBuffer")) {
				event.Data = make([]byte, args[0].Get("byteLength").Int())
				js.CopyBytesToGo(event.Data, js.Global().Get("Uint8Array").New(args[0]))
			} else {
				event.Err = errors.New(event.Text + ": the browser could not read it")
			}
			p.queue = append(p.queue, event)
			return nil
		})
		files.Index(i).Call("slice", 0, training.MaxBotSize+1).Call("arrayBuffer").Call("then", done, done)
	}
}
