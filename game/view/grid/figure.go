package grid

import (
	"slices"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
)

// figure is how large a player is, and where in its cell it stands. All are shares of the cell.
type figure struct {
	size float64
	// aside is a shift to the right, and above a shift up.
	aside, above float64
	// quiet leaves out all that would float over a cell's numbers.
	quiet bool
}

const (
	// figureWidth is the share of its square that a figure fills from side to side.
	figureWidth = 0.76
	// smallestFigure is the least that a figure shrinks to, to make room for numbers.
	smallestFigure = 0.2
)

// body returns the part of its cell that a figure covers while it stands.
func (f figure) body(place ui.Rect) ui.Rect {
	return ui.Around(place.At(0.5+f.aside, 0.5-f.above), place.W*f.size*figureWidth, place.H*f.size)
}

func (p *painter) figureOf(player view.Player) figure {
	size := 0.72
	if player.Sprite == assets.Human {
		size = 0.78
	}
	switch {
	case player.Side != 0:
		return figure{size: 0.62, aside: 0.19 * float64(player.Side)}
	case p.m.Handwritten: // which leaves most of a cell bare
		return figure{size: 0.46, quiet: true}
	case p.numbering == noNumbers:
		return figure{size: size}
	default:
		return p.figureAmongNumbers(size)
	}
}

// figureAmongNumbers makes a figure as large as it can be, up to some size, while it stands
// clear of the overlay's numbers: in the middle of its cell, or at an edge.
func (p *painter) figureAmongNumbers(size float64) figure {
	place := p.place(0)
	written := p.writtenParts(place)
	for ; ; size -= 0.02 {
		right := 0.5 - size*figureWidth/2
		up := 0.5 - size/2
		stands := [...]figure{
			{},
			{above: -up},
			{aside: -right, above: up},
			{aside: -right, above: -up},
			{aside: right, above: -up},
		}
		for i, f := range stands {
			f.size = size
			f.quiet = true
			body := f.body(place)
			covers := slices.ContainsFunc(written, func(part ui.Rect) bool { return view.Overlap(part, body) })
			isLastResort := size <= smallestFigure && i == len(stands)-1
			if !covers || isLastResort {
				return f
			}
		}
	}
}
