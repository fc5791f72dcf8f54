package exact

import (
	"errors"
	"math"
	"slices"
)

// This file runs a [Sweeper] for many sweeps at a time. A sweep updates each state's value
// once.
//
// A budget counts the work, in looks at one action in one state, and ends a run that takes too
// long.

// evaluationWork is how long Finish lets policy evaluation sweep: about a second. Its
// exact answer is at hand, so there is no reason to wait longer.
const evaluationWork = usualWork / 8

// Run sweeps until there have been so many sweeps in all, or the method ends. It returns
// [ErrTooLong] if that is too much work.
func (s *Sweeper) Run(sweeps int) error { return s.run(sweeps, longWork) }

func (s *Sweeper) run(sweeps int, maxWork float64) error {
	if !s.graph.model.HasModel() {
		return ErrNoModel
	}
	budget := newBudget(nil)
	budget.limit = maxWork
	budget.slowdown = s.graph.budget.slowdown
	// A sweep also averages each pool, which stands for a random draw among many states.
	poolWork := len(s.graph.pools) + s.graph.poolLinks()/2
	for !s.Done && s.Sweeps < sweeps {
		budget.spend(sweepOverhead + len(s.counted) + poolWork)
		if budget.aborted() {
			return budget.err
		}
		s.advance(len(s.order))
	}
	return nil
}

// Finish sweeps until the method ends. Call it in place of Run and Step.
//
// At γ = 1 sweeps never settle on a state that has no value. If a game can reach one, the
// error is that of [Solve]. If no game can reach it, such a state is left out of the sweeps, and
// has NaN in V.
//
// Policy evaluation needs about as many sweeps as a random game has steps. If that is too
// many, Finish puts the exact values in V, and sets CutShort.
func (s *Sweeper) Finish() error {
	if s.Method == PolicyEvaluation {
		return s.finishEvaluation()
	}
	if s.Gamma == 1 {
		solution, err := Solve(s.graph.model, s.Gamma, nil)
		if err != nil {
			return err
		}
		s.leaveOutStatesWithNoValue(solution.stateValues())
	}
	return s.Run(math.MaxInt)
}

func (s *Sweeper) finishEvaluation() error {
	exactValues, err := RandomValues(s.graph.model, s.Gamma, nil)
	if err != nil {
		return err
	}
	s.leaveOutStatesWithNoValue(exactValues)
	err = s.run(math.MaxInt, evaluationWork)
	// Only a run that was too long needs the exact values. One that settled has a nil err.
	if !errors.Is(err, ErrTooLong) {
		return err
	}
	for _, state := range s.order {
		s.setValue(state, exactValues[state])
	}
	s.graph.fillPools(withPools(s.V))
	s.improve()
	s.CutShort = true
	s.Done = true
	return nil
}

// leaveOutStatesWithNoValue stops sweeping the states whose exact value is NaN, and
// forbids the moves that can lead to them.
func (s *Sweeper) leaveOutStatesWithNoValue(exactValues []float64) {
	for state, value := range exactValues {
		if math.IsNaN(value) {
			s.V[state] = value
			s.graph.forbidState(state)
		}
	}
	s.graph.forbidDeadEnds()
	s.order = slices.DeleteFunc(s.order, func(state int) bool { return !s.graph.hasMove(state) })
	for entry := range s.chosen {
		s.chosen[entry] = s.graph.isAllowed(entry)
	}
	s.listCountedMoves()
}
