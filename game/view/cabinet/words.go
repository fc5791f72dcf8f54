package cabinet

import (
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ScoreInWords returns the score of an episode as a sentence, such as "13 apples."
func ScoreInWords(w *world.World, simulation mdp.Simulation) string {
	return say.Text("%s.", scorePhrase(w.Rules, world.EpisodeOf(simulation).Score()))
}

// scorePhrase words a score so that it can stand alone: "13 apples", or with no unit "Score −40".
func scorePhrase(rules world.Rules, score float64) string {
	if unit, ok := rules.Unit(); ok {
		return unit.Phrase(score)
	}
	return say.Text("Score %s", world.ScoreText(score))
}

// Situation implements view.View: the score, and what each sense tells.
func (*Cabinet) Situation(w *world.World, player view.Player) string {
	var sentences []string
	if player.Simulation != nil {
		sentences = append(sentences, ScoreInWords(w, player.Simulation))
	}
	values := w.PartsOf(player.State)
	for i, sensor := range w.Sensors() {
		label := w.Parts()[i].Phrase(values[i])
		sentences = append(sentences, say.Text("%s: %s.", say.Known(sensor.Title), label))
	}
	if len(w.Sensors()) == 0 {
		sentences = append(sentences, say.Text("It senses nothing at all."))
	}
	return say.Join(sentences...)
}
