package world

import (
	"github.com/qmaze/qmaze/learner/exact"
)

// Model is a world's states, actions and starts, and the outcomes of each move,
// as one transition table. A [Game] samples it and the solver reads it.
type Model struct {
	actions, cells, limit int
	starts                []int
	playable              []bool // by state
	successRate           float64
	// landings are at state × actions + direction. A direction is the way that a
	// move really goes, numbered as the action that means it.
	landings []landing
	// survey works its answer out when it is first asked.
	survey func() *survey
}

// landing is where going one way from one state ends up, what that pays, and
// what it does to the game.
type landing struct {
	reward                              float64
	next                                int32
	terminates, wins, restarts, picksUp bool
}

// layerStart is what to add to a start so that it holds what a state does. A
// fall off the cliff loses nothing.
func (m *Model) layerStart(state int) int { return state - state%m.cells }

// Size returns how many states and actions there are.
func (m *Model) Size() (states, actions int) { return len(m.playable), m.actions }

// Starts returns the states that a game begins in, all equally likely.
func (m *Model) Starts() []int { return m.starts }

// StepLimit returns how many moves a game may last.
func (m *Model) StepLimit() int { return m.limit }

// Playable reports whether moves are made from a state.
func (m *Model) Playable(state int) bool { return m.playable[state] }

// Certain reports whether a policy's every game is the same game.
func (m *Model) Certain() bool { return m.successRate == 1 && len(m.starts) == 1 }

// Veer is one direction that an action may really go in.
type Veer struct {
	Direction int
	Chance    float64
}

// Veers returns the directions of an action, in Gymnasium's order. Some may
// have no chance.
func (m *Model) Veers(action int) [3]Veer {
	aside := (1 - m.successRate) / 2
	return [3]Veer{{turned(action, -1), aside}, {action, m.successRate}, {turned(action, 1), aside}}
}

// turned is an action after a quarter turn either way, or none.
func turned(action, quarters int) int { return action&^3 | (action+quarters)&3 }

// AppendOutcomes appends the ways that a move can turn out.
func (m *Model) AppendOutcomes(to []exact.Outcome, state, action int) []exact.Outcome {
	if !m.playable[state] {
		return append(to, exact.Outcome{Chance: 1, Next: state, Terminated: true})
	}
	for _, veer := range m.Veers(action) {
		if veer.Chance == 0 {
			continue
		}
		l := m.landings[state*m.actions+veer.Direction]
		o := exact.Outcome{Chance: veer.Chance, Next: int(l.next), Reward: l.reward, Terminated: l.terminates, Won: l.wins}
		switch {
		case !l.restarts:
			to = append(to, o)
		case m.layerStart(o.Next) == 0:
			o.Next = exact.Restart
			to = append(to, o)
		default:
			for _, start := range m.starts {
				to = append(to, exact.Outcome{Chance: o.Chance / float64(len(m.starts)), Next: m.layerStart(o.Next) + start, Reward: o.Reward})
			}
		}
	}
	return to
}
