package exact

import (
	"math"
	"slices"
)

// This file finds each state's value under the best policy, by value iteration (Sutton &
// Barto, section 4.4) with some policy iteration (section 4.3).
//
// A game here is the whole MDP. A move is one action in one state, and its entry is its index:
// state × actions + action. To keep the inner loops quick, every move has just three links to
// where it may lead. A move with ten outcomes therefore links to a pool, which is a made-up node
// that leads on to those ten. So a node is a state or a pool.
//
// The budget counts work as it is done, and aborts a computation that is cancelled or takes too
// long. Each number given to it estimates a cost, in looks at one move.

const (
	// settledChange is the change in a sweep, as a share of each value, at which the
	// values count as found. It is some tens of rounding errors.
	settledChange = 1e-14
	// roughChange is used instead in a tangled game (see isTangled), once its policy has stopped
	// changing. There rounding alone can move a value by settledChange, so sweeps would never end.
	roughChange = 1e-12
	// sweepsBetweenLeaps cost about as much as one leap (see [iteration]) on a large map. Most
	// maps that do not slip settle in fewer.
	sweepsBetweenLeaps = 16
	// sweepsBetweenTangledLeaps is for a tangled game. There a
	// change reaches every state within a few sweeps, and more would add little.
	sweepsBetweenTangledLeaps = 3
	// manySweeps, with a hundred leaps among them, is far more than a game usually needs.
	// After that the values may be going round among rounding errors.
	manySweeps = 100 * sweepsBetweenLeaps
)

// sweepOverhead is the cost of a sweep beyond its looks at moves. It makes even the smallest
// game's sweeps use the budget up in the end.
const sweepOverhead = 16

// noEntry stands in a policy for making no move, and taking the state's stopValue.
const noEntry = -1

// iteration is value iteration under way. It takes turns at two things:
//
//   - A sweep gives each state the value of its best move, by Bellman's equation.
//   - A leap gives each state its exact value under the policy of the last sweep.
//     Sweeps alone would need about as many turns as a game has steps.
type iteration struct {
	*graph
	gamma float64
	// order lists the states to sweep. Every other state is worth 0.
	order []int
	// orderedMoves has a copy of those states' moves, in that order. A large game is swept
	// twice as quickly when its moves are read straight through.
	orderedMoves []move
	// value is by node.
	value []float64
	// policy is, by state, the entry of the move that gave its value, or noEntry.
	policy []int
	// stopValue is for γ = 1, where a player may choose to go round a loop for ever, if that
	// neither gains nor loses. Sweeps cannot value such play, so it is worked out beforehand and
	// offered as a further choice: stop here, and take this value. It is by state, and is
	// notAllowed, which is −Inf, where there is no such loop.
	stopValue []float64
	// margin is how much better than the policy's move another must be to replace it, as a share
	// of its value. It is 0, except in the search for loops that gain for ever (undiscounted.go),
	// where a rounding error must not pass for a gain.
	margin float64
	// tolerance is the largest change in a value, as a share of it, that counts as none.
	tolerance float64
	// leastSize is added to every value's size when a change is judged, so that a small value is
	// not worked out to all its digits. It is 0 until manySweeps, and then the largest value's size.
	leastSize float64
	// isFromBelow is whether no value is above the true one, so that a leap need only raise values.
	// That matters at γ = 1. There a sweep's policy may be worth less than the values found so
	// far, as when it picks a loop that pays nothing, and taking its values would undo progress.
	isFromBelow bool
}

// newIteration starts from values of 0, and a policy with no moves.
func newIteration(g *graph, gamma float64) *iteration {
	s := &iteration{
		graph:     g,
		gamma:     gamma,
		tolerance: settledChange,
		value:     make([]float64, g.nodes()),
		policy:    slices.Repeat([]int{noEntry}, g.states),
		stopValue: slices.Repeat([]float64{notAllowed}, g.states),
	}
	s.setOrder(g.sweepOrder())
	return s
}

// setOrder sets the states to sweep.
func (s *iteration) setOrder(order []int) {
	s.order = order
	s.orderedMoves = make([]move, len(order)*s.actions)
	for i := range s.budget.spendOnEach(len(order), s.actions) {
		copy(s.orderedMoves[i*s.actions:], s.movesOf(order[i]))
	}
}

// solveDiscounted finds the values at a γ below 1.
func solveDiscounted(g *graph, gamma float64) *iteration {
	s := newIteration(g, gamma)
	// Any first values would do. Where every move costs 1 and the game cannot end, a state is worth
	// −1 / (1 − γ), which sweeps from 0 would be slow to reach. So each starts from such a guess.
	for _, state := range s.order {
		s.value[state] = s.idleReward(state) / (1 - gamma)
	}
	s.fillPools(s.value)
	s.settle(nil) // no policy needs amending, as below γ = 1 every policy has values
	return s
}

// sweepOrder lists the states in which a move can be made. Those nearest a win come
// first, and then those nearest another ending, so that value travels a whole path in
// one sweep.
func (g *graph) sweepOrder() []int {
	// A search backwards from some targets, which lists the states in the order that it finds
	// them.
	search := g.newBackSearch()
	search.addTargetMoves(g.winChance) // those with any chance of winning
	search.spread(g.isAllowed)
	search.addTargetMoves(g.endChance)
	search.spread(g.isAllowed)
	// Last come the states that can reach no ending.
	for state := range g.states {
		search.addTarget(state, noEntry)
	}
	return slices.DeleteFunc(search.order, func(state int) bool {
		return !g.model.Playable(state) || !g.hasMove(state)
	})
}

