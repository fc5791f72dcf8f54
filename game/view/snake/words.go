package snake

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	rules "github.com/qmaze/qmaze/levels/snake"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is what a move sounds like, and how it is told.

// ate reports whether a move, which has just been made, ate an apple.
func ate(move training.PlayedMove) bool {
	e, ok := world.EpisodeOf(move.Simulation).(*rules.Episode)
	return ok && e.Ate
}

// Sound implements view.View. Going straight on makes none.
func (*View) Sound(_ *world.World, move training.PlayedMove) assets.Sound {
	switch {
	case move.Won:
		return assets.WinSound
	case move.Terminated:
		return assets.SnakeCrashSound
	case ate(move):
		return assets.SnakeAppleSound
	case move.Action != rules.GoOn:
		return assets.SnakeTurnSound
	default:
		return assets.Silence
	}
}

// Narrate implements view.View. There is no time to tell of a move in which nothing happens.
func (*View) Narrate(_ levels.Level, w *world.World, move training.PlayedMove) string {
	switch {
	case move.Won:
		return say.Text("The snake fills the field.")
	case move.Terminated:
		return say.Text("The snake crashed.")
	case move.Truncated:
		return say.Text("Out of moves.")
	case ate(move):
		return cabinet.ScoreInWords(w, move.Simulation)
	default:
		return ""
	}
}
