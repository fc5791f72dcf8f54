package game

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
)

// The racers' colours match their figures.
const (
	youColor ui.Color = 0xff7d90
	botColor          = ui.Blue
)

func (r *raceScreen) layout(f frame) {
	c := &r.UI
	you := r.figure(r.Game, r.rival)
	b := r.newBoard(f)
	b.Seen = r.stage.seen
	b.Draw(board.Overlay{View: board.Nothing})

	bot := board.Figure{Sprite: assets.Robot, Cell: r.rival.Bot.State, Size: 0.62, Aside: 0.19, Still: you.Still}
	you.Size, you.Aside = bot.Size, -bot.Aside
	if r.phase == practising {
		bot.Cell = r.rival.World.Starts()[0]
	}
	// Whoever is out of the round stays off the board until the next.
	onTrack := r.phase == practising || r.phase == ready
	if onTrack || !r.botOut || r.rivalWalker.Busy() {
		b.Walker(&r.rivalWalker, bot)
	}
	if onTrack || !r.youOut || r.walker.Busy() {
		b.Walker(&r.walker, you)
	}
	grip := c.Area("Board", f.board)

	banner := func(area *ui.Rect) {
		if line := r.milestone(); line != "" {
			prompt(c, area, line, "")
		}
	}
	cards := []card{{"Race", r.scoreCard}, {"Race", r.rivalCard}}
	if f.wide {
		cards = append(cards, card{"Race", func(inside *ui.Rect) { r.keysCard(c, inside, "R: give up the round · ?: help") }})
	}
	r.panel(f, nil, banner, cards...)
	r.listen(c, b, grip, r.rival.Human.State)
	if c.Shortcut("R") && r.phase == racing {
		r.youOut = true
	}
}

func (r *raceScreen) status() string {
	result := ""
	if len(r.rounds) > 0 {
		result = [...]string{"Nobody finished", "You won", "The bot won"}[r.rounds[len(r.rounds)-1]] + fmt.Sprintf(" round %d. ", len(r.rounds))
	}
	switch {
	case r.phase == cheering:
		return result
	case r.phase == practising:
		return result + "The bot is practising…"
	case r.phase == ready:
		return result + "First to the goal wins. Your first move starts the round."
	case r.youOut:
		return "You are out. Can the bot finish?"
	case r.botOut:
		return "The bot is out. Reach the goal to take the round."
	default:
		return "Go!"
	}
}

// milestone marks the moment that the bot caught up, and that it went ahead.
func (r *raceScreen) milestone() string {
	switch first := slices.Index(r.rounds, botWon) + 1; {
	case r.overtook > 0 && r.wins(youWon) > 0:
		return fmt.Sprintf("The bot overtook you in round %d, with %s behind it.", r.overtook, words.Plural(r.overtookAfter, "game"))
	case first > 0 && r.headStart == newborn || first > 1:
		return fmt.Sprintf("The bot first beat you in round %d, and it is still learning.", first)
	default:
		return ""
	}
}

func (r *raceScreen) scoreCard(inside *ui.Rect) {
	c := &r.UI
	round := len(r.rounds)
	if r.phase != cheering {
		round++
	}
	heading(c, inside, fmt.Sprint("ROUND ", round), "the bot has played "+words.Plural(r.rival.Games(), "game"))
	row := inside.CutTop(56)
	big, middle := ui.Title().Sized(40).At(ui.Middle), row.Centre()
	c.Sprite(assets.Human, ui.Around(middle.Plus(-112, 0), 56, 56), ui.White)
	c.Write(middle.Plus(-48, 0), fmt.Sprint(r.wins(youWon)), big.In(youColor))
	c.Write(middle, ":", big.In(ui.Muted))
	c.Write(middle.Plus(48, 0), fmt.Sprint(r.wins(botWon)), big.In(botColor))
	c.Sprite(assets.Robot, ui.Around(middle.Plus(112, 0), 56, 56), ui.White)

	if shown := r.rounds[max(0, len(r.rounds)-int(inside.W/28)):]; len(shown) > 0 {
		at := inside.CutTop(24).Centre().Plus(-14*float64(len(shown)-1), 0)
		for i, w := range shown {
			sprite, size := [...]assets.Sprite{assets.Cross, assets.HumanHappy, assets.RobotHappy}[w], [...]float64{10, 26, 26}[w]
			c.Sprite(sprite, ui.Around(at.Plus(28*float64(i), 0), size, size), ui.White)
		}
	}
	c.Lines(inside, r.status(), ui.Body().At(ui.Middle), 2)
}

func (r *raceScreen) rivalCard(inside *ui.Rect) {
	c := &r.UI
	heading(c, inside, "YOUR RIVAL", "picking one starts a new match")
	if pressed := c.Choose(inside.CutTop(c.Row), "Rival", r.headStart, "Newborn", "Beginner", "Practised", "Trained"); pressed >= 0 {
		r.begin(pressed)
	}
	c.Paragraph(inside, "It takes five moves a second, practises between rounds, and learns from your moves too.", ui.Note().Sized(14))
}
