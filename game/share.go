package game

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/screens"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

func (g *Game) showShare() {
	unfinished := g.ws.Unplayable() != nil
	noBot := g.ws.Exported() == nil
	unseen := noBot && g.ws.Planning() == nil || g.ws.Fogged()
	actions := []item{
		{"Share a link", "What is on screen. A bot replays its run from game 1.", unfinished, func() { g.shareLink(false) }},
		{"Link to present", "The same, but it opens paused and in large type.", unfinished, func() { g.shareLink(true) }},
		{"Save the bot", "All that it has learned, to open again or train on.", noBot, func() {
			if file, err := g.ws.BotFile(); !g.failed(err) {
				g.download(file)
			}
		}},
		{"Save the level", "An ordinary level file.", false, func() { g.download(g.ws.LevelFile()) }},
		{"Save the table", "Its Q-values as CSV, in Gymnasium's order.", noBot, func() { g.download(g.ws.TableFile()) }},
		{"Save the curve", "Its progress as CSV.", noBot, func() { g.download(g.ws.CurveFile()) }},
		{"Save the rules", "The level as JSON, for Gymnasium in Python.", unfinished, func() {
			if file, err := g.ws.RulesFile(); !g.failed(err) {
				g.download(file)
			}
		}},
		{"Picture: SVG", "The board as it is shown, for slides and handouts.", unseen, func() { g.savePicture(".svg") }},
		{"Picture: PNG", "The same, in pixels.", unseen, func() { g.savePicture(".png") }},
		{"Open a file", "A level, a map, a bot, or a table or trace to check. Or drop it here.", false, g.pickFile},
	}
	if solving := g.ws.Solving(); solving != nil {
		actions = []item{{"Share a link", "This puzzle, with no pieces placed.", false, func() { g.shareLink(false) }}, {"Save the puzzle", "As a file, to open again or to change.", false, func() {
			if file, err := solving.File(); !g.failed(err) {
				g.download(file)
			}
		}}, actions[len(actions)-1]}
	} else if g.ws.Lesson() != nil {
		actions = slices.Insert(actions, 2, item{"Save the lesson", "Its file, to change and to open again.", false, func() { g.download(g.ws.LessonFile()) }})
	}
	if g.ws.Solving() == nil && !g.ws.Kept() {
		actions = append(actions, item{"Keep this bot", "It is not being stored. This adds it to your levels.", unfinished, func() { g.failed(g.ws.Keep()) }})
	}
	g.showDialog("Share, save, open", 560, func(c *ui.Context, area *ui.Rect) bool {
		if g.ws.Trial() != nil && noBot {
			c.Paragraph(area, "Files and pictures are of one bot. In a crowd, tap one to follow it first.", ui.Note().Sized(14))
		}
		return g.items(area, 128, actions...)
	})
}

func (g *Game) savePicture(ending string) {
	p := screens.Picture(g.ws, g.screen)
	if data, err := p.Encode(ending); !g.failed(err) {
		g.download(store.File{Level: g.ws.Shown().Level.Name, Ending: ending, Data: data})
	}
}

func (g *Game) pickFile() {
	if instead := g.host.PickFile(); instead != "" {
		g.tell(instead)
	}
}

func (g *Game) shareLink(present bool) {
	fragment, err := g.ws.Link(present)
	if g.failed(err) {
		return
	}
	told, err := g.host.Share(fragment)
	if g.failed(err) {
		return
	}
	if g.ws.Shown().Intervened() && g.ws.Lesson() == nil && g.ws.Mode() != workspace.Puzzles {
		told += " This run was taught or changed along the way, so the replay will differ; Forget starts one that matches."
	}
	if told != "" {
		g.tell(told)
	}
}

// download hands over a file named after the level.
func (g *Game) download(file store.File) {
	parts := strings.FieldsFunc(strings.ToLower(file.Level), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if told, err := g.host.Save(cmp.Or(strings.Join(parts, "-"), "level")+file.Ending, file.Data); !g.failed(err) {
		g.tell(told)
	}
}
