package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/game/ui"
)

// page is the helpers that web/site/files/page.js provides.
func page() js.Value { return js.Global().Get("qmazePage") }

// Announce writes to the page's live region.
func (*platform) Announce(text string) { page().Call("announce", text) }

// Ask uses the browser's prompt, which brings up a phone's keyboard.
func (*platform) Ask(question, text string) (answer string, accepted, asked bool) {
	if reply := js.Global().Call("prompt", question, text); reply.Type() == js.TypeString {
		return reply.String(), true, true
	}
	return "", false, true
}

// PickFile opens the file picker, which a browser allows only just after a key or a tap.
func (p *platform) PickFile() (instead string) {
	if !page().Call("pickFile", p.picked).Bool() {
		return "The browser did not open its file picker. Try again, or drop the file on this page."
	}
	return ""
}

// Save hands the browser a download. A page is not told what becomes of it.
func (*platform) Save(name string, data []byte) (told string, err error) {
	page().Call("download", name, bytesToJS(data))
	return "Sent " + name + " to the browser's downloads.", nil
}

// Share copies a link to this page. It has nothing to tell yet: a Notice says how it went.
func (p *platform) Share(fragment string) (told string, err error) {
	page().Call("share", fragment, p.tell)
	return "", nil
}

func (p *platform) notice(text js.Value) {
	p.queue = append(p.queue, ui.Event{Kind: ui.Notice, Text: text.String()})
}

func bytesToJS(data []byte) js.Value {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return bytes
}

// uncover takes the loading page away.
func (*platform) uncover() { page().Call("uncover") }

// Failed shows why the game cannot run.
func Failed(err error) { page().Call("fail", "The game could not start: "+err.Error()) }
