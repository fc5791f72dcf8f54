package grid

import (
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// model is the [mdp.Model] of a map of tiles. The layout knows where a step in one direction
// ends. The model adds what is left to chance: slipping on ice, and which start a fall off a
// cliff leads back to.
//
// A state is cell + cells × held. held is the set of coins and keys in hand, with one bit for
// each. Each value of held is a layer: one more copy of the map's cells. An action's number is
// that of the direction that it aims in.
type model struct {
	*layout
	// starts lists the cells that an episode may start in.
	starts []int
	// restarts holds, for each set of coins and keys in hand, the states that a fall may
	// lead to. Every fall shares them, and they are made on first use.
	restarts map[int]*mdp.Lottery

	// The actions of one state are asked for in turn, and on ice they share their outcomes.
	// So the remaining fields remember the last state that was asked about.

	// cachedState is that state, or -1 at first.
	cachedState int
	// standable is whether a step can be taken from it. None can from a wall, a shut door, a goal,
	// a hole or a cliff, nor from a coin or key that is not held, as entering picks it up.
	standable bool
	// byDirection holds the outcome of really going in each direction from it.
	byDirection [world.Directions]mdp.Outcome
}

// Model implements [world.Modelled].
func (l *layout) Model() mdp.Model {
	return &model{
		layout:      l,
		starts:      l.rules.Find(world.Start),
		restarts:    map[int]*mdp.Lottery{},
		cachedState: -1,
	}
}

func (m *model) Size() (states, actions int) { return len(m.cells) * m.Layers(), world.Directions }

// Starts returns the starting cells, which with nothing held are also the states.
func (m *model) Starts() []int { return m.starts }

// AppendOutcomes appends an outcome for each direction that an action may really go in.
func (m *model) AppendOutcomes(outcomes []mdp.Outcome, state, action int) []mdp.Outcome {
	if state != m.cachedState {
		m.cache(state)
	}
	if !m.standable {
		return outcomes // having none marks a state that is never played from
	}
	for _, slip := range m.rules.SlipDirections(action) {
		if slip.Chance > 0 {
			outcomes = append(outcomes, m.byDirection[slip.Direction])
			added := &outcomes[len(outcomes)-1]
			added.Chance = slip.Chance
			// Slip is what to add to the action to get the direction taken, so it is 0 if the step went as
			// chosen. The coach uses it to tell a step that went as chosen from a slip.
			added.Slip = int8(slip.Direction - action)
		}
	}
	return outcomes
}

// cache works out where each direction leads from a state.
func (m *model) cache(state int) {
	cell, held := m.Decode(state)
	m.cachedState = state
	m.standable = m.cells[cell].standable(held)
	if !m.standable {
		return
	}
	for direction := range m.byDirection {
		m.byDirection[direction] = m.outcome(cell, held, direction)
	}
}

// outcome returns what comes of really going in a direction. The caller sets its chance.
func (m *model) outcome(cell, held, direction int) mdp.Outcome {
	to, reward := m.step(cell, held, direction)
	entered := &m.cells[to]
	outcome := mdp.Outcome{
		Next:       m.Encode(to, held|entered.pickupBit),
		Reward:     reward,
		Terminated: entered.kind == world.KindGoal || entered.kind == world.KindHole,
		Won:        entered.kind == world.KindGoal,
	}
	// A fall leads back to a start, with all that is held. With several starts, Among draws the
	// next state, and Next is ignored. A map that is still being edited may have no start, and
	// Next then stays on the cliff.
	if entered.kind == world.KindCliff {
		if len(m.starts) == 1 {
			outcome.Next = m.Encode(m.starts[0], held)
		} else if len(m.starts) > 1 {
			outcome.Among = m.restartLottery(held)
		}
	}
	return outcome
}

// restartLottery returns an even draw among the starts, with these coins and keys in hand.
func (m *model) restartLottery(held int) *mdp.Lottery {
	if m.restarts[held] == nil {
		states := make([]int, len(m.starts))
		for i, cell := range m.starts {
			states[i] = m.Encode(cell, held)
		}
		m.restarts[held] = mdp.NewLottery(states, nil) // nil gives equal chances
	}
	return m.restarts[held]
}
