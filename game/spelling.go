package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels"
)

// askSpelling reports whether an error is that of a map in characters of its own, and if
// so asks which is which.
func (g *Game) askSpelling(name string, data []byte, err error) bool {
	grid, ok := errors.AsType[*levels.SpellingError](err)
	if !ok {
		return false
	}
	spelling, tiles := levels.Spelling{}, []rune(levels.SpelledTiles)
	for _, letter := range grid.Letters {
		if spelling[letter] = unicode.ToUpper(letter); !strings.ContainsRune(levels.SpelledTiles, spelling[letter]) {
			spelling[letter] = '.'
		}
	}
	problem := grid.Cause
	g.showDialog("Which is which?", 600, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, "Say what each character in "+name+" stands for.", ui.Body())
		for _, letter := range grid.Letters {
			row := area.CutTop(c.Row)
			c.Label(row.CutLeft(26), string(letter), ui.Title().At(ui.Middle))
			if picked := c.Choose(row, fmt.Sprintf("Character %c", letter), slices.Index(tiles, spelling[letter]), "Wall", "Floor", "Start", "Goal", "Hole", "Cliff"); picked >= 0 {
				spelling[letter] = tiles[picked]
			}
		}
		c.Paragraph(area, panels.Sentence(problem), ui.Note().In(ui.Orange))
		if !c.Press(area.CutTop(c.Row), ui.Button{Label: "Open it", Lit: true}) {
			return false
		}
		g.later = append(g.later, func() {
			if problem = g.ws.OpenMap(name, data, spelling); problem == nil {
				g.dialog, g.levels = nil, nil
			} else if again, asks := errors.AsType[*levels.SpellingError](problem); asks {
				problem = again.Cause
			}
		})
		return false
	})
	return true
}
