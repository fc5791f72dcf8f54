package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// page is the helpers that web/site/files/page.js provides.
func page() js.Value { return js.Global().Get("qmazePage") }

// Announce writes to the page's live region.
func (*platform) Announce(text string) { page().Call("announce", text) }

// PickFile opens the file picker, which a browser allows only just after a key or a tap.
func (p *platform) PickFile() (instead string) {
	if !page().Call("pickFile", p.picked).Bool() {
		return say.Text("The browser did not open its file picker. Try again, or drop the file on this page.")
	}
	return ""
}

// Save hands the browser a download. A page is not told what becomes of it.
func (*platform) Save(name string, data []byte) (told string, err error) {
	page().Call("download", name, bytesToJS(data))
	return say.Text("Sent %s to the browser's downloads.", name), nil
}

// Share copies a link to this page. It has nothing to tell yet: a Notice says how it went.
func (p *platform) Share(fragment string) (told string, err error) {
	link := page().Call("address").String() + fragment
	page().Call("copy", link).Call("then", once(func(copied js.Value) {
		if copied.Bool() {
			p.notice(say.Text("The link is copied, and ready to paste."))
			return
		}
		p.showToCopy(say.Text("The browser did not let the game copy the link. Copy it from here."), link)
	}))
	return "", nil
}

func (p *platform) notice(text string) { p.send(ui.Event{Kind: ui.Notice, Text: text}) }

func bytesToJS(data []byte) js.Value {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return bytes
}

// uncover takes the loading page away.
func (*platform) uncover() { page().Call("uncover") }

// Failed shows why the game cannot run.
func Failed(err error) { page().Call("fail", say.Text("The game could not start: %v", err)) }
