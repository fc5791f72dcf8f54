package screens

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/picture"
	seam "github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
)

// Picture returns the board as a screen shows it, or else with the bot's values.
// The level must be playable, and clear of fog.
func Picture(ws *workspace.Workspace, screen Screen) picture.Picture {
	w := ws.Shown().World
	view, layer := board.Values, w.LayerOf(w.Starts()[0])
	if l, ok := screen.(interface{ looking() (board.View, int) }); ok {
		view, layer = l.looking()
	}
	overlays := []seam.Overlay{seam.Values, seam.Arrows, seam.Visits, seam.TrueValues, seam.StateValues, seam.Nothing}
	m := seam.NewMoment(ws.Sight(), overlays[view], layer)
	if p := ws.Planning(); p != nil {
		m.ShowPlan(p.Sweeper)
	}
	episodes := ws.Shown().Episodes()
	if past := ws.Past(); past != nil {
		episodes = past.Episodes
	}
	return picture.OfBoard(m, picture.CaptionOf(m, ws.Shown(), episodes))
}

func (l *lens) looking() (view board.View, layer int) { return l.view(), l.shown.Layer }
