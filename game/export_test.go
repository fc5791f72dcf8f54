package game

import (
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
)

// Run returns the level's bot, for reading.
func (g *Game) Run() *training.Run { return g.work.Run() }

// Workspace returns all that is in hand.
func (g *Game) Workspace() *workspace.Workspace { return g.work }

// Stage returns what the modes share.
func (g *Game) Stage() *stage.Stage { return g.stage }

// Mode returns what the player is doing.
func (g *Game) Mode() modes.Mode { return g.mode }

// TakeNotice ends the message that is on show, and returns its text.
func (g *Game) TakeNotice() string {
	text := g.toast.text
	g.toast = toast{}
	return text
}
