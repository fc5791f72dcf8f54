package grid

import (
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// model adds ice and the way back from a cliff to a walk's landings.
type model struct {
	*walk
	starts []int
	// restarts are, by layer, where a fall off the cliff leads. It loses nothing held.
	restarts map[int]*mdp.Lottery
	// landings are those of the state that was last asked about, by direction.
	landings [world.Actions]mdp.Outcome
	state    int
	playable bool
}

// Model implements [world.Layout].
func (w *walk) Model() mdp.Model {
	return &model{walk: w, starts: w.rules.Find(world.Start), restarts: map[int]*mdp.Lottery{}, state: -1}
}

func (m *model) Size() (states, actions int) { return len(m.spots) * m.Layers(), world.Actions }

func (m *model) Starts() []int { return m.starts }

func (m *model) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	if state != m.state {
		m.standAt(state)
	}
	for _, veer := range m.rules.Slips(action) {
		if m.playable && veer.Chance > 0 {
			to = append(to, m.landings[veer.Direction])
			to[len(to)-1].Chance, to[len(to)-1].Slip = veer.Chance, int8(veer.Direction-action)
		}
	}
	return to
}

func (m *model) standAt(state int) {
	cell, held := m.Decode(state)
	m.state, m.playable = state, m.spots[cell].standable(held)
	for direction := 0; m.playable && direction < world.Actions; direction++ {
		to, reward := m.land(cell, held, direction)
		s := &m.spots[to]
		o := mdp.Outcome{Next: m.Encode(to, held|s.bit), Reward: reward, Terminated: s.kind == world.KindGoal || s.kind == world.KindHole, Won: s.kind == world.KindGoal}
		switch {
		case s.kind != world.KindCliff || len(m.starts) == 0:
		case len(m.starts) == 1:
			o.Next = m.Encode(m.starts[0], held)
		default:
			o.Among = m.restart(held)
		}
		m.landings[direction] = o
	}
}

func (m *model) restart(held int) *mdp.Lottery {
	if m.restarts[held] == nil {
		states := make([]int, len(m.starts))
		for i, cell := range m.starts {
			states[i] = m.Encode(cell, held)
		}
		m.restarts[held] = mdp.NewLottery(states, nil)
	}
	return m.restarts[held]
}
