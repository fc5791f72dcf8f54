package course

import (
	"strings"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// factsInTexts names the facts that have blanks in some texts. A fact is a named number that the
// lesson measures, and its blank, such as {wins}, is where its value goes.
func factsInTexts(texts []string) []string {
	var names []string
	for _, text := range texts {
		for _, match := range say.Blank.FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	}
	return names
}

// fill returns a text on one line, with each fact's value in its blank. A fact that has
// not been measured is written as "?".
func (v factValues) fill(text string) string {
	filled := say.Blank.ReplaceAllStringFunc(text, func(match string) string {
		name := strings.Trim(match, "{}")
		value, measured := v[name]
		if !measured {
			return "?"
		}
		return FormatFact(name, value)
	})
	return words.Flowed(filled)
}

// FormatFact writes a number as the named fact is written: as a count, as a percentage,
// with a sign, and so on. The name must be a fact's. One such as before_wins, which is the
// value from the lesson's previous step, is written as wins is.
func FormatFact(name string, value float64) string {
	f, _ := factNamed(strings.TrimPrefix(name, beforePrefix))
	return f.format(value)
}
