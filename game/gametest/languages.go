package gametest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/internal/say"
)

// Translations has the game's languages, on a system whose own is whichever is in use. So a test
// sets the language with [languages.Use] or [say.Use] before it starts the game.
type Translations struct {
	// MadeUp are more languages, by their tags.
	MadeUp map[string]*say.Catalogue
	// Delayed is whether a language is still on its way, and LoadError is why none will come.
	Delayed   bool
	LoadError error

	onChoice func()
}

// Languages implements game.Translations.
func (t *Translations) Languages() []say.Language {
	all := languages.All()
	for _, tag := range slices.Sorted(maps.Keys(t.MadeUp)) {
		all = append(all, say.Language{Tag: tag, Name: tag})
	}
	return all
}

// BestLanguage implements game.Translations.
func (*Translations) BestLanguage(chosen string) string { return cmp.Or(chosen, say.TagInUse()) }

// Catalogue implements game.Translations.
func (t *Translations) Catalogue(tag string) (catalogue *say.Catalogue, settled bool, err error) {
	if t.Delayed || t.LoadError != nil {
		return nil, !t.Delayed, t.LoadError
	}
	if madeUp := t.MadeUp[tag]; madeUp != nil {
		return madeUp, true, nil
	}
	catalogue, err = languages.Load(tag)
	return catalogue, true, err
}

// LanguageChosen implements game.Translations.
func (t *Translations) LanguageChosen(string) { t.onChoice() }

// LanguageSettled implements game.Translations.
func (*Translations) LanguageSettled() {}
