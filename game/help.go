package game

import (
	"cmp"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/ui"
)

func (g *Game) showHelp() {
	g.showDialog("Help", 820, func(c *ui.Context, area *ui.Rect) bool {
		for _, text := range []string{
			"The bot cannot see the map. It keeps a table with one number, Q, for every move from every cell: its guess at the reward that the move leads to.",
			"After each move, yours or its own, it nudges that number towards the reward it just got plus the best number in the cell it reached. So value spreads back from the goal, a step at a time.",
			"Where there are coins, keys or a passenger, the table has a row for each cell with each thing held. The board shows one layer at a time.",
			"α is how big the nudge is. γ is how much a later reward counts. ε is how often it tries a random move instead of its best one.",
			"Stars are for your choices, not your luck: three for a game with no move that perfect play would better, and fewer as the mistakes mount.",
			"From a portal, any move jumps to the ring of the same colour and number.",
			"The true values are where its table is heading. Perfect play is the best score that any player can expect before the moves run out.",
		} {
			c.Paragraph(area, text, ui.Body())
		}
		area.CutTop(0)
		presenting := g.preferences(area)
		area.CutTop(0)
		keyList(c, area)
		return presenting
	})
}

func (g *Game) preferences(area *ui.Rect) (presenting bool) {
	c := &g.UI
	reduced, motion := g.ws.Settings().ReducedMotion, "Motion: full"
	if reduced {
		motion = "Motion: less"
	}
	buttons := c.Share(area.CutTop(c.Row), "Sound: off", "Motion: less", "Full screen")
	if c.Press(buttons[0], ui.Button{Name: "Sound", Label: soundLabel(g.ws.Settings().Muted)}) {
		g.toggleSound()
	}
	if c.Press(buttons[1], ui.Button{Name: "Motion", Label: motion}) {
		g.ws.ChangeSettings(func(s *store.Settings) { s.ReducedMotion = !reduced })
	}
	if c.Button(buttons[2], "Full screen") {
		g.host.ToggleFullscreen()
	}
	theme := g.ws.Settings().Theme
	buttons = area.CutTop(c.Row).Split(2)
	if c.Press(buttons[0], ui.Button{Name: "Theme", Label: "Theme: " + cmp.Or(theme, "system's")}) {
		// The first press must change what is on screen.
		next := map[string]string{"": "light", "light": "dark"}
		if g.SystemIsLight {
			next = map[string]string{"": "dark", "dark": "light"}
		}
		g.ws.ChangeSettings(func(s *store.Settings) { s.Theme = next[theme] })
	}
	if presenting = c.Press(buttons[1], ui.Button{Name: "Present", Label: "Present, in large type"}); presenting {
		g.levels = nil
		g.present(true)
	}
	return presenting
}

func keyList(c *ui.Context, area *ui.Rect) {
	groups := [][][2]string{{
		{"ANYWHERE"},
		{"1 2 3 4", "Play, Watch, Race, Edit"},
		{"5 6", "Learn, Puzzles"},
		{"L", "Levels"},
		{"Tab, Enter", "Pick a control, press it"},
		{"← →", "Move the picked slider"},
		{"X, C, 0", "Zoom in, out, to the whole map"},
		{"Shift+arrows", "Pan, when zoomed in"},
		{"M, F", "Sound, full screen"},
		{"G", "Present, in large type"},
		{"Ctrl+S", "Share, save or open"},
		{"PLAY AND RACE"},
		{"Arrows, WASD", "Move (or click, or swipe)"},
		{"H", "In Play: the bot's choice"},
		{"R", "Give up this game"},
		{"I", "In Play: inspect your cell"},
		{"P, O", "Taxi: pick up, drop off"},
		{"1 … 9, 0", "With no map: a move, not a mode"},
		{"LEARN"},
		{"Arrows, Enter", "Guess, turn a dial, go on"},
		{"−  0  +", "Write a note on your last move"},
		{"H", "A hint"},
		{"Page Down, Up", "Show me or go on, go back"},
	}, {
		{"WATCH"},
		{"Space, N", "Run or pause, one move"},
		{"Page Down", "One move, when presenting"},
		{"−  =", "Slower, faster"},
		{"B", "Show its best play"},
		{"V, T", "Next view, the table"},
		{"Arrows", "Inspect a cell"},
		{"I", "In a crowd: follow a bot"},
		{"J, K", "Values with other things held"},
		{"[  ]", "Back and forward in time"},
		{"PUZZLES"},
		{"Arrows, Enter", "Pick a cell, place a piece"},
		{"B, R", "Next piece, take all back"},
		{"Space, H", "Let them out, a hint"},
		{"EDIT"},
		{"Arrows, Enter", "Move the brush, paint"},
		{"B, Space", "Next brush, run the bot"},
		{"Ctrl+Z, Ctrl+Y", "Undo, redo"},
	}}
	columns := []ui.Rect{*area}
	if area.W > 640 {
		columns = area.Split(2)
	}
	for i, group := range groups {
		column := &columns[i%len(columns)]
		for _, line := range group {
			row := column.CutTop(16)
			if line[1] == "" {
				c.Label(row, line[0], ui.Heading().In(ui.Gold))
				continue
			}
			c.Label(row.CutLeft(112), line[0], ui.Body().Sized(14).Strong())
			c.Label(row, line[1], ui.Note().Sized(14))
		}
		area.Y = max(area.Y, column.Y)
	}
	c.Paragraph(area, "Gamepad: the pad moves, the shoulders pick a control, A presses it, B goes back, Y gives a hint, the triggers pick up and drop off, and Start runs the bot.", ui.Note())
}
