package pole

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// warningShare is how far to a limit the pole or the cart goes before there is a warning. It
	// leaves time for a few pushes.
	warningShare = 0.6
	// uprightShare is how far to its limit the pole may lean, and still be called upright.
	uprightShare = 0.1
)

// Sound implements view.View. A plain step is silent, and the pole creaks as it nears a limit.
func (*View) Sound(_ *world.World, move training.PlayedMove) assets.Sound {
	e, ok := world.EpisodeOf(move.Simulation).(*pole.Episode)
	switch {
	case move.Terminated:
		return assets.PoleFallSound
	case move.Truncated:
		return assets.PoleMadeItSound
	case ok && nearsALimit(e.Posture, e.Track) && !nearsALimit(e.Before, e.Track):
		return assets.PoleCreakSound
	default:
		return assets.Silence
	}
}

func nearsALimit(p pole.Posture, track float64) bool {
	return math.Abs(p.Angle) > warningShare*pole.MostLean || math.Abs(p.Position) > warningShare*track
}

// Narrate implements view.View.
func (v *View) Narrate(level levels.Level, w *world.World, move training.PlayedMove) string {
	e, ok := world.EpisodeOf(move.Simulation).(*pole.Episode)
	switch {
	case !ok:
		return v.Cabinet.Narrate(level, w, move)
	case move.Terminated && math.Abs(e.Position) > e.Track:
		return say.Text("The cart ran off the end.")
	case move.Terminated && e.Angle < 0:
		return say.Text("The pole fell to the left.")
	case move.Terminated:
		return say.Text("The pole fell to the right.")
	case move.Truncated:
		return say.Text("The pole stayed up to the end.")
	default:
		return describe(e)
	}
}

// Situation implements view.View.
func (v *View) Situation(w *world.World, player view.Player) string {
	e, ok := world.EpisodeOf(player.Simulation).(*pole.Episode)
	if !ok {
		return v.Cabinet.Situation(w, player)
	}
	return describe(e)
}

// describe tells how the pole leans, and of an end of the track if that is near.
func describe(e *pole.Episode) string {
	degrees := int(math.Round(math.Abs(e.Angle) * 180 / math.Pi))
	lean := say.Text("Upright.")
	switch {
	case e.Angle < -uprightShare*pole.MostLean:
		lean = say.Text("Leaning %d° left.", degrees)
	case e.Angle > uprightShare*pole.MostLean:
		lean = say.Text("Leaning %d° right.", degrees)
	}
	switch {
	case e.Position < -warningShare*e.Track:
		return say.Join(lean, say.Text("Near the left end."))
	case e.Position > warningShare*e.Track:
		return say.Join(lean, say.Text("Near the right end."))
	default:
		return lean
	}
}
