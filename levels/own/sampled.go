package own

import (
	"math"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// sampled is the Game of a world that has only a Model.
type sampled struct {
	game        *mdp.Game
	model       *mdp.Tabulated
	description world.Description
}

func newSampled(model *mdp.Tabulated, description world.Description, dice learner.Rand) *sampled {
	const noLimit = math.MaxInt // the level has its own
	return &sampled{game: mdp.NewGame(model, noLimit, dice), model: model, description: description}
}

// Step implements [Game]. A bot with fewer senses cannot tell which actions are legal, and any
// other only wastes its move.
func (s *sampled) Step(action int) mdp.Result {
	if !s.model.Legal(s.game.State, action) {
		return mdp.Result{}
	}
	move := s.game.Step(action)
	return mdp.Result{Reward: move.Reward, Terminated: move.Terminated, Won: s.game.Won}
}

// Observe implements [Game]. A range is taken to be in the middle of its bin.
func (s *sampled) Observe() []float64 {
	sensors := s.description.Sensors()
	values := make([]float64, len(sensors))
	for i, value := range s.description.PartsOf(s.game.State) {
		values[i] = float64(value)
		if sensors[i].IsRange() {
			values[i] = (sensors[i].Edge(value) + sensors[i].Edge(value+1)) / 2
		}
	}
	return values
}
