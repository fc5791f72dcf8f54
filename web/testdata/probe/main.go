//go:build js

// Command probe is the browser's host and storage with no game on top, so that
// tests can see just what crosses the boundary.
package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/host"
	"github.com/qmaze/qmaze/game/ui"
)

// probe adds each event to the page's list of events, and answers each of its
// list of orders in a frame.
type probe struct {
	host    *host.Host
	storage store.Storage
	inFrame bool
}

func main() {
	js.Global().Set("events", []any{})
	js.Global().Set("orders", []any{})
	link := host.Fragment()
	storage, err := store.UserStorage("")
	p := &probe{host: host.New(""), storage: storage}
	p.host.Attach(p.hidden)
	p.host.Announce("Probing. Storage: " + outcome("sound", err) + ". Link: " + link)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(p); err != nil {
		host.Failed(err)
	}
}

// hidden stores the page's parting text, if it has one.
func (p *probe) hidden() {
	if p.inFrame {
		panic("hidden during a frame")
	}
	text := js.Global().Get("parting")
	if text.Truthy() {
		p.host.Announce("Parted: " + outcome("ok", p.storage.Put("parting-probe.json", text.String())))
	}
}

func (p *probe) Update() error {
	p.host.Frame(func(events []ui.Event) {
		p.inFrame = true
		defer func() { p.inFrame = false }()
		for _, event := range events {
			text, _ := json.Marshal(event) // it is plain data
			js.Global().Get("events").Call("push", string(text))
			p.answer(event)
		}
		for orders := js.Global().Get("orders"); orders.Length() > 0; {
			order := orders.Call("shift")
			order.Index(0).Invoke(p.obey(order.Index(1).String(), order.Index(2).String(), order.Index(3).String()))
		}
	})
	return nil
}

// answer does what needs a key to have been pressed just before.
func (p *probe) answer(event ui.Event) {
	switch {
	case event.Kind == ui.Notice:
		p.host.Announce(event.Text)
	case event.Kind != ui.KeyDown: // a key that goes up has a name too
	case event.Key == "O":
		p.host.Announce("Picking. " + p.host.PickFile())
	case event.Key == "C":
		p.host.Announce("Sharing. " + outcome(p.host.Share("#qmaze-probe")))
	case event.Key == "F":
		p.host.ToggleFullscreen()
	}
}

func (p *probe) obey(verb, key, text string) string {
	switch verb {
	case "get":
		return outcome(p.storage.Get(key))
	case "put":
		return outcome("ok", p.storage.Put(key, text))
	case "rename":
		return outcome("ok", p.storage.Rename(key, text))
	case "delete":
		return outcome("ok", p.storage.Delete(key))
	default:
		keys, err := p.storage.Keys()
		slices.Sort(keys)
		return outcome(strings.Join(keys, " "), err)
	}
}

func outcome(result string, err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "absent"
	case errors.Is(err, fs.ErrExist):
		return "taken"
	case err != nil:
		return "error: " + err.Error()
	default:
		return result
	}
}

func (*probe) Draw(*ebiten.Image) {}

func (*probe) Layout(int, int) (int, int) { return 1, 1 }
