package game_test

// This file says what is wrong with a screen. screens_test.go goes through the screens.

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
)

// faultKind is a way in which a text can be wrong.
type faultKind string

const (
	cutShort       faultKind = "lost its end"
	brokenWord     faultKind = "is broken within a word"
	outOfBounds    faultKind = "reaches out of its area"
	overlapping    faultKind = "overlaps another text"
	acrossAControl faultKind = "lies across the edge of a control"
	missingLetter  faultKind = "has a letter that the font lacks"
	wrongGap       faultKind = "has a gap that was not filled"
	bypass         faultKind = "has English that bypassed the catalogue"
	translatedName faultKind = "is a control's name, and changes with the language"
)

// fault is one thing that is wrong with a text.
type fault struct {
	text   string
	kind   faultKind
	detail string
}

func (f fault) String() string { return fmt.Sprintf("%q %s (%s)", f.text, f.kind, f.detail) }

// The padded language is English with each vowel doubled, which makes it about a third longer, and
// given an accent. So any word with a plain vowel has not come from the catalogue, however it has
// since been wrapped, cut or put in capitals.
const (
	plainVowels    = "aeiouAEIOU"
	accentedVowels = "áéíóúÁÉÍÓÚ"
	// paddedTag has the plural forms of English, and a decimal comma.
	paddedTag = "nl"
)

// gapOrVowel matches a gap such as %[2]s, a lesson's blank such as {wins}, or else a vowel.
var gapOrVowel = regexp.MustCompile(`%%|%[-+#]?[\d.]*(\[\d+\])?[a-z]|\{\w+\}|[` + plainVowels + `]`)

func pad(english string) string {
	return gapOrVowel.ReplaceAllStringFunc(english, func(match string) string {
		if len(match) > 1 {
			return match
		}
		accented := []rune(accentedVowels)[strings.Index(plainVowels, match)]
		return string([]rune{accented, accented})
	})
}

// linesOf returns the forms of each line of a language. One with no count has only "other".
func linesOf(tag string) map[string]map[string]string {
	var raw map[string]json.RawMessage
	testkit.Must(0, json.Unmarshal(testkit.Must(languages.File(tag)), &raw))
	lines := map[string]map[string]string{}
	for english, line := range raw {
		if line[0] == '"' {
			line = fmt.Appendf(nil, `{"other": %s}`, line)
		}
		var forms map[string]string
		testkit.Must(0, json.Unmarshal(line, &forms))
		lines[english] = forms
	}
	return lines
}

func paddedLanguage() *say.Catalogue {
	lines := linesOf(say.English.Tag)
	for _, forms := range lines {
		for form, english := range forms {
			forms[form] = pad(english)
		}
	}
	return testkit.Must(say.ReadCatalogue(paddedTag, testkit.Must(json.Marshal(lines))))
}

// proofreader finds faults.
type proofreader struct {
	// padded is whether the padded language is in use, which shows what is not translated.
	padded bool
	// verbatim are the words, in lower case, that are meant to stay as they are.
	verbatim []string
}

var (
	wordPattern = regexp.MustCompile(`\pL{2,}`)
	// unfilledGap matches what fmt writes for a wrong gap, a gap itself, or a lesson's blank.
	unfilledGap = regexp.MustCompile(`%!|%(\[\d+\])?[sdv]\b|\{\w+\}`)
	theFont     = assets.Font(false)
)

// allow says that the words of some texts are not to be translated.
func (p *proofreader) allow(texts ...string) {
	for _, text := range texts {
		p.verbatim = append(p.verbatim, wordPattern.FindAllString(strings.ToLower(text), -1)...)
	}
}

// spoken checks a text's words, which is all that there is to one that is read aloud.
func (p *proofreader) spoken(text string) (faults []fault) {
	if gap := unfilledGap.FindString(text); gap != "" {
		faults = append(faults, fault{text, wrongGap, gap})
	}
	if !p.padded {
		return faults
	}
	for _, word := range wordPattern.FindAllString(text, -1) {
		if strings.ContainsAny(word, plainVowels) && !slices.Contains(p.verbatim, strings.ToLower(word)) {
			return append(faults, fault{text, bypass, word})
		}
	}
	return faults
}

// drawn checks a text's words and its letters.
func (p *proofreader) drawn(text string) []fault {
	faults := p.spoken(text)
	for _, letter := range text {
		if letter <= unicode.MaxASCII && unicode.IsPrint(letter) {
			continue
		}
		if testkit.Must(theFont.GlyphIndex(nil, letter)) == 0 {
			faults = append(faults, fault{text, missingLetter, fmt.Sprintf("%U", letter)})
		}
	}
	return faults
}

// screen checks all that a pass has laid out, in view or scrolled away.
func (p *proofreader) screen(c *ui.Context) (faults []fault) {
	texts := c.Uncovered()
	for i, text := range texts {
		faults = append(faults, p.drawn(text.Text)...)
		if text.Cut || wordPattern.MatchString(text.Text) { // a number on a board may be clipped, as the board is
			faults = append(faults, clippingOf(text)...)
			faults = append(faults, crossings(text, c.Controls)...)
		}
		faults = append(faults, overlaps(text, texts[:i], c.Screen)...)
	}
	for _, control := range c.Controls {
		faults = append(faults, p.spoken(control.Label)...)
		faults = append(faults, p.spoken(control.Value)...)
		if p.padded && strings.ContainsAny(control.Name, accentedVowels) {
			faults = append(faults, fault{text: control.Name, kind: translatedName})
		}
	}
	return faults
}

