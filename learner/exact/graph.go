package exact

import (
	"iter"
	"math"

	"github.com/qmaze/qmaze/learner/mdp"
)

// graph is a model laid out for the solver's inner loops. Every move has the same
// three links, which is all that ice needs, so those loops have no branches.
// A move with more leads to a pool: a node after the states, whose value is a
// mean of other nodes'.
type graph struct {
	*mdp.Tabulated
	states, actions int
	moves           []move    // by entry, which is state × actions + action
	ends, wins      []float64 // by entry, the chance that it ends, and wins, the game
	// pools each link only to states and to earlier pools.
	pools [][]link
}

// move is a mean reward, or −Inf if the move is not legal, and where the game
// goes on. A link that is not needed has no chance.
type move struct {
	reward float64
	chance [3]float64
	next   [3]int32
}

type link struct {
	chance float64
	next   int
}

// future is the mean of some values, by node, over where the move leads.
func (m *move) future(value []float64) float64 {
	return m.chance[0]*value[m.next[0]] + m.chance[1]*value[m.next[1]] + m.chance[2]*value[m.next[2]]
}

// newGraph lays out every move or, given a policy, only its own as one action.
func newGraph(model Model, policy []int, pace *pacer) *graph {
	g := &graph{Tabulated: mdp.Tabulate(model)}
	if g.states, g.actions = g.Size(); policy != nil {
		g.actions = 1
	}
	entries := g.states * g.actions
	g.moves, g.ends, g.wins = make([]move, entries), make([]float64, entries), make([]float64, entries)
	pooled := map[*mdp.Lottery]int{}
	var outcomes []Outcome
	var links []link
	for entry := 0; entry < entries && pace.spend(8+len(outcomes)); entry++ {
		state, action, m := entry/g.actions, entry%g.actions, &g.moves[entry]
		if policy != nil {
			action = policy[state]
		}
		if outcomes, links = g.AppendUnexpanded(outcomes[:0], state, action), links[:0]; len(outcomes) == 0 {
			m.reward = math.Inf(-1)
		}
		for _, o := range outcomes {
			m.reward += o.Chance * o.Reward
			switch {
			case o.Among != nil:
				links = append(links, link{o.Chance, g.poolOf(o.Among, pooled)})
			case !o.Terminated:
				links = append(links, link{o.Chance, o.Next})
			case o.Won:
				g.wins[entry] += o.Chance
				fallthrough
			default:
				g.ends[entry] += o.Chance
			}
		}
		if len(links) > len(m.next) {
			links = append(links[:0], g.pool(links))
		}
		for i, l := range links {
			m.chance[i], m.next[i] = l.chance, int32(l.next)
		}
	}
	return g
}

// pool returns one link that stands for several.
func (g *graph) pool(links []link) link {
	sum, shares := 0.0, make([]link, len(links))
	for _, l := range links {
		sum += l.chance
	}
	for i, l := range links {
		shares[i] = link{l.chance / sum, l.next}
	}
	g.pools = append(g.pools, shares)
	return link{sum, g.nodes() - 1}
}

func (g *graph) poolOf(lottery *mdp.Lottery, pooled map[*mdp.Lottery]int) int {
	if _, known := pooled[lottery]; !known {
		links := make([]link, len(lottery.States))
		for i, state := range lottery.States {
			links[i] = link{lottery.Chances[i], state}
		}
		pooled[lottery] = g.pool(links).next
	}
	return pooled[lottery]
}

func (g *graph) nodes() int { return g.states + len(g.pools) }

// fillPools works the pools' values out from the states'.
func (g *graph) fillPools(value []float64, pace *pacer) {
	for i, links := range g.pools {
		mean := 0.0
		for _, l := range links {
			mean += l.chance * value[l.next]
		}
		value[g.states+i] = mean
		pace.spend(1 + len(links)/2)
	}
}

// To a search, a pool is a node with one entry. Those come after the moves.

func (g *graph) entries() int { return len(g.moves) + len(g.pools) }

func (g *graph) owner(entry int) (node int) {
	if entry < len(g.moves) {
		return entry / g.actions
	}
	return g.states + entry - len(g.moves)
}

// links yields where an entry can lead.
func (g *graph) links(entry int) iter.Seq[link] {
	return func(yield func(link) bool) {
		var own [3]link
		links := own[:0]
		if entry >= len(g.moves) {
			links = g.pools[entry-len(g.moves)]
		} else {
			m := &g.moves[entry]
			links = append(links, link{m.chance[0], int(m.next[0])}, link{m.chance[1], int(m.next[1])}, link{m.chance[2], int(m.next[2])})
		}
		for _, l := range links {
			if l.chance > 0 && !yield(l) {
				return
			}
		}
	}
}

// arrivals lists, by node, the entries that can lead there.
func (g *graph) arrivals(pace *pacer) [][]int32 {
	counts, total := make([]int, g.nodes()), 0
	for entry := 0; entry < g.entries() && pace.spend(2); entry++ {
		for l := range g.links(entry) {
			counts[l.next]++
			total++
		}
	}
	into, room := make([][]int32, g.nodes()), make([]int32, total)
	for node, n := range counts {
		into[node], room = room[:0:n], room[n:]
	}
	for entry := 0; entry < g.entries() && pace.spend(2); entry++ {
		for l := range g.links(entry) {
			into[l.next] = append(into[l.next], int32(entry))
		}
	}
	return into
}
