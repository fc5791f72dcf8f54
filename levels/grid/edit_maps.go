package grid

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/levels/world"
)

// This file has the level editor's changes to whole maps. Each function returns changed
// rules and leaves its argument alone; on an error it returns the rules as they were.
//
// A level's first map has the index 0. Each later one is a [world.Change], which takes over
// once training has taken some number of steps, which it calls AfterMoves. So map n is in
// Changes[n-1].

// Resize cuts every map and the wind, or pads them, at the bottom and right. Each side is
// kept from 1 to [world.MaxSide].
func Resize(rules world.Rules, rows, cols int) (world.Rules, error) {
	if !Editable(rules) {
		return rules, ErrNotEditable
	}
	rows = min(max(rows, 1), world.MaxSide)
	cols = min(max(cols, 1), world.MaxSide)
	rules.Grid = rules.Resized(rows, cols)
	rules.Changes = slices.Clone(rules.Changes)
	for i, change := range rules.Changes {
		rules.Changes[i].Grid = change.Grid.Resized(rows, cols)
	}
	if len(rules.Wind) > 0 {
		wind := make([]int, cols)
		copy(wind, rules.Wind)
		rules.Wind = wind
	}
	return pruneLegend(rules), nil
}

// AddChange adds a map that takes over after some steps. It begins as a copy of the map that
// it replaces. In the result, its index is MapAfter(afterSteps).
func AddChange(rules world.Rules, afterSteps int) (world.Rules, error) {
	if !Editable(rules) {
		return rules, ErrNotEditable
	}
	replaced := rules.OnMap(rules.MapAfter(afterSteps)).Grid
	changes := slices.Clone(rules.Changes)
	changes = append(changes, world.Change{AfterMoves: afterSteps, Grid: replaced})
	return withChanges(rules, changes)
}

// RetimeChange sets when a map other than the first takes over. That may reorder the maps: in the
// result, its index is MapAfter(afterSteps).
func RetimeChange(rules world.Rules, mapIndex, afterSteps int) (world.Rules, error) {
	changes := slices.Clone(rules.Changes)
	changes[mapIndex-1].AfterMoves = afterSteps
	return withChanges(rules, changes)
}

// RemoveChange removes a map other than the first.
func RemoveChange(rules world.Rules, mapIndex int) world.Rules {
	rules.Changes = slices.Concat(rules.Changes[:mapIndex-1], rules.Changes[mapIndex:])
	return pruneLegend(rules)
}

// withChanges returns the rules with a new list of changes, which it sorts by time and checks.
func withChanges(rules world.Rules, changes []world.Change) (world.Rules, error) {
	slices.SortFunc(changes, func(a, b world.Change) int { return cmp.Compare(a.AfterMoves, b.AfterMoves) })
	changed := rules
	changed.Changes = changes
	if err := changed.CheckChanges(); err != nil {
		return rules, err
	}
	return changed, nil
}
