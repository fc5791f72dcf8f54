package world

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner/exact"
)

// Model is a world's states, actions and starts, and the outcomes of each move,
// as one transition table. A [Game] samples it and the solver reads it.
type Model struct {
	actions, limit int
	starts         []int
	playable       []bool // by state
	successRate    float64
	// landings are at state × actions + direction. A direction is the way that a
	// move really goes, numbered as the action that means it.
	landings []landing
}

// landing is where going one way from one state ends up, what that pays, and
// what it does to the game.
type landing struct {
	reward                     float64
	next                       int32
	terminates, wins, restarts bool
}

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
		if l.restarts {
			o.Next = exact.Restart
		}
		to = append(to, o)
	}
	return to
}

// explore visits everything that can happen in a game, soonest first, with the
// fewest moves that it takes, until visit returns false.
func (m *Model) explore(visit func(l landing, moves int) bool) {
	moves := make([]int, len(m.playable)) // 1 + those to reach a state
	for _, start := range m.starts {
		moves[start] = 1
	}
	for todo := slices.Clone(m.starts); len(todo) > 0; todo = todo[1:] {
		for _, l := range m.landings[todo[0]*m.actions:][:m.actions] {
			if !visit(l, moves[todo[0]]) {
				return
			}
			if m.playable[l.next] && moves[l.next] == 0 {
				moves[l.next], todo = moves[todo[0]]+1, append(todo, int(l.next))
			}
		}
	}
}

// FewestMoves returns the length of the shortest win, or 0 if there is none.
func (m *Model) FewestMoves() (fewest int) {
	m.explore(func(l landing, moves int) bool {
		if l.wins {
			fewest = moves
		}
		return !l.wins
	})
	return fewest
}

// BestRewards returns the most that a game's last move can pay, and the most that
// any other can. Each is −Inf if there is no such move.
func (m *Model) BestRewards() (ending, passing float64) {
	ending, passing = math.Inf(-1), math.Inf(-1)
	m.explore(func(l landing, _ int) bool {
		if l.terminates {
			ending = max(ending, l.reward)
		} else {
			passing = max(passing, l.reward)
		}
		return true
	})
	return ending, passing
}
