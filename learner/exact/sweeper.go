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

	graph  *graph
	states []int // those to sweep
	next   int   // in states
	change float64
	chosen []bool // by entry
	// counted lists, from first[state] on, the moves that have a part in a backup.
	counted []move
	first   []int32
}

// NoState is a Sweeper's Last before any backup, and after an improvement.
const NoState = -1

// NewSweeper prepares to sweep the states in which a move can be made.
func NewSweeper(model Model, method Method, gamma float64) *Sweeper {
	g := newGraph(model, nil, &pacer{})
	s := &Sweeper{
		Method: method, Gamma: gamma, V: make([]float64, g.states, g.nodes()), Before: make([]float64, g.states, g.nodes()), Last: NoState,
		graph: g, chosen: make([]bool, len(g.moves)),
	}
	for entry := range s.chosen {
		s.chosen[entry] = g.Legal(entry/g.actions, entry%g.actions)
	}
	for state := range g.states {
		if g.Playable(state) {
			s.states = append(s.states, state)
		}
	}
	s.count()
	return s
}

func (s *Sweeper) count() {
	s.counted, s.first = s.counted[:0], append(s.first[:0], 0)
	for state := range s.graph.states {
		for action := range s.graph.actions {
			if s.Counts(state, action) {
				s.counted = append(s.counted, s.graph.moves[state*s.graph.actions+action])
			}
		}
		s.first = append(s.first, int32(len(s.counted)))
	}
}

// withPools returns V or Before with the pools' values, which lie past its end.
func withPools(values []float64) []float64 { return values[:cap(values)] }

// Step backs one state up, or improves a policy that has been evaluated.
//
//	V(s) ← max or mean over a of Σ p(s′, r | s, a) [r + γ V(s′)]
func (s *Sweeper) Step() { s.advance(1) }

// advance is Step for up to so many states of one sweep.
func (s *Sweeper) advance(states int) {
	switch {
	case s.Done:
		return
	case s.Settled:
		s.improve()
		s.count()
		s.Last, s.Settled, s.Done = NoState, s.Improved == 0, s.Improved == 0
		return
	case s.next == 0:
		copy(withPools(s.Before), withPools(s.V))
		s.change = 0
	}
	batch := s.states[s.next:min(s.next+states, len(s.states))]
	for _, state := range batch {
		value := s.Backup(state)
		if change := math.Abs(value - s.V[state]); change > s.change {
			s.change = change
		}
		if s.V[state] = value; value > s.Highest {
			s.Highest = value
		} else if value < s.Lowest {
			s.Lowest = value
		}
	}
	if s.Last, s.next = batch[len(batch)-1], (s.next+len(batch))%len(s.states); s.next > 0 {
		return
	}
	s.graph.fillPools(withPools(s.V), &pacer{})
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
	best, sum, before := math.Inf(-1), 0.0, withPools(s.Before)
	moves := s.counted[s.first[state]:s.first[state+1]]
	for i := range moves {
		q := moves[i].reward + s.Gamma*moves[i].future(before)
		if sum += q; q > best {
			best = q
		}
	}
	if s.Method == ValueIteration || len(moves) == 1 {
		return best
	}
	return sum / float64(len(moves))
}

// Counts reports whether a move has a part in its state's backup.
func (s *Sweeper) Counts(state, action int) bool {
	return s.Method != PolicyIteration && s.graph.Legal(state, action) || s.Chooses(state, action)
}

// Chooses reports whether the policy makes a move. It shares its choice equally
// among tied moves. Outside policy iteration, it is greedy on the latest sweep.
func (s *Sweeper) Chooses(state, action int) bool { return s.chosen[state*s.graph.actions+action] }

// Worth returns a move's mean reward, plus γ times the mean of V or of Before over
// where it leads.
func (s *Sweeper) Worth(state, action int, values []float64) float64 {
	m := &s.graph.moves[state*s.graph.actions+action]
	return m.reward + s.Gamma*m.future(withPools(values))
}

// improve makes the policy greedy on V. Policy iteration keeps a choice that is as
// good as any, or it could go round among ties for ever (exercise 4.4).
func (s *Sweeper) improve() {
	s.Improved = 0
	q, greedy := make([]float64, s.graph.actions), make([]bool, s.graph.actions)
	for _, state := range s.states {
		for action := range q {
			q[action] = s.Worth(state, action, s.V)
		}
		chosen, least, keep := s.chosen[state*s.graph.actions:][:s.graph.actions], slices.Max(q)-tie*s.scale(), s.Method == PolicyIteration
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
func (s *Sweeper) Run(sweeps int) error { return s.run(sweeps, pacer{}) }

// RandomValues returns what each state is worth to random play.
func RandomValues(model Model, gamma float64, pause Pause) ([]float64, error) {
	s := NewSweeper(model, PolicyEvaluation, gamma)
	return s.V, s.run(math.MaxInt, pacer{pause: pause})
}

func (s *Sweeper) run(sweeps int, pace pacer) error {
	for !s.Done && s.Sweeps < sweeps && pace.spend(16+len(s.counted)+len(s.graph.pools)) {
		s.advance(len(s.states))
	}
	return pace.err
}

// Q returns each move's Worth on the latest values.
func (s *Sweeper) Q() *learner.Table {
	q := learner.NewTable(len(s.V), s.graph.actions, 0)
	for state := range s.V {
		for action := range s.graph.actions {
			q.Set(state, action, s.Worth(state, action, s.V))
		}
	}
	return q
}
