package screens

import (
	"fmt"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

// The racers' colours match their figures.
const (
	youColor = ui.Pink
	botColor = ui.Blue
)

func (r *race) Layout(c *ui.Context, f Frame) {
	m := r.ws.Map(r.match.Rival.MapIndex())
	f = f.stage(m.Description, 0)
	b := r.board(c, f, m, m.Description.LayerOf(r.walker.State(r.match.Rival.Human.State)))
	b.DrawWith(r.knowledge(m), func() { r.drawRacers(b) })
	grip := c.Area("Board", f.Board)

	banners := func(area *ui.Rect) {
		line := r.match.Milestone()
		if f.Wide && !f.Stacked {
			r.boast(c, area)
		}
		r.banner(c, area, "milestone", line, line, "")
	}
	cards := []card{{"Race", r.scoreCard}, {"Race", r.rivalCard}}
	if f.Wide {
		cards = append(cards, card{"Race", func(c *ui.Context, inside *ui.Rect) {
			r.keysCard(c, inside, b.Description, "R: give up the round · ?: help")
		}})
	} else {
		r.stopButtons(c, &f.Panel, b.Description)
	}
	r.panel(c, f, banners, cards...)
	r.listen(c, b, grip, r.match.Rival.World.CellOf(r.match.Rival.Human.State))
	if c.Shortcut("R") {
		r.match.GiveUp()
	}
}

// knowledge is the rival's best moves, which are on show whenever no round is under way.
func (r *race) knowledge(m workspace.Map) board.Overlay {
	rival := r.match.Rival
	if r.ws.Fogged() || len(r.match.Rounds) == 0 || r.match.Phase == workspace.Racing || r.match.Phase == workspace.Decided {
		return board.Overlay{}
	}
	sight := workspace.Sight{Map: m, World: rival.World, Table: &training.Snapshot{Q: rival.Mind.Q}, Settings: rival.Mind.Settings}
	return board.NewOverlay(board.Arrows, sight, 0)
}

func (r *race) drawRacers(b board.Board) {
	you := human(&r.base, r.match.Rival.Human.State)
	bot := board.Figure{Sprite: assets.Robot, State: r.match.Rival.Bot.State, Size: 0.62, Aside: 0.19, Cab: botColor, Still: you.Still}
	you.Size, you.Aside = bot.Size, -bot.Aside
	if r.match.Phase == workspace.Preparing {
		bot.State = r.match.Rival.World.Starts()[0]
	}
	// Whoever is out of the round stays off the board until the next. In fog the
	// rival leaves it as it sets off, as its way would give the map away.
	lined := r.match.Phase == workspace.Preparing || r.match.Phase == workspace.Ready
	if !r.ws.Fogged() && (lined || !r.match.Round.BotOut || r.rivalWalker.Busy()) {
		b.Walker(&r.rivalWalker, bot)
	} else if lined {
		b.Walker(&board.Walker{}, bot)
	}
	if lined || !r.match.Round.YouOut || r.walker.Busy() {
		b.Walker(&r.walker, you)
	}
}

func (r *race) status() string {
	result, endless, nobody := "", r.match.Rival.World.Endless, "Nobody finished"
	if endless {
		nobody = "You drew"
	}
	if len(r.match.Rounds) > 0 {
		result = [...]string{nobody, "You won", "The bot won"}[r.match.Rounds[len(r.match.Rounds)-1].Winner] + fmt.Sprintf(" round %d. ", len(r.match.Rounds))
		if last := r.match.Rounds[len(r.match.Rounds)-1]; endless {
			result += fmt.Sprintf("You scored %s, and the bot %s. ", words.Value(last.YouScore), words.Value(last.BotScore))
		}
	}
	switch {
	case r.match.Phase == workspace.Decided:
		return result
	case r.match.Phase == workspace.Ended && r.match.Wins(workspace.YouWon) == workspace.WinsNeeded:
		return "You have won the match! Pick a stronger rival for another."
	case r.match.Phase == workspace.Ended:
		return "The bot has won the match, with " + words.Plural(r.match.Rival.Episodes(), "game") + " behind it. Pick a rival for another."
	case r.match.Phase == workspace.Preparing && r.prepared && r.restless:
		return result + "The next round starts when you let go."
	case r.match.Phase == workspace.Preparing:
		return result + "The bot is training…"
	case r.match.Phase == workspace.Ready && endless:
		return result + "The higher score takes the round. Your first move starts it."
	case endless:
		return fmt.Sprintf("You have %s, and the bot %s.", words.Value(r.match.Round.YouScore), words.Value(r.match.Round.BotScore))
	case r.match.Phase == workspace.Ready:
		return result + "First to the goal wins. Your first move starts the round."
	case r.match.Round.YouOut:
		return "You are out. Can the bot finish?"
	case r.match.Round.BotOut:
		return "The bot is out. Reach the goal to take the round."
	case r.ws.Fogged():
		return "Go! The bot is somewhere in the fog."
	default:
		return "Go!"
	}
}

// boast is the rival's own word on how far it has come.
func (r *race) boast(c *ui.Context, area *ui.Rect) {
	face, line := r.restingFace(), "I have never seen this place. Enjoy that while it lasts."
	if rival := r.match.Rival; rival.Episodes() > 0 {
		line = "I have " + words.Plural(rival.Episodes(), "game") + " behind me now."
		if wins, games := rival.History.RecentWins(); !rival.World.Endless {
			line += fmt.Sprintf(" I reached the goal in %d of the last %d.", wins, games)
		}
	}
	panels.SayBeside(c, area, ui.Clamp(area.H-560, 60, 170), face, panels.Bubble{Line: line, Size: 17})
}

func (r *race) scoreCard(c *ui.Context, inside *ui.Rect) {
	number := len(r.match.Rounds)
	if r.match.Phase != workspace.Decided && r.match.Phase != workspace.Ended {
		number++
	}
	panels.Heading(c, inside, fmt.Sprint("ROUND ", number, " · FIRST TO ", workspace.WinsNeeded), "its practice: "+words.Plural(r.match.Rival.Episodes(), "game"))
	row := inside.CutTop(56)
	big, middle := ui.Title().Sized(40).At(ui.Middle), row.Centre()
	c.Sprite(assets.Human, ui.Around(middle.Plus(-112, 0), 56, 56), ui.White)
	c.Write(middle.Plus(-48, 0), fmt.Sprint(r.match.Wins(workspace.YouWon)), big.In(youColor))
	c.Write(middle, ":", big.In(ui.Muted))
	c.Write(middle.Plus(48, 0), fmt.Sprint(r.match.Wins(workspace.BotWon)), big.In(botColor))
	c.Sprite(assets.Robot, ui.Around(middle.Plus(112, 0), 56, 56), ui.White)
	status := inside.CutTop(c.Row)
	if c.Press(status.CutRight(80), ui.Button{Label: "Give up", Disabled: r.match.Phase != workspace.Racing || r.match.Round.YouOut}) {
		r.match.GiveUp()
	}
	c.Paragraph(&status, r.status(), ui.Body().Sized(14))
	inside.Y = max(inside.Y, status.Y)

	if shown := r.match.Rounds[max(0, len(r.match.Rounds)-int(inside.W/28)):]; len(shown) > 0 {
		at := inside.CutTop(24).Centre().Plus(-14*float64(len(shown)-1), 0)
		for i, w := range shown {
			sprite, size := [...]assets.Sprite{assets.Cross, assets.HumanHappy, assets.RobotHappy}[w.Winner], [...]float64{10, 26, 26}[w.Winner]
			c.Sprite(sprite, ui.Around(at.Plus(28*float64(i), 0), size, size), ui.White)
		}
	}
}

func (r *race) rivalCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, "YOUR RIVAL", "picking one starts a new match")
	if pressed := c.Choose(inside.CutTop(c.Row), "Rival", int(r.match.HeadStart), "Newborn", "Beginner", "Practised", "Trained"); pressed >= 0 {
		r.restart(workspace.HeadStart(pressed))
	}
	c.Paragraph(inside, "It takes five moves a second, trains between rounds, and learns from your moves too. Its arrows show what it knows.", ui.Note().Sized(14))
}
