// Package figure writes and reads the address of a live figure, which is a scene inside
// somebody else's page:
//
//	index.html?embed=run,step&games=500#LINK&caption=WORDS&still=PNG
//
// The query is for the game, and LINK is one of package link's. What follows that is for
// web/site/files/embed.js, which shows it until the figure is pressed.
package figure

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/levels"
)

// Control is something that a figure may have beside its stage. Addresses hold these names, so
// they must not change.
type Control string

// The controls. Each mode has those that suit it.
const (
	Run    Control = "run"
	Step   Control = "step"
	Jump   Control = "jump"
	Reset  Control = "reset"
	Best   Control = "best"
	Show   Control = "show"
	Senses Control = "senses"
	Speed  Control = "speed"
	Story  Control = "story"
	Sum    Control = "sum"
	Chart  Control = "chart"
	Keys   Control = "keys"
	// A dial has its parameter's name, such as "alpha".
)

// Options are what an address says of a figure, apart from its link.
type Options struct {
	// Controls may name some that the scene does not have.
	Controls []Control
	// Episodes is how many the level's bot has played when the figure begins.
	Episodes int
	// Speed is in steps a second, or 0 for the usual.
	Speed int
}

// Has reports whether a control is named.
func (o Options) Has(control Control) bool { return slices.Contains(o.Controls, control) }

// Parse reads the query of a page's address. It returns nil if the page is not a figure.
// What it cannot understand is passed over, as a reader could not mend it.
func Parse(query string) *Options {
	values, _ := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if !values.Has("embed") {
		return nil
	}
	o := &Options{Episodes: min(count(values.Get("games")), levels.MaxEpisodes), Speed: count(values.Get("speed"))}
	for name := range strings.SplitSeq(values.Get("embed"), ",") {
		o.Controls = append(o.Controls, Control(strings.TrimSpace(name)))
	}
	return o
}

// count returns the number in a text, or 0 if that is no count.
func count(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0
	}
	return max(0, n)
}

// LinkIn returns the link in a figure's fragment.
func LinkIn(fragment string) string {
	link, _, _ := strings.Cut(fragment, "&")
	return link
}

const (
	// Width is what a figure takes of a page that has the room.
	Width = 640
	// LeastWidth is the narrowest that it is made for.
	LeastWidth = 320
)

// Snippet is all that a page needs to show a figure.
type Snippet struct {
	Options
	// Site is the address of the game's page, and Language is the tag of the figure's.
	Site, Language string
	// Link is from its # on.
	Link string
	// Still is a PNG of the scene, and Caption says what it shows.
	Still   []byte
	Caption string
	// Height is in the page's pixels.
	Height int
}

// Address returns where the figure is.
func (s Snippet) Address() string {
	page, _, _ := strings.Cut(s.Site, "?")
	if strings.HasSuffix(page, "/") {
		page += "index.html"
	}
	var names []string
	for _, control := range s.Controls {
		names = append(names, string(control))
	}
	address := page + "?embed=" + strings.Join(names, ",")
	if s.Episodes > 0 {
		address += "&games=" + strconv.Itoa(s.Episodes)
	}
	if s.Speed > 0 {
		address += "&speed=" + strconv.Itoa(s.Speed)
	}
	address += "&lang=" + s.Language + s.Link
	// The picture comes last, so that it is the first thing lost if an editor cuts the address short.
	return address + "&caption=" + url.QueryEscape(s.Caption) + "&still=" + base64.RawURLEncoding.EncodeToString(s.Still)
}

// HTML returns the iframe, on one line.
func (s Snippet) HTML() string {
	const form = `<iframe title="%s" width="%d" height="%d" style="max-width: 100%%; border: 0" loading="lazy" src="%s"></iframe>`
	return fmt.Sprintf(form, attribute(s.Caption), Width, s.Height, attribute(s.Address()))
}

// attribute makes a text plain between an attribute's quotes. The result is ASCII, so it reads
// the same in a page of any encoding.
func attribute(text string) string {
	var escaped strings.Builder
	for _, letter := range text {
		if letter < ' ' || letter > '~' || strings.ContainsRune(`&<>"'`, letter) {
			fmt.Fprintf(&escaped, "&#%d;", letter)
		} else {
			escaped.WriteRune(letter)
		}
	}
	return strings.ReplaceAll(escaped.String(), "&#38;", "&amp;") // the spelling that authors know
}
