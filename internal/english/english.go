// Package english is package words for text that stays in English whatever the window's language:
// the terminal's, the checker's reports, the details of a bad file, and data.
package english

import (
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// Count is [words.Count] in English.
func Count(n int) string { return say.InEnglish(func() string { return words.Count(n) }) }

// Number is [words.Number] in English.
func Number(x float64) string { return say.InEnglish(func() string { return words.Number(x) }) }

// Setting is [words.Setting] in English.
func Setting(x float64) string { return say.InEnglish(func() string { return words.Setting(x) }) }

// Percent is [words.Percent] in English.
func Percent(chance float64) string {
	return say.InEnglish(func() string { return words.Percent(chance) })
}

// Plural writes "1 game" or "2 games". The window uses [say.Plural].
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}
