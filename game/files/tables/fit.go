package tables

import (
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/world"
)

// This file is the last stage of reading somebody's Q-table. By now it has a row for each state,
// but its author may have numbered the actions otherwise than the world does. (The world is the
// level's states, actions and rewards, and the "default order" of actions is the world's.)

// fit changes a file's rows, in place, to those that the world would have: with its states,
// its order of actions, and −Inf for each action that it does not allow.
func (r *reader) fit(rows [][]float64) {
	if r.isBlackjack() {
		// A natural is 21 in two cards. We have states for it, and Gymnasium does not.
		blackjack.FillNaturals(rows)
	}
	if r.table.Order != checker.OrderNamed {
		r.orderActions(rows)
	}
	for state, row := range rows {
		for action := range row {
			if !r.world.Legal(state, action) {
				row[action] = math.Inf(-1)
			}
		}
	}
}

func (r *reader) isBlackjack() bool { return r.world.Mechanics.ID() == blackjack.ID }

// needsOwnRow reports whether a complete table has a row for a state. One from Gymnasium has none
// for a natural in blackjack.
func (r *reader) needsOwnRow(state int) bool {
	if r.isBlackjack() && blackjack.GymnasiumState(state) != state {
		return false
	}
	return r.world.Playable(state)
}

// orderActions is for a file that does not say which action each column is. It moves the
// columns if the values show that they are not in the default order.
func (r *reader) orderActions(rows [][]float64) {
	if inCliffWalkingOrder(rows, r.world) {
		for _, row := range rows {
			slices.Reverse(row)
		}
		r.note("Its actions are in the order of Gymnasium's CliffWalking (Up, Right, Down, Left), and were read that way.")
		return
	}
	if order := r.orderThatPlaysWell(rows); order != nil {
		r.reorder(rows, order)
		return
	}
	if r.table.Order == checker.OrderInDoubt {
		r.note("Its header does not name this level's actions, so they were read in the default order: " + r.listOfActions() + ".")
	}
}

// reorder moves each column's values to the action that order gives for that column.
func (r *reader) reorder(rows [][]float64, order []int) {
	for _, row := range rows {
		for column, value := range slices.Clone(row) {
			row[order[column]] = value
		}
	}
	var names []string
	for _, action := range order {
		names = append(names, r.world.Actions()[action].Name)
	}
	r.note("Its actions are in the order " + strings.Join(names, ", ") + ", and were read that way.")
}

// maxStatesToReorder keeps reading quick, as finding an order means solving the level. It has
// room for a 32×32 map, and for each of Gymnasium's tabular environments.
const maxStatesToReorder = 1024

// orderThatPlaysWell returns the action of each column, for a table that plays badly as it stands
// and that the checker passes in another order. Otherwise it returns nil. The checker, which
// judges tables for `game check`, tries other orders by itself, and reports the table as it
// finally read it, so the order is found by matching that against the rows.
func (r *reader) orderThatPlaysWell(rows [][]float64) []int {
	// Programs number directions as they please. Any other actions have one
	// order, which is in doubt only under a header that is not understood.
	travels := func(action world.Action) bool { return action.Offset != nil }
	orderInDoubt := slices.ContainsFunc(r.world.Actions(), travels) || r.table.Order == checker.OrderInDoubt
	// Check fails for a level that cannot be played, such as one that cannot be won yet.
	if !orderInDoubt || !r.world.HasModel() || r.states > maxStatesToReorder || r.world.Check() != nil {
		return nil
	}
	// No settings are stated, and the nil means that the solver never pauses.
	judge := checker.New(levels.Level{Rules: r.world.Rules}, checker.Stated{}, nil)
	report := judge.Check(checker.Table{Rows: rows, Gamma: r.table.Gamma, Order: r.table.Order})
	if report.Verdict != checker.Pass {
		return nil
	}
	order := r.matchColumns(rows, report.Q)
	if slices.IsSorted(order) { // it is the default order, or nil
		return nil
	}
	return order
}

// matchColumns returns, for each column of some rows, the action that has its values in a table.
// It returns nil unless the table is those rows, with their columns in some order.
func (r *reader) matchColumns(rows [][]float64, table *learner.Table) []int {
	sameValues := func(column, action int) bool {
		for state, row := range rows {
			if r.world.Legal(state, action) && row[column] != table.At(state, action) {
				return false
			}
		}
		return true
	}
	var order []int
	for column := range r.actions {
		for action := range r.actions {
			if !slices.Contains(order, action) && sameValues(column, action) {
				order = append(order, action)
				break
			}
		}
	}
	if len(order) < r.actions {
		return nil
	}
	return order
}

// inCliffWalkingOrder reports whether a table for the map of Gymnasium's CliffWalking has that
// environment's order of actions, which is ours backwards. It looks at which columns hold the
// falls from the cliff. Unlike the best actions, those stand out after a few episodes, at any γ.
func inCliffWalkingOrder(rows [][]float64, w *world.World) bool {
	cliff, _ := levels.Builtin("cliff")
	if !w.Grid.Equal(cliff.Grid) {
		return false
	}
	// A value shows a fall if it is this far below the rest of its row. One fall takes a tenth of
	// the cliff's penalty off a value, at the usual α of 0.1, and the margin is half of that.
	margin := math.Abs(w.Rewards.Cliff) / 20
	holdsFall := func(row []float64, column int) bool {
		others := slices.Delete(slices.Clone(row), column, column+1)
		return row[column] < slices.Min(others)-margin
	}

	fallsInOurOrder := 0
	fallsInTheirOrder := 0
	for state, row := range rows {
		for action := range row {
			if !w.Playable(state) || w.Tiles[w.Landing(state, action)] != world.Cliff {
				continue
			}
			if holdsFall(row, action) {
				fallsInOurOrder++
			}
			if holdsFall(row, len(row)-1-action) { // this action's column in their order
				fallsInTheirOrder++
			}
		}
	}
	// Ours is the default, so theirs needs a clear majority, and more than one fall.
	return fallsInTheirOrder > 2*fallsInOurOrder+1
}
