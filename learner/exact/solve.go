package exact

import (
	"errors"
	"fmt"
	"math"

	"github.com/qmaze/qmaze/learner"
)

// The ways in which a game can have no true values.
var (
	ErrEndlessGain = errors.New("at γ = 1 the values have no limit: a game that never ends keeps earning; use a γ below 1")
	ErrEndlessLoss = errors.New("at γ = 1 the values have no limit: a game can get trapped and keep losing; use a γ below 1")
)

const (
	// settled is the change in a sweep, as a share of each value, that ends it.
	settled = 1e-14
	// impatience is a γ so near 1 that it only breaks ties.
	impatience = 1 - 1e-6
)

// Solution is the true values, Q*, at some γ and with no step limit.
type Solution struct {
	Q *learner.Table
	// Policy is Q's greedy policy. At γ = 1, where dawdling can tie with
	// progress, ties go to the sooner reward.
	Policy []int
}

// solver is value iteration in progress.
type solver struct {
	*graph
	pacer
	gamma  float64
	value  []float64 // by state
	change []float64 // by state, in the last sweep
	damped bool
	best   []int  // by state, the entry that gave its value
	barred []bool // by entry
}

// Solve finds the true values by value iteration (Sutton & Barto, section 4.4).
func Solve(model Model, gamma float64, pause Pause) (*Solution, error) {
	if !(gamma >= 0 && gamma <= 1) {
		return nil, fmt.Errorf("gamma is %v; it must be from 0 to 1", gamma)
	}
	s := &solver{pacer: pacer{pause: pause}, gamma: gamma}
	s.graph = newGraph(model, &s.pacer)
	if s.err != nil {
		return nil, s.err
	}
	s.barred = make([]bool, len(s.reward))
	order := s.sweepOrder()
	solution := &Solution{Q: s.iterate(order)}
	solution.Policy = solution.Q.Greedy()
	if gamma == 1 && s.err == nil {
		for entry := range s.barred {
			s.barred[entry] = !solution.Optimal(entry/s.actions, entry%s.actions)
		}
		s.gamma = impatience
		solution.Policy = s.iterate(order).Greedy()
	}
	if s.err != nil {
		return nil, s.err
	}
	return solution, nil
}

// iterate sweeps until the values settle, and returns each move's.
func (s *solver) iterate(order []int) *learner.Table {
	s.value, s.change, s.best, s.damped = make([]float64, s.states+1), make([]float64, s.states+1), make([]int, s.states), false
	for i := 0; i < len(order) && s.gamma < 1 && s.spend(16); i++ {
		s.value[order[i]] = s.idleReward(order[i]) / (1 - s.gamma)
	}
	for sweeps := 1; s.sweep(order) && s.spend(16); sweeps++ {
		// Around a loop, changes can take turns for ever and hide a runaway from
		// checkLimit. Half steps even them out.
		s.damped = s.gamma == 1 && sweeps > 4*s.states
		if s.gamma == 1 && sweeps&(sweeps-1) == 0 {
			s.checkLimit()
		}
	}
	q := learner.NewTable(s.states, s.actions, 0)
	for i := 0; i < len(order) && s.spend(32); i++ {
		for action := range s.actions {
			q.Set(order[i], action, s.q(order[i]*s.actions+action))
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
		if s.ends[entry] == 0 && math.Abs(s.reward[entry]) < nearest {
			reward, nearest = s.reward[entry], math.Abs(s.reward[entry])
		}
	}
	return reward
}

func always(int) bool { return true }

// sweepOrder puts the states nearest a win first, so that value travels a
// whole path in one sweep. At γ = 1 it leaves out sealed pockets, which no
// game visits and which may have no value.
func (s *solver) sweepOrder() []int {
	order, toWin := s.walkBack(func(entry int) bool { return s.wins[entry] > 0 }, always, &s.pacer)
	_, toEnd := s.walkBack(func(entry int) bool { return s.ends[entry] > 0 }, always, &s.pacer)
	reachable := s.reachable(&s.pacer)
	for state := range s.states {
		if toWin[state] < 0 && (s.gamma < 1 || toEnd[state] >= 0 || reachable[state]) {
			order = append(order, state)
		}
	}
	return order
}

func (s *solver) q(entry int) float64 {
	if s.barred[entry] {
		return math.Inf(-1)
	}
	return s.reward[entry] + s.gamma*s.future(entry, s.value)
}

// sweep updates every state once, and reports whether to sweep again.
func (s *solver) sweep(order []int) (again bool) {
	set := func(state int, value float64) {
		if s.damped {
			value = (value + s.value[state]) / 2
		}
		s.change[state], s.value[state] = value-s.value[state], value
		again = again || math.Abs(s.change[state]) > settled*math.Abs(value)
	}
	for _, state := range order {
		first, value := state*s.actions, math.Inf(-1)
		for entry := first; entry < first+s.actions; entry++ {
			if q := s.q(entry); q > value {
				value, s.best[state] = q, entry
			}
		}
		set(state, value)
		if !s.spend(s.cost(state)) {
			return false
		}
	}
	set(s.states, s.atStart(s.value))
	return again
}

// checkLimit looks for proof that the values run away: rising states that the
// best moves never leave, or falling states that no move leaves.
func (s *solver) checkLimit() {
	if s.trapped(+1, func(entry int) bool { return s.best[entry/s.actions] == entry }) {
		s.err = ErrEndlessGain
	} else if s.trapped(-1, always) {
		s.err = ErrEndlessLoss
	}
}

func (s *solver) trapped(direction float64, usable func(entry int) bool) bool {
	moving := func(state int) bool { return direction*s.change[state] > 1e-9*math.Abs(s.value[state]) }
	exit := func(entry int) bool {
		for _, e := range s.from(entry) {
			if !moving(e.next) {
				return true
			}
		}
		return s.ends[entry] > 0
	}
	_, via := s.walkBack(exit, usable, &s.pacer)
	for state := range s.states {
		if moving(state) && via[state] < 0 && s.err == nil {
			return true
		}
	}
	return false
}

// Optimal reports whether an action is a best one, allowing for rounding.
func (s *Solution) Optimal(state, action int) bool {
	best := s.Q.Max(state)
	return best-s.Q.At(state, action) <= 1e-10*math.Abs(best)
}
