package cabinet

import (
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ScoreInWords returns the score of an episode as a sentence, such as "13 apples."
func ScoreInWords(w *world.World, simulation mdp.Simulation) string {
	unit, _ := w.Unit()
	return say.Text("%s.", unit.Phrase(world.EpisodeOf(simulation).Score()))
}

// Situation implements view.View: the score, and what each sense tells.
func (*Cabinet) Situation(w *world.World, player view.Player) string {
	var sentences []string
	if player.Simulation != nil {
		sentences = append(sentences, ScoreInWords(w, player.Simulation))
	}
	values := w.PartsOf(player.State)
	for i, sensor := range w.Sensors() {
		label := say.Known(w.Parts()[i].Label(values[i]))
		sentences = append(sentences, say.Text("%s: %s.", say.Known(sensor.Title), label))
	}
	if len(w.Sensors()) == 0 {
		sentences = append(sentences, say.Text("It senses nothing at all."))
	}
	return say.Join(sentences...)
}
