package exact

import (
	"math"
	"slices"
)

// At γ = 1 a game that never ends needs care. It goes round some loop of moves, and
// on average each lap gains, loses, or does neither:
//
//   - A state that can lead to a loop that gains has no value.
//   - Nor has a state that cannot be sure of escaping the loops that lose.
//   - A loop that does neither has a value, but gives Bellman's equation false
//     solutions too: V = 0 + V holds for any V. So staying in such a loop is offered as
//     a way to stop, with its value worked out beforehand. The true values are then the
//     lowest solution, which sweeps find if they start from below.
//
// See Puterman, Markov Decision Processes (1994), chapters 7 and 10.
//
// A move is one action in one state, and its entry is its index: state × actions + action. A
// state's stop value is what staying in a loop of the third kind is worth, or notAllowed if
// there is none. A policy that has noEntry in a state stops there. A sweep updates each state's
// value once, and a leap solves for the exact values of the policy so far. The budget holds the
// error that aborts the computation.

const (
	// leastGain is the smallest gain in a lap, as a share of the values round the loop,
	// that is not put down to rounding. It is well above the error of a leap.
	leastGain = 1e-12
	// leastLoss is the smallest loss that is not put down to rounding, on the same scale.
	// It is larger, as it is measured on values that leastGain has left a little out.
	leastLoss = 10 * leastGain
	// allButOne is a γ that falls short of 1 by only a rounding error.
	allButOne = 1 - 0x1p-52
)

// solveUndiscounted finds the values at γ = 1. It forbids the moves of each state that
// has no value, and the moves that lead to one. If a game can reach such a state, the
// computation is aborted.
func solveUndiscounted(g *graph) *iteration {
	stopValue := g.findLoopValues()
	g.forbidEndlessLosses(stopValue)

	// A slight discount gives a policy to start from. Any policy would do in theory, but a
	// poor one can take so long to finish that its values overflow.
	s := solveDiscounted(g, nearlyOne)
	s.gamma = 1
	s.tolerance = settledChange
	s.stopValue = stopValue
	// With no costs, a discount can only lower a value, so the values so far are not too high.
	s.isFromBelow = !g.anyReward(isCost)
	s.settle(s.makePolicyFinish)

	// Sweeps that did not start from below can settle too high: they count on a gain, and put
	// off its cost for ever by waiting in a loop. A leap brings the values down to a real
	// policy's, and from there sweeps rise to the true ones.
	canWait := slices.Max(stopValue) != notAllowed
	if !s.isFromBelow && canWait && g.anyReward(isGain) {
		s.makePolicyFinish()
		leapt := s.leap()
		if !leapt {
			s.budget.abort(ErrTooLong)
		}
		s.settle(s.makePolicyFinish)
	}
	return s
}

// findLoopValues returns, by state, the most that can be had by never ending the game,
// or notAllowed if that must lose for ever or cannot be done. It also forbids the moves
// of the states that can gain for ever.
func (g *graph) findLoopValues() []float64 {
	loopValue := slices.Repeat([]float64{notAllowed}, g.states)
	endless := g.endlessPart(g.isAllowed)
	if endless.anyReward(isGain) {
		peaks := g.forbidEndlessGains(endless)
		peaks.addBalancedLoops(loopValue)
	}
	// A loop whose moves all pay nothing, such as walking into a wall for free, is worth 0.
	unpaid := g.endlessPart(func(entry int) bool { return g.moves[entry].reward == 0 })
	for state := range g.budget.spendOnEach(g.states, g.actions) {
		if unpaid.hasMove(state) {
			loopValue[state] = max(loopValue[state], 0)
		}
	}
	return loopValue
}

// forbidEndlessGains forbids the moves of each state that can lead to a loop that gains.
//
// It solves an auxiliary problem: make only the moves of the graph's endless part, but stop
// for nothing whenever you like. That starts by stopping everywhere, and takes up a move only
// if it is strictly better. So if its policy ever has a loop with no stop, the loop gains.
// This is how the Bellman–Ford algorithm finds a negative cycle.
//
// It returns the solved auxiliary problem. Its value for a state is that state's peak: the
// most that can be collected from there before stopping.
func (g *graph) forbidEndlessGains(endless *graph) *iteration {
	peaks := newIteration(endless, 1) // at γ = 1
	peaks.margin = leastGain
	peaks.isFromBelow = true
	clear(peaks.stopValue) // every state may stop, for 0

	// Before each leap, take out the states where the policy never stops, and all that can lead
	// to them. Their values would grow without end, and the sweeps would never settle.
	peaks.settle(func() {
		stopping := peaks.findFinishing()
		gaining := g.newBackSearch()
		for _, state := range peaks.order {
			if !stopping.found[state] {
				gaining.addTarget(state, noEntry)
			}
		}
		gaining.spread(g.isAllowed)
		for _, state := range gaining.order {
			if g.isReachable(state) {
				g.budget.abort(ErrEndlessGain)
			}
			g.forbidState(state)
			endless.forbidState(state)
			peaks.policy[state] = noEntry
		}
		if len(gaining.order) > 0 {
			peaks.setOrder(slices.DeleteFunc(peaks.order, func(state int) bool { return gaining.found[state] }))
		}
	})
	return peaks
}

