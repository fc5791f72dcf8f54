package replay

import (
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// reenact plays the latest episode's actions in a simulation of the level, as some Views draw more
// than a state tells, such as how far the crawler has come. It returns nil if the level is not
// simulated, or if chance takes the simulation to other states than the trace's.
func (p *Player) reenact() mdp.Simulation {
	game := p.World.NewGame(learner.Rand{})
	if game.Simulation == nil {
		return nil
	}
	for _, step := range p.Steps[p.Clips[p.Clip()].From:p.at] {
		isInStep := game.State == step.State && game.Steps+1 == step.InEpisode && !game.Last.Over()
		if !isInStep || game.Step(step.Action).Next != step.Next {
			return nil
		}
	}
	return game.Simulation
}
