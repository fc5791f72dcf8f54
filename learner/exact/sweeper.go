package exact

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
)

// This file has the textbook's dynamic programming, for players to watch. To back a state up
// is to work out its value afresh from those of the next states, and a sweep backs up each
// state once.
//
// A move is one action in one state, and its entry is its index: state × actions + action. A
// move with many outcomes leads to a pool, a made-up node whose value is the mean of theirs. The
// graph's nodes are the states and then the pools.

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
	switch m {
	case PolicyEvaluation:
		return "Policy evaluation"
	case ValueIteration:
		return "Value iteration"
	default:
		return "Policy iteration"
	}
}

const (
	// theta is the book's θ: the largest change in a sweep, here as a share of the
	// largest value, at which the values count as settled.
	theta = 1e-12
	// tieGap is the gap, on the same scale, within which moves count as equally good. It
	// is well above the error that theta leaves.
	tieGap = 1e-8
)

// NoState is a Sweeper's LastState before any backup, and after an improvement.
const NoState = -1

// Sweeper runs a Method a state at a time, from values of 0, so that it can be watched.
// Each sweep reads only the sweep before, as in the textbook's figures. [Solve] is far
// quicker.
type Sweeper struct {
	Method Method
	Gamma  float64
	// V is the latest value of each state.
	V []float64
	// PreviousV has the values that the sweep in hand reads.
	PreviousV []float64
	// Lowest is the lowest value so far.
	Lowest float64
	// Highest is the highest value so far.
	Highest float64
	// Sweeps counts whole sweeps.
	Sweeps int
	// LargestChange is the largest change in the latest whole sweep.
	LargestChange float64
	// PolicyChanged is the sweep after which the policy last changed, or 0 if it never has.
	PolicyChanged int
	// LastState is the state of the latest step, or NoState if that was no backup.
	LastState int
	// Improved is the number of states in which the latest improvement changed the policy.
	Improved int
	// Settled is whether the latest sweep changed next to nothing.
	Settled bool
	// Done is whether the method has ended.
	Done bool
	// CutShort is whether Finish gave up sweeping, and put the exact values in V.
	CutShort bool

	graph *graph
	// order lists the states to sweep.
	order []int
	// position is the index in order of the next state to back up.
	position int
	// changeSoFar is the largest change in the sweep in hand.
	changeSoFar float64
	// chosen is, by entry, whether the policy makes that move.
	chosen []bool
	// counted has copies of the moves that have a part in a backup, state after state.
	counted []move
	// firstCounted is, by state, where its moves begin in counted. One more number ends the last.
	firstCounted []int32
}

// NewSweeper prepares to sweep the states in which a move can be made. For a game with no
// Model it is Done at once, and Run and Finish return [ErrNoModel].
func NewSweeper(model Model, method Method, gamma float64) *Sweeper {
	g := newGraph(model, newUnlimitedBudget())
	s := &Sweeper{
		Method:    method,
		Gamma:     gamma,
		V:         make([]float64, g.states, g.nodes()),
		PreviousV: make([]float64, g.states, g.nodes()),
		LastState: NoState,
		Done:      !g.model.HasModel(),
		graph:     g,
		chosen:    make([]bool, len(g.moves)),
	}
	// The first policy is random play, which chooses every legal move.
	for entry := range s.chosen {
		s.chosen[entry] = g.isAllowed(entry)
	}
	for state := range g.states {
		if g.model.Playable(state) {
			s.order = append(s.order, state)
		}
	}
	s.listCountedMoves()
	return s
}

// withPools extends V or PreviousV to all of the graph's nodes. Callers see only the states'
// values, and the pools' are kept in the spare capacity after them.
func withPools(values []float64) []float64 { return values[:cap(values)] }

func (s *Sweeper) listCountedMoves() {
	s.counted = s.counted[:0]
	s.firstCounted = append(s.firstCounted[:0], 0)
	for state := range s.graph.states {
		for action, m := range s.graph.movesOf(state) {
			if s.IsBackedUp(state, action) {
				s.counted = append(s.counted, m)
			}
		}
		s.firstCounted = append(s.firstCounted, int32(len(s.counted)))
	}
}

// Step backs one state up, or improves a policy that has been evaluated.
//
//	V(s) ← max or mean over a of Σ p(s′, r | s, a) [r + γ V(s′)]
func (s *Sweeper) Step() { s.advance(1) }

