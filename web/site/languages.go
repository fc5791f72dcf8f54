package site

import (
	"encoding/json"
	"html"
	"strings"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/internal/say"
)

// pageWords are what the page says without the game's help, by the names that its files have for
// them. The builder fills {name}, and the page's scripts the other blanks.
func pageWords(c cover) map[string]string {
	return map[string]string{
		"about":        c.about,
		"title":        say.Key("{name}: watch a bot learn"),
		"robot":        say.Key("A small white robot, cheering"),
		"download":     say.Key("Download"),
		"introduction": say.Key("{name} is a game. Arrow keys move you, and each move is read out. Tab goes through the controls. Keys 1 to 7 choose Play, Watch, Race, Edit, Learn, Puzzles and Arcade. In Watch, Space runs or pauses the bot, and N makes one move."),
		"loading":      say.Key("Loading…"),
		"progress":     say.Key("Loading… {got} of {size} MB"),
		"starting":     say.Key("Starting…"),
		"needsWasm":    say.Key("This game needs WebAssembly, and this browser is too old for it or has it switched off. Try a current Firefox, Chrome, Edge or Safari."),
		"needsWebGL":   say.Key("This game needs WebGL 2. Switch on hardware acceleration in the browser's settings, or try another browser."),
		"needsHost":    say.Key("Browsers cannot load the game from a folder. Put these files on any web host, or run: go run ./web"),
		"noDownload":   say.Key("The game did not download ({cause}). Check the connection, and reload."),
		"noStart":      say.Key("The game could not start ({cause}). Reload, or try another browser."),
		"framed":       say.Key("Inside another page, your browser may not keep your work."),
		"ownTab":       say.Key("Open the game in its own tab"),
		"close":        say.Key("Close"),
		"startFigure":  say.Key("Start the figure"),
		"stopped":      say.Key("The game has stopped. Reload to go on."),
	}
}

// pageLanguage is what files/language.js knows of a language before it has fetched it.
type pageLanguage struct {
	say.Language
	// Words are the pageWords. They come with the page, as some are for when nothing else does.
	Words map[string]string `json:"words"`
}

// addLanguages adds a packed file for each language but English, and puts the page's own words in
// its files.
func (s Site) addLanguages(c cover) error {
	var all []pageLanguage
	for _, language := range languages.All() {
		catalogue, err := languages.Load(language.Tag)
		if err != nil {
			return err
		}
		words := pageWords(c)
		for name, english := range words {
			words[name] = strings.ReplaceAll(catalogue.Known(english), "{name}", c.name)
		}
		all = append(all, pageLanguage{Language: language, Words: words})
		if language == say.English {
			continue
		}
		file, _ := languages.File(language.Tag) // it has just been loaded
		s["language-"+language.Tag+".bin"], err = compress(file)
		if err != nil {
			return err
		}
	}

	listing, _ := json.Marshal(all) // any strings can be written
	s["language.js"] = []byte(strings.Replace(string(s["language.js"]), `"@LANGUAGES@"`, string(listing), 1))
	var gaps []string
	for name, english := range all[0].Words {
		gaps = append(gaps, "@"+name+"@", html.EscapeString(english))
	}
	s["index.html"] = []byte(strings.NewReplacer(gaps...).Replace(string(s["index.html"])))
	return nil
}
