package exact

import (
	"math"
	"slices"
)

// This file gives value iteration (iteration.go) the exact values of its policy so far. There
// is one unknown, and one equation, for each node.
//
// A move is one action in one state, and its entry is its index: state × actions + action. Every
// move has just three links to where it may lead, so one with ten outcomes links to a pool: a
// made-up node that leads on to those ten. So a node is a state or a pool.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

// multiplicationsPerUnit is how many of an elimination's multiplications take about as long
// as one unit of work.
const multiplicationsPerUnit = 3

// elimination finds a policy's values directly, by Gaussian elimination on
//
//	V(s) = r(s) + γ Σ p(s′ | s) V(s′)
//
// It takes the form of Grassmann, Taksar & Heyman (1985), which never subtracts one
// chance from another, and so keeps all the digits of the tiniest value.
//
// Nodes are eliminated in a fixed order. A node's rank is its place in that order.
type elimination struct {
	// rankOf is by node.
	rankOf []int32
	// equations are by rank.
	equations []equation
	// terms has, by rank, the weights in the equation that is being reduced. Between
	// equations it is all 0.
	terms []float64
}

// equation gives one node's value. Once reduced, it mentions only later ranks:
//
//	V = constant + Σ weights[i] V(later[i])
type equation struct {
	node int
	// earlier lists the ranks that may have to be substituted away, lowest first.
	earlier []int32
	// later lists the ranks that may be left after that.
	later []int32
	// weights has one number for each of later.
	weights  []float64
	constant float64
	// leak is 1 − Σ weights: the share that is lost to endings and to the discount. It is
	// kept up by adding, as that subtraction would lose its digits.
	leak float64
}

// newElimination sets out the equations for an order of nodes. neighbours has, by node, the
// nodes that its equation still mentions when its turn comes, and its lists are overwritten.
// It returns nil if the budget aborts.
func newElimination(order []int32, neighbours [][]int32, budget *workBudget) *elimination {
	e := &elimination{
		rankOf:    make([]int32, len(order)),
		equations: make([]equation, len(order)),
		terms:     make([]float64, len(order)),
	}
	for rank, node := range order {
		e.rankOf[node] = int32(rank)
	}
	for rank := range budget.spendOnEach(len(order), 4) {
		eq := &e.equations[rank]
		eq.node = int(order[rank])
		eq.later = neighbours[eq.node]
		eq.weights = make([]float64, len(eq.later))
		for i, node := range eq.later {
			eq.later[i] = e.rankOf[node]
			other := &e.equations[eq.later[i]]
			other.earlier = append(other.earlier, int32(rank))
		}
		budget.spend(4 * len(eq.later))
	}
	if budget.aborted() {
		return nil
	}
	return e
}

// evaluate returns the values of an iteration's policy, by node. It returns nil if any is
// too large for a float64, or if the budget aborts.
func (e *elimination) evaluate(s *iteration) []float64 {
	for rank := range s.budget.spendOnEach(len(e.equations), 4) {
		eq := &e.equations[rank]
		e.write(eq, s)
		work := e.substituteEarlier(eq)
		s.budget.spend(work / multiplicationsPerUnit)
		e.isolate(eq, rank)
	}
	if s.budget.aborted() {
		return nil
	}

	// The last equation now mentions no other. Work back from it.
	byRank := make([]float64, len(e.equations))
	byNode := make([]float64, len(e.equations))
	for rank := range slices.Backward(e.equations) {
		eq := &e.equations[rank]
		value := eq.constant
		for i, later := range eq.later {
			value += eq.weights[i] * byRank[later]
		}
		if math.IsInf(value, 0) || math.IsNaN(value) {
			return nil
		}
		byRank[rank] = value
		byNode[eq.node] = value
	}
	return byNode
}

// write sets down a node's equation as the policy has it, with its weights in e.terms.
func (e *elimination) write(eq *equation, s *iteration) {
	switch {
	case s.isPool(eq.node):
		eq.constant = 0
		eq.leak = 0
		for l := range s.links(s.entryOfPool(eq.node)) {
			e.terms[e.rankOf[l.next]] += l.chance
		}
	case s.policy[eq.node] == noEntry: // the policy makes no move, and the value is fixed
		eq.constant = s.valueWithNoMove(eq.node)
		eq.leak = 1
	default:
		entry := s.policy[eq.node]
		eq.constant = s.moves[entry].reward
		eq.leak = 1 - s.gamma + s.gamma*s.endChance[entry]
		for l := range s.links(entry) {
			e.terms[e.rankOf[l.next]] += s.gamma * l.chance
		}
	}
}

// substituteEarlier replaces each term for an earlier rank by that rank's own equation.
// It returns how many multiplications that took.
func (e *elimination) substituteEarlier(eq *equation) int {
	work := 0
	terms := e.terms
	for _, rank := range eq.earlier {
		share := terms[rank]
		if share == 0 {
			continue
		}
		terms[rank] = 0
		earlier := &e.equations[rank]
		weights := earlier.weights[:len(earlier.later)] // spares a bounds check below
		for i, later := range earlier.later {
			terms[later] += share * weights[i]
		}
		eq.leak += share * earlier.leak
		eq.constant += share * earlier.constant
		work += len(weights)
	}
	return work
}

// isolate solves an equation for its own node, and moves its weights out of e.terms.
// V = c + pV + … becomes V = (c + …) / (1 − p). The divisor 1 − p is found as the leak plus the
// other weights, because subtracting a p that is nearly 1 would lose its digits.
func (e *elimination) isolate(eq *equation, rank int) {
	e.terms[rank] = 0 // this is p, the weight on the node's own value
	leaving := eq.leak
	for _, later := range eq.later {
		leaving += e.terms[later]
	}
	if leaving == 0 && eq.constant == 0 {
		// The chance of leaving is too small for a float64, and staying pays nothing. So the
		// value is 0, where dividing would give NaN.
		clear(eq.weights)
		eq.leak = 1
		return
	}
	for i, later := range eq.later {
		eq.weights[i] = e.terms[later] / leaving
		e.terms[later] = 0
	}
	eq.leak /= leaving
	eq.constant /= leaving
}
