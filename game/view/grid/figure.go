package grid

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
)

// figure is how large a player is, and where in its cell it stands. Both are shares of the cell.
type figure struct {
	size float64
	// aside is a shift to the right.
	aside float64
	// quiet leaves out all that would float over a cell's numbers.
	quiet bool
}

// figureOf keeps a player in the middle of its cell. The cell's numbers and its arrow make way.
func (p *painter) figureOf(player view.Player) figure {
	size := 0.72
	if player.Sprite == assets.Human {
		size = 0.78
	}
	switch {
	case player.Side != 0:
		return figure{size: 0.62, aside: 0.19 * float64(player.Side)}
	case p.m.Handwritten || p.numbering == oneAMove && p.m.Large:
		return figure{size: 0.46, quiet: true}
	case p.numbering == oneAMove: // which fits between the top number and the bottom one
		return figure{size: 0.6, quiet: true}
	case p.numbering == noNumbers || p.overlay == view.Light:
		return figure{size: size}
	default:
		return figure{size: 0.68, quiet: true}
	}
}

// findOccupied lists the cells that players stand in.
func (p *painter) findOccupied() {
	p.occupied = p.occupied[:0]
	for _, player := range p.m.Players {
		if cell, ok := p.cellOf(player.Motion.State(player.State)); ok {
			p.occupied = append(p.occupied, cell)
		}
	}
}

func (p *painter) isOccupied(cell int) bool { return slices.Contains(p.occupied, cell) }

// drawArrowsBeside paints the arrows that a player would hide, at the edges of its cell.
func (p *painter) drawArrowsBeside(state int, place ui.Rect) {
	// Among four numbers, the bold one is the best.
	if p.overlay == view.Visits || p.numbering == oneAMove || p.m.Handwritten || p.side < countSide {
		return
	}
	// A player on the move would pass under them.
	if slices.ContainsFunc(p.m.Players, func(player view.Player) bool { return player.Motion.Age < player.Motion.Glide }) {
		return
	}
	for action := range p.actions {
		isShown := p.overlay != view.Light || action == p.m.LearnedBest(state)
		if isShown && p.m.HasArrow(state, action) {
			view.DrawPointer(p.pen, p.towards(place, action, 0.41), p.side*0.6, p.actions[action], ui.White)
		}
	}
}
