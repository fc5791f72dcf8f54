package screens

import (
	"github.com/qmaze/qmaze/game/board"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/words"
)

// Picture returns the board as a screen shows it, or else with the bot's values.
// The level must be playable, and clear of fog.
func Picture(ws *workspace.Workspace, screen Screen) picture.Picture {
	sight, games := ws.Sight(), ws.Run().Games()
	if past := ws.Past(); past != nil {
		games = past.Games
	}
	p := picture.Of(sight.Level, sight.World, sight.Kind.Title+" after "+words.Plural(games, "game"), sight.Table.Q)
	if l, ok := screen.(interface {
		adapt(picture.Picture) picture.Picture
	}); ok {
		return l.adapt(p)
	}
	return p
}

// adapt makes the picture of the bot's table into that of the view on show.
func (l *lens) adapt(p picture.Picture) picture.Picture {
	switch truth := l.overlay.Truth; {
	case l.sweeper != nil:
		p = picture.OfSweeps(p.Level, p.World, l.sweeper)
	case l.view == board.TrueValues && truth != nil:
		p = picture.Of(p.Level, p.World, "true values at γ = "+words.Setting(l.ws.Yardsticks().Gamma), truth.Q)
	case l.view == board.StateValues || l.view == board.Arrows:
		p.Q = nil
	}
	p.Layer = l.shown.Layer
	return p
}
