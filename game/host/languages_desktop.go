//go:build !js

package host

import (
	"strings"

	"github.com/jeandeaual/go-locale"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/internal/say"
)

// Languages lists those that are built into the program.
func (*platform) Languages() []say.Language { return languages.All() }

// BestLanguage returns the chosen language, or else the first of the system's that the game has,
// or else English.
func (*platform) BestLanguage(chosen string) string {
	system, _ := locale.GetLocales() // a system that names no language has none to offer
	for _, wanted := range append([]string{chosen}, system...) {
		wanted, _, _ = strings.Cut(wanted, "@") // as in de_DE@euro
		tag, err := languages.Match(wanted)
		if err == nil {
			return tag
		}
	}
	return say.English.Tag
}

// Catalogue reads a language, which takes no waiting.
func (*platform) Catalogue(tag string) (catalogue *say.Catalogue, settled bool, err error) {
	catalogue, err = languages.Load(tag)
	return catalogue, true, err
}

// LanguageChosen does nothing, as the game's own settings remember the choice.
func (*platform) LanguageChosen(string) {}

// LanguageSettled does nothing, as a window has no words but the game's.
func (*platform) LanguageSettled() {}
