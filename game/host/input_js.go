package host

import (
	"cmp"
	"errors"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// platform is the browser. It queues the page's own events, because the engine
// loses taps shorter than a frame, and swallows every key, F5 included.
type platform struct {
	site    string // unused: a link points at the page itself
	queue   []ui.Event
	fingers fingers
	// down has the name that each key was given as it went down, by its position.
	down map[string]string
	// picked is how the page answers with files.
	picked js.Func
	mirror mirror
	// backIsCurrent is whether the page knows canGoBack.
	canGoBack, backIsCurrent bool
	// extraFrame runs the game at once. Started as a goroutine from an event's
	// handler, it ends before the handler returns to the page, unless it must wait for the store.
	extraFrame func()
}

func (p *platform) send(e ui.Event) { p.queue = enqueue(p.queue, e) }

func (p *platform) events() []ui.Event {
	events := p.queue
	p.queue = nil
	return events
}

// callback lets the page call a function, which must not wait.
func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// once is a callback for a promise, which calls it only once.
func once(handle func(js.Value)) js.Func {
	var f js.Func
	f = callback(func(result js.Value) {
		defer f.Release()
		handle(result)
	})
	return f
}

// listen hears an event before the engine's canvas does.
func listen(name string, handle func(event js.Value)) {
	js.Global().Call("addEventListener", name, callback(handle), map[string]any{"capture": true, "passive": false})
}

// attach starts listening. The game has had the address's link by now, so a
// reload must not open it again.
func (p *platform) attach(hidden, extraFrame func()) {
	p.extraFrame = extraFrame
	takeFragment()
	screen().Call("adoptCanvas")
	p.picked = callback(p.read)
	for name, kind := range map[string]ui.EventKind{
		"pointerdown": ui.PointerDown, "pointermove": ui.PointerMove, "pointerup": ui.PointerUp, "pointercancel": ui.PointerLost,
	} {
		listen(name, func(e js.Value) { p.pointer(kind, e) })
	}
	p.down = map[string]string{}
	listen("keydown", p.key)
	listen("keyup", p.keyUp)
	listen("blur", func(e js.Value) {
		if e.Get("target").Equal(js.Global()) { // and not one of the page's elements
			p.send(ui.Event{Kind: ui.Away})
		}
	})
	p.attachMirror()
	p.attachField()
	p.attachBack()
	if page().Call("mustWarnOfForgetting").Bool() {
		p.notice(say.Text("Safari forgets your stars and bots after a week away. To keep them, use Share, Add to Home Screen (or Dock), and play there."))
	}
	listen("wheel", p.wheel)
	listen("drop", func(e js.Value) {
		e.Call("stopPropagation")
		e.Call("preventDefault")
		p.read(e.Get("dataTransfer").Get("files"))
	})
	listen("hashchange", func(js.Value) {
		fragment := takeFragment()
		if fragment != "" {
			p.send(ui.Event{Kind: ui.Opened, Text: fragment})
		}
	})
	listen("pagehide", func(js.Value) { go hidden() })
	listen("visibilitychange", func(js.Value) {
		if js.Global().Get("document").Get("hidden").Bool() {
			p.send(ui.Event{Kind: ui.Away})
			go hidden()
		}
	})
}

// Fragment returns the shared link in the page's address, or "".
func Fragment() string {
	fragment := js.Global().Get("location").Get("hash").String()
	if !link.Is(fragment) {
		return ""
	}
	return fragment
}

// Query returns the part of the page's address from its ? to any #.
func Query() string { return js.Global().Get("location").Get("search").String() }

// takeFragment is Fragment, and takes the link out of the address.
func takeFragment() string {
	fragment := Fragment()
	if fragment != "" {
		page().Call("forgetLink")
	}
	return fragment
}

// place is where a pointer or wheel event happened, in pixels.
func place(e js.Value) ui.Point {
	scale := pixelRatio()
	return ui.Point{X: e.Get("clientX").Float() * scale, Y: e.Get("clientY").Float() * scale}
}

func (p *platform) pointer(kind ui.EventKind, e js.Value) {
	if e.Get("button").Int() > 0 {
		return // not the main button
	}
	if kind == ui.PointerDown && fieldIsOpen() {
		return
	}
	device := e.Get("pointerType").String()
	event := ui.Event{Kind: kind, Touch: device != "mouse", At: place(e)}
	severalFingers := false
	if device == "touch" {
		event = p.fingers.follow(e.Get("pointerId").Int(), e.Get("isPrimary").Bool(), event)
		severalFingers = p.fingers.pinched
	}
	if event.Kind == ui.PointerDown {
		js.Global().Call("focus") // in an iframe, keys go elsewhere until then
	}
	p.send(event)
	if severalFingers && kind != ui.PointerMove {
		p.send(p.fingers.report(kind == ui.PointerDown))
	}
	if event.Kind == ui.PointerUp && event.Touch {
		go p.extraFrame()
	}
}

func (p *platform) key(e js.Value) {
	if fieldIsOpen() {
		return
	}
	e.Call("stopPropagation")
	ctrl := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()
	alt := e.Get("altKey").Bool()
	printed := e.Get("key").String()
	// Many keyboards make brackets with AltGr, which may be reported as Ctrl and Alt, or with a Mac's Option.
	if alt && (printed == "[" || printed == "]") {
		ctrl, alt = false, false
	}
	position := positionOf(e)
	name := keyName(strings.TrimPrefix(position, "Key"), printed, ctrl)
	if alt || p.isBrowsersKey(name, ctrl) {
		return
	}
	e.Call("preventDefault")
	if utf8.RuneCountInString(printed) == 1 && !ctrl {
		p.send(ui.Event{Kind: ui.Typed, Text: printed})
	}
	p.focusSliderUnder(e, name)
	p.down[position] = name
	p.send(ui.Event{Kind: ui.KeyDown, Key: name, Shift: e.Get("shiftKey").Bool(), Ctrl: ctrl, Repeat: e.Get("repeat").Bool()})
}

// positionOf returns where a key event's key is. Those that a screen reader makes up to move a
// slider may have no position, and go by what they print.
func positionOf(e js.Value) string { return cmp.Or(e.Get("code").String(), e.Get("key").String()) }

func (p *platform) keyUp(e js.Value) {
	position := positionOf(e)
	if name, ok := p.down[position]; ok {
		p.send(ui.Event{Kind: ui.KeyUp, Key: name})
		delete(p.down, position)
	}
}

// isBrowsersKey reports whether a key is left to the browser.
func (p *platform) isBrowsersKey(name string, ctrl bool) bool {
	switch {
	case ctrl:
		return name != "Z" && name != "Y" && name != "S"
	case name == "Tab":
		return !p.mirror.dialog.IsOpen() // the game keeps it inside a dialog
	default:
		return len(name) > 1 && name[0] == 'F' && name != "F1"
	}
}

func (p *platform) wheel(e js.Value) {
	if fieldIsOpen() {
		return
	}
	e.Call("stopPropagation")
	if e.Get("ctrlKey").Bool() {
		return // the browser's zoom
	}
	e.Call("preventDefault")
	pixelsByMode := [...]float64{1, 16, 400} // in a pixel, a line and a page
	pixels := pixelsByMode[e.Get("deltaMode").Int()]
	p.send(ui.Event{Kind: ui.Wheel, At: place(e), Scroll: pixels * e.Get("deltaY").Float()})
}

// read opens each file, to just past the largest that can be opened.
func (p *platform) read(files js.Value) {
	for i := range files.Length() {
		event := ui.Event{Kind: ui.Opened, Text: files.Index(i).Get("name").String()}
		done := once(func(result js.Value) {
			if result.InstanceOf(js.Global().Get("ArrayBuffer")) {
				event.Data = make([]byte, result.Get("byteLength").Int())
				js.CopyBytesToGo(event.Data, js.Global().Get("Uint8Array").New(result))
			} else {
				event.Err = errors.New(say.Text("The browser could not read %s", event.Text))
			}
			p.send(event)
		})
		files.Index(i).Call("slice", 0, sizeLimit(event.Text)+1).Call("arrayBuffer").Call("then", done, done)
	}
}
