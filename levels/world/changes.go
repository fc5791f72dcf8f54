package world

import "fmt"

// MaxChanges is the most changes of map that a level may have.
const MaxChanges = 16

// Change is another map of the same size, which takes over after so many of a
// run's moves.
type Change struct {
	AfterMoves int
	Grid       Grid
}

// Maps returns how many maps there are. Map 0 is the first, and map i that of
// the ith change.
func (r Rules) Maps() int { return 1 + len(r.Changes) }

// OnMap returns the rules while one map is in force, with no change to come.
func (r Rules) OnMap(index int) Rules {
	if index > 0 {
		r.Grid = r.Changes[index-1].Grid
	}
	r.Changes = nil
	return r
}

// MapAfter returns which map is in force after so many of a run's moves.
func (r Rules) MapAfter(moves int) (index int) {
	for index < len(r.Changes) && r.Changes[index].AfterMoves <= moves {
		index++
	}
	return index
}

// MaxAfterMoves is the latest that a change may come.
const MaxAfterMoves = 1_000_000_000

// CheckChanges names the first change that is out of order, or of another size.
func (r Rules) CheckChanges() error {
	if len(r.Changes) > MaxChanges {
		return &KeyError{Key: "after_moves", Change: MaxChanges + 1, Cause: fmt.Sprintf("begins change %d; the limit is %d", MaxChanges+1, MaxChanges)}
	}
	before := 0
	for i, change := range r.Changes {
		if change.AfterMoves <= before || change.AfterMoves > MaxAfterMoves {
			return &KeyError{Key: "after_moves", Change: i + 1, Cause: fmt.Sprintf("is %d; it must be from %d to %d", change.AfterMoves, before+1, MaxAfterMoves)}
		}
		if g := change.Grid; g.Rows != r.Rows || g.Cols != r.Cols {
			return &KeyError{Key: "map", Change: i + 1, Cause: fmt.Sprintf("is %d×%d, but the first is %d×%d; a change keeps the size", g.Rows, g.Cols, r.Rows, r.Cols)}
		}
		before = change.AfterMoves
	}
	return nil
}
