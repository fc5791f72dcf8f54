// Package levels reads, writes and generates levels, and holds the built-in ones. The file formats
// are defined in docs/reference/level-files.md.
//
// Reading begins in read.go. The files toml_*.go deal with a full level, which is a TOML file,
// and baremap.go and map_*.go with a map by itself, in the many ways that people write one.
package levels

import (
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// The themes that a level can be drawn in.
const (
	ThemeMaze = "maze"
	ThemeIce  = "ice"
)

// The longest name and hint, in characters.
const (
	MaxName = 60
	MaxHint = 200
)

// Level is a world's rules, and how to present them.
type Level struct {
	Name string
	// Hint is a sentence that tells the player what to look out for.
	Hint string
	// Theme is ThemeMaze or ThemeIce.
	Theme string
	// Fog hides each cell from the player until they have been there.
	Fog bool
	world.Rules
	// Bot is how the level's author suggests training on it: which agent, and with what settings.
	Bot Recipe
	// Assumed is what was taken for the rules that the level's file does not state, or nil. It is
	// for telling whoever opens that file, and is not stored.
	Assumed *rulesfile.Assumed
}

// Override returns the level with another success rate and step limit. Either may be nil, to
// keep the level's own. It is an error if any of the level's values is then out of range. The
// success rate is the chance that a step does not slip.
func (l Level) Override(successRate *float64, maxSteps *int) (Level, error) {
	if successRate != nil {
		l.SuccessRate = *successRate
	}
	if maxSteps != nil {
		// 0 must be refused here, as CheckValues would take it to mean that no limit is stated.
		if *maxSteps < 1 {
			return l, world.StepLimitError(*maxSteps)
		}
		l.MaxSteps = *maxSteps
	}
	return l, l.CheckValues()
}

// WithSenses returns the level with other senses. It is an error if its world does not have them, or
// if they make too large a table.
func (l Level) WithSenses(senses world.Picks) (Level, error) {
	l.Senses = senses
	return l, l.CheckValues()
}

// checkPresentation returns an error if the name, the hint or the theme cannot be used.
func (l Level) checkPresentation() error {
	if length := utf8.RuneCountInString(l.Name); length > MaxName {
		return world.KeyErrorf("name", "has %d characters; the limit is %d", length, MaxName)
	}
	if length := utf8.RuneCountInString(l.Hint); length > MaxHint {
		return world.KeyErrorf("hint", "has %d characters; the limit is %d", length, MaxHint)
	}
	if l.Theme != ThemeMaze && l.Theme != ThemeIce {
		return world.KeyErrorf("theme", "is %.20q; it must be %q or %q", l.Theme, ThemeMaze, ThemeIce)
	}
	return nil
}

// themeOf returns the theme of a level that states none: ice if the map writes its floor as F, for
// "frozen".
func themeOf(mapText string) string {
	if strings.ContainsAny(mapText, "Ff") {
		return ThemeIce
	}
	return ThemeMaze
}

// CleanName makes any text fit to be a level's name: one line, and not too long.
func CleanName(text string) string {
	chars := []rune(words.OneLine(text))
	return strings.TrimSpace(string(chars[:min(len(chars), MaxName)]))
}
