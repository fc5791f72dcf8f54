package exact

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// Method is a way to plan when the rules are given. Sutton & Barto, chapter 4.
type Method int

// The methods.
const (
	// PolicyEvaluation finds the values of random play (section 4.1).
	PolicyEvaluation Method = iota
	// ValueIteration backs up the best move's value (section 4.4).
	ValueIteration
	// PolicyIteration evaluates a policy, random at first, and then makes it
	// greedy, until that changes nothing (section 4.3).
	PolicyIteration
)

// String returns the method's name.
func (m Method) String() string {
	return [...]string{"Policy evaluation", "Value iteration", "Policy iteration"}[m]
}

const (
	// theta is the largest change, as a share of the largest value, at which the
	// values count as settled.
	theta = 1e-12
	// tie is the gap, on that scale, within which moves count as equally good. It is
	// well above the error that theta leaves.
	tie = 1e-8
)

// Sweeper runs a Method a state at a time, from values of 0. Each sweep reads
// only the sweep before, as in the textbook's figures. [Solve] is far quicker.
type Sweeper struct {
	Method Method
	Gamma  float64
	// V is the latest value of each state, and Before what the sweep in hand reads.
	V, Before []float64
	// Lowest and Highest span every value so far.
	Lowest, Highest float64
	// Sweeps counts whole sweeps, and Change is the largest change in the latest.
	Sweeps int
	Change float64
	// PolicyChanged is the sweep after which the policy last changed, or 0.
	PolicyChanged int
	// Last is the state of the latest step, or NoState if that was no backup.
	Last int
	// Improved is in how many states the latest look at the policy changed it.
	Improved int
	// Settled is whether the latest sweep changed next to nothing, and Done
	// whether the method has ended.
	Settled, Done bool

	model    Model
	actions  int
	states   []int // those to sweep
	next     int   // in states
	change   float64
	chosen   []bool // by entry
	outcomes []Outcome
}

// NoState is a Sweeper's Last before any backup, and after an improvement.
const NoState = -1

// NewSweeper prepares to sweep the states in which a move can be made.
func NewSweeper(model Model, playable func(state int) bool, method Method, gamma float64) *Sweeper {
	states, actions := model.Size()
	s := &Sweeper{
		Method: method, Gamma: gamma, V: make([]float64, states), Before: make([]float64, states), Last: NoState,
		model: model, actions: actions, chosen: slices.Repeat([]bool{true}, states*actions),
	}
	for state := range states {
		if playable(state) {
			s.states = append(s.states, state)
		}
	}
	return s
}

// Step backs one state up, or improves a policy that has been evaluated.
//
//	V(s) ← max or mean over a of Σ p(s′, r | s, a) [r + γ V(s′)]
func (s *Sweeper) Step() {
	switch {
	case s.Done:
		return
	case s.Settled:
		s.improve()
		s.Last, s.Settled, s.Done = NoState, s.Improved == 0, s.Improved == 0
		return
	case s.next == 0:
		copy(s.Before, s.V)
		s.change = 0
	}
	s.Last = s.states[s.next]
	value := s.Backup(s.Last)
	s.V[s.Last], s.change = value, max(s.change, math.Abs(value-s.Before[s.Last]))
	s.Lowest, s.Highest = min(s.Lowest, value), max(s.Highest, value)
	if s.next = (s.next + 1) % len(s.states); s.next > 0 {
		return
	}
	s.Sweeps, s.Change, s.Settled = s.Sweeps+1, s.change, s.change <= theta*s.scale()
	if s.Method != PolicyIteration {
		s.improve()
		s.Done = s.Settled
	}
}

func (s *Sweeper) scale() float64 { return max(-s.Lowest, s.Highest) }

// InSweep reports whether a sweep has begun and not ended.
func (s *Sweeper) InSweep() bool { return s.next > 0 }

// Backup returns the value that the sweep in hand gives a state.
func (s *Sweeper) Backup(state int) float64 {
	best, sum, count := math.Inf(-1), 0.0, 0.0
	for action := range s.actions {
		if s.Counts(state, action) {
			q := s.Worth(state, action, s.Before)
			best, sum, count = max(best, q), sum+q, count+1
		}
	}
	if s.Method == ValueIteration {
		return best
	}
	return sum / count
}

// Counts reports whether a move has a part in its state's backup.
func (s *Sweeper) Counts(state, action int) bool {
	return s.Method != PolicyIteration || s.Chooses(state, action)
}

// Chooses reports whether the policy makes a move. It shares its choice equally
// among tied moves. Outside policy iteration, it is greedy on the latest sweep.
func (s *Sweeper) Chooses(state, action int) bool { return s.chosen[state*s.actions+action] }

// Worth returns a move's mean reward, plus γ times the mean of some values over
// where it leads.
func (s *Sweeper) Worth(state, action int, values []float64) (q float64) {
	s.outcomes = s.model.AppendOutcomes(s.outcomes[:0], state, action)
	for _, o := range s.outcomes {
		q += float64(o.Chance * (o.Reward + float64(s.Gamma*s.After(o, values))))
	}
	return q
}

// After returns the value of where an outcome leads.
func (s *Sweeper) After(o Outcome, values []float64) (value float64) {
	switch {
	case o.Terminated:
		return 0
	case o.Next != Restart:
		return values[o.Next]
	}
	for _, start := range s.model.Starts() {
		value += values[start]
	}
	return value / float64(len(s.model.Starts()))
}

// improve makes the policy greedy on V. Policy iteration keeps a choice that is as
// good as any, or it could go round among ties for ever (exercise 4.4).
func (s *Sweeper) improve() {
	s.Improved = 0
	q, greedy := make([]float64, s.actions), make([]bool, s.actions)
	for _, state := range s.states {
		for action := range q {
			q[action] = s.Worth(state, action, s.V)
		}
		chosen, least, keep := s.chosen[state*s.actions:][:s.actions], slices.Max(q)-tie*s.scale(), s.Method == PolicyIteration
		for action := range q {
			greedy[action] = q[action] >= least
			keep = keep && (greedy[action] || !chosen[action])
		}
		if !keep && !slices.Equal(chosen, greedy) {
			copy(chosen, greedy)
			s.Improved++
			s.PolicyChanged = s.Sweeps
		}
	}
}

// Run sweeps until there have been so many sweeps, or the method ends.
func (s *Sweeper) Run(sweeps int) error {
	var pace pacer
	for !s.Done && s.Sweeps < sweeps && pace.spend(2*s.actions*max(1, len(s.outcomes))) {
		s.Step()
	}
	return pace.err
}

// Q returns each move's Worth on the latest values.
func (s *Sweeper) Q() *learner.Table {
	q := learner.NewTable(len(s.V), s.actions, 0)
	for _, state := range s.states {
		for action := range s.actions {
			q.Set(state, action, s.Worth(state, action, s.V))
		}
	}
	return q
}
