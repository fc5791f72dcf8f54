package world

import (
	"math"

	"github.com/qmaze/qmaze/learner/mdp"
)

// The answers in this file come from the Model. A world with none has no steps to look at, so
// it seems to have no win and no reward.

// FewestSteps returns the length of the shortest episode that wins, or 0 if none can.
func (w *World) FewestSteps() int { return w.summary().fewestSteps }

// Exits returns the cells that an episode can be won in, each with the fewest steps that
// it takes to win there. The caller must not change the map.
func (w *World) Exits() map[int]int { return w.summary().stepsToExit }

// BestRewards returns the highest reward of a step that ends an episode, and the highest of
// a step that neither ends one nor picks anything up, and so may be repeated. Each is −Inf
// if there is no such step.
func (w *World) BestRewards() (terminal, repeatable float64) {
	s := w.summary()
	return s.bestTerminalReward, s.bestRepeatableReward
}

// OnlyWinsPay reports whether an episode can be won, every win pays the same positive
// reward, and every other step pays 0. The mean return is then in proportion to the win rate.
func (w *World) OnlyWinsPay() bool { return w.summary().onlyWinsPay && w.FewestSteps() > 0 }

// summary holds the answers of the methods above, which one pass over the world finds.
type summary struct {
	stepsToExit          map[int]int
	fewestSteps          int
	bestTerminalReward   float64
	bestRepeatableReward float64
	onlyWinsPay          bool
}

// summarise looks at every outcome of every action in every state that can be reached.
func (w *World) summarise() summary {
	s := summary{
		stepsToExit:          map[int]int{},
		bestTerminalReward:   math.Inf(-1),
		bestRepeatableReward: math.Inf(-1),
		onlyWinsPay:          true,
	}
	var outcomes []mdp.Outcome
	for _, state := range w.Reachable() {
		for action := range w.Actions() {
			// Unexpanded, a fall off a cliff is one outcome, and not one for each start.
			outcomes = w.AppendUnexpanded(outcomes[:0], state, action)
			for i := range outcomes {
				s.add(w, state, &outcomes[i])
			}
		}
	}
	return s
}

// add takes one outcome of a step from a state into account.
func (s *summary) add(w *World, state int, outcome *mdp.Outcome) {
	if !s.fitsOnlyWinsPay(outcome) {
		s.onlyWinsPay = false
	}
	if outcome.Terminated {
		s.bestTerminalReward = max(s.bestTerminalReward, outcome.Reward)
	} else if outcome.Reward > s.bestRepeatableReward && w.LayerOf(outcome.Next) == w.LayerOf(state) {
		// A state's layer is all that it holds besides a place, so picking something up would have
		// changed it.
		s.bestRepeatableReward = outcome.Reward
	}
	if outcome.Won {
		s.addWin(w.CellOf(outcome.Next), w.Depth(state)+1) // the steps to the state, and this one
	}
}

// fitsOnlyWinsPay reports whether an outcome pays 0 or, if it is a win, pays the same
// positive reward as the wins before it.
func (s *summary) fitsOnlyWinsPay(outcome *mdp.Outcome) bool {
	if !outcome.Won {
		return outcome.Reward == 0
	}
	isFirstWin := s.fewestSteps == 0 // it stays 0 until a win is seen
	// While the rule holds, other endings pay 0, so the best terminal reward is that of the wins.
	return outcome.Reward > 0 && (isFirstWin || outcome.Reward == s.bestTerminalReward)
}

// addWin records a win in a cell. States are visited in order of their distance from the
// start, so the first win that is seen is the shortest.
func (s *summary) addWin(cell, steps int) {
	if s.fewestSteps == 0 {
		s.fewestSteps = steps
	}
	if _, seen := s.stepsToExit[cell]; !seen {
		s.stepsToExit[cell] = steps
	}
}
