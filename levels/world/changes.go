package world

import "fmt"

const (
	// MaxChanges is the most changes of map that a level may have.
	MaxChanges = 16
	// MaxAfterMoves is the latest step of a training run at which the map may change.
	MaxAfterMoves = 1_000_000_000
)

// Change replaces a level's map in the middle of a run, as in Sutton & Barto's
// blocking maze. The agent is not told.
type Change struct {
	// AfterMoves is how many steps the run takes, over all its episodes, before the change. Level
	// files call a step a move.
	AfterMoves int
	// Grid is the new map. It has the same size as the first.
	Grid Grid
}

// FirstMap is the index of the map that a level begins with.
const FirstMap = 0

// MapCount returns how many maps the level has. Map 0 is the first, and map i is the
// one that Changes[i-1] brings.
func (r Rules) MapCount() int { return 1 + len(r.Changes) }

// OnMap returns the rules with one of the maps as their only map.
func (r Rules) OnMap(mapIndex int) Rules {
	if mapIndex > 0 {
		r.Grid = r.Changes[mapIndex-1].Grid
	}
	r.Changes = nil
	return r
}

// MapAfter returns the index of the map that is in force once a run has taken that
// many steps.
func (r Rules) MapAfter(steps int) int {
	mapIndex := 0
	for mapIndex < len(r.Changes) && r.Changes[mapIndex].AfterMoves <= steps {
		mapIndex++
	}
	return mapIndex
}

// CheckChanges returns an error if there are too many changes, or if one is out of
// order or has a map of another size.
func (r Rules) CheckChanges() error {
	if len(r.Changes) > MaxChanges {
		const firstExtra = MaxChanges + 1
		return changeErrorf(firstExtra, "after_moves", "begins change %d; the limit is %d", firstExtra, MaxChanges)
	}
	earliest := 1
	for i, change := range r.Changes {
		number := i + 1
		if change.AfterMoves < earliest || change.AfterMoves > MaxAfterMoves {
			return changeErrorf(number, "after_moves", "is %d; it must be from %d to %d",
				change.AfterMoves, earliest, MaxAfterMoves)
		}
		if change.Grid.Rows != r.Rows || change.Grid.Cols != r.Cols {
			return changeErrorf(number, "map", "is %d×%d, but the first is %d×%d; a change keeps the size",
				change.Grid.Rows, change.Grid.Cols, r.Rows, r.Cols)
		}
		earliest = change.AfterMoves + 1
	}
	return nil
}

// changeErrorf returns an error about a key of one change. Changes are numbered from 1.
func changeErrorf(number int, key, format string, args ...any) error {
	return &KeyError{Key: key, Change: number, Cause: fmt.Sprintf(format, args...)}
}

func (c Change) equal(other Change) bool {
	return c.AfterMoves == other.AfterMoves && c.Grid.Equal(other.Grid)
}
