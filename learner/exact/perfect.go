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
	if n.err == nil && score.WinRate < 1 && !n.paysOnlyForWins() {
		p.MostWins, n.err = MostWins(n.Tabulated, maxSteps, pause)
		p.MostWins = max(p.MostWins, score.WinRate)
	}
	return p, n.err
}

// Moment is a place in a game: a state, and at least one move left.
type Moment struct{ State, StepsLeft int }

// Prospects returns, for each moment, the score of the rest of the game after
// each action, if play is perfect from then on. One that is not legal returns −Inf.
func Prospects(model Model, moments []Moment, pause Pause) ([][]Score, error) {
	order := make([]int, len(moments))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(moments[a].StepsLeft, moments[b].StepsLeft) })

	n, prospects := newInduction(model, pause), make([][]Score, len(moments))
	for _, i := range order {
		n.growTo(moments[i].StepsLeft - 1)
		for action := 0; action < n.actions && n.err == nil; action++ {
			prospects[i] = append(prospects[i], n.score(moments[i].State*n.actions+action))
		}
	}
	return prospects, n.err
}

// Compare orders two scores as perfect play does, allowing for rounding. It is
// positive if s is the better.
func (s Score) Compare(other Score) int {
	if order := roughly(s.Return, other.Return); order != 0 {
		return order
	}
	return s.compareEquals(other)
}

// compareEquals is Compare for two scores with the same Return.
func (s Score) compareEquals(other Score) int {
	if order := roughly(s.WinRate, other.WinRate); order != 0 {
		return order
	}
	return roughly(other.Steps, s.Steps)
}

// rounding is the share of a number that its sums may be off by.
const rounding = 1e-13

func roughly(a, b float64) int {
	switch gap, slack := a-b, rounding*min(math.Abs(a), math.Abs(b)); {
	case gap > slack:
		return 1
	case gap < -slack:
		return -1
	default:
		return 0
	}
}

// paysOnlyForWins reports whether the best score must also be the most wins.
func (g *graph) paysOnlyForWins() bool {
	prize := 0.0
	for entry := range g.moves {
		reward := g.moves[entry].reward
		if prize == 0 && g.wins[entry] > 0 {
			prize = reward / g.wins[entry]
		}
		if !math.IsInf(reward, -1) && (reward < 0 || roughly(reward, prize*g.wins[entry]) != 0) {
			return false
		}
	}
	return prize > 0
}
