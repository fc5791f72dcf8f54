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
	p.copy(p.Address()+fragment,
		say.Text("The link is copied, and ready to paste."),
		say.Text("The browser did not let the game copy the link. Copy it from here."))
	return "", nil
}

// Address returns this page's, up to any #.
func (*platform) Address() string { return page().Call("address").String() }

// CanCopy reports that a browser has a clipboard.
func (*platform) CanCopy() bool { return true }

// CopySnippet copies a live figure's HTML. A Notice says how it went.
func (p *platform) CopySnippet(html string) {
	p.copy(html,
		say.Text("The snippet is copied. Paste it into your page's HTML."),
		say.Text("The browser did not let the game copy the snippet. Copy it from here."))
}

// copy puts a text on the clipboard and says so, or else shows it to be copied by hand.
func (p *platform) copy(text, done, refused string) {
	page().Call("copy", text).Call("then", once(func(copied js.Value) {
		if copied.Bool() {
			p.notice(done)
			return
		}
		p.showToCopy(refused, text)
	}))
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
