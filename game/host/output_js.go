package host

import "syscall/js"

// page is the helpers that web/site/page.js provides.
func page() js.Value { return js.Global().Get("qmazePage") }

// Announce writes to the page's live region.
func (*platform) Announce(text string) { page().Call("announce", text) }

// Ask uses the browser's prompt, which brings up a phone's keyboard.
func (*platform) Ask(question, text string) (answer string, asked bool) {
	if reply := js.Global().Call("prompt", question, text); reply.Type() == js.TypeString {
		return reply.String(), true
	}
	return text, true
}

// PickFile opens the file picker.
func (p *platform) PickFile() (instead string) {
	var picked js.Func
	picked = js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer picked.Release()
		p.read(args[0])
		return nil
	})
	page().Call("pickFile", picked)
	return ""
}

// Save downloads a file.
func (*platform) Save(name string, data []byte) (told string, err error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	page().Call("download", name, bytes)
	return "Downloaded " + name + ".", nil
}

// Share copies a link to this page.
func (*platform) Share(fragment string) (told string, err error) {
	page().Call("share", fragment)
	return "The link is ready to paste.", nil
}

// Failed shows why the game cannot run.
func Failed(err error) { page().Call("fail", "The game could not start: "+err.Error()) }
