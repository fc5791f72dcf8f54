package game

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
)

// BoardArea returns where the board is laid out.
func (g *Game) BoardArea() ui.Rect {
	f := g.beginFrame(ui.Event{})
	defer g.pass(ui.Event{})
	return f.board
}

// Run returns the run in hand, for reading.
func (g *Game) Run() *training.Run { return g.stage.run }
