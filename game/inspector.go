package game

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/world"
)

// inspector shows all that is known of one cell.
func (l *lens) inspector(inside *ui.Rect, state int) {
	c, level := &l.UI, l.stage.run.Level
	aside := fmt.Sprint("state ", state)
	if state == l.pinned {
		aside += " · pick it again to close"
	}
	heading(c, inside, "CELL "+level.CellName(state), aside)
	switch tile := level.Tiles[state]; {
	case l.hidden(state):
		c.Paragraph(inside, "You have not been here yet.", ui.Body())
		return
	case tile == world.Wall:
		c.Paragraph(inside, "Nobody can stand here, so its row of the table stays 0.", ui.Body())
		return
	case !tile.Standable():
		then := "ends the game"
		if tile == world.Cliff {
			then = "sends you back to the start"
		}
		c.Paragraph(inside, fmt.Sprintf("Entering the %s pays %s and %s. No move is made from it, so its row of the table stays 0.",
			tileName(level, tile), words.Signed(level.Pays(tile)), then), ui.Body())
		return
	}

	shown, truth, size := l.stage.shown(), l.stage.referee.truth, min(14, inside.W/27)
	line := func(cells [5]string, styles [5]ui.Style) {
		row := inside.CutTop(14)
		for i, share := range []float64{0.125, 0.115, 0.105, 0.09} {
			c.Label(row.CutLeft(inside.W*share), cells[i], styles[i].Sized(size).At(ui.Align(min(i, 1))))
		}
		c.Label(row.Inset(2, 0), cells[4], styles[4].Sized(size))
	}
	note := ui.Note()
	line([5]string{"move", "learned", "true", "tries", "leads to"}, [5]ui.Style{note, note, note, note, note})
	for action := range world.Actions {
		learned, perfect, trueValue := ui.Body(), ui.Body(), "…"
		if l.overlay.Favours(state, action) {
			learned = learned.Strong().In(ui.Blue)
		}
		if truth != nil {
			if trueValue = fine(truth.Q.At(state, action)); truth.Optimal(state, action) {
				perfect = perfect.Strong().In(ui.Gold)
			}
		}
		line([5]string{
			world.ActionName(action), fine(shown.Q.At(state, action)), trueValue,
			words.Short(shown.Visits[state*world.Actions+action]), l.odds(state, action),
		}, [5]ui.Style{ui.Body(), learned, perfect, note, note})
	}
	if why := l.oddMove(state); why != "" {
		c.Paragraph(inside, why, ui.Note().In(ui.Gold))
	}
}

// fine is a value with one more place than the board has room for.
func fine(value float64) string { return words.Fixed(value, words.Places(value)+1) }

// odds lists where a move can lead, and how likely each place is.
func (l *lens) odds(state, action int) string {
	run := l.stage.run
	var cells []int
	chances := map[int]float64{}
	for _, veer := range run.World.Veers(action) {
		if cell := run.World.Landing(state, veer.Direction); veer.Chance > 0 {
			if chances[cell] == 0 {
				cells = append(cells, cell)
			}
			chances[cell] += veer.Chance
		}
	}
	parts := make([]string, len(cells))
	for i, cell := range cells {
		place := strings.ReplaceAll(run.Level.CellName(cell), " ", "")
		if tile := run.Level.Tiles[cell]; cell == state {
			place = "stay"
		} else if !tile.Standable() && !l.hidden(cell) {
			place = tileName(run.Level, tile)
		}
		parts[i] = words.Percent(chances[cell]) + " " + place
	}
	return strings.Join(parts, ", ")
}

// oddMove explains a perfect move that looks like a blunder.
func (l *lens) oddMove(state int) string {
	truth := l.stage.referee.truth
	if truth == nil || !truth.World.Slippery() || truth.World.Landing(state, truth.Policy[state]) != state {
		return ""
	}
	return fmt.Sprintf("%s walks into a wall on purpose: it can only slide sideways.", world.ActionName(truth.Policy[state]))
}
