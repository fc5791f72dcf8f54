// Package levels reads, writes and generates levels, and holds the built-in
// ones. The file formats are defined in docs/files.md.
package levels

import (
	"strings"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/words"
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

// Level is a world's rules and how to present them.
type Level struct {
	Name, Hint, Theme string
	// Fog hides each cell from a player until they have been there.
	Fog bool
	world.Rules
	Bot Recipe
}

// Vary returns the level with another success rate or step limit, where given.
func (l Level) Vary(successRate *float64, maxSteps *int) (Level, error) {
	if successRate != nil {
		l.SuccessRate = *successRate
	}
	if maxSteps != nil {
		if l.MaxSteps = *maxSteps; l.MaxSteps < 1 {
			return l, world.StepLimitError(l.MaxSteps)
		}
	}
	return l, l.CheckValues()
}

// checkKeys names the first key whose value is out of range.
func (l Level) checkKeys() error {
	if n := utf8.RuneCountInString(l.Name); n > MaxName {
		return world.KeyErrorf("name", "has %d characters; the limit is %d", n, MaxName)
	}
	if n := utf8.RuneCountInString(l.Hint); n > MaxHint {
		return world.KeyErrorf("hint", "has %d characters; the limit is %d", n, MaxHint)
	}
	if l.Theme != ThemeMaze && l.Theme != ThemeIce {
		return world.KeyErrorf("theme", "is %.20q; it must be %q or %q", l.Theme, ThemeMaze, ThemeIce)
	}
	if err := l.CheckValues(); err != nil {
		return err
	}
	return l.Bot.Check()
}

// CleanName makes any text fit to be a level's name.
func CleanName(text string) string {
	runes := []rune(words.OneLine(text))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxName)]))
}
