package screens

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// layoutCrowd draws every bot on the one board, with the table of any that is being
// followed. It returns what listens to the board, once the cards have had their turn.
func (t *trial) layoutCrowd(c *ui.Context, f Frame) (listen func()) {
	if followed := t.bots.Followed(); followed != nil {
		_, grip := t.look(c, f, t.walker.State(followed.Bot.State), func(b board.Board) {
			// The rest fade, so that its numbers stand out.
			b.Crowd(t.crowd, followed, 0.16, t.still())
			t.lightUpdate(b)
			b.Walker(&t.walker, t.robot(b, followed.Bot.State))
		})
		return func() {
			if t.inspect(c, grip); c.Shortcut("Escape") {
				t.followBot(nil)
			}
		}
	}

	sight := t.ws.Sight()
	b := t.board(c, f, sight.Map, sight.Description.LayerOf(sight.World.Starts()[0]))
	b.DrawWith(board.Overlay{}, func() {
		if !t.ws.Fogged() {
			b.Crowd(t.crowd, nil, 1, t.still())
		}
	})
	grip := c.Area("Board", f.Board)
	if t.ws.Fogged() {
		return func() {}
	}
	if f.Wide {
		t.crowdLegend(c, f.Tools)
	}
	return func() {
		if t.drag(grip) {
			t.followBot(b.BotAt(t.crowd, c.Pointer))
		} else if c.Shortcut("I") {
			t.followBot(t.bots.Sides[0][0])
		}
	}
}

func (t *trial) crowdLegend(c *ui.Context, row ui.Rect) {
	row = row.Inset(board.LabelRoom, 0)
	for side := range t.bots.Sides {
		name := words.Count(t.bots.Setup.Size) + " × " + t.name(side)
		c.Sprite(assets.Robot, ui.Around(row.CutLeft(18).Centre(), 22, 22), board.CrowdColor(side))
		c.Label(row.CutLeft(c.Width(name, ui.Note().Strong())+10), name, ui.Note().Strong().In(panels.RivalColor(side)))
	}
	c.Label(row, "Tap a bot to follow it. Train skips ahead.", ui.Note().At(ui.End))
}

func (t *trial) followBot(bot *training.Run) {
	t.shell.Later(func() {
		t.bots.Follow(bot)
		t.walker, t.pinned, t.hovered, t.tab = board.Walker{}, none, none, ""
		if bot != nil {
			t.shell.Announce(fmt.Sprintf("Following %s on seed %d.", bot.Kind.Title, bot.Seed))
		}
	})
}

// followedCard is the equation of the bot that is being followed.
func (t *trial) followedCard(c *ui.Context, inside *ui.Rect) {
	bot, row := t.ws.Shown(), inside.CutTop(panels.Slim(c))
	if c.Button(row.CutRight(124), "Stop following") {
		t.followBot(nil)
	}
	side := slices.IndexFunc(t.bots.Sides, func(bots []*training.Run) bool { return slices.Contains(bots, bot) })
	c.Label(row, fmt.Sprintf("%s, seed %d, game %s", t.name(side), bot.Seed, words.Count(bot.Episodes()+1)), ui.Heading().In(panels.RivalColor(side)))
	panels.LastUpdate(c, inside, t.overlay.Sight)
}

// canFall reports whether the sides' falls are worth counting.
func (t *trial) canFall() bool {
	level := t.ws.Sight().Level
	return (level.HasKind(world.KindHole) || level.HasKind(world.KindCliff)) && !t.bots.SameGames() && !t.isPair() && t.bots.Followed() == nil
}

func (t *trial) fallsCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, "FALLS", "")
	for side, r := range inside.CutTop(96).Split(len(t.bots.Sides)) {
		falls, soFar := t.bots.Falls(side)
		when, color := "in the last "+words.Plural(training.RecentEpisodes, "game"), panels.RivalColor(side)
		if soFar {
			when = "so far"
		}
		c.Label(r.CutTop(46), words.Count(falls), ui.Title().Sized(44).In(color).At(ui.Middle))
		c.Label(r.CutTop(14), t.name(side), ui.Note().Sized(14).Strong().In(color).At(ui.Middle))
		c.Label(r.CutTop(14), when, ui.Note().At(ui.Middle))
	}
}
