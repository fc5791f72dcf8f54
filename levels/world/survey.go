package world

import (
	"cmp"
	"math"
)

// survey is what a search of everything that can happen in a game finds.
type survey struct {
	// reached are the states that a move is made from, soonest first.
	reached []int
	// wins are, by the state that a game is won in, the fewest moves that it takes.
	wins            map[int]int
	fewest          int
	ending, passing float64
}

// explore is a breadth-first search from the starts.
func (m *Model) explore() *survey {
	s := &survey{reached: make([]int, 0, len(m.playable)), wins: map[int]int{}, ending: math.Inf(-1), passing: math.Inf(-1)}
	moves := make([]int32, len(m.playable)) // 1 + those to reach a state
	reach := func(state int, after int32) {
		if moves[state] == 0 && m.playable[state] {
			moves[state], s.reached = after+1, append(s.reached, state)
		}
	}
	restarted := make([]bool, len(m.playable)/m.cells) // by layer
	restart := func(from int, after int32) {
		if !restarted[from/m.cells] {
			restarted[from/m.cells] = true
			for _, start := range m.starts {
				reach(m.layerStart(from)+start, after)
			}
		}
	}
	restart(0, 0)
	for i := 0; i < len(s.reached); i++ {
		state := s.reached[i]
		for _, l := range m.landings[state*m.actions:][:m.actions] {
			s.note(l, int(moves[state]))
			if l.restarts {
				restart(state, moves[state])
			} else if !l.terminates {
				reach(int(l.next), moves[state])
			}
		}
	}
	return s
}

func (s *survey) note(l landing, moves int) {
	switch {
	case l.terminates:
		s.ending = max(s.ending, l.reward)
	case !l.picksUp && l.reward > s.passing:
		s.passing = l.reward
	}
	if l.wins && s.wins[int(l.next)] == 0 {
		s.wins[int(l.next)], s.fewest = moves, cmp.Or(s.fewest, moves)
	}
}

// Reachable returns the states that some game makes a move from, soonest first
// and for reading only.
func (m *Model) Reachable() []int { return m.survey().reached }

// FewestMoves returns the length of the shortest win, or 0 if there is none.
func (m *Model) FewestMoves() int { return m.survey().fewest }

// BestRewards returns the most that a game's last move can pay, and the most that
// any other can that picks nothing up. Each is −Inf if there is no such move.
func (m *Model) BestRewards() (ending, passing float64) { return m.survey().ending, m.survey().passing }

// Exits returns, for each cell that a game can be won in, the fewest moves that
// it takes.
func (w *World) Exits() map[int]int {
	exits := map[int]int{}
	for state, moves := range w.survey().wins {
		cell := w.CellOf(state)
		exits[cell] = min(moves, cmp.Or(exits[cell], moves))
	}
	return exits
}
