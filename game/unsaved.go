package game

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

const unsavedWidth = 88

// unsavedButton stands in the header for as long as anything is not stored.
func (g *Game) unsavedButton(c *ui.Context, r ui.Rect) {
	if c.Button(r, say.Key("Not saved")) {
		g.showUnsaved()
	}
	c.Border(r, 9, 2, ui.Orange)
}

// unsavedStrip is that button for a screen with no header.
func (g *Game) unsavedStrip(c *ui.Context, area *ui.Rect) {
	if g.work.Saver.Err() != nil {
		row := area.CutTop(c.Row)
		g.unsavedButton(c, row.CutLeft(unsavedWidth))
		c.Label(row, say.Text("Some of your work is not stored."), ui.Note().Sized(14).In(ui.Orange))
	}
}

func (g *Game) showUnsaved() {
	why := g.work.Saver.Err()
	files := g.work.Saver.UnsavedFiles()
	g.showDialog(say.Text("Not saved"), 560, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, say.Text("Some of your work could not be stored (%v), and will be gone once this window closes. The game keeps trying, and removing a level and then erasing it makes room.", why), ui.Body())
		for i, file := range files {
			note := say.Text("The level %s. Open the file to go on with it.", levels.TitleOf(file.Level))
			if strings.HasSuffix(file.Ending, ".json") {
				note = say.Text("The bot on %s. Open the file to go on with it.", levels.TitleOf(file.Level))
			}
			if panels.DescribedButton(c, area, 128, ui.Button{Name: fmt.Sprint("Download ", i), Label: say.Text("Download"), Lit: true}, note) {
				g.download(file)
			}
		}
		return false
	})
}