// addBalancedLoops records the worth of staying in loops whose gains and costs cancel, such as
// +1 and then −1. It is a method of the auxiliary problem of forbidEndlessGains, whose values
// are the peaks.
//
// In such a loop every move pays, on average, just what it takes off the peak. So the
// return so far is the peak where play began less the peak where it is now, and the best
// loop is the one with the lowest mean peak in the long run.
func (s *iteration) addBalancedLoops(loopValue []float64) {
	peak := s.value
	// Keep the moves that are worth their state's whole peak. A loop with any other move loses.
	balanced := s.endlessPart(func(entry int) bool {
		m := &s.moves[entry]
		here := peak[s.nodeOf(entry)]
		return here-s.valueOf(m) <= leastLoss*(here+math.Abs(m.reward))
	})
	if s.budget.aborted() || !balanced.anyReward(isCost) {
		return // with no costs to cancel, a loop that does not gain pays nothing at all
	}
	// With minus the peak as each move's reward, the best play is that with the lowest mean
	// peak.
	for entry := range balanced.moves {
		if balanced.isAllowed(entry) {
			balanced.moves[entry].reward = -peak[s.nodeOf(entry)]
		}
	}
	// A mean reward in the long run is 1 − γ times the value, as γ rises to 1.
	longRun := solveDiscounted(balanced, nearlyOne)
	if longRun.elimination() != nil { // nothing else is precise enough for allButOne
		longRun.gamma = allButOne
		longRun.leap()
	}
	for _, state := range longRun.order {
		meanPeak := -longRun.value[state] * (1 - longRun.gamma)
		loopValue[state] = peak[state] - meanPeak
		if compareRoughly(peak[state], meanPeak) == 0 {
			loopValue[state] = 0
		}
	}
}

// forbidEndlessLosses forbids every move after which play cannot be sure to finish, by
// ending the game or by coming to a state with a stop value.
func (g *graph) forbidEndlessLosses(stopValue []float64) {
	for !g.budget.aborted() {
		finishing := g.newBackSearch()
		for state, value := range stopValue {
			if value != notAllowed {
				finishing.addTarget(state, noEntry)
			}
		}
		finishing.addTargetMoves(g.endChance)
		finishing.spread(g.isAllowed)

		anyTrapped := false
		for state := range g.budget.spendOnEach(g.states, g.actions) {
			if finishing.found[state] {
				continue
			}
			if g.isReachable(state) {
				g.budget.abort(ErrEndlessLoss)
			}
			anyTrapped = anyTrapped || g.hasMove(state)
			g.forbidState(state)
		}
		if !anyTrapped {
			return
		}
		// Other states may have had no way to finish but by risking these. So look again.
		g.forbidDeadEnds()
	}
}

// findFinishing finds the states from which the policy has some chance of ending the
// game or of stopping.
func (s *iteration) findFinishing() *backSearch {
	finishing := s.newBackSearch()
	for state := range s.budget.spendOnEach(s.states, 1) {
		entry := s.policy[state]
		if entry == noEntry || s.endChance[entry] > 0 {
			finishing.addTarget(state, entry)
		}
	}
	finishing.spread(func(entry int) bool { return s.policy[s.nodeOf(entry)] == entry })
	return finishing
}

// makePolicyFinish changes the policy wherever it would go round a loop for ever, as
// the equations for its values would then have no single solution.
func (s *iteration) makePolicyFinish() {
	finishing := s.findFinishing()
	if len(finishing.order) == s.states {
		return
	}
	// The states found so far keep their moves. Each of the rest takes a move that may end the
	// game, or stops, or takes a move towards a state that finishes.
	finishing.addTargetMoves(s.endChance)
	for _, state := range s.order {
		if s.stopValue[state] != notAllowed {
			finishing.addTarget(state, noEntry)
		}
	}
	finishing.spread(s.isAllowed)
	for _, state := range finishing.order {
		s.policy[state] = finishing.via[state]
	}
}
