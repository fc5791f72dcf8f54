package exact

import (
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/qmaze/qmaze/learner/mdp"
)

// graph is a model laid out for the inner loops of one computation.
//
// Its nodes are the states, and after them the pools. A pool stands for a random draw among
// other nodes, so its value is a weighted mean of theirs. Every move (one action in one state)
// has exactly three links to nodes, so the inner loops have no branches. Three is enough for
// slippery ice, where a move goes ahead or to either side. A move with more outcomes has one
// link, to a pool.
//
// An entry numbers a move: it is state × actions + action. A search treats each pool
// as a node with a single entry, and those entries come after the moves'.
type graph struct {
	model *mdp.Tabulated
	// budget counts the work done, and aborts a computation that takes too long. The numbers
	// given to it are estimated costs, in units of one look at one move.
	budget  *workBudget
	states  int
	actions int
	// moves are by entry.
	moves []move
	// endChance is, by entry, the chance that a move ends the game.
	endChance []float64
	// winChance is, by entry, the chance that a move ends the game with a win.
	winChance []float64
	// pools hold each pool's links, which lead only to states and to earlier pools.
	pools [][]link
	// arrivals returns, by node, the entries that can lead there. It is worked out once.
	arrivals func() [][]int32
	// elimination returns the plan for finding a policy's values directly, or nil if
	// that would be too much work. It is worked out once.
	elimination func() *elimination
}

// linksPerMove is the number of ways that a move can go on ice.
const linksPerMove = 3

// move is one action in one state.
type move struct {
	// reward is the mean reward, or −Inf if the move is not allowed.
	reward float64
	// chance is that of going on by each link. It is 0 for a link that is not needed.
	chance [linksPerMove]float64
	// next is the node that each link leads to.
	next [linksPerMove]int32
}

// link is a chance of going on to a node.
type link struct {
	chance float64
	next   int
}

// notAllowed is the reward of a move that cannot be made. It loses every comparison.
var notAllowed = math.Inf(-1)

func (m *move) allowed() bool { return m.reward != notAllowed }

// future returns the mean value of where the move leads. An ending is worth 0.
func (m *move) future(value []float64) float64 {
	return m.chance[0]*value[m.next[0]] + m.chance[1]*value[m.next[1]] + m.chance[2]*value[m.next[2]]
}

func (g *graph) nodes() int   { return g.states + len(g.pools) }
func (g *graph) entries() int { return len(g.moves) + len(g.pools) }

func (g *graph) isPool(node int) bool { return node >= g.states }

// isReachable reports whether any play from a start can come to a state with a move still to
// make. Depth is the fewest steps to such a state, and −1 for any other.
func (g *graph) isReachable(state int) bool { return g.model.Depth(state) >= 0 }

// movesOf returns a state's moves, by action.
func (g *graph) movesOf(state int) []move {
	return g.moves[state*g.actions : (state+1)*g.actions]
}

// hasMove reports whether any of a state's moves is allowed.
func (g *graph) hasMove(state int) bool {
	return slices.ContainsFunc(g.movesOf(state), func(m move) bool { return m.allowed() })
}

// isAllowed reports whether an entry is a pool's, or a move that is allowed.
func (g *graph) isAllowed(entry int) bool {
	return entry >= len(g.moves) || g.moves[entry].allowed()
}

// nodeOf returns the state or pool that an entry belongs to.
func (g *graph) nodeOf(entry int) int {
	if entry < len(g.moves) {
		return entry / g.actions
	}
	return g.states + entry - len(g.moves)
}

// entryOfPool returns the one entry of a node that is a pool.
func (g *graph) entryOfPool(node int) int { return len(g.moves) + node - g.states }

// links yields each link of an entry that has some chance.
func (g *graph) links(entry int) iter.Seq[link] {
	return func(yield func(link) bool) {
		var buffer [linksPerMove]link
		for _, l := range g.listLinks(entry, &buffer) {
			more := yield(l)
			if !more {
				return
			}
		}
	}
}

// listLinks returns a pool's own list of links, or a move's links in the buffer.
func (g *graph) listLinks(entry int, buffer *[linksPerMove]link) []link {
	if entry >= len(g.moves) {
		return g.pools[entry-len(g.moves)]
	}
	m := &g.moves[entry]
	count := 0
	// The links that are needed come first, so a chance of 0 ends the list.
	for count < linksPerMove && m.chance[count] > 0 {
		buffer[count] = link{m.chance[count], int(m.next[count])}
		count++
	}
	return buffer[:count]
}

// poolLinks counts the links of all the pools.
func (g *graph) poolLinks() int {
	count := 0
	for _, links := range g.pools {
		count += len(links)
	}
	return count
}

// fillPools works out the pools' values from the states'. The values are by node.
func (g *graph) fillPools(value []float64) {
	for pool, links := range g.pools {
		mean := 0.0
		for _, l := range links {
			mean += l.chance * value[l.next]
		}
		value[g.states+pool] = mean
		g.budget.spend(1 + len(links)/2)
	}
}

// anyReward reports whether the mean reward of any allowed move passes a test.
func (g *graph) anyReward(test func(reward float64) bool) bool {
	return slices.ContainsFunc(g.moves, func(m move) bool { return m.allowed() && test(m.reward) })
}

func isGain(reward float64) bool { return reward > 0 }
func isCost(reward float64) bool { return reward < 0 }

// withOnly returns a copy of the graph in which a move is allowed only if it passes a
// test too. The links stay as they are, so the copy shares all but its moves.
func (g *graph) withOnly(keep func(entry int) bool) *graph {
	narrowed := *g
	narrowed.moves = slices.Clone(g.moves)
	for entry := range g.budget.spendOnEach(len(g.moves), 2) {
		if !keep(entry) {
			narrowed.moves[entry].reward = notAllowed
		}
	}
	return &narrowed
}

// newGraph lays out every move of a model.
func newGraph(model Model, budget *workBudget) *graph {
	_, actions := model.Size()
	return layOut(model, actions, budget, func(_, action int) int { return action })
}

// newPolicyGraph lays out only the moves of a policy. Each state has the one action 0,
// so an entry is the same number as its state.
func newPolicyGraph(model Model, policy []int, budget *workBudget) *graph {
	return layOut(model, 1, budget, func(state, _ int) int { return policy[state] })
}

// layOut builds a graph with so many actions. modelAction says which of the model's
// actions each one stands for.
func layOut(model Model, actions int, budget *workBudget, modelAction func(state, action int) int) *graph {
	states, _ := model.Size()
	g := &graph{
		model:     mdp.Tabulate(model),
		budget:    budget,
		states:    states,
		actions:   actions,
		moves:     make([]move, states*actions),
		endChance: make([]float64, states*actions),
		winChance: make([]float64, states*actions),
	}
	g.arrivals = sync.OnceValue(g.findArrivals)
	g.elimination = sync.OnceValue(g.planElimination)

	b := graphBuilder{graph: g, lotteryPools: map[*mdp.Lottery]int{}}
	var outcomes []Outcome
	for state := range budget.spendOnEach(states, 4*actions) {
		for action := range actions {
			// A draw among many states, such as all the starts, stays one outcome and becomes a
			// pool.
			outcomes = g.model.AppendUnexpanded(outcomes[:0], state, modelAction(state, action))
			b.addMove(state, action, outcomes)
			budget.spend(len(outcomes))
		}
	}
	budget.slowdown = b.slowdown()
	return g
}
