package host

import (
	"errors"
	"syscall/js"

	"github.com/qmaze/qmaze/internal/say"
)

// pageLanguage is web/site/files/language.js.
func pageLanguage() js.Value { return js.Global().Get("qmazeLanguage") }

// Languages lists those that the site has.
func (*platform) Languages() []say.Language {
	listed := pageLanguage().Get("all")
	var all []say.Language
	for i := range listed.Length() {
		language := listed.Index(i)
		all = append(all, say.Language{Tag: language.Get("tag").String(), Name: language.Get("name").String()})
	}
	return all
}

// BestLanguage returns the language that the address names, or else the chosen one, or else the browser's.
func (*platform) BestLanguage(chosen string) string {
	return pageLanguage().Call("best", chosen).String()
}

// Catalogue has the page fetch a language, and reads it once it has come.
func (*platform) Catalogue(tag string) (catalogue *say.Catalogue, settled bool, err error) {
	if tag == say.English.Tag {
		return nil, true, nil
	}
	result := pageLanguage().Call("take", tag)
	if result.IsUndefined() {
		return nil, false, nil
	}
	if result.InstanceOf(js.Global().Get("Error")) {
		return nil, true, errors.New(result.Get("message").String())
	}
	data := make([]byte, result.Length())
	js.CopyBytesToGo(data, result)
	catalogue, err = say.ReadCatalogue(tag, data)
	return catalogue, true, err
}

// LanguageChosen lets the page begin in that language next time, before the game has loaded.
func (*platform) LanguageChosen(tag string) { pageLanguage().Call("remember", tag) }

// LanguageSettled puts the page's own words in the language in use.
func (p *platform) LanguageSettled() {
	pageLanguage().Call("show", say.TagInUse())
	p.mirror.named = false
}
