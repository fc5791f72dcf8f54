package game

import (
	"errors"
	"fmt"
	"slices"
	"unicode"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// askSpelling reports whether an error is that of a map in characters of its own, and if so asks
// which is which.
func (g *Game) askSpelling(name string, data []byte, err error) bool {
	unknown, ok := errors.AsType[*levels.SpellingError](err)
	if !ok {
		return false
	}
	tiles := []rune(levels.SpelledTiles)
	spelling := levels.Spelling{}
	for _, letter := range unknown.Letters {
		spelling[letter] = '.'
		if upper := unicode.ToUpper(letter); slices.Contains(tiles, upper) {
			spelling[letter] = upper
		}
	}

	problem := unknown.Cause
	open := func() {
		opened, err := g.takeUpMap(name, data, spelling)
		problem = err
		if err == nil {
			g.showOpened(opened, true)
		} else if again, asks := errors.AsType[*levels.SpellingError](err); asks {
			problem = again.Cause
		}
	}
	g.showDialog(say.Text("Which is which?"), 600, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, say.Text("Say what each character in %s stands for.", name), ui.Body())
		titles := []string{say.Key("Wall"), say.Key("Floor"), say.Key("Start"), say.Key("Goal"), say.Key("Hole"), say.Key("Cliff")}
		for _, letter := range unknown.Letters {
			row := area.CutTop(c.Row)
			c.Label(row.CutLeft(26), string(letter), ui.Title().At(ui.Middle))
			if i := c.Choose(row, fmt.Sprintf("Character %c", letter), slices.Index(tiles, spelling[letter]), titles...); i >= 0 {
				spelling[letter] = tiles[i]
			}
		}
		c.Paragraph(area, panels.Sentence(problem), ui.Note().In(ui.Orange))
		if c.Press(area.CutTop(c.Row), ui.Button{Title: say.Key("Open it"), Lit: true}) {
			g.whenOver(open)
		}
		return false
	})
	return true
}