// slack is how far a text's rectangle may reach over an edge, as its letters do not fill it.
const slack = 2

func clippingOf(text ui.Text) (faults []fault) {
	room := fmt.Sprintf("%.0f in %.0f", text.Whole, text.Clip)
	if text.Cut {
		faults = append(faults, fault{text.Text, cutShort, room})
	}
	if text.Broken {
		faults = append(faults, fault{text.Text, brokenWord, room})
	}
	shown := text.Whole.Intersect(text.Clip)
	if shown.W < text.Whole.W-slack || !text.Scrolls && shown.H < text.Whole.H-slack {
		faults = append(faults, fault{text.Text, outOfBounds, room})
	}
	return faults
}

// crossings finds a text that has spilled out of its button or tile, or into another.
func crossings(text ui.Text, controls []ui.Control) (faults []fault) {
	for _, control := range controls {
		both := text.Rect.Intersect(control.Rect)
		touches := both.W > slack && both.H > slack
		isInside := both.W > text.Rect.W-slack && both.H > text.Rect.H-slack
		if touches && !isInside {
			faults = append(faults, fault{text.Text, acrossAControl, control.Name})
		}
	}
	return faults
}

// overlaps finds the earlier texts that one is drawn over. Some are meant to be: a single letter
// may be under a tag, and any of the board's texts under a plate, which has its own clip.
func overlaps(text ui.Text, others []ui.Text, screen ui.Rect) (faults []fault) {
	for _, other := range others {
		isUnderPlate := !text.Scrolls && text.Clip != other.Clip && text.Clip != screen && other.Clip != screen
		if isUnderPlate || utf8.RuneCountInString(other.Text) == 1 {
			continue
		}
		both := text.Rect.Intersect(other.Rect)
		if text.Clip == other.Clip { // they are scrolled into view together
			both = text.Whole.Intersect(other.Whole)
		}
		if both.W > 1 && both.H > slack {
			faults = append(faults, fault{text.Text, overlapping, other.Text})
		}
	}
	return faults
}

func TestEachKindOfFaultIsCaught(t *testing.T) {
	say.Use(paddedLanguage())
	defer say.Use(nil)
	menu := say.Known("Menu")
	row := ui.Rect{X: 10, Y: 10, W: 200, H: 20}
	narrow := ui.Rect{X: 10, Y: 10, W: 20, H: 20}
	tests := []struct {
		want faultKind
		draw func(c *ui.Context)
	}{
		{"", func(c *ui.Context) { c.Button(row, "Menu") }},
		{cutShort, func(c *ui.Context) { c.Label(narrow.Inset(-14, 0), menu, ui.Title()) }},
		{brokenWord, func(c *ui.Context) { c.Paragraph(new(narrow.Inset(-8, 0)), menu, ui.Body()) }},
		{outOfBounds, func(c *ui.Context) { c.Write(c.Screen.At(0.99, 0.5), menu, ui.Body()) }},
		{outOfBounds, func(c *ui.Context) { c.Write(c.Screen.At(0.5, 2), menu, ui.Body()) }},
		{overlapping, func(c *ui.Context) {
			c.Label(row, menu, ui.Body())
			c.Label(row, say.Known("Help"), ui.Body())
		}},
		{acrossAControl, func(c *ui.Context) {
			c.Press(narrow, ui.Button{Name: "Menu"})
			c.Label(row, menu, ui.Body())
		}},
		{missingLetter, func(c *ui.Context) { c.Label(row, "✓", ui.Body()) }},
		{wrongGap, func(c *ui.Context) { c.Label(row, say.Known("Opened %s."), ui.Body()) }},
		{bypass, func(c *ui.Context) { c.Label(row, "Menu", ui.Body()) }},
		{bypass, func(c *ui.Context) { c.Control("Menu", row) }}, // which is only read aloud
		{bypass, func(c *ui.Context) {
			c.Scroll("list", row, func(area *ui.Rect) { c.Write(area.At(0, 30), "Menu", ui.Body()) })
		}},
		{translatedName, func(c *ui.Context) { c.Button(row, menu) }},
	}
	for i, test := range tests {
		var c ui.Context
		c.Begin(ui.Rect{W: 390, H: 720}, 1, ui.Event{})
		test.draw(&c)
		var got faultKind
		if faults := (&proofreader{padded: true}).screen(&c); len(faults) > 0 {
			got = faults[0].kind
		}
		if got != test.want {
			t.Errorf("case %d: found %q, want %q", i, got, test.want)
		}
	}
}

func TestThePaddedLanguageIsAboutAThirdLonger(t *testing.T) {
	var english, padded int
	for line := range linesOf(say.English.Tag) {
		english += len([]rune(line))
		padded += len([]rune(pad(line)))
	}
	if growth := float64(padded) / float64(english); growth < 1.25 || growth > 1.4 {
		t.Errorf("it is %.2f times as long", growth)
	}
}

// No tour shows every line, so missing letters are looked for in the files too.
func TestEveryLineHasItsLettersInTheFont(t *testing.T) {
	for _, tag := range languages.Tags() {
		for _, forms := range linesOf(tag) {
			for _, text := range forms {
				for _, found := range new(proofreader).drawn(text) {
					if found.kind == missingLetter {
						t.Errorf("%s: %v", tag, found)
					}
				}
			}
		}
	}
}
