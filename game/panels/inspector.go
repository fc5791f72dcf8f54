package panels

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Inspector shows all that is known of one state. A pinned one says how to close it.
func Inspector(c *ui.Context, inside *ui.Rect, o *board.Overlay, state int, pinned bool) {
	cell, aside := o.Description.CellOf(state), fmt.Sprint("state ", state)
	if pinned {
		aside += " · pick it again to close"
	}
	Heading(c, inside, "CELL "+o.Description.StateName(state), aside)
	if o.Description.Layers() > 1 {
		c.Paragraph(inside, Capital(o.Description.StateInWords(state))+".", ui.Body().Sized(14))
	}
	switch look := o.Description.Look(cell, o.Description.LayerOf(state)); {
	case o.Hidden(cell):
		c.Paragraph(inside, "You have not been here yet.", ui.Body())
	case !look.Standable:
		c.Paragraph(inside, whyUnused(o.Level, look), ui.Body())
	case o.Table == nil:
		c.Paragraph(inside, InTheFog(), ui.Body())
	default:
		moves(c, inside, o, state)
	}
}

// whyUnused explains a state that no move is made from.
func whyUnused(level levels.Level, look world.Look) string {
	entering := fmt.Sprintf("Entering the %s pays %s and ", TileName(level, look.Kind), words.Signed(look.Reward))
	switch look.Kind {
	case world.KindWall:
		return "Nobody can stand here, so its row of the table is not used."
	case world.KindDoor:
		return fmt.Sprintf("Without key %d this door is a wall, so this row of the table is not used.", look.Pair)
	case world.KindCoin, world.KindKey:
		return entering + "picks it up. Whoever stands here is holding it, which is another row of the table."
	case world.KindCliff:
		return entering + "sends you back to the start. No move is made from it, so its row of the table is not used."
	default:
		return entering + "ends the game. No move is made from it, so its row of the table is not used."
	}
}

func moves(c *ui.Context, inside *ui.Rect, o *board.Overlay, state int) {
	shown, truth, size := o.Table, o.Truth, min(14, inside.W/27)
	line := func(cells [5]string, styles [5]ui.Style) {
		row := inside.CutTop(14)
		for i, share := range []float64{0.15, 0.115, 0.105, 0.09} {
			c.Label(row.CutLeft(inside.W*share), cells[i], styles[i].Sized(size).At(ui.Align(min(i, 1))))
		}
		c.Label(row.Inset(2, 0), cells[4], styles[4].Sized(size))
	}
	note := ui.Note()
	line([5]string{"move", "learned", "true", "tries", "leads to"}, [5]ui.Style{note, note, note, note, note})
	for action, name := range o.World.ActionNames() {
		learned, best, trueValue := ui.Body(), ui.Body(), "?"
		if o.Favours(state, action) {
			learned = learned.Strong().In(ui.Blue)
		}
		if truth != nil {
			trueValue = fine(truth.Q.At(state, action))
			if truth.Optimal(state, action) {
				best = best.Strong().In(ui.Gold)
			}
		}
		line([5]string{
			name, fine(shown.Q.At(state, action)), trueValue,
			words.Short(shown.Visits[state*shown.Q.Actions()+action]), odds(o, state, action),
		}, [5]ui.Style{ui.Body(), learned, best, note, note})
	}
	if why := oddMove(o.Truth, state); why != "" {
		c.Paragraph(inside, why, ui.Note().In(ui.Gold))
	}
}

// fine is a value with one more place than the board has room for.
func fine(value float64) string { return words.Fixed(value, words.Places(value)+1) }

// odds lists where a move can lead, and how likely each place is.
func odds(o *board.Overlay, state, action int) string {
	if next := o.World.AppendOutcomes(nil, state, action)[0].Next; o.World.Actions()[action].Direction == world.Nowhere && o.Description.LayerOf(next) != o.Description.LayerOf(state) {
		return o.Description.LayerName(o.Description.LayerOf(next))
	}
	var cells []int
	chances := map[int]float64{}
	for _, veer := range o.World.SlipDirections(action) {
		if veer.Chance > 0 {
			cell := o.World.Landing(state, veer.Direction)
			if chances[cell] == 0 {
				cells = append(cells, cell)
			}
			chances[cell] += veer.Chance
		}
	}
	parts := make([]string, len(cells))
	for i, cell := range cells {
		place := strings.ReplaceAll(o.Level.CellName(cell), " ", "")
		if look := o.Description.Look(cell, o.Description.LayerOf(state)); cell == o.World.CellOf(state) {
			place = "stay"
		} else if o.Hidden(cell) {
			place = "fog"
		} else if !look.Standable {
			place = TileName(o.Level, look.Kind)
		}
		parts[i] = words.Percent(chances[cell]) + " " + place
	}
	return strings.Join(parts, ", ")
}

// oddMove explains a best move that looks like a blunder.
func oddMove(truth *coach.TrueValues, state int) string {
	if truth == nil || !truth.World.Slippery() || truth.World.Landing(state, truth.Policy[state]) != truth.World.CellOf(state) {
		return ""
	}
	return fmt.Sprintf("%s walks into a wall on purpose: it can only slide sideways.", truth.World.ActionNames()[truth.Policy[state]])
}
