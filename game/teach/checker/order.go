package checker

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// actionOrder finds the meaning of the columns at which the table's choices cost
// least. If that halves their cost and its gap to following the true values, and
// agrees better with the rules, it returns the rows in our order.
func (s *subject) actionOrder(score *exact.Score) (Finding, [][]float64) {
	w, actions := s.world, s.q.Actions()
	if actions > mostOrdered || !allLegal(w) {
		return Finding{}, nil
	}
	truth, err := s.truth(training.DefaultGamma(w.Rules))
	if err != nil || score == nil || coach.Near(w, *score, truth.Score) {
		return Finding{}, nil
	}
	cost := make([]float64, actions*actions) // of taking a column for an action
	for e := range s.entries {
		if s.q.Prefers(e.state) {
			cost[s.q.Best(e.state)*actions+e.action] += truth.Q.Max(e.state) - truth.Q.At(e.state, e.action)
		}
	}
	var order []int
	least, given := math.Inf(1), 0.0
	eachOrder(nil, actions, func(meanings []int) {
		sum := 0.0
		for column, action := range meanings {
			sum += cost[column*actions+action]
		}
		if slices.IsSorted(meanings) {
			given = sum
		}
		if sum < least {
			least, order = sum, slices.Clone(meanings)
		}
	})
	if least >= given/2 || !s.agreesWith(order) {
		return Finding{}, nil
	}

	mended, names := s.q.Clone(), make([]string, actions)
	for column, action := range order {
		names[column] = w.ActionNames()[action]
		for state := range s.q.States() {
			mended.Set(state, action, s.q.At(state, column))
		}
	}
	gained := 0 // best moves; one or two may be luck
	for _, state := range w.Reachable() {
		if s.q.Prefers(state) && truth.Optimal(state, mended.Best(state)) {
			gained++
		}
		if s.q.Prefers(state) && truth.Optimal(state, s.q.Best(state)) {
			gained--
		}
	}
	better := s.score(mended)
	if gained < fewestMoves || better == nil || better.Return <= (score.Return+truth.Score.Return)/2 || better.WinRate < truth.Score.WinRate/2 {
		return Finding{}, nil
	}
	return Finding{ActionOrder, fmt.Sprintf("Its columns seem to be %s: read that way it %s, and as it stands it %s. Libraries number their actions differently; put the columns in the order %s.",
		strings.Join(names, ", "), coach.Result(w, *better), coach.Result(w, *score), strings.Join(w.ActionNames(), ", "))}, mended.Rows()
}

// agreesWith reports whether most learned values are nearer their targets if each
// column means the action that an order gives. A sound table can play better in
// another order by luck, but its values came from the moves that it names.
func (s *subject) agreesWith(order []int) bool {
	gamma := training.DefaultGamma(s.world.Rules)
	if s.stated.Gamma != nil {
		gamma = *s.stated.Gamma
	}
	gap := func(e entry, action int) float64 {
		reward, next := s.target(e.state, action)
		return math.Abs(e.value - reward - gamma*next)
	}
	votes := 0
	for e := range s.entries {
		if e.value != s.startLow {
			votes += cmp.Compare(gap(e, e.action), gap(e, order[e.action]))
		}
	}
	return votes >= fewestMoves
}

// eachOrder visits every order of 0 to n−1 that begins as given.
func eachOrder(begun []int, n int, visit func([]int)) {
	if len(begun) == n {
		visit(begun)
	}
	for next := range n {
		if !slices.Contains(begun, next) {
			eachOrder(append(begun, next), n, visit)
		}
	}
}

// mostOrdered is the most actions whose every order can be tried.
const mostOrdered = 8

func allLegal(w *world.World) bool {
	states, actions := w.Size()
	for entry := range states * actions {
		if !w.Legal(entry/actions, entry%actions) {
			return false
		}
	}
	return true
}
