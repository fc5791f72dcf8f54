package exact

import (
	"errors"
	"math"
	"slices"
)

// evaluationWork is how long Finish lets policy evaluation sweep: about a second. Its
// exact answer is at hand, so there is no reason to wait longer.
const evaluationWork = usualWork / 8

// Run sweeps until there have been so many sweeps, or the method ends.
func (s *Sweeper) Run(sweeps int) error { return s.run(sweeps, longWork) }

func (s *Sweeper) run(sweeps int, maxWork float64) error {
	pace := newPacer(nil)
	pace.limit = maxWork
	pace.slowdown = s.graph.pace.slowdown
	poolWork := len(s.graph.pools) + s.graph.poolLinks()/2
	for !s.Done && s.Sweeps < sweeps {
		pace.spend(16 + len(s.counted) + poolWork)
		if pace.failed() {
			return pace.err
		}
		s.advance(len(s.order))
	}
	return nil
}

// Finish sweeps until the method ends. Call it in place of Run and Step.
//
// At γ = 1 sweeps never settle on a state that has no value. If a game can reach one, the
// error is that of [Solve]. Any other is left out of the sweeps, and has NaN in V.
//
// Policy evaluation needs about as many sweeps as a random game has steps. If that is too
// many it takes the exact values, and sets CutShort.
func (s *Sweeper) Finish() error {
	if s.Method == PolicyEvaluation {
		return s.finishEvaluation()
	}
	if s.Gamma == 1 {
		solution, err := Solve(s.graph.model, 1, nil)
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
