package game

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
)

// unsavedButton stands in the header for as long as anything is not stored.
func (g *Game) unsavedButton(r ui.Rect) {
	if g.UI.Button(r, "Not saved") {
		g.showUnsaved()
	}
	g.UI.Border(r, 9, 2, ui.Orange)
}

// unsavedStrip is that button for a screen with no header.
func (g *Game) unsavedStrip(area *ui.Rect) {
	if g.ws.Unsaved() != nil {
		row := area.CutTop(g.UI.Row)
		g.unsavedButton(row.CutLeft(88))
		g.UI.Label(row, "Some of your work is not stored.", ui.Note().Sized(14).In(ui.Orange))
	}
}

func (g *Game) showUnsaved() {
	why, files := g.ws.Unsaved(), g.ws.UnsavedFiles()
	g.showDialog("Not saved", 560, func(c *ui.Context, area *ui.Rect) bool {
		c.Paragraph(area, fmt.Sprintf("Some of your work could not be stored (%v), and will be gone once this window closes. The game keeps trying, and removing a level and then erasing it makes room.", why), ui.Body())
		for i, file := range files {
			what := "The level "
			if strings.HasSuffix(file.Ending, ".json") {
				what = "The bot on "
			}
			if panels.DescribedButton(c, area, 128, ui.Button{Name: fmt.Sprint("Download ", i), Label: "Download", Lit: true}, what+file.Level+". Open the file to go on with it.") {
				g.download(file)
			}
		}
		return false
	})
}
