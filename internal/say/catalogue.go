package say

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Catalogue is one language's translations.
type Catalogue struct {
	tag string
	// lines holds each translation under its English.
	lines   map[string]translation
	printer *message.Printer
	marks   Marks
}

// The faults of a translation.
var (
	ErrWrongGaps   = errors.New("its gaps are not those of the English")
	ErrWrongBlanks = errors.New("its {blanks} are not those of the English")
	ErrNoOtherForm = errors.New(`it has no "other" form`)
)

// ReadCatalogue reads the translations for a language, which is a tag such as "pt". The data
// is JSON, with the English as keys. A [Plural] has a translation for each of the language's
// plural forms, under their names in the Unicode CLDR. Numbered gaps may come in any order.
//
//	{
//		"%s beats %s.": "%[2]s przegrywa z %[1]s.",
//		"%d games": {"one": "%d gra", "few": "%d gry", "other": "%d gier"}
//	}
//
// A line that is missing or empty stays in English.
func ReadCatalogue(languageTag string, data []byte) (*Catalogue, error) {
	tag, err := language.Parse(languageTag)
	if err != nil {
		return nil, err
	}
	var lines map[string]translation
	err = json.Unmarshal(data, &lines)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(lines, func(_ string, line translation) bool { return line == translation{} })

	builder := catalog.NewBuilder()
	for _, english := range slices.Sorted(maps.Keys(lines)) {
		err := lines[english].addTo(builder, tag, english)
		if err != nil {
			return nil, fmt.Errorf("the translation of %q: %w", english, err)
		}
	}
	printer := message.NewPrinter(tag, message.Catalog(builder))
	return &Catalogue{tag: languageTag, lines: lines, printer: printer, marks: marksOf(printer)}, nil
}

// Known is the function [Known] for this catalogue, which may be nil.
func (c *Catalogue) Known(text string) string {
	if c == nil || !c.Has(text) {
		return text
	}
	return c.lines[text].Other
}

// Has reports whether some English has a translation.
func (c *Catalogue) Has(english string) bool {
	_, found := c.lines[english]
	return found
}

// translation is the plural forms of one line. A line with no count has only Other.
type translation struct{ Zero, One, Two, Few, Many, Other string }

// UnmarshalJSON reads a string, or an object of plural forms. The game's font has no narrow
// no-break space, which French puts before ? and %, so that becomes the usual one.
func (t *translation) UnmarshalJSON(data []byte) error {
	data = []byte(widenSpaces.Replace(string(data)))
	if data[0] == '"' {
		return json.Unmarshal(data, &t.Other)
	}
	type plainStruct translation // which lacks this method, and so does not call it again
	return json.Unmarshal(data, (*plainStruct)(t))
}

var widenSpaces = strings.NewReplacer("\u202f", "\u00a0", `\u202f`, "\u00a0", `\u202F`, "\u00a0")

// addTo checks the translation, and gives it to the library.
func (t translation) addTo(builder *catalog.Builder, tag language.Tag, english string) error {
	if t.Other == "" {
		return ErrNoOtherForm
	}
	hasCount := t != translation{Other: t.Other}
	// The library takes the first form that fits, and Other fits every count, so it goes last.
	forms := []struct {
		form any
		text string
	}{
		{exactlyZero, t.Zero}, {plural.Zero, t.Zero}, {plural.One, t.One}, {plural.Two, t.Two},
		{plural.Few, t.Few}, {plural.Many, t.Many}, {plural.Other, t.Other},
	}
	var cases []any
	for _, f := range forms {
		if f.text == "" || hasCount && !knowsForm(tag, f.form) {
			continue
		}
		// Most lines have neither sign, and are passed quickly, as the game waits for this to open.
		if strings.Contains(english+f.text, "%") && !gapsAgree(english, f.text, hasCount) {
			return ErrWrongGaps
		}
		if strings.Contains(english+f.text, "{") && !blanksAgree(english, f.text) {
			return ErrWrongBlanks
		}
		cases = append(cases, f.form, f.text)
	}
	if !hasCount {
		return builder.SetString(tag, english, t.Other)
	}
	return builder.Set(tag, english, plural.Selectf(countArgument, "%d", cases...))
}

// exactlyZero lets 0 have a form in any language. The library's Portuguese would say "0 partida".
const exactlyZero = "=0"

// knowsForm reports whether the library uses a plural form in a language. It refuses any other, though
// translators' tools may write one: newer rules than the library's give Spanish a "many", for millions.
func knowsForm(tag language.Tag, form any) bool {
	if form == plural.Other {
		return true
	}
	trial := plural.Selectf(countArgument, "%d", form, "")
	return catalog.NewBuilder().Set(tag, "", trial) == nil
}

// countArgument is the number of the argument that holds a Plural's count.
const countArgument = 1

// gapsAgree reports whether a translation has the gaps of its English. A plural form may leave
// the count out, as "a game" does, or have it where the English does not.
func gapsAgree(english, translated string, hasCount bool) bool {
	if HasLoosePercent(translated) && !HasLoosePercent(english) {
		return false
	}
	want := GapsOf(english)
	got := GapsOf(translated)
	if hasCount {
		delete(want, countArgument)
		if got[countArgument] == 'd' {
			delete(got, countArgument)
		}
	}
	return maps.Equal(want, got)
}
