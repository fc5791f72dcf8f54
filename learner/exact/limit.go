package exact

import (
	"errors"
	"math"
)

// The ways in which a game can have no true values.
var (
	ErrEndlessGain = errors.New("at γ = 1 the values have no limit: a game that never ends keeps earning; use a γ below 1")
	ErrEndlessLoss = errors.New("at γ = 1 the values have no limit: a game can get trapped and keep losing; use a γ below 1")
)

// sweepOrder puts the states nearest a win first, so that value travels a
// whole path in one sweep. At γ = 1 it leaves out sealed pockets, which no
// game visits and which may have no value.
func (s *solver) sweepOrder() (order []int) {
	nearest, toWin := s.walkBack(func(entry int) bool { return s.wins[entry] > 0 }, s.legal)
	_, toEnd := s.walkBack(func(entry int) bool { return s.ends[entry] > 0 }, s.legal)
	for _, node := range nearest {
		if node < s.states {
			order = append(order, node)
		}
	}
	for state := range s.states {
		if !toWin[state] && s.Playable(state) && (s.gamma < 1 || toEnd[state] || s.Depth(state) >= 0) {
			order = append(order, state)
		}
	}
	return order
}

func (s *solver) legal(entry int) bool { return !math.IsInf(s.moves[entry].reward, -1) }

// walkBack searches backwards from the seed moves, through allowed ones. It
// returns the nodes found, nearest first, and marks them.
func (s *solver) walkBack(seed, allowed func(entry int) bool) (order []int, found []bool) {
	found = make([]bool, s.nodes())
	take := func(entry int) {
		if node := s.owner(entry); !found[node] && (node >= s.states || allowed(entry)) {
			found[node], order = true, append(order, node)
		}
	}
	for entry := 0; entry < len(s.moves) && s.spend(1); entry++ {
		if seed(entry) {
			take(entry)
		}
	}
	for i := 0; i < len(order) && s.spend(16); i++ {
		for _, entry := range s.into[order[i]] {
			take(int(entry))
		}
	}
	return order, found
}

// checkLimit looks for proof that the values run away: rising states that the
// best moves never leave, or falling states that no move leaves.
func (s *solver) checkLimit() {
	if s.trapped(+1, func(entry int) bool { return s.best[entry/s.actions] == entry }) {
		s.err = ErrEndlessGain
	} else if s.trapped(-1, s.legal) {
		s.err = ErrEndlessLoss
	}
}

func (s *solver) trapped(direction float64, usable func(entry int) bool) bool {
	moving := make([]bool, s.nodes())
	inside := func(entry int) bool {
		for l := range s.links(entry) {
			if !moving[l.next] {
				return false
			}
		}
		return true
	}
	for state := range s.states {
		moving[state] = direction*s.change[state] > 1e-9*math.Abs(s.value[state])
	}
	for i := range s.pools {
		moving[s.states+i] = inside(len(s.moves) + i)
	}
	_, leaves := s.walkBack(func(entry int) bool { return s.ends[entry] > 0 || !inside(entry) }, usable)
	for state := range s.states {
		if moving[state] && !leaves[state] && s.err == nil {
			return true
		}
	}
	return false
}
