package exact

import (
	"fmt"
	"math"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// This file is the way in to value iteration, which is in iteration.go and, for γ = 1,
// undiscounted.go.
//
// A move is one action in one state, and its entry is its index: state × actions + action. The
// budget aborts a computation that is cancelled or takes too long, and its err then says why.

const (
	// nearlyOne is a γ so near 1 that it does little but break ties.
	nearlyOne = 1 - 1e-6
	// optimalGap is how far below a state's value, as a share of it, a move's value may
	// be and still count as a best one. It is well above the solver's own error.
	optimalGap = 1e-10
)

// Solution is the true values, Q*, at some γ and with no step limit.
type Solution struct {
	// Q has −Inf for a move that is not legal.
	//
	// At γ = 1 a state that no game reaches may have no value, as play from there can
	// earn for ever, or cannot be sure of not losing for ever. Its legal moves have NaN.
	// From a state that has a value, a move that risks losing for ever has −Inf.
	Q *learner.Table
	// Policy is Q's greedy policy. At γ = 1, where dawdling can tie with
	// progress, ties go to the sooner reward.
	Policy []int
}

// Optimal reports whether an action is a best one, allowing for rounding.
func (s *Solution) Optimal(state, action int) bool {
	best := s.Q.Max(state)
	return best-s.Q.At(state, action) <= optimalGap*math.Abs(best)
}

// Solve finds the true values by value iteration (Sutton & Barto, section 4.4). Every few
// sweeps it solves for the exact values of the policy so far, as policy iteration does
// (section 4.3).
//
// At γ = 1 a value is the limit of the discounted value as γ rises to 1. If a game can
// reach a state that has none, the error is [ErrEndlessGain] or [ErrEndlessLoss].
func Solve(model Model, gamma float64, pause Pause) (*Solution, error) {
	if err := mdp.CheckModel(model); err != nil {
		return nil, err
	}
	if math.IsNaN(gamma) || gamma < 0 || gamma > 1 {
		return nil, fmt.Errorf("gamma is %v; it must be from 0 to 1", gamma)
	}
	budget := newBudget(pause)
	g := newGraph(model, budget)
	if budget.aborted() {
		return nil, budget.err
	}

	// A game with no true values aborts the budget too, so the check below catches that.
	var solution *Solution
	if gamma < 1 {
		solution = solveDiscounted(g, gamma).solution()
	} else {
		s := solveUndiscounted(g)
		solution = s.solution()
		preferSoonerRewards(s.graph, solution)
	}
	if budget.aborted() {
		return nil, budget.err
	}
	return solution, nil
}

// solution works out each move's value from the states' values.
func (s *iteration) solution() *Solution {
	q := learner.NewTable(s.states, s.actions, 0)
	policy := make([]int, s.states)
	for state := range s.budget.spendOnEach(s.states, 8*s.actions) {
		if !s.hasMove(state) { // it has no legal move, or all were forbidden for having no value
			policy[state] = s.markAsHavingNoValue(q, state)
			continue
		}
		moves := s.movesOf(state)
		for action := range moves {
			q.Set(state, action, s.valueOf(&moves[action]))
		}
		policy[state] = q.Best(state)
	}
	return &Solution{Q: q, Policy: policy}
}

// markAsHavingNoValue gives NaN to each of a state's legal moves. It returns the
// first of them, as a policy needs an action for every state.
func (g *graph) markAsHavingNoValue(q *learner.Table, state int) int {
	firstLegal := 0
	for action := g.actions - 1; action >= 0; action-- {
		if g.model.Legal(state, action) {
			q.Set(state, action, math.NaN())
			firstLegal = action
		} else {
			q.Set(state, action, notAllowed)
		}
	}
	return firstLegal
}

// preferSoonerRewards breaks the ties in a policy at γ = 1, where walking into a wall
// can be worth as much as walking to the goal. It solves the game again with only the
// best moves and a slight discount.
func preferSoonerRewards(g *graph, solution *Solution) {
	bestMoves := g.withOnly(func(entry int) bool {
		return solution.Optimal(entry/g.actions, entry%g.actions)
	})
	if g.budget.aborted() || !bestMoves.offersAChoice() {
		return
	}
	solution.Policy = solveDiscounted(bestMoves, nearlyOne).solution().Policy
}

// offersAChoice reports whether more than one move is allowed in any state where the
// game is not over.
func (g *graph) offersAChoice() bool {
	for state := range g.budget.spendOnEach(g.states, g.actions) {
		allowed := 0
		for _, m := range g.movesOf(state) {
			if m.allowed() {
				allowed++
			}
		}
		if allowed > 1 && g.model.Playable(state) {
			return true
		}
	}
	return false
}
