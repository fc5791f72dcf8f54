package exact

import (
	"cmp"
	"math"
	"slices"
)

// Perfection is the best that any play can do within a step limit. Unlike the
// true values it has no discount, and its choices may depend on the moves left.
type Perfection struct {
	// Score is that of the play with the highest mean score. Among equals it is
	// the one that wins most, and then the quickest.
	Score
	// MostWins is the most that any play can win, whatever that scores.
	MostWins float64
}

// Perfect finds perfect play by backward induction over the moves left.
func Perfect(model Model, maxSteps int, pause Pause) (Perfection, error) {
	n := newInduction(model, pause)
	n.growTo(maxSteps)
	score := n.startScore()
	p := Perfection{score, score.WinRate}
	if n.err == nil && !n.paysOnlyForWins() {
		n.reward = n.wins
		n.reset()
		n.growTo(maxSteps)
		p.MostWins = max(p.MostWins, n.startScore().WinRate)
	}
	return p, n.err
}

// Moment is a place in a game: a state, and at least one move left.
type Moment struct{ State, MovesLeft int }

// Prospects returns, for each moment, the score of the rest of the game after
// each action, if play is perfect from then on.
func Prospects(model Model, moments []Moment, pause Pause) ([][]Score, error) {
	order := make([]int, len(moments))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(moments[a].MovesLeft, moments[b].MovesLeft) })

	n, prospects := newInduction(model, pause), make([][]Score, len(moments))
	for _, i := range order {
		n.growTo(moments[i].MovesLeft - 1)
		for action := 0; action < n.actions && n.err == nil; action++ {
			prospects[i] = append(prospects[i], n.score(moments[i].State*n.actions+action))
		}
	}
	return prospects, n.err
}

// Compare orders two scores as perfect play does, allowing for rounding. It is
// positive if s is the better.
func (s Score) Compare(other Score) int {
	return cmp.Or(roughly(s.Return, other.Return), roughly(s.WinRate, other.WinRate), roughly(other.Moves, s.Moves))
}

func roughly(a, b float64) int {
	if math.Abs(a-b) <= 1e-13*math.Abs(a) {
		return 0
	}
	return cmp.Compare(a, b)
}

// induction is perfect play with so many moves left, from every state.
type induction struct {
	*graph
	pacer
	visited   []int // the states that a game can reach
	left      int
	now, next outlook
	// steady is whether more moves have stopped making any difference.
	steady bool
	// chose, if set, hears of each state's best move, with n.left + 1 moves left.
	chose func(state, entry int)
}

// outlook is a Score for each state.
type outlook struct{ win, end, ret, moves []float64 }

func newOutlook(states int) outlook {
	return outlook{make([]float64, states), make([]float64, states), make([]float64, states), make([]float64, states)}
}

func (o *outlook) set(state int, s Score) {
	o.win[state], o.end[state], o.ret[state], o.moves[state] = s.WinRate, s.EndRate, s.Return, s.Moves
}

func newInduction(model Model, pause Pause) *induction {
	n := &induction{pacer: pacer{pause: pause}}
	n.graph = newGraph(model, &n.pacer)
	for state, reachable := range n.reachable(&n.pacer)[:n.states] {
		if reachable {
			n.visited = append(n.visited, state)
		}
	}
	n.reset()
	return n
}

func (n *induction) reset() {
	n.left, n.steady, n.now, n.next = 0, false, newOutlook(n.states+1), newOutlook(n.states+1)
}

// paysOnlyForWins reports whether the best score must also be the most wins.
func (n *induction) paysOnlyForWins() bool {
	prize := 0.0
	for entry, reward := range n.reward {
		if prize == 0 && n.wins[entry] > 0 {
			prize = reward / n.wins[entry]
		}
		if reward < 0 || roughly(reward, prize*n.wins[entry]) != 0 {
			return false
		}
	}
	return prize > 0
}

// growTo adds moves until so many are left.
func (n *induction) growTo(left int) {
	for ; n.left < left && !n.steady && n.spend(16+4*len(n.starts)); n.left++ {
		n.addMove()
	}
	if n.steady && n.left < left {
		// Only the games that never end get any longer.
		for state, end := range n.now.end {
			n.now.moves[state] += float64(left-n.left) * max(0, 1-end)
		}
		n.left = left
	}
}

func (n *induction) addMove() {
	n.steady = true
	for _, state := range n.visited {
		best := n.best(state)
		n.steady = n.steady && best.Return == n.now.ret[state] && best.WinRate == n.now.win[state] && best.EndRate == n.now.end[state]
		n.next.set(state, best)
		if !n.spend(2 * n.cost(state)) {
			return
		}
	}
	n.now, n.next = n.next, n.now
	n.now.set(n.states, n.startScore())
}

// best is the score of a state's best move.
func (n *induction) best(state int) Score {
	chosen, highest := 0, math.Inf(-1)
	for entry := state * n.actions; entry < (state+1)*n.actions; entry++ {
		ret := n.reward[entry] + n.future(entry, n.now.ret)
		order := roughly(ret, highest)
		if order > 0 || order == 0 && n.score(entry).Compare(n.score(chosen)) > 0 {
			chosen = entry
		}
		if ret > highest {
			highest = ret
		}
	}
	if n.chose != nil {
		n.chose(state, chosen)
	}
	best := n.score(chosen)
	best.Return = highest
	return best
}

// score is that of one move, and then perfect play with the moves left.
func (n *induction) score(entry int) Score {
	s := Score{WinRate: n.wins[entry], EndRate: n.ends[entry], Return: n.reward[entry], Moves: 1}
	for _, e := range n.from(entry) {
		s.WinRate += e.chance * n.now.win[e.next]
		s.EndRate += e.chance * n.now.end[e.next]
		s.Return += e.chance * n.now.ret[e.next]
		s.Moves += e.chance * n.now.moves[e.next]
	}
	return s
}

func (n *induction) startScore() Score {
	return Score{min(1, n.atStart(n.now.win)), min(1, n.atStart(n.now.end)), n.atStart(n.now.ret), n.atStart(n.now.moves)}
}
