package grid

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Sound implements view.View.
func (*View) Sound(w *world.World, move training.PlayedMove) assets.Sound {
	switch {
	case move.Won:
		return assets.WinSound
	case move.Fell(w):
		return assets.FallSound
	case w.LayerOf(move.State) != w.LayerOf(move.Next):
		return assets.PickUpSound
	case move.Slipped():
		return assets.SlipSound
	case w.Landing(move.State, move.Direction) == w.CellOf(move.State):
		return assets.BumpSound
	default:
		return assets.StepSound
	}
}

// Narrate implements view.View.
func (*View) Narrate(level levels.Level, w *world.World, move training.PlayedMove) string {
	return view.Narration(w, move, outcomeOf(level, w, move))
}

func outcomeOf(level levels.Level, w *world.World, move training.PlayedMove) string {
	icy := level.Theme == levels.ThemeIce
	landing := w.Landing(move.State, move.Direction)
	kind := w.Look(landing, world.NothingHeld).Kind
	travels := w.Actions()[move.Direction].Direction != world.Nowhere
	switch {
	case kind == world.KindGoal:
		return byTheme(icy, say.Text("You reached the gem."), say.Text("You reached the gift."))
	case kind == world.KindHole:
		return byTheme(icy, say.Text("You fell in the pit."), say.Text("You fell in the hole."))
	case kind == world.KindCliff:
		return say.Text("Over the cliff, and back to the start.")
	case travels && landing == w.CellOf(move.State):
		return say.Text("Bump.")
	default:
		return whereIs(w, move.Next)
	}
}

// Situation implements view.View.
func (*View) Situation(w *world.World, player view.Player) string { return whereIs(w, player.State) }

func whereIs(w *world.World, state int) string {
	row, col := w.RowCol(w.CellOf(state))
	if w.Layers() == 1 {
		return say.Text("Row %d, column %d.", row, col)
	}
	return say.Text("Row %d, column %d, %s.", row, col, say.Known(w.LayerName(w.LayerOf(state))))
}
