package game

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
)

// Run returns the run in hand, for reading.
func (g *Game) Run() *training.Run { return g.ws.Run() }

// Workspace returns all that is in hand, for reading.
func (g *Game) Workspace() *workspace.Workspace { return g.ws }

// Board returns the board as it was last laid out.
func (g *Game) Board() board.Board { return g.screen.Board() }
