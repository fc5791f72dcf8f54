package exact

import "slices"

// maxEliminationWork is about the most multiplications that one elimination may take. It
// leaves room for tens of them in one job. A plain map needs a small part of it. A game in
// which everything leads everywhere needs far more, and is left to evaluateByBiCGSTAB.
const maxEliminationWork = usualWork / 3

// planElimination picks an order of elimination that suits every policy, or returns nil
// if eliminating would be too much work.
//
// Two nodes are neighbours if either's equation can mention the other. Eliminating a node
// makes all its neighbours each other's, so the nodes with the fewest go first. This is
// the minimum degree ordering (Tinney & Walker, 1967).
func (g *graph) planElimination() *elimination {
	neighbours := g.findNeighbours()
	remaining := make([]int32, g.nodes())
	for node := range remaining {
		remaining[node] = int32(node)
	}
	order := make([]int32, 0, g.nodes())
	var merged []int32
	work := 0
	maxWork := int(maxEliminationWork / g.pace.slowdown)

	// Each pass eliminates the nodes that have at most maxDegree neighbours.
	maxDegree := 0
	for len(remaining) > 0 {
		// Most of the remaining nodes will cost at least as much as the cheapest does now.
		if work+len(remaining)*maxDegree*maxDegree > maxWork {
			return nil
		}
		kept := remaining[:0]
		lowestDegree := g.nodes()
		for _, node := range remaining {
			g.pace.spend(1)
			if g.pace.failed() || work > maxWork {
				return nil
			}
			if degree := len(neighbours[node]); degree > maxDegree {
				kept = append(kept, node)
				lowestDegree = min(lowestDegree, degree)
				continue
			}
			order = append(order, node)
			for _, other := range neighbours[node] {
				merged = appendUnion(merged[:0], neighbours[other], neighbours[node], node, other)
				neighbours[other] = append(neighbours[other][:0], merged...)
				work += len(merged)
				g.pace.spend(1 + len(merged)/2)
			}
		}
		remaining = kept
		maxDegree = max(maxDegree, lowestDegree)
	}
	return newElimination(order, neighbours, g.pace)
}

// findNeighbours lists, by node and sorted, the other nodes that it has a link to or from.
func (g *graph) findNeighbours() [][]int32 {
	arrivals := g.arrivals()
	neighbours := make([][]int32, g.nodes())
	// listedFor is, by node, the last node whose list it was put on.
	listedFor := slices.Repeat([]int{-1}, g.nodes())
	var list []int32
	for node := range g.pace.upTo(g.nodes(), 4) {
		list = list[:0]
		listedFor[node] = node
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
		g.pace.spend(count + len(arrivals[node]) + 2*len(list))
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