// advance does what Step does, but backs up as many as count states of one sweep.
func (s *Sweeper) advance(count int) {
	if s.Done {
		return
	}
	if s.Settled { // only policy iteration goes on from here
		s.improve()
		s.listCountedMoves()
		s.LastState = NoState
		s.Done = s.Improved == 0
		s.Settled = s.Done // a changed policy must be evaluated afresh
		return
	}
	if !s.InSweep() {
		copy(withPools(s.PreviousV), withPools(s.V))
		s.changeSoFar = 0
	}
	end := min(s.position+count, len(s.order))
	for _, state := range s.order[s.position:end] {
		s.setValue(state, s.Backup(state))
	}
	s.LastState = s.order[end-1]
	s.position = end
	if end == len(s.order) {
		s.endSweep()
	}
}

func (s *Sweeper) setValue(state int, value float64) {
	if change := math.Abs(value - s.V[state]); change > s.changeSoFar {
		s.changeSoFar = change
	}
	s.V[state] = value
	if value > s.Highest {
		s.Highest = value
	} else if value < s.Lowest {
		s.Lowest = value
	}
}

func (s *Sweeper) endSweep() {
	s.graph.fillPools(withPools(s.V))
	s.position = 0
	s.Sweeps++
	s.LargestChange = s.changeSoFar
	s.Settled = s.LargestChange <= theta*s.largestValue()
	// The other methods back up every move, whatever the policy. Theirs is kept only to be
	// shown.
	if s.Method != PolicyIteration {
		s.improve()
		s.Done = s.Settled
	}
}

// largestValue returns the largest absolute value so far.
func (s *Sweeper) largestValue() float64 { return max(-s.Lowest, s.Highest) }

// InSweep reports whether a sweep has begun and not ended.
func (s *Sweeper) InSweep() bool { return s.position > 0 }

// Backup returns the value that the sweep in hand gives a state.
func (s *Sweeper) Backup(state int) float64 {
	before := withPools(s.PreviousV)
	moves := s.counted[s.firstCounted[state]:s.firstCounted[state+1]]
	best := math.Inf(-1)
	sum := 0.0
	for i := range moves {
		value := moves[i].reward + s.Gamma*moves[i].future(before)
		sum += value
		if value > best {
			best = value
		}
	}
	if s.Method == ValueIteration || len(moves) == 1 {
		return best
	}
	return sum / float64(len(moves))
}

// IsBackedUp reports whether a move has a part in its state's backup.
func (s *Sweeper) IsBackedUp(state, action int) bool {
	if s.Method == PolicyIteration {
		return s.Chooses(state, action)
	}
	return s.graph.isAllowed(state*s.graph.actions + action)
}

// Chooses reports whether the policy makes a move. It shares its choice equally
// among tied moves. Outside policy iteration, it is greedy on the latest sweep.
func (s *Sweeper) Chooses(state, action int) bool { return s.chosen[state*s.graph.actions+action] }

// MoveValue returns a move's mean reward, plus γ times the mean value of where it leads.
// The values must be V or PreviousV.
func (s *Sweeper) MoveValue(state, action int, values []float64) float64 {
	m := &s.graph.moves[state*s.graph.actions+action]
	if !m.allowed() {
		return notAllowed
	}
	return m.reward + s.Gamma*m.future(withPools(values))
}

// improve makes the policy greedy on V. Policy iteration keeps a choice that is as
// good as any, or it could go round among ties for ever (exercise 4.4).
func (s *Sweeper) improve() {
	actions := s.graph.actions
	worth := make([]float64, actions)
	greedy := make([]bool, actions)
	s.Improved = 0
	for _, state := range s.order {
		for action := range actions {
			worth[action] = s.MoveValue(state, action, s.V)
		}
		lowestTie := slices.Max(worth) - tieGap*s.largestValue()
		chosen := s.chosen[state*actions : (state+1)*actions]
		choosesOnlyGreedy := true
		for action := range actions {
			greedy[action] = worth[action] >= lowestTie
			if chosen[action] && !greedy[action] {
				choosesOnlyGreedy = false
			}
		}
		keepsChoice := s.Method == PolicyIteration && choosesOnlyGreedy
		if keepsChoice || slices.Equal(chosen, greedy) {
			continue
		}
		copy(chosen, greedy)
		s.Improved++
		s.PolicyChanged = s.Sweeps
	}
}

// Q returns each move's MoveValue on the latest values.
func (s *Sweeper) Q() *learner.Table {
	q := learner.NewTable(s.graph.states, s.graph.actions, 0)
	for state, value := range s.V {
		if math.IsNaN(value) {
			s.graph.markAsHavingNoValue(q, state)
			continue
		}
		for action := range s.graph.actions {
			q.Set(state, action, s.MoveValue(state, action, s.V))
		}
	}
	return q
}
