package exact

// graph is a model laid out flat for speed. It has one extra state, the last,
// which stands for Restart: its value is the mean of the starts'.
type graph struct {
	states, actions int
	starts          []int
	first           []int32 // by entry, where its edges begin
	edges           []edge
	reward          []float64 // by entry, the mean reward
	ends, wins      []float64 // by entry, the chance that it ends, and wins, the game
	into            [][]int32 // by state, the entries that can lead there
}

// edge is an outcome after which the game goes on.
type edge struct {
	chance float64
	next   int
}

func newGraph(model Model, pace *pacer) *graph {
	states, actions := model.Size()
	entries := states * actions
	g := &graph{
		states: states, actions: actions, starts: model.Starts(),
		first: make([]int32, entries+1), reward: make([]float64, entries),
		ends: make([]float64, entries), wins: make([]float64, entries), into: make([][]int32, states+1),
	}
	g.makeRoom(model, pace)
	var outcomes []Outcome
	for entry := 0; entry < entries && pace.spend(16+len(outcomes)); entry++ {
		outcomes = model.AppendOutcomes(outcomes[:0], entry/actions, entry%actions)
		for _, o := range outcomes {
			g.reward[entry] += o.Chance * o.Reward
			if o.Terminated {
				g.ends[entry] += o.Chance
				if o.Won {
					g.wins[entry] += o.Chance
				}
				continue
			}
			o.Next = g.node(o.Next)
			g.edges = append(g.edges, edge{o.Chance, o.Next})
			g.into[o.Next] = append(g.into[o.Next], int32(entry))
		}
		g.first[entry+1] = int32(len(g.edges))
	}
	return g
}

// maxEdges keeps a graph to about 100 MB.
const maxEdges = 1 << 22

// makeRoom counts the edges first. Growing their lists would leave several times
// their size as garbage.
func (g *graph) makeRoom(model Model, pace *pacer) {
	var outcomes []Outcome
	arrivals, edges := make([]int32, g.states+1), 0
	for entry := 0; entry < len(g.reward) && pace.spend(16+len(outcomes)); entry++ {
		outcomes = model.AppendOutcomes(outcomes[:0], entry/g.actions, entry%g.actions)
		for _, o := range outcomes {
			if !o.Terminated {
				arrivals[g.node(o.Next)]++
				edges++
			}
		}
		if edges > maxEdges {
			pace.err = ErrTooLong
			return
		}
	}
	g.edges = make([]edge, 0, edges)
	room := make([]int32, edges)
	for state, n := range arrivals {
		g.into[state], room = room[:0:n], room[n:]
	}
}

// node returns an outcome's Next as one of the graph's states.
func (g *graph) node(next int) int {
	if next == Restart {
		return g.states
	}
	return next
}

func (g *graph) from(entry int) []edge { return g.edges[g.first[entry]:g.first[entry+1]] }

// future is the mean of some values over where an entry leads.
func (g *graph) future(entry int, value []float64) (mean float64) {
	for _, e := range g.from(entry) {
		mean += e.chance * value[e.next]
	}
	return mean
}

// cost is what looking at all of a state's moves takes.
func (g *graph) cost(state int) int {
	return g.actions + int(g.first[(state+1)*g.actions]-g.first[state*g.actions])
}

// atStart is the mean of some values over the starts.
func (g *graph) atStart(value []float64) (sum float64) {
	for _, start := range g.starts {
		sum += value[start]
	}
	return sum / float64(len(g.starts))
}

// walkBack searches backwards from the seed entries, through allowed ones. It
// returns the states found, nearest first, and by state the entry that leads
// towards a seed, or -1.
func (g *graph) walkBack(seed, allowed func(entry int) bool, pace *pacer) (order, via []int) {
	via = make([]int, g.states)
	for state := range via {
		via[state] = -1
	}
	take := func(entry int) {
		if state := entry / g.actions; via[state] < 0 && allowed(entry) {
			via[state], order = entry, append(order, state)
		}
	}
	for entry := 0; entry < len(g.reward) && pace.spend(1); entry++ {
		if seed(entry) {
			take(entry)
		}
	}
	isStart := make(map[int]bool, len(g.starts))
	for _, start := range g.starts {
		isStart[start] = true
	}
	for i := 0; i < len(order) && pace.spend(16); i++ {
		for _, entry := range g.into[order[i]] {
			take(int(entry))
		}
		if isStart[order[i]] {
			clear(isStart)
			for _, entry := range g.into[g.states] {
				take(int(entry))
			}
		}
	}
	return order, via
}

// reachable marks the states that some game can visit.
func (g *graph) reachable(pace *pacer) []bool {
	seen := make([]bool, g.states+1)
	seen[g.states] = true
	todo := append(make([]int, 0, g.states), g.starts...)
	for _, start := range g.starts {
		seen[start] = true
	}
	for ; len(todo) > 0 && pace.spend(16); todo = todo[1:] {
		for _, e := range g.edges[g.first[todo[0]*g.actions]:g.first[(todo[0]+1)*g.actions]] {
			if !seen[e.next] {
				seen[e.next], todo = true, append(todo, e.next)
			}
		}
	}
	return seen
}
