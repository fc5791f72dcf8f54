// Package say is the catalogue of what the player reads. The English stands in the source as
// a whole sentence with gaps, and is also the key under which a translation is found.
//
// The English must be a constant, and a result must not be glued to other text, because a
// translator has to see the whole sentence. A test holds the module to both rules.
package say

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/message"
)

// Text returns a sentence or a label with its gaps filled, as fmt.Sprintf would. A number in
// a %d gap gets its commas, so pass a seed or a state's number as a string.
func Text(english string, gaps ...any) string {
	if false {
		_ = fmt.Sprintf(english, gaps...) // this is how go vet is told to check the callers' gaps
	}
	catalogue := inUse()
	switch {
	case catalogue == nil:
		return fillEnglish(english, gaps)
	case !strings.Contains(english, "%"): // most labels, which a frame has hundreds of
		return catalogue.Known(english)
	default:
		return fill(catalogue.printer, english, gaps)
	}
}

// Plural is Text for a sentence whose wording depends on a count. The count fills the first
// gap. A form that leaves the count out must number its other gaps, from %[2]s.
// The key of its translation is the form for other counts than one.
func Plural(count int, one, other string, gaps ...any) string {
	english := other
	if count == 1 {
		english = one
	}
	const usualGaps = 4 // a list this short stays on the stack
	all := append(make([]any, 0, usualGaps), count)
	all = append(all, gaps...)
	catalogue := inUse()
	switch {
	case catalogue == nil:
		return fillEnglish(english, all)
	case catalogue.Has(other):
		return fill(catalogue.printer, other, all)
	default:
		return fill(catalogue.printer, english, all)
	}
}

// fill has the library translate a text and fill its gaps. The library keeps the list that it is
// given, so it gets a copy. Otherwise every caller's list would be allocated, in English too.
func fill(printer *message.Printer, english string, gaps []any) string {
	return printer.Sprintf(english, slices.Clone(gaps)...)
}

// Known translates a text that comes from the game's own data, such as a built-in level's
// name or an agent's title. Any other text comes back as it is. It fills no gaps, so a % is
// only a percent sign.
func Known(text string) string { return inUse().Known(text) }

// KnownWithNumber is Known for a name that may end in a number. "Machine 3" is found as "Machine %d".
func KnownWithNumber(name string) string {
	catalogue := inUse()
	if catalogue == nil {
		return name
	}
	line, number, isNumbered := CutNumber(name)
	if isNumbered && catalogue.Has(line) {
		return fill(catalogue.printer, line, []any{number})
	}
	return catalogue.Known(name)
}

// CutNumber puts a gap in place of the number that a name ends in, if it does.
func CutNumber(name string) (line string, number int, isNumbered bool) {
	start := strings.LastIndex(name, " ") + 1
	number, err := strconv.Atoi(name[start:])
	if err != nil || start == 0 {
		return name, 0, false
	}
	return name[:start] + "%d", number, true
}

// Key lists some English in the catalogue, and returns it untranslated. It is for a text that
// is an identifier too, such as a control's name, and that goes through [Known] where it is shown.
func Key(english string) string { return english }

// Games is a count of games, to fill a gap in a sentence.
func Games(count int) string { return Plural(count, "%d game", "%d games") }

// Moves is a count of moves, to fill a gap in a sentence.
func Moves(count int) string { return Plural(count, "%d move", "%d moves") }
