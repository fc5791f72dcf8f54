package exact

import "slices"

// A policy's values solve one linear equation for each node, V(s) = r(s) + γ Σ p(s′ | s)
// V(s′). elimination.go solves them by Gaussian elimination. This file picks the order in
// which the unknowns are eliminated, which decides how much work that is.
//
// A node is a state or a pool, which is a made-up node for a random draw among many others. An
// entry numbers one list of links to next nodes: a state has an entry for each action, and a
// pool has just one.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

// minEliminations is how many eliminations must fit in usualWork, the budget for solving a
// game. Each policy that is tried on the way needs one.
const minEliminations = 9

// maxEliminationWork is about the most multiplications that one elimination may take. A plain
// map needs a small part of it. A game in which everything leads everywhere needs far more,
// and is left to the iterative method in bicgstab.go.
const maxEliminationWork = usualWork * multiplicationsPerUnit / minEliminations

// planElimination picks an order of elimination that suits every policy, or returns nil if
// eliminating would be too much work or the budget aborts.
//
// Two nodes are neighbours if either's equation can mention the other, and a node's degree is
// its number of neighbours. Eliminating a node substitutes its equation, with a term for each
// neighbour, into that of each neighbour. That costs its degree squared, and makes its
// neighbours each other's. So the nodes with the fewest go first. This is the minimum degree
// ordering (Tinney & Walker, 1967).
func (g *graph) planElimination() *elimination {
	neighbours := g.findNeighbours()
	remaining := make([]int32, g.nodes())
	for node := range remaining {
		remaining[node] = int32(node)
	}
	order := make([]int32, 0, g.nodes())
	var merged []int32
	work := 0 // the multiplications that the order so far will need
	// slowdown is above 1 if this game's states are scattered in memory, and so slower to read.
	maxWork := int(maxEliminationWork / g.budget.slowdown)

	// Each pass eliminates the nodes that have at most maxDegree neighbours.
	maxDegree := 0
	for len(remaining) > 0 {
		// Give up early if the rest looks too costly. Most of the remaining nodes will have at
		// least maxDegree neighbours when their turn comes.
		if work+len(remaining)*maxDegree*maxDegree > maxWork {
			return nil
		}
		kept := remaining[:0]
		lowestDegree := g.nodes()
		for _, node := range remaining {
			g.budget.spend(1)
			if g.budget.aborted() || work > maxWork {
				return nil
			}
			if degree := len(neighbours[node]); degree > maxDegree {
				kept = append(kept, node)
				lowestDegree = min(lowestDegree, degree)
				continue
			}
			order = append(order, node)
			// Each neighbour loses this node, and gains this node's other neighbours.
			for _, other := range neighbours[node] {
				merged = appendUnion(merged[:0], neighbours[other], neighbours[node], node, other)
				neighbours[other] = append(neighbours[other][:0], merged...)
				work += len(merged)
				g.budget.spend(1 + len(merged)/2)
			}
		}
		remaining = kept
		maxDegree = max(maxDegree, lowestDegree)
	}
	return newElimination(order, neighbours, g.budget)
}

// findNeighbours lists, by node and sorted, the other nodes that it has a link to or from.
func (g *graph) findNeighbours() [][]int32 {
	arrivals := g.arrivals() // by node, the entries that lead to it
	neighbours := make([][]int32, g.nodes())
	// listedFor is, by node, the last node whose list it was put on, or −1.
	listedFor := slices.Repeat([]int{-1}, g.nodes())
	var list []int32
	const costPerNode = 4 // besides that of its links
	for node := range g.budget.spendOnEach(g.nodes(), costPerNode) {
		list = list[:0]
		listedFor[node] = node // so that it is not listed as its own neighbour
		add := func(other int) {
			if listedFor[other] != node {
				listedFor[other] = node
				list = append(list, int32(other))
			}
		}
		first, count := g.entriesOf(node)
		for entry := first; entry < first+count; entry++ {
			for l := range g.links(entry) {
				add(l.next)
			}
		}
		for _, entry := range arrivals[node] {
			add(g.nodeOf(int(entry)))
		}
		slices.Sort(list)
		neighbours[node] = slices.Clone(list)
		g.budget.spend(count + len(arrivals[node]) + 2*len(list))
	}
	return neighbours
}

// entriesOf returns the first of a node's entries, and how many it has.
func (g *graph) entriesOf(node int) (first, count int) {
	if g.isPool(node) {
		return g.entryOfPool(node), 1
	}
	return node * g.actions, g.actions
}

// appendUnion merges two sorted lists of nodes, and leaves out the two that are named.
func appendUnion(union, a, b []int32, omitted, alsoOmitted int32) []int32 {
	add := func(node int32) {
		if node != omitted && node != alsoOmitted {
			union = append(union, node)
		}
	}
	i := 0
	j := 0
	for i < len(a) && j < len(b) {
		lowest := min(a[i], b[j])
		if a[i] == lowest {
			i++
		}
		if b[j] == lowest {
			j++
		}
		add(lowest)
	}
	for _, node := range a[i:] {
		add(node)
	}
	for _, node := range b[j:] {
		add(node)
	}
	return union
}
