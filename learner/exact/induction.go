package exact

import (
	"math"
	"slices"
)

// induction is perfect play with so many moves left, from every state.
type induction struct {
	*graph
	pacer
	left      int
	now, next []Score // by node
	choices   []choice
	// drift is that of Return, as a [leader] needs it.
	drift float64
	// steady is whether more moves have stopped making any difference.
	steady bool
	// chose, if set, hears when a state's best move changes, with n.left + 1 moves left.
	chose func(state, action int)
}

// choice is the best move of a state that a game can reach.
type choice struct {
	leader
	action   int
	end, win float64
}

func newInduction(model Model, pause Pause) *induction {
	n := &induction{pacer: pacer{pause: pause}}
	n.graph = newGraph(model, nil, &n.pacer)
	n.now, n.next, n.choices = make([]Score, n.nodes()), make([]Score, n.nodes()), make([]choice, 0, len(n.Reachable()))
	for state := range n.states {
		if n.Depth(state) >= 0 {
			n.choices = append(n.choices, choice{leader: leader{state: state}, action: -1})
		}
	}
	return n
}

// after returns the score of a move, and then of play as some scores describe it.
func (m *move) after(scores []Score, win, end float64) Score {
	a, b, c := &scores[m.next[0]], &scores[m.next[1]], &scores[m.next[2]]
	p, q, r := m.chance[0], m.chance[1], m.chance[2]
	return Score{
		win + p*a.WinRate + q*b.WinRate + r*c.WinRate, end + p*a.EndRate + q*b.EndRate + r*c.EndRate,
		m.reward + p*a.Return + q*b.Return + r*c.Return, 1 + p*a.Steps + q*b.Steps + r*c.Steps,
	}
}

// score is that of one move, and then perfect play with the moves left.
func (n *induction) score(entry int) Score {
	return n.moves[entry].after(n.now, n.wins[entry], n.ends[entry])
}

// growTo adds moves until so many are left.
func (n *induction) growTo(left int) {
	for ; n.left < left && !n.steady && n.spend(16); n.left++ {
		n.addMove(left - n.left)
	}
	if n.steady && n.left < left {
		// Only the games that never end get any longer.
		for node := range n.now {
			if going := 1 - n.now[node].EndRate; going > 1e-6 {
				n.now[node].Steps += float64(left-n.left) * going
			}
		}
		n.left = left
	}
}

// addMove allows one move more, of so many still to be added.
func (n *induction) addMove(toAdd int) {
	var rise, fall float64
	for choices := range slices.Chunk(n.choices, stride) {
		work := len(choices)
		for i := range choices {
			c := &choices[i]
			var best Score
			if n.drift < c.until {
				best = c.after(n.now, c.win, c.end)
			} else {
				best, work = n.choose(c), work+n.actions-1
			}
			if change := best.Return - n.now[c.state].Return; change > rise {
				rise = change
			} else if change < fall {
				fall = change
			}
			n.next[c.state] = best
		}
		if !n.spend(work) {
			return
		}
	}
	n.now, n.next, n.drift = n.next, n.now, n.drift+rise-fall
	for i, links := range n.pools {
		var mean Score
		for _, l := range links {
			mean = mean.plus(l.chance, n.now[l.next])
		}
		n.now[n.states+i] = mean
		n.spend(len(links))
	}
	n.steady = n.isSteady(max(rise, -fall), toAdd)
}

// choose looks at all of a state's moves, and returns the best one's score.
func (n *induction) choose(c *choice) Score {
	first, chosen := c.state*n.actions, 0
	highest, second := math.Inf(-1), math.Inf(-1)
	now, moves := n.now, n.moves[first:first+n.actions]
	for action := range moves {
		m := &moves[action]
		if ret := m.returnAfter(now); ret > highest {
			chosen, highest, second = action, ret, highest
		} else if ret > second {
			second = ret
		}
	}
	best, least := n.score(first+chosen), highest-rounding*math.Abs(highest)
	for action := 0; second >= least && action < len(moves); action++ {
		if action != chosen && moves[action].returnAfter(now) >= least {
			if other := n.score(first + action); other.compareEquals(best) > 0 {
				chosen, best = action, other
			}
		}
	}
	if c.until = n.drift + least - second; chosen != c.action {
		c.move, c.action, c.end, c.win = moves[chosen], chosen, n.ends[first+chosen], n.wins[first+chosen]
		if n.chose != nil {
			n.chose(c.state, chosen)
		}
	}
	best.Return = highest
	return best
}

func (m *move) returnAfter(scores []Score) float64 {
	return m.reward + m.chance[0]*scores[m.next[0]].Return + m.chance[1]*scores[m.next[1]].Return + m.chance[2]*scores[m.next[2]].Return
}

// faint is the change, as a share of the largest value, that counts as none.
const faint = 1e-12

// cannotAddUp reports whether a change cannot come to a millionth of a value in so
// many more moves. No move changes any value by more than the one before did.
func cannotAddUp(change float64, moves int, value float64) bool {
	return change*float64(moves) <= 1e-6*math.Abs(value)
}

// isSteady reports whether the last move added changed next to nothing.
func (n *induction) isSteady(change float64, toAdd int) bool {
	if !cannotAddUp(change, toAdd, n.startScore().Return) {
		return false
	}
	largest := 0.0
	for i := range n.choices {
		now, was := &n.now[n.choices[i].state], &n.next[n.choices[i].state]
		if math.Abs(now.WinRate-was.WinRate) > faint || math.Abs(now.EndRate-was.EndRate) > faint {
			return false
		}
		largest = max(largest, math.Abs(now.Return))
	}
	return change <= faint*largest
}

func (n *induction) startScore() (s Score) {
	for i, start := range n.Starts() {
		s = s.plus(n.StartChances()[i], n.now[start])
	}
	n.spend(len(n.Starts()))
	s.WinRate, s.EndRate = min(1, s.WinRate), min(1, s.EndRate)
	return s
}

func (s Score) plus(share float64, other Score) Score {
	return Score{s.WinRate + share*other.WinRate, s.EndRate + share*other.EndRate, s.Return + share*other.Return, s.Steps + share*other.Steps}
}
