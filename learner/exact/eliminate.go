package exact

import "slices"

// elimination finds a policy's values at a stroke, where sweeps would need as many
// turns as a game has moves. It is Gaussian elimination on
//
//	V(s) = r(s) + γ Σ p(s′ | s) V(s′)
//
// in the form of Grassmann, Taksar & Heyman (1985), which never subtracts, and so
// keeps all the digits of the tiniest value.
type elimination struct {
	// nodes are in the order that they go, and place is the reverse of that.
	nodes, place []int32
	// The rest are by place. Row i has terms for the places in before[i], which are
	// substituted away, and is left with weights[i] on those in after[i].
	before, after [][]int32
	weights       [][]float64
	// leaks are the share of each row that leads to no node, and rewards its
	// constant term.
	leaks, rewards []float64
	row            []float64
}

// maxElimination is the most multiplications in one solving. A map needs a small
// part of it; in a game where everything leads everywhere, sweeps are quicker.
const maxElimination = 1 << 26

// planElimination picks an order that suits any policy: the node with the fewest
// neighbours goes first. It returns nil if the work would be too much.
func (g *graph) planElimination(pace *pacer) *elimination {
	around := g.neighbours(pace)
	e := &elimination{place: make([]int32, len(around))}
	left := make([]int32, len(around))
	for node := range left {
		left[node] = int32(node)
	}
	var merged []int32
	for few, work := 0, 0; len(left) > 0; {
		kept, fewest := left[:0], len(around)
		for _, node := range left {
			others := around[node]
			if !pace.spend(1) || work > maxElimination {
				return nil
			}
			if len(others) > few {
				kept, fewest = append(kept, node), min(fewest, len(others))
				continue
			}
			e.place[node], e.nodes = int32(len(e.nodes)), append(e.nodes, node)
			for _, other := range others { // which become each other's neighbours
				merged = appendUnion(merged[:0], around[other], others, node, other)
				around[other] = append(around[other][:0], merged...)
				work += len(merged)
				pace.spend(len(merged))
			}
		}
		left, few = kept, max(few, fewest)
	}

	n := len(e.nodes)
	e.before, e.after, e.weights = make([][]int32, n), make([][]int32, n), make([][]float64, n)
	e.leaks, e.rewards, e.row = make([]float64, n), make([]float64, n), make([]float64, n)
	for i, node := range e.nodes {
		e.after[i], e.weights[i] = around[node], make([]float64, len(around[node]))
		for k, other := range e.after[i] {
			e.after[i][k] = e.place[other]
			e.before[e.place[other]] = append(e.before[e.place[other]], int32(i))
		}
		if !pace.spend(4 + 4*len(around[node])) {
			return nil
		}
	}
	return e
}

// neighbours lists in order, by node, the others that it has a link to or from.
func (g *graph) neighbours(pace *pacer) [][]int32 {
	around := make([][]int32, g.nodes())
	for entry := 0; entry < g.entries() && pace.spend(16); entry++ {
		node := g.owner(entry)
		for l := range g.links(entry) {
			if l.next != node {
				around[node], around[l.next] = append(around[node], int32(l.next)), append(around[l.next], int32(node))
			}
		}
	}
	for node := 0; node < len(around) && pace.spend(len(around[node])); node++ {
		slices.Sort(around[node])
		around[node] = slices.Compact(around[node])
	}
	return around
}

// appendUnion merges two sorted lists, less two nodes.
func appendUnion(to, a, b []int32, x, y int32) []int32 {
	for len(a) > 0 || len(b) > 0 {
		var node int32
		switch {
		case len(b) == 0 || len(a) > 0 && a[0] < b[0]:
			node, a = a[0], a[1:]
		case len(a) == 0 || b[0] < a[0]:
			node, b = b[0], b[1:]
		default:
			node, a, b = a[0], a[1:], b[1:]
		}
		if node != x && node != y {
			to = append(to, node)
		}
	}
	return to
}

// noEntry stands for the move of a state that is worth nothing.
const noEntry = -1

// solve returns the values, by node, of taking one entry in each state. At γ = 1
// there may be none, and it returns nil.
func (e *elimination) solve(g *graph, entries []int, gamma float64, pace *pacer) []float64 {
	for i, node := range e.nodes {
		entry, discount := len(g.moves)+int(node)-g.states, 1.0
		e.leaks[i], e.rewards[i] = 0, 0
		if int(node) < g.states {
			if entry, discount = entries[node], gamma; entry == noEntry {
				clear(e.weights[i])
				e.leaks[i] = 1
				continue
			}
			e.leaks[i], e.rewards[i] = 1-gamma+gamma*g.ends[entry], g.moves[entry].reward
		}
		for l := range g.links(entry) {
			e.row[e.place[l.next]] += discount * l.chance
		}
		if !pace.spend(8+e.substitute(i)/2) || !e.keep(i) {
			return nil
		}
	}
	value := make([]float64, len(e.nodes))
	for i, node := range slices.Backward(e.nodes) {
		for k, later := range e.after[i] {
			e.rewards[i] += e.weights[i][k] * e.rewards[later]
		}
		value[node] = e.rewards[i]
	}
	return value
}

// substitute rids the row in hand of the earlier places, and returns its work.
func (e *elimination) substitute(i int) (work int) {
	row := e.row
	for _, earlier := range e.before[i] {
		share := row[earlier]
		if row[earlier] = 0; share == 0 {
			continue
		}
		after := e.after[earlier]
		for k, weight := range e.weights[earlier][:len(after)] {
			row[after[k]] += share * weight
		}
		e.leaks[i] += share * e.leaks[earlier]
		e.rewards[i] += share * e.rewards[earlier]
		work += len(after)
	}
	return work
}

// keep stores the row in hand, less its term for itself. It reports false for a
// loop that is never left and that pays or costs.
func (e *elimination) keep(i int) bool {
	leaves := e.leaks[i]
	for _, later := range e.after[i] {
		leaves += e.row[later]
	}
	if e.row[i] = 0; leaves == 0 {
		clear(e.weights[i])
		e.leaks[i] = 1
		return e.rewards[i] == 0
	}
	for k, later := range e.after[i] {
		e.weights[i][k], e.row[later] = e.row[later]/leaves, 0
	}
	e.leaks[i], e.rewards[i] = e.leaks[i]/leaves, e.rewards[i]/leaves
	return true
}
