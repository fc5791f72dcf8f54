package board

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
)

// flowPace is the seconds that value takes to flow back one cell.
const flowPace = 0.16

// Note is what a table says of one move.
type Note struct {
	State, Action int
	Value         float64
}

// Flow shows value running back along a path, some seconds after it set off from
// the last of the notes. Each cell that it reaches lights up, and gets its number.
func (b Board) Flow(notes []Note, colors Colors, seconds float64) {
	for back, reached := 0, seconds/flowPace; back < len(notes) && float64(back) < reached; back++ {
		note, share := notes[len(notes)-1-back], min(1, reached-float64(back))
		cell := b.Cell(b.Description.CellOf(note.State))
		b.Sprite(assets.Slab, cell, colors.Of(note.Value).Faded(share))
		b.Arrow(note.State, note.Action, 0, 0.3, ui.White.Faded(share))
		if b.side >= countSide {
			s := b.cornerSpot(cell)
			b.Write(s.at.Plus(0, b.side*0.02), words.Value(note.Value), s.style.Sized(max(s.style.Size, b.side*0.19)).Strong().In(ui.White.Faded(share)))
		}
		if share < 1 {
			spark := b.towards(note.State, note.Action, 1-share)
			b.Sprite(assets.Disc, ui.Around(spark, b.side*0.5, b.side*0.5), ui.Gold.Faded(0.3))
			b.Sprite(assets.Star, ui.Around(spark, b.side*0.34, b.side*0.34), ui.Gold)
		}
	}
}
