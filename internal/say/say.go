// Package say is the catalogue of what the player reads. The English stands in the source as
// a whole sentence with gaps, and is also the key under which a translation is found.
package say

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var printer = message.NewPrinter(language.English)

// Text returns a sentence or a label with its gaps filled, as fmt.Sprintf would. A number in
// a %d gap gets its commas, so pass a seed or a state's number as a string.
func Text(english string, gaps ...any) string { return printer.Sprintf(english, gaps...) }

// Plural is Text for a sentence whose wording depends on a count. The count fills the first gap.
func Plural(count int, one, other string, gaps ...any) string {
	english := other
	if count == 1 {
		english = one
	}
	return printer.Sprintf(english, append([]any{count}, gaps...)...)
}

// Known translates a text that comes from the game's own data, such as a built-in level's
// name or an agent's title. Any other text comes back as it is.
func Known(text string) string { return text }

// Games is a count of games, to fill a gap in a sentence.
func Games(count int) string { return Plural(count, "%d game", "%d games") }

// Moves is a count of moves, to fill a gap in a sentence.
func Moves(count int) string { return Plural(count, "%d move", "%d moves") }
