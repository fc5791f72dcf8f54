package exact

// This file has the searches of a [graph] that ask only where moves can lead, and not how
// likely that is or what it pays.
//
// A move is one action in one state, and its entry is its index: state × actions + action. A
// node is a state or a pool, which is a made-up node for a random draw among many others. Each
// pool has one entry too, after those of the moves.
//
// The budget aborts a computation that is cancelled or takes too long. Each number passed to
// spend estimates a cost, in looks at one move.

// findArrivals lists, by node, the entries that have a link to it.
func (g *graph) findArrivals() [][]int32 {
	counts := make([]int, g.nodes())
	total := 0
	for entry := range g.budget.spendOnEach(g.entries(), 2) {
		for l := range g.links(entry) {
			counts[l.next]++
			total++
		}
	}
	// The lists share one array, which saves an allocation for each node.
	arrivals := make([][]int32, g.nodes())
	unused := make([]int32, total)
	for node, count := range counts {
		arrivals[node] = unused[:0:count]
		unused = unused[count:]
	}
	for entry := range g.budget.spendOnEach(g.entries(), 2) {
		for l := range g.links(entry) {
			arrivals[l.next] = append(arrivals[l.next], int32(entry))
		}
	}
	return arrivals
}

// backSearch is a breadth-first search against the direction of play. It finds the
// states from which a game has some chance of coming to a target.
type backSearch struct {
	*graph
	// order lists the states found, nearest to a target first.
	order []int
	// found is by node.
	found []bool
	// steps is, by state found, how many steps it is from a state that was a target.
	steps []int32
	// via is, by state found, the entry of the move that leads towards a target.
	via []int
}

func (g *graph) newBackSearch() *backSearch {
	return &backSearch{
		graph: g,
		order: make([]int, 0, g.states),
		found: make([]bool, g.nodes()),
		steps: make([]int32, g.states),
		via:   make([]int, g.states),
	}
}

// addTarget makes a state a target, unless it has been found already. entry is the
// move that makes it one, or noEntry.
func (b *backSearch) addTarget(state, entry int) { b.add(state, entry, 0) }

func (b *backSearch) add(state, entry int, steps int32) {
	if b.found[state] {
		return
	}
	b.found[state] = true
	b.order = append(b.order, state)
	b.steps[state] = steps
	b.via[state] = entry
}

// addTargetMoves makes a target of each state with an allowed move whose chance, in a
// list by entry, is above 0.
func (b *backSearch) addTargetMoves(chances []float64) {
	for entry := range b.budget.spendOnEach(len(b.moves), 1) {
		if chances[entry] > 0 && b.isAllowed(entry) {
			b.addTarget(b.nodeOf(entry), entry)
		}
	}
}

// spread adds every state that can come to one already found, by moves that pass a test. It may
// be called again, with more targets or a wider test.
func (b *backSearch) spread(usable func(entry int) bool) {
	clear(b.found[b.states:]) // forget the pools, as a wider test may find more moves that lead to one
	arrivals := b.arrivals()
	for i := 0; i < len(b.order) && !b.budget.aborted(); i++ {
		state := b.order[i]
		b.addSources(arrivals, state, b.steps[state]+1, usable)
	}
}

// addSources adds the states that are one step before a node. Passing through a pool
// takes no step.
func (b *backSearch) addSources(arrivals [][]int32, node int, steps int32, usable func(entry int) bool) {
	b.budget.spend(2 + len(arrivals[node]))
	for _, arrival := range arrivals[node] {
		entry := int(arrival)
		source := b.nodeOf(entry)
		switch {
		case b.found[source]:
			continue
		case b.isPool(source):
			b.found[source] = true
			b.addSources(arrivals, source, steps, usable)
		case usable(entry):
			b.add(source, entry, steps)
		}
	}
}

// forbidState forbids all of a state's moves.
func (g *graph) forbidState(state int) {
	moves := g.movesOf(state)
	for action := range moves {
		moves[action].reward = notAllowed
	}
}

// forbidDeadEnds forbids every move that can lead to a state with no allowed move, and
// so on for the states that this leaves with none.
func (g *graph) forbidDeadEnds() {
	// entriesLeft counts, by node, the entries that are still allowed.
	entriesLeft := make([]int, g.nodes())
	for entry := range g.budget.spendOnEach(g.entries(), 1) {
		if g.isAllowed(entry) {
			entriesLeft[g.nodeOf(entry)]++
		}
	}
	var deadEnds []int
	for node, count := range entriesLeft {
		if count == 0 {
			deadEnds = append(deadEnds, node)
		}
	}
	for i := 0; i < len(deadEnds) && !g.budget.aborted(); i++ {
		arrivals := g.arrivals()[deadEnds[i]]
		g.budget.spend(2 + len(arrivals))
		for _, arrival := range arrivals {
			entry := int(arrival)
			source := g.nodeOf(entry)
			if entriesLeft[source] == 0 || !g.isAllowed(entry) {
				continue
			}
			if !g.isPool(source) { // a pool has no move to forbid, but one dead end makes it a dead end too
				g.moves[entry].reward = notAllowed
			}
			entriesLeft[source]--
			if entriesLeft[source] == 0 {
				deadEnds = append(deadEnds, source)
			}
		}
	}
}

// endlessPart returns the graph of the moves that pass a test and can be followed by
// more such moves for ever, with no risk of ending the game.
func (g *graph) endlessPart(keep func(entry int) bool) *graph {
	part := g.withOnly(func(entry int) bool { return g.endChance[entry] == 0 && keep(entry) })
	part.forbidDeadEnds()
	return part
}
