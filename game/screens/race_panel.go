package screens

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

// The racers' colours match their figures.
const (
	youColor = ui.Pink
	botColor = ui.Blue
)

func (r *race) Layout(c *ui.Context, f Frame) {
	m := r.ws.Map(r.rival.MapIndex())
	b := r.board(c, f, m, m.Scene.LayerOf(r.walker.State(r.rival.Human.State)))
	b.Draw(board.Overlay{})
	b.Within(func() { r.drawRacers(b) })
	grip := c.Area("Board", f.Board)

	banners := func(area *ui.Rect) {
		line := milestone(r.rounds, r.headStart)
		r.banner(c, area, "milestone", line, line, "")
	}
	cards := []card{{"Race", r.scoreCard}, {"Race", r.rivalCard}}
	if f.Wide {
		cards = append(cards, card{"Race", func(c *ui.Context, inside *ui.Rect) {
			r.keysCard(c, inside, b.Scene, "R: give up the round · ?: help")
		}})
	} else {
		r.stopButtons(c, &f.Panel, b.Scene)
	}
	r.panel(c, f, banners, cards...)
	r.listen(c, b, grip, r.rival.World.CellOf(r.rival.Human.State))
	if c.Shortcut("R") {
		r.giveUp()
	}
}

func (r *race) giveUp() { r.youOut = r.youOut || r.phase == racing }

func (r *race) drawRacers(b board.Board) {
	you := human(&r.base, r.rival.Human.State)
	bot := board.Figure{Sprite: assets.Robot, State: r.rival.Bot.State, Size: 0.62, Aside: 0.19, Still: you.Still}
	you.Size, you.Aside = bot.Size, -bot.Aside
	if r.phase == preparing {
		bot.State = r.rival.World.Starts()[0]
	}
	// Whoever is out of the round stays off the board until the next. In fog the
	// rival leaves it as it sets off, as its way would give the map away.
	lined := r.phase == preparing || r.phase == ready
	if !r.ws.Fogged() && (lined || !r.botOut || r.rivalWalker.Busy()) {
		b.Walker(&r.rivalWalker, bot)
	} else if lined {
		b.Walker(&board.Walker{}, bot)
	}
	if lined || !r.youOut || r.walker.Busy() {
		b.Walker(&r.walker, you)
	}
}

func (r *race) status() string {
	result, endless, nobody := "", r.rival.World.Endless, "Nobody finished"
	if endless {
		nobody = "You drew"
	}
	if len(r.rounds) > 0 {
		result = [...]string{nobody, "You won", "The bot won"}[r.rounds[len(r.rounds)-1].winner] + fmt.Sprintf(" round %d. ", len(r.rounds))
		if last := r.rounds[len(r.rounds)-1]; endless {
			result += fmt.Sprintf("You scored %s, and the bot %s. ", words.Value(last.youScore), words.Value(last.botScore))
		}
	}
	switch {
	case r.phase == cheering:
		return result
	case r.phase == preparing:
		return result + "The bot is training…"
	case r.phase == ready && endless:
		return result + "The higher score takes the round. Your first move starts it."
	case endless:
		return fmt.Sprintf("You have %s, and the bot %s.", words.Value(r.youScore), words.Value(r.botScore))
	case r.phase == ready:
		return result + "First to the goal wins. Your first move starts the round."
	case r.youOut:
		return "You are out. Can the bot finish?"
	case r.botOut:
		return "The bot is out. Reach the goal to take the round."
	case r.ws.Fogged():
		return "Go! The bot is somewhere in the fog."
	default:
		return "Go!"
	}
}

// milestone marks the round in which the bot first won, or, while it leads, the
// one in which it came from behind.
func milestone(rounds []round, headStart int) string {
	overtook, wasBehind := 0, false
	for i := range rounds {
		switch lead := wins(rounds[:i+1], botWon) - wins(rounds[:i+1], youWon); {
		case lead <= 0:
			overtook, wasBehind = 0, wasBehind || lead < 0
		case wasBehind:
			overtook, wasBehind = i+1, false
		}
	}
	switch first := slices.IndexFunc(rounds, func(r round) bool { return r.winner == botWon }) + 1; {
	case overtook > 0:
		return fmt.Sprintf("The bot overtook you in round %d, with %s behind it.", overtook, words.Plural(rounds[overtook-1].games, "game"))
	case first > 0 && headStart == newborn || first > 1:
		return fmt.Sprintf("The bot first beat you in round %d, and it is still learning.", first)
	default:
		return ""
	}
}

func (r *race) scoreCard(c *ui.Context, inside *ui.Rect) {
	number := len(r.rounds)
	if r.phase != cheering {
		number++
	}
	panels.Heading(c, inside, fmt.Sprint("ROUND ", number), "the bot has played "+words.Plural(r.rival.Games(), "game"))
	row := inside.CutTop(56)
	big, middle := ui.Title().Sized(40).At(ui.Middle), row.Centre()
	c.Sprite(assets.Human, ui.Around(middle.Plus(-112, 0), 56, 56), ui.White)
	c.Write(middle.Plus(-48, 0), fmt.Sprint(wins(r.rounds, youWon)), big.In(youColor))
	c.Write(middle, ":", big.In(ui.Muted))
	c.Write(middle.Plus(48, 0), fmt.Sprint(wins(r.rounds, botWon)), big.In(botColor))
	c.Sprite(assets.Robot, ui.Around(middle.Plus(112, 0), 56, 56), ui.White)
	status := inside.CutTop(c.Row)
	if c.Press(status.CutRight(80), ui.Button{Label: "Give up", Disabled: r.phase != racing || r.youOut}) {
		r.giveUp()
	}
	c.Paragraph(&status, r.status(), ui.Body().Sized(14))
	inside.Y = max(inside.Y, status.Y)

	if shown := r.rounds[max(0, len(r.rounds)-int(inside.W/28)):]; len(shown) > 0 {
		at := inside.CutTop(24).Centre().Plus(-14*float64(len(shown)-1), 0)
		for i, w := range shown {
			sprite, size := [...]assets.Sprite{assets.Cross, assets.HumanHappy, assets.RobotHappy}[w.winner], [...]float64{10, 26, 26}[w.winner]
			c.Sprite(sprite, ui.Around(at.Plus(28*float64(i), 0), size, size), ui.White)
		}
	}
}

func (r *race) rivalCard(c *ui.Context, inside *ui.Rect) {
	panels.Heading(c, inside, "YOUR RIVAL", "picking one starts a new match")
	if pressed := c.Choose(inside.CutTop(c.Row), "Rival", r.headStart, "Newborn", "Beginner", "Practised", "Trained"); pressed >= 0 {
		r.begin(pressed)
	}
	c.Paragraph(inside, "It takes five moves a second, trains between rounds, and learns from your moves too.", ui.Note().Sized(14))
}
