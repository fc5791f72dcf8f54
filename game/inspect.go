package game

import (
	"github.com/qmaze/qmaze/game/screens"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/workspace"
)

// inspect reports whether a file is a table or a trace, and if so shows its check
// in place of the screen, until that is closed or the mode or level changes.
func (g *Game) inspect(name string, data []byte) bool {
	if puzzle.Is(data) {
		return false
	}
	homework, err := g.ws.ReadHomework(name, data)
	if g.failed(err) || homework == nil {
		return err != nil
	}
	if g.ws.Mode() == workspace.Learn || g.ws.Mode() == workspace.Puzzles { // a lesson's bot takes no table
		g.ws.SetMode(workspace.Watch)
		g.restage(true)
	}
	g.dialog, g.levels = nil, nil
	g.screen = screens.NewCheck(g.ws, shell{g}, homework, g.screen, func(next screens.Screen) { g.screen = next })
	return true
}
