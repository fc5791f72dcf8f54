package host

import (
	"errors"
	"strings"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/ui"
)

// platform is the browser. It queues the page's own events, because the engine
// loses taps shorter than a frame, and swallows every key, F5 included.
type platform struct {
	site    string // unused: a link points at the page itself
	queue   []ui.Event
	presses presses
	fingers fingers
	// picked and tell are how the page answers: with files, and with a notice.
	picked, tell js.Func
	mirror       mirror
}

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

// listen hears an event before the engine's canvas does.
func listen(name string, handle func(event js.Value)) {
	js.Global().Call("addEventListener", name, callback(handle), map[string]any{"capture": true, "passive": false})
}

// attach starts listening. The game has had the address's link by now, so a
// reload must not open it again.
func (p *platform) attach(hidden func()) {
	takeFragment()
	screen().Call("adoptCanvas")
	p.picked, p.tell = callback(p.read), callback(p.notice)
	for name, kind := range map[string]ui.EventKind{
		"pointerdown": ui.PointerDown, "pointermove": ui.PointerMove, "pointerup": ui.PointerUp, "pointercancel": ui.PointerLost,
	} {
		listen(name, func(e js.Value) { p.pointer(kind, e) })
	}
	listen("keydown", p.key)
	p.attachMirror()
	page().Call("warnOfForgetting", p.tell)
	listen("wheel", p.wheel)
	listen("drop", func(e js.Value) {
		e.Call("stopPropagation")
		e.Call("preventDefault")
		p.read(e.Get("dataTransfer").Get("files"))
	})
	listen("hashchange", func(js.Value) {
		fragment := takeFragment()
		if fragment != "" {
			p.queue = append(p.queue, ui.Event{Kind: ui.Opened, Text: fragment})
		}
	})
	listen("pagehide", func(js.Value) { go hidden() })
	listen("visibilitychange", func(js.Value) {
		if js.Global().Get("document").Get("hidden").Bool() {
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
		return
	}
	device := e.Get("pointerType").String()
	event := ui.Event{Kind: kind, Touch: device != "mouse", At: place(e)}
	if device == "touch" {
		event = p.fingers.follow(e.Get("pointerId").Int(), e.Get("isPrimary").Bool(), event)
	}
	if event.Kind == ui.PointerDown {
		js.Global().Call("focus") // in an iframe, keys go elsewhere until then
		// The event's own time, as a slow frame delays its delivery.
		event.Double = p.presses.double(event.At, time.UnixMilli(int64(e.Get("timeStamp").Float())), pixelRatio())
	}
	p.queue = enqueue(p.queue, event)
}

func (p *platform) key(e js.Value) {
	e.Call("stopPropagation")
	ctrl, alt := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(), e.Get("altKey").Bool()
	shift, printed := e.Get("shiftKey").Bool(), e.Get("key").String()
	// Many keyboards make brackets with AltGr, which may be reported as Ctrl and Alt, or with a Mac's Option.
	if alt && (printed == "[" || printed == "]") {
		ctrl, alt = false, false
	}
	name := keyName(strings.TrimPrefix(e.Get("code").String(), "Key"), printed, ctrl)
	functionKey := len(name) > 1 && name[0] == 'F' && name != "F1"
	if functionKey || name == "Tab" || alt || ctrl && name != "Z" && name != "Y" && name != "S" {
		return // the browser's own
	}
	e.Call("preventDefault")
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
	p.queue = append(p.queue, ui.Event{Kind: ui.Wheel, At: place(e), Scroll: pixels * e.Get("deltaY").Float()})
}

// read opens each file, to just past the largest that can be opened.
func (p *platform) read(files js.Value) {
	for i := range files.Length() {
		event := ui.Event{Kind: ui.Opened, Text: files.Index(i).Get("name").String()}
		var done js.Func
		done = callback(func(result js.Value) {
			defer done.Release()
			if result.InstanceOf(js.Global().Get("ArrayBuffer")) {
				event.Data = make([]byte, result.Get("byteLength").Int())
				js.CopyBytesToGo(event.Data, js.Global().Get("Uint8Array").New(result))
			} else {
				event.Err = errors.New(event.Text + ": the browser could not read it")
			}
			p.queue = append(p.queue, event)
		})
		files.Index(i).Call("slice", 0, sizeLimit(event.Text)+1).Call("arrayBuffer").Call("then", done, done)
	}
}
