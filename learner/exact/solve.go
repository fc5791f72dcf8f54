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
	ErrUnsettled   = errors.New("the values were still changing at the solver's work limit; use a lower γ")
)

const (
	// settled is the change in a sweep, as a share of each value, that ends it.
	settled = 1e-14
	// maxWork is a few seconds' worth.
	maxWork = 3e9
)

// Solution is perfect play.
type Solution struct {
	// Q holds the true value of every move.
	Q *learner.Table
	// Policy is Q's greedy policy. At γ = 1, where dawdling can tie with
	// progress, it takes a tied move that heads for a win.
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
	best   []int // by state, the entry that gave its value
}

// Solve finds the optimal values by value iteration.
func Solve(model Model, gamma float64, pause Pause) (*Solution, error) {
	if !(gamma >= 0 && gamma <= 1) {
		return nil, fmt.Errorf("gamma is %v; it must be from 0 to 1", gamma)
	}
	s := &solver{pacer: pacer{pause: pause}, gamma: gamma}
	if s.graph = newGraph(model, &s.pacer); s.stopped {
		return nil, ErrStopped
	}
	s.value, s.change, s.best = make([]float64, s.states+1), make([]float64, s.states+1), make([]int, s.states)

	order := s.sweepOrder()
	for sweeps := 1; s.sweep(order); sweeps++ {
		// Around a loop, changes can take turns for ever and hide a runaway from
		// checkLimit. Half steps even them out.
		s.damped = gamma == 1 && sweeps > 4*s.states
		if s.spend(16); s.work > maxWork {
			return nil, ErrUnsettled
		}
		if gamma == 1 && sweeps&(sweeps-1) == 0 {
			if err := s.checkLimit(); err != nil {
				return nil, err
			}
		}
	}
	solution := s.solution(order)
	if s.stopped {
		return nil, ErrStopped
	}
	return solution, nil
}

func always(int) bool { return true }

// sweepOrder puts the states nearest a win first, so that value travels a
// whole path in one sweep. At γ = 1 it leaves out sealed pockets, which no
// game visits and which may have no value.
func (s *solver) sweepOrder() []int {
	order, toWin := s.walkBack(func(entry int) bool { return s.wins[entry] }, always, &s.pacer)
	_, toEnd := s.walkBack(func(entry int) bool { return s.ends[entry] }, always, &s.pacer)
	reachable := s.reachable(&s.pacer)
	for state := range s.states {
		if toWin[state] < 0 && (s.gamma < 1 || toEnd[state] >= 0 || reachable[state]) {
			order = append(order, state)
		}
	}
	return order
}

func (s *solver) q(entry int) float64 {
	future := 0.0
	for _, e := range s.from(entry) {
		future += e.chance * s.value[e.next]
	}
	return s.reward[entry] + s.gamma*future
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
		if !s.spend(s.actions + int(s.first[first+s.actions]-s.first[first])) {
			return false
		}
	}
	sum := 0.0
	for _, start := range s.starts {
		sum += s.value[start]
	}
	set(s.states, sum/float64(len(s.starts)))
	return again
}

// checkLimit looks for proof that the values run away: rising states that the
// best moves never leave, or falling states that no move leaves.
func (s *solver) checkLimit() error {
	if s.trapped(+1, func(entry int) bool { return s.best[entry/s.actions] == entry }) {
		return ErrEndlessGain
	}
	if s.trapped(-1, always) {
		return ErrEndlessLoss
	}
	return nil
}

func (s *solver) trapped(direction float64, usable func(entry int) bool) bool {
	moving := func(state int) bool { return direction*s.change[state] > 1e-9*math.Abs(s.value[state]) }
	exit := func(entry int) bool {
		for _, e := range s.from(entry) {
			if !moving(e.next) {
				return true
			}
		}
		return s.ends[entry]
	}
	_, via := s.walkBack(exit, usable, &s.pacer)
	for state := range s.states {
		if moving(state) && via[state] < 0 && !s.stopped {
			return true
		}
	}
	return false
}

func (s *solver) solution(order []int) *Solution {
	q := learner.NewTable(s.states, s.actions, 0)
	for i := 0; i < len(order) && s.spend(32); i++ {
		for action := range s.actions {
			q.Set(order[i], action, s.q(order[i]*s.actions+action))
		}
	}
	solution := &Solution{q, q.Greedy()}
	if s.gamma == 1 {
		optimal := func(entry int) bool { return solution.Optimal(entry/s.actions, entry%s.actions) }
		for _, seeds := range [][]bool{s.ends, s.wins} {
			found, via := s.walkBack(func(entry int) bool { return seeds[entry] }, optimal, &s.pacer)
			for _, state := range found {
				solution.Policy[state] = via[state] % s.actions
			}
		}
	}
	return solution
}

// Optimal reports whether an action is a best one, allowing for rounding.
func (s *Solution) Optimal(state, action int) bool {
	best := s.Q.Max(state)
	return best-s.Q.At(state, action) <= 1e-10*math.Abs(best)
}
