package game

import (
	"cmp"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// Translations is where the languages come from: the program itself on a desktop, and the site
// in a browser.
type Translations interface {
	// Languages lists them, with English first.
	Languages() []say.Language
	// BestLanguage returns the tag of the one to begin in. The player's choice may be "".
	BestLanguage(chosen string) string
	// Catalogue returns a language's words. Until they have arrived, or failed to, ask again.
	Catalogue(tag string) (catalogue *say.Catalogue, settled bool, err error)
	// LanguageChosen is told what the player has chosen in the menu.
	LanguageChosen(tag string)
	// LanguageSettled is told once the game has taken up a language, or has failed to.
	LanguageSettled()
}

// correctionsAddress is where a mistake in a translation can be reported.
const correctionsAddress = "github.com/qmaze/qmaze/issues"

// languageChoice is the state of a change of language.
type languageChoice struct {
	// wanted is the tag of the language that the game is about to take up, or "".
	wanted string
	// isChosen is whether that was chosen in the menu, and so is to be remembered.
	isChosen bool
	// dialog is the one that last listed the languages.
	dialog *dialog
}

// beginLanguage takes up the language that the game opens in. Any that was asked for goes
// before the one that is remembered.
func (g *Game) beginLanguage(asked string) {
	g.language.wanted = g.host.BestLanguage(cmp.Or(asked, g.work.Settings().Language))
	g.followLanguage()
}

// chooseLanguage answers the menu.
func (g *Game) chooseLanguage(tag string) {
	g.language.wanted = tag
	g.language.isChosen = true
	g.followLanguage()
}

// followLanguage takes up the wanted language, if its words have arrived. It waits for any
// other dialog than its own, which it would have to close, perhaps on half an answer.
func (g *Game) followLanguage() {
	wanted := g.language.wanted
	if wanted == "" || g.dialog != nil && g.dialog != g.language.dialog {
		return
	}
	if wanted != say.TagInUse() {
		catalogue, settled, err := g.host.Catalogue(wanted)
		if !settled {
			return
		}
		if err != nil {
			g.report(say.Text("The translation could not be loaded (%v). To try again, choose it in the menu.", err))
		} else {
			say.Use(catalogue)
			g.reword()
		}
	}
	// One that has failed to load is not remembered, or the next visit might have no language but English.
	if g.language.isChosen && wanted == say.TagInUse() {
		g.work.ChangeSettings(func(s *store.Settings) { s.Language = wanted })
		g.host.LanguageChosen(wanted)
	}
	g.language.wanted = ""
	g.host.LanguageSettled()
}

// reword drops all the text that has been kept, so that it is written again in the language in use.
func (g *Game) reword() {
	if g.mode == nil {
		return // the game is only just opening
	}
	wasListing := g.dialog != nil
	if wasListing {
		g.closeDialog(g.dialog)
		g.toast = toast{} // otherwise it stays, as it may not have been read
	}
	g.work.Reword()
	g.rewordMode()
	if wasListing {
		g.showLanguages()
	}
}

// rewordMode opens the mode again from its scene, unless it can see to its own words.
func (g *Game) rewordMode() {
	if rewords, ok := g.mode.(modes.Rewords); ok {
		rewords.Reword()
		return
	}
	notice := g.toast // which opening a mode would take away
	err := g.show(g.mode.Scene(), !g.stage.Playback.Going())
	g.toast = notice
	g.failed(err)
}

// languageItem leads to the languages. Its globe and their own names are for a player who cannot
// read the one in use.
func (g *Game) languageItem() item {
	var names []string
	for _, language := range g.host.Languages() {
		names = append(names, language.Name)
	}
	return item{icon: assets.Globe, label: say.Key("Language"), note: strings.Join(names, " · "), do: g.showLanguages}
}

func (g *Game) showLanguages() {
	languages := g.host.Languages()
	g.showDialog(say.Text("Language"), 420, func(c *ui.Context, area *ui.Rect) (done bool) {
		for _, language := range languages {
			button := ui.Button{Name: "Language: " + language.Tag, Label: language.Name, Toggle: true, Lit: language.Tag == say.TagInUse()}
			if language.Tag == g.language.wanted {
				button.Label = say.Text("%s…", language.Name)
			}
			if c.Press(area.CutTop(c.Row), button) {
				g.whenOver(func() { g.chooseLanguage(language.Tag) })
			}
		}
		c.Paragraph(area, say.Text("The translations are model-translated, and may have mistakes. To send a correction, quote the line at %s.", correctionsAddress), ui.Note())
		c.Paragraph(area, say.Text("The checker's reports and the details of a bad file stay in English."), ui.Note())
		return false
	})
	g.language.dialog = g.dialog
}
