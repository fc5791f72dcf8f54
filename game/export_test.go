package game

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
)

// BoardArea returns where the board is laid out.
func (g *Game) BoardArea() ui.Rect {
	f := g.beginPass(ui.Event{})
	defer g.pass(ui.Event{})
	return f.MapArea()
}

// Run returns the run in hand, for reading.
func (g *Game) Run() *training.Run { return g.ws.Run() }

// Workspace returns all that is in hand, for reading.
func (g *Game) Workspace() *workspace.Workspace { return g.ws }
