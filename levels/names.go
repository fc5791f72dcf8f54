package levels

import (
	"strings"

	"github.com/qmaze/qmaze/internal/say"
)

// Why a level is a copy. Its name has that in English, so that it is the same in every language.
var (
	CopiedToEdit    = say.Key("my copy")
	CopiedByWindows = say.Key("second window")
)

// CopyName returns the name for a copy of a level, such as "Maze (my copy)". It does not
// repeat an ending that is there already, and shortens the name to make room for it.
func CopyName(name, why string) string {
	ending := copyEnding(why)
	stem := []rune(strings.TrimSuffix(name, ending))
	room := MaxName - len(ending)
	if len(stem) > room {
		stem = stem[:room]
	}
	return CleanName(string(stem) + ending)
}

func copyEnding(why string) string { return " (" + why + ")" }

// Title returns the level's name as the player reads it.
func (l Level) Title() string { return TitleOf(l.Name) }

// TitleOf translates a level's name, if that is one of the game's own lines or a copy of one.
func TitleOf(name string) string {
	for _, why := range []string{CopiedToEdit, CopiedByWindows} {
		if original, isCopy := strings.CutSuffix(name, copyEnding(why)); isCopy {
			return TitleOf(original) + copyEnding(say.Known(why))
		}
	}
	return say.Known(name)
}
