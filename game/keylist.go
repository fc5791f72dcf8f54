package game

import (
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
)

// keyGroup is the keys of one mode, for Help.
type keyGroup struct {
	title string
	// lines each have some keys, and what they do.
	lines [][2]string
}

// keyGroups returns them in two columns.
func keyGroups() [2][]keyGroup {
	arrowsAndEnter := say.Text("Arrows, Enter")
	return [2][]keyGroup{{
		{say.Text("ANYWHERE"), [][2]string{
			{"1 2 3 4", say.Text("Play, Watch, Race, Edit")},
			{"5 6 7", say.Text("Learn, Puzzles, Arcade")},
			{"L", say.Text("Levels")},
			{say.Text("Tab, Enter"), say.Text("Pick a control, press it")},
			{say.Text("Arrows, Home, End"), say.Text("Move the picked slider")},
			{"X, C, 0", say.Text("Zoom in, out, to the whole map")},
			{say.Text("Shift+arrows"), say.Text("Pan, when zoomed in")},
			{"M, F", say.Text("Sound, full screen")},
			{"G", say.Text("Present, in large type")},
			{say.Text("Ctrl+S"), say.Text("Share, save or open")},
		}},
		{say.Text("PLAY AND RACE"), [][2]string{
			{say.Text("Arrows, WASD"), say.Text("Move (or click, or swipe)")},
			{"H", say.Text("In Play: the bot's choice")},
			{"R", say.Text("Give up this game")},
			{"I", say.Text("In Play: inspect where you are")},
			{"P, O", say.Text("Taxi: pick up, drop off")},
			{"1 … 9, 0", say.Text("With no map: a move, not a mode")},
		}},
		{say.Text("LEARN"), [][2]string{
			{arrowsAndEnter, say.Text("Guess, turn a dial, go on")},
			{"−  0  +", say.Text("Write a note on your last move")},
			{"H", say.Text("A hint")},
			{say.Text("Page Down, Up"), say.Text("Show me or go on, go back")},
		}},
	}, {
		{say.Text("WATCH"), [][2]string{
			{say.Text("Space, N"), say.Text("Run or pause, one move")},
			{say.Text("Page Down"), say.Text("One move, when presenting")},
			{"−  =", say.Text("A speed: slower, faster")},
			{"B", say.Text("Show its best play")},
			{"V, T", say.Text("Next view, the table")},
			{say.Text("Arrows"), say.Text("Inspect a state")},
			{"I", say.Text("In a crowd: follow a bot")},
			{"J, K", say.Text("Values with other things held")},
			{"[  ]", say.Text("Back and forward in time")},
		}},
		{say.Text("PUZZLES"), [][2]string{
			{arrowsAndEnter, say.Text("Pick a cell, place a piece")},
			{"B, R", say.Text("Next piece, take all back")},
			{say.Text("Space, H"), say.Text("Let them out, a hint")},
			{"N", say.Text("After a failure, the next bot")},
		}},
		{say.Text("GAMES IN REAL TIME"), [][2]string{
			{say.Text("Arrows, WASD"), say.Text("Steer (or touch the picture)")},
			{say.Text("Space"), say.Text("Begin, flap, play again")},
			{"P, R", say.Text("Pause, restart")},
			{"−  =", say.Text("The slower pace, the usual one")},
			{"O", say.Text("See only what the bot senses")},
		}},
		{say.Text("EDIT"), [][2]string{
			{arrowsAndEnter, say.Text("Move the brush, paint")},
			{say.Text("B, Space"), say.Text("Next brush, run the bot")},
			{say.Text("Ctrl+Z, Ctrl+Y"), say.Text("Undo, redo")},
		}},
	}}
}

func keyList(c *ui.Context, area *ui.Rect) {
	columns := []ui.Rect{*area}
	if area.W > 640 {
		columns = area.Split(2)
	}
	for i, groups := range keyGroups() {
		column := &columns[i%len(columns)]
		for _, group := range groups {
			c.Label(column.CutTop(16), group.title, ui.Heading().In(ui.Gold))
			for _, line := range group.lines {
				row := column.CutTop(16)
				c.LabelLeft(&row, 112, line[0], ui.Body().Sized(14).Strong())
				c.Overflow(column, row, line[1], ui.Note().Sized(14))
			}
		}
		area.Y = max(area.Y, column.Y)
	}
	c.Paragraph(area, say.Text("Gamepad: the pad moves, the shoulders pick a control, A presses it, B goes back, Y gives a hint, the triggers pick up and drop off, and Start runs the bot. In real time, A flaps or plays again, and Start pauses."), ui.Note())
}
