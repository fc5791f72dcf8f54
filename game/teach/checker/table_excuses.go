package checker

import (
	"maps"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// A Q-table from a correct program can play badly here because we have misread it. This
// file tries the innocent explanations: it was played with an action mask, which rules out
// the actions that have no effect; its columns are in another order; or it was trained on
// another level.

// tryOtherReadings scores a table that plays badly with an action mask, and then in
// another order of actions. If neither helps, it returns the report that it was given.
func (c *Checker) tryOtherReadings(table Table, report Report) Report {
	if c.looksMasked(report.Q) {
		masked := c.score(c.withMask(report.Q), table.Gamma)
		bothScored := masked.Score != nil && report.Score != nil
		if bothScored && masked.Score.Return > report.Score.Return {
			masked.note("The moves that do nothing all hold one value, as if never tried. So it is scored with an action mask that rules them out.")
			return masked
		}
	}
	if table.Order == OrderNamed {
		return report
	}
	order := c.guessActionOrder(report.Q, report.Gamma)
	if order == nil {
		return report
	}
	reordered := c.score(c.scorableTable(table.Rows, order), table.Gamma)
	// A table that always loses can play well in another order by luck. So unless its file casts
	// doubt on the level's order, the new one must also halve the Bellman error.
	fitsBetter := 2*c.bellmanError(reordered.Q, reordered.Gamma) <= c.bellmanError(report.Q, reordered.Gamma)
	if reordered.Verdict != Pass || !fitsBetter && table.Order != OrderInDoubt {
		return report
	}
	reordered.note(actionOrderNote(c.world, order))
	return reordered
}

// bellmanError sums, over the states, how far the best action's value is from its expected reward
// plus γ times the best value after it. Learning makes that small, but only where each column has
// its right action. The other actions are left out, as many of them have hardly been tried.
func (c *Checker) bellmanError(q *learner.Table, gamma float64) float64 {
	sum := 0.0
	for _, state := range c.world.Reachable() {
		if q.Prefers(state) { // or else nothing has been learned here
			reward, next := c.expectedRewardAndNext(q, state, q.Best(state))
			sum += math.Abs(reward + gamma*next - q.Max(state))
		}
	}
	return sum
}

// looksMasked reports whether the actions that do nothing seem never to have been
// tried: they all still hold one value, while the other actions do not. That value must also
// be the highest of some state. If it only ties, a mask would be choosing for a table that has not learned.
func (c *Checker) looksMasked(q *learner.Table) bool {
	idleValues := map[float64]bool{}
	otherValues := map[float64]bool{}
	idleIsAhead := false
	for _, state := range c.world.Reachable() {
		bestOther := math.Inf(-1)
		for action, value := range q.Row(state) {
			if doesNothing(c.world, state, action) {
				idleValues[value] = true
			} else {
				otherValues[value] = true
				bestOther = max(bestOther, value)
			}
		}
		if q.Max(state) > bestOther {
			idleIsAhead = true
		}
	}
	return len(idleValues) == 1 && len(otherValues) > 1 && idleIsAhead
}

// withMask returns a copy of a table that never chooses an action that does nothing.
func (c *Checker) withMask(q *learner.Table) *learner.Table {
	masked := q.Clone()
	for _, state := range c.world.Reachable() {
		for action := range q.Actions() {
			if doesNothing(c.world, state, action) {
				masked.Set(state, action, -huge) // lower than any real value
			}
		}
	}
	return masked
}

// guessActionOrder pairs each column with the action whose Bellman equation it meets
// best. That works because a state's highest value is the same in any order of columns.
// It returns the level's action for each column, or nil if the level's own order does as
// well as any.
func (c *Checker) guessActionOrder(q *learner.Table, gamma float64) []int {
	return bestActionOrder(q.Actions(), func(column, action int) float64 {
		bellmanError := 0.0
		for _, state := range c.world.Reachable() {
			reward, next := c.expectedRewardAndNext(q, state, action)
			bellmanError += math.Abs(q.At(state, column) - reward - gamma*next)
		}
		return bellmanError
	})
}

// suggestLevels notes each similar level on which a table that plays badly would pass.
func (c *Checker) suggestLevels(report *Report, table Table) {
	lookalikes := c.lookalikes()
	for _, description := range slices.Sorted(maps.Keys(lookalikes)) {
		other := lookalikes[description]
		there := other.score(other.scorableTable(table.Rows, nil), table.Gamma)
		// A half-trained table from slippery ice often wins on firm ground too. So on
		// firm ground its values must also meet the Bellman equation at some γ.
		convincing := other.world.Slippery() || there.SettledGamma != nil // nil if no γ does
		if there.Verdict == Pass && convincing {
			report.note("It plays well on " + description + ". If it was trained there, check it there.")
		}
	}
}

// findLookalikes returns checkers for the levels that are easily mistaken for this one,
// by their description: its last map, if the map changes during training; the same map
// with Gymnasium's is_slippery switched; and the other built-in maps whose tables have the
// same shape.
func (c *Checker) findLookalikes(level levels.Level) map[string]*Checker {
	lookalikes := map[string]*Checker{}
	add := func(description string, rules world.Rules) {
		lookalikes[description] = newChecker(rules, c.stated, c.pause)
	}
	if level.MapCount() > 1 {
		add("this level's last map", level.OnMap(level.MapCount()-1))
	}

	switched := level.OnMap(world.FirstMap)
	if level.Slippery() {
		switched.SuccessRate = 1
		add("this map with no slipping (is_slippery=False)", switched)
	} else if level.Mechanics.Slips() { // it is firm, but is a kind of level that can have ice
		switched.SuccessRate = 1.0 / 3
		add("this map when two moves in three slip (is_slippery=True)", switched)
	}

	if !level.HasMap() {
		return lookalikes
	}
	states, actions := c.world.Size()
	for _, name := range levels.BuiltinNames() {
		other, _ := levels.Builtin(name)
		view := world.Describe(other.Rules)
		// Each cell has a state in each layer: one for each set of things carried, say.
		sameShape := len(other.Tiles)*view.Layers() == states && len(view.Actions()) == actions
		if sameShape && !other.Grid.Equal(level.Grid) {
			add("the level "+name, other.OnMap(world.FirstMap))
		}
	}
	return lookalikes
}
