package game

import (
	"slices"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// The themes that the settings may name. With none named, the system chooses.
const (
	lightTheme = "light"
	darkTheme  = "dark"
)

func (g *Game) showHelp() {
	g.showDialog(say.Text("Help"), 820, func(c *ui.Context, area *ui.Rect) (done bool) {
		for _, text := range []string{
			say.Text("The bot cannot see the map. It keeps a table with one number, Q, for every move from every cell: its guess at the reward that the move leads to."),
			say.Text("After each move, yours or its own, it nudges that number towards the reward it just got plus the best number in the cell it reached. So value spreads back from the goal, a step at a time."),
			say.Text("Watch tells that as a story: it slows down for the moments that matter. A brighter floor is worth more, and an arrow is the best move there."),
			say.Text("Where there are coins, keys or a passenger, the table has a row for each cell with each thing held. The board shows one layer at a time."),
			say.Text("In the Arcade a game holds too much for any table, so you choose what the bot senses. Its table has a row for each mix of those. With too few it cannot tell things apart, and with too many it never fills the rows."),
			say.Text("α is how big the nudge is. γ is how much a later reward counts. ε is how often it tries a random move instead of its best one."),
			say.Text("Stars are for your choices, not your luck: three for a game with no move that perfect play would better, and fewer as the mistakes mount."),
			say.Text("Snake, Flap, Pole and Crawler move in real time, and their stars are for your score. There the bot has senses in place of cells: its table has a row for each thing that they can tell it."),
			say.Text("From a portal, any move jumps to the ring of the same colour and number."),
			say.Text("The true values are where its table is heading. Perfect play is the best score that any player can expect before the moves run out."),
		} {
			c.Paragraph(area, text, ui.Body())
		}
		area.CutTop(0)
		done = g.preferences(c, area)
		area.CutTop(0)
		keyList(c, area)
		return done
	})
}

// preferences lays out their buttons, and reports whether the player has gone on to present.
func (g *Game) preferences(c *ui.Context, area *ui.Rect) (presenting bool) {
	motion := say.Text("Motion: full")
	if g.work.Settings().ReducedMotion {
		motion = say.Text("Motion: less")
	}
	layout.PlaceRow(c, area.CutTop(c.Row), []layout.Control{
		{Button: ui.Button{Name: "Sound", Label: g.soundLabel()}, Do: g.toggleSound, Width: 1},
		{Button: ui.Button{Name: "Motion", Label: motion}, Do: g.toggleMotion, Width: 1},
		{Button: ui.Button{Title: say.Key("Full screen")}, Do: g.host.ToggleFullscreen, Width: 1},
	})

	buttons := area.CutTop(c.Row).Split(2)
	if c.Press(buttons[0], ui.Button{Name: "Theme", Label: g.themeLabel()}) {
		g.nextTheme()
	}
	presenting = c.Press(buttons[1], ui.Button{Name: "Present", Label: say.Text("Present, in large type")})
	if presenting {
		g.levels = nil
		g.whenOver(func() { g.present(true) })
	}
	return presenting
}

func (g *Game) toggleSound() {
	muted := !g.work.Settings().Muted
	g.work.ChangeSettings(func(s *store.Settings) { s.Muted = muted })
}

func (g *Game) soundLabel() string {
	if g.work.Settings().Muted {
		return say.Text("Sound: off")
	}
	return say.Text("Sound: on")
}

func (g *Game) toggleMotion() {
	reduced := !g.work.Settings().ReducedMotion
	g.work.ChangeSettings(func(s *store.Settings) { s.ReducedMotion = reduced })
}

func (g *Game) themeLabel() string {
	switch g.work.Settings().Theme {
	case lightTheme:
		return say.Text("Theme: light")
	case darkTheme:
		return say.Text("Theme: dark")
	default:
		return say.Text("Theme: system's")
	}
}

// nextTheme goes round the three. From the system's own, the first press changes what is on screen.
func (g *Game) nextTheme() {
	round := []string{"", lightTheme, darkTheme}
	if g.SystemIsLight {
		round = []string{"", darkTheme, lightTheme}
	}
	next := round[(slices.Index(round, g.work.Settings().Theme)+1)%len(round)]
	g.work.ChangeSettings(func(s *store.Settings) { s.Theme = next })
}
