package flap

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view/cabinet"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	rules "github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is what a move sounds like, and how it is told.

// passed reports whether a move, which has just been made, went through a gap.
func passed(move training.PlayedMove) bool {
	e, ok := world.EpisodeOf(move.Simulation).(*rules.Episode)
	return ok && e.Gaps > 0 && e.StepsLeft == rules.StepsPerWall
}

// Sound implements view.View. Gliding makes none.
func (*View) Sound(_ *world.World, move training.PlayedMove) assets.Sound {
	switch {
	case move.Terminated:
		return assets.FlapCrashSound
	case passed(move):
		return assets.FlapGapSound
	case move.Action == rules.Flap:
		return assets.FlapSound
	default:
		return assets.Silence
	}
}

// Narrate implements view.View. There is no time to tell of a move in which nothing happens.
func (*View) Narrate(_ levels.Level, w *world.World, move training.PlayedMove) string {
	switch {
	case move.Terminated:
		return say.Text("The bird crashed.")
	case passed(move):
		return cabinet.ScoreInWords(w, move.Simulation)
	case move.Truncated:
		return say.Text("Out of moves.")
	default:
		return ""
	}
}
