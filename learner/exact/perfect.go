package exact

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/learner/mdp"
)

// Backward induction (induction.go) works out the best score with one step left, then with two,
// and so on. A game here is one episode.

// Perfection is the best that any play can do within a step limit. Unlike the true values, Q*,
// it has no discount, and its choices may depend on the steps left.
type Perfection struct {
	// Score is that of the play with the highest mean return. Among equals it is the one that wins
	// most, and then the quickest.
	Score
	// MostWins is the highest win rate that any play has, whatever its return.
	MostWins float64
}

// Perfect finds perfect play by backward induction over the steps left.
func Perfect(model Model, maxSteps int, pause Pause) (Perfection, error) {
	if err := mdp.CheckModel(model); err != nil {
		return Perfection{}, err
	}
	n := newInduction(model, maxSteps, pause)
	n.leaveOutBeyond(maxSteps) // the states that are too far from a start to matter
	n.growTo(maxSteps)
	score := n.startScore()
	if n.budget.aborted() {
		return Perfection{}, n.budget.err
	}
	if score.WinRate == 1 || n.paysOnlyForWins() { // then no other play wins more often
		return Perfection{Score: score, MostWins: score.WinRate}, nil
	}
	mostWins, err := MostWins(n.model, maxSteps, pause)
	return Perfection{Score: score, MostWins: max(mostWins, score.WinRate)}, err
}

// paysOnlyForWins reports whether every win pays the same prize and nothing else pays or
// costs. The play with the best score is then also the one that wins most.
func (g *graph) paysOnlyForWins() bool {
	// A move's reward is a mean, so it must be the prize times the move's chance of winning. The
	// prize is 0 until a move that can win has shown what it is.
	prize := 0.0
	for entry := range g.moves {
		if !g.isAllowed(entry) {
			continue
		}
		reward := g.moves[entry].reward
		winChance := g.winChance[entry]
		if prize == 0 && winChance > 0 {
			prize = reward / winChance
		}
		if reward < 0 || compareRoughly(reward, prize*winChance) != 0 {
			return false
		}
	}
	return prize > 0
}

// Moment is a point in a game.
type Moment struct {
	State int
	// StepsLeft is at least 1.
	StepsLeft int
}

// Prospects returns, for each moment, the score of the rest of the game after each action, if
// play is perfect from then on. An action that is not legal has a Return of −Inf.
func Prospects(model Model, moments []Moment, pause Pause) ([][]Score, error) {
	if err := mdp.CheckModel(model); err != nil {
		return nil, err
	}
	// One induction serves them all, if those with the fewest steps left come first.
	order := make([]int, len(moments))
	maxSteps := 0
	for i, moment := range moments {
		order[i] = i
		maxSteps = max(maxSteps, moment.StepsLeft)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(moments[a].StepsLeft, moments[b].StepsLeft) })

	n := newInduction(model, maxSteps, pause)
	prospects := make([][]Score, len(moments))
	for _, i := range order {
		n.growTo(moments[i].StepsLeft - 1) // the action itself takes one step
		if n.budget.aborted() {
			return nil, n.budget.err
		}
		for action := range n.actions {
			prospects[i] = append(prospects[i], n.scoreOf(moments[i].State, action))
		}
	}
	return prospects, nil
}
