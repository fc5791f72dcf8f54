package exact

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

const (
	// settled is the change in a sweep, as a share of each value, that ends it.
	settled = 1e-14
	// impatience is a γ so near 1 that it only breaks ties.
	impatience = 1 - 1e-6
	// sweepsBetweenLeaps cost about as much as one leap on a large map. Most maps
	// that do not slip settle in fewer.
	sweepsBetweenLeaps = 16
	// maxLeaps is far more than policy iteration needs, and ends any circling
	// among moves that only rounding tells apart.
	maxLeaps = 100
)

// Solution is the true values, Q*, at some γ and with no step limit.
type Solution struct {
	// Q has −Inf for a move that is not legal.
	Q *learner.Table
	// Policy is Q's greedy policy. At γ = 1, where dawdling can tie with
	// progress, ties go to the sooner reward.
	Policy []int
}

// Optimal reports whether an action is a best one, allowing for rounding.
func (s *Solution) Optimal(state, action int) bool {
	best := s.Q.Max(state)
	return best-s.Q.At(state, action) <= 1e-10*math.Abs(best)
}

// solver is a Solve in progress.
type solver struct {
	*graph
	pacer
	gamma  float64
	into   [][]int32
	value  []float64 // by node
	change []float64 // by state, in the last sweep
	damped bool
	best   []int // by state, the entry that gave its value, or noEntry

	// equations are nil if they would be too much work, or are not planned yet.
	equations *elimination
	planned   bool
}

// Solve finds the true values by value iteration (Sutton & Barto, section 4.4).
// Every few sweeps it leaps to the exact values of the policy so far, as policy
// iteration does (section 4.3).
func Solve(model Model, gamma float64, pause Pause) (*Solution, error) {
	if !(gamma >= 0 && gamma <= 1) {
		return nil, fmt.Errorf("gamma is %v; it must be from 0 to 1", gamma)
	}
	s := &solver{pacer: pacer{pause: pause}, gamma: gamma}
	s.graph = newGraph(model, nil, &s.pacer)
	if s.into = s.arrivals(&s.pacer); s.err != nil {
		return nil, s.err
	}
	order := s.sweepOrder()
	s.iterate(order)
	if gamma == 1 && s.canPutOffACost() {
		s.riseFromBelow(order)
	}
	solution := &Solution{Q: s.table(order)}
	solution.Policy = solution.Q.Greedy()
	if gamma == 1 && s.err == nil {
		for entry := range s.moves {
			if !solution.Optimal(entry/s.actions, entry%s.actions) {
				s.moves[entry].reward = math.Inf(-1)
			}
		}
		s.gamma = impatience
		s.iterate(order)
		solution.Policy = s.table(order).Greedy()
	}
	if s.err != nil {
		return nil, s.err
	}
	return solution, nil
}

// canPutOffACost reports whether the game may have a free loop, a gain and a cost.
// Sweeps from 0 can then count on a gain that is taken at the very last move, before
// its cost falls due, and at γ = 1 the loop keeps that value for ever.
func (s *solver) canPutOffACost() bool {
	var free, gain, cost bool
	for entry := range s.moves {
		reward := s.moves[entry].reward
		free, gain, cost = free || reward >= 0 && s.ends[entry] == 0, gain || reward > 0, cost || reward < 0 && s.legal(entry)
	}
	return free && gain && cost && s.err == nil
}

// riseFromBelow solves at γ = 1 from the values of a policy that is all but best.
// From below, sweeps never pass the true values.
func (s *solver) riseFromBelow(order []int) {
	s.gamma = impatience
	s.iterate(order)
	s.gamma = 1
	s.leap(order, true)
	s.settle(order)
}

// iterate finds the values afresh.
func (s *solver) iterate(order []int) {
	s.value, s.change, s.best, s.damped = make([]float64, s.nodes()), make([]float64, s.nodes()), make([]int, s.states), false
	for i := 0; i < len(order) && s.gamma < 1 && s.spend(s.actions); i++ {
		s.value[order[i]] = s.idleReward(order[i]) / (1 - s.gamma)
	}
	s.fillPools(s.value, &s.pacer)
	for state := range s.best {
		s.best[state] = noEntry
	}
	s.settle(order)
}

// settle sweeps until the values stop changing.
func (s *solver) settle(order []int) {
	var leapt []int
	for sweeps := 1; s.sweep(order) && s.spend(16); sweeps++ {
		// Around a loop, changes can take turns for ever and hide a runaway from
		// checkLimit. Half steps even them out.
		s.damped = s.gamma == 1 && sweeps > 4*s.states
		if s.gamma == 1 && sweeps&(sweeps-1) == 0 {
			s.checkLimit()
		}
		if sweeps%sweepsBetweenLeaps == 0 && sweeps <= maxLeaps*sweepsBetweenLeaps && !slices.Equal(leapt, s.best) {
			leapt = slices.Clone(s.best)
			// At γ = 1 Bellman's equation can have false solutions below the true one.
			s.leap(order, s.gamma < 1)
		}
	}
}

// table returns each move's value.
func (s *solver) table(order []int) *learner.Table {
	q := learner.NewTable(s.states, s.actions, 0)
	for entry := 0; entry < len(s.moves) && s.spend(1); entry++ {
		if !s.legal(entry) {
			q.Set(entry/s.actions, entry%s.actions, math.Inf(-1))
		}
	}
	for i := 0; i < len(order) && s.spend(8*s.actions); i++ {
		for action := range s.actions {
			m := &s.moves[order[i]*s.actions+action]
			q.Set(order[i], action, m.reward+s.gamma*m.future(s.value))
		}
	}
	return q
}

// idleReward is the reward nearest 0 among a state's moves that cannot end the
// game. Starting from that for ever spares a game that never ends the many
// sweeps that it would take to get there from 0.
func (s *solver) idleReward(state int) (reward float64) {
	nearest := math.Inf(1)
	for entry := state * s.actions; entry < (state+1)*s.actions; entry++ {
		if r := s.moves[entry].reward; s.ends[entry] == 0 && math.Abs(r) < nearest {
			reward, nearest = r, math.Abs(r)
		}
	}
	return reward
}

// sweep updates each of some states once, and reports whether to sweep again.
func (s *solver) sweep(order []int) (again bool) {
	values, gamma := s.value, s.gamma
	for _, state := range order {
		first, best, value := state*s.actions, 0, math.Inf(-1)
		for entry := first; entry < first+s.actions; entry++ {
			if m := &s.moves[entry]; m.reward+gamma*m.future(values) > value {
				value, best = m.reward+gamma*m.future(values), entry
			}
		}
		if s.damped {
			value = (value + values[state]) / 2
		}
		s.change[state], values[state], s.best[state] = value-values[state], value, best
		again = again || math.Abs(s.change[state]) > settled*(math.Abs(value)+math.Abs(s.moves[best].reward))
		if !s.spend(2 * s.actions) {
			return false
		}
	}
	s.fillPools(values, &s.pacer)
	return again
}

// leap takes the values of always making the moves that were best in the last
// sweep: all of them, or only those that are higher.
func (s *solver) leap(order []int, all bool) {
	if !s.planned {
		s.equations, s.planned = s.planElimination(&s.pacer), true
	}
	if s.equations == nil {
		return
	}
	if exact := s.equations.solve(s.graph, s.best, s.gamma, &s.pacer); exact != nil {
		for _, state := range order {
			if all || exact[state] > s.value[state] {
				s.value[state] = exact[state]
			}
		}
		s.fillPools(s.value, &s.pacer)
	}
}