// idleReward returns the reward nearest 0 among a state's moves that cannot end the
// game, or 0 if it has no such move. That is the most cautious guess at what going on pays.
func (g *graph) idleReward(state int) float64 {
	g.budget.spend(g.actions)
	nearest := notAllowed
	for entry := state * g.actions; entry < (state+1)*g.actions; entry++ {
		reward := g.moves[entry].reward
		if g.endChance[entry] == 0 && math.Abs(reward) < math.Abs(nearest) {
			nearest = reward
		}
	}
	if nearest == notAllowed {
		return 0
	}
	return nearest
}

// valueOf returns a move's reward, plus γ times the mean value of where it leads.
func (s *iteration) valueOf(m *move) float64 {
	return m.reward + s.gamma*m.future(s.value)
}

// settle sweeps and leaps until the values stop changing. beforeLeap, if it is not nil,
// may amend the policy that is about to be evaluated.
func (s *iteration) settle(beforeLeap func()) {
	var evaluated []int // the policy of the last leap that succeeded
	sweepsPerRound := sweepsBetweenLeaps
	sweeps := 0
	for !s.budget.aborted() {
		for range s.budget.spendOnEach(sweepsPerRound, sweepOverhead) {
			changed := s.sweep()
			if !changed {
				return
			}
		}
		sweeps += sweepsPerRound
		if sweeps >= manySweeps {
			// A value near 0 that is the difference of larger ones has their rounding errors,
			// and may never settle to its own last digits. So judge every change against the
			// largest value.
			s.leastSize = largestSize(s.value)
		}
		if slices.Equal(evaluated, s.policy) {
			if !s.isTangled() {
				return // no move is better than the policy's, whose values are exact
			}
			s.tolerance = roughChange
		}

		if beforeLeap != nil {
			beforeLeap()
		}
		leapt := s.leap()
		if !leapt {
			sweepsPerRound *= 2 // so that failed leaps waste ever less of the time
			continue
		}
		evaluated = append(evaluated[:0], s.policy...)
		if s.isTangled() {
			sweepsPerRound = sweepsBetweenTangledLeaps
		}
	}
}

// isTangled reports whether so many states lead to one another that Gaussian elimination on
// their equations would be too much work. A leap then uses an iterative method, which is less exact.
func (s *iteration) isTangled() bool { return s.elimination() == nil }

// sweep updates each state once, in place, and reports whether any value changed.
func (s *iteration) sweep() bool {
	changed := false
	for first := 0; first < len(s.order); first += statesPerBatch {
		states := s.order[first:min(first+statesPerBatch, len(s.order))]
		batchChanged := s.update(states, s.orderedMoves[first*s.actions:])
		changed = changed || batchChanged
		s.budget.spend(len(states) * (1 + s.actions))
		if s.budget.aborted() {
			return false
		}
	}
	s.fillPools(s.value)
	return changed
}

// update gives each of some states the value of its best move, and makes the policy take
// that move. allMoves has their moves, state after state. It reports whether any value changed.
func (s *iteration) update(states []int, allMoves []move) bool {
	values := s.value
	gamma := s.gamma
	changed := false
	for i, state := range states {
		moves := allMoves[i*s.actions : (i+1)*s.actions]
		firstEntry := state * s.actions
		// The policy's own move comes first, as it is seldom beaten.
		best := s.stopValue[state]
		reward := 0.0
		if entry := s.policy[state]; entry != noEntry {
			own := &moves[entry-firstEntry]
			best = s.valueOf(own)
			reward = own.reward
		}
		for action := range moves {
			m := &moves[action]
			candidate := m.reward + gamma*m.future(values)
			if candidate > best && candidate-best > s.margin*s.sizeOf(candidate, m.reward) {
				best = candidate
				reward = m.reward
				s.policy[state] = firstEntry + action
			}
		}
		if s.stopValue[state] > best {
			best = s.stopValue[state]
			s.policy[state] = noEntry
		}
		changed = changed || math.Abs(best-values[state]) > s.tolerance*s.sizeOf(best, reward)
		values[state] = best
	}
	return changed
}

// sizeOf returns the size of the numbers that went into a move's value, by which to judge
// its rounding error.
func (s *iteration) sizeOf(value, reward float64) float64 {
	return math.Abs(value) + math.Abs(reward) + s.leastSize
}

// leap takes the exact values of the policy, and reports whether it could find them.
func (s *iteration) leap() bool {
	var exact []float64
	if plan := s.elimination(); plan != nil {
		exact = plan.evaluate(s)
	} else {
		exact = evaluateByBiCGSTAB(s)
	}
	if exact == nil {
		return false
	}
	for _, state := range s.order {
		if !s.isFromBelow || exact[state] > s.value[state] {
			s.value[state] = exact[state]
		}
	}
	s.fillPools(s.value)
	// The values are now a real policy's, and no policy is worth more than the best one. So none
	// is above the true value, which only γ = 1 needs to know.
	s.isFromBelow = s.gamma == 1
	return true
}

// valueWithNoMove returns the value of a state in which the policy has noEntry.
func (s *iteration) valueWithNoMove(state int) float64 {
	if s.stopValue[state] == notAllowed {
		return 0 // with no stop value either, it is one of the states that are not swept
	}
	return s.stopValue[state]
}
