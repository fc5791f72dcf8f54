package world

import (
	"maps"
	"slices"
)

// The limits on a level's numbers.
const (
	// MaxStepLimit is the most steps that an episode may be allowed.
	MaxStepLimit = 1_000_000
	// MaxReward bounds the size of a reward, positive or negative.
	MaxReward = 1_000_000
	// MaxWind is the most rows that wind may lift the player in one step.
	MaxWind = 9
	// MaxPickups is the most coins and keys on a map, counted together.
	MaxPickups = 8
	// MaxStates is the most states that a world may have.
	MaxStates = 1 << 18
)

// Rules are everything that decides how an episode goes.
type Rules struct {
	// Mechanics is the kind of world, which gives the other fields their effect.
	Mechanics Mechanics
	// Grid is the first map. It is empty in a world with no map.
	Grid
	Rewards Rewards
	// SuccessRate is the chance that a step goes in the direction that was chosen.
	// Otherwise it slips to one side or the other, with equal chances.
	SuccessRate float64
	// MaxSteps is the step limit that the level states, or 0; see [Rules.StepLimit].
	MaxSteps int
	// Wind holds, for each column, how many rows a step from it is lifted. It may be nil.
	Wind []int
	// Legend defines the letters that the level adds to the standard tiles, such as coins and
	// doors. It may be nil.
	Legend Legend
	// Endless is whether the level needs no goal, and is judged by its return alone.
	Endless bool
	// Partner names how the second player plays, in a world that has one.
	Partner string
	// Senses are what a state is made of, and Options vary the game, in a [Sensing] world. An option
	// that is left out has its default.
	Senses  Picks
	Options Options
	// Changes are the maps that replace the first during training, in order of time.
	Changes []Change
}

// HasMap reports whether the world is drawn on a grid.
func (r Rules) HasMap() bool { return len(r.Tiles) > 0 }

// StepLimit returns how many steps an episode may last before it is truncated.
func (r Rules) StepLimit() int {
	if r.MaxSteps > 0 {
		return r.MaxSteps
	}
	return UsualStepLimit(len(r.Tiles))
}

// UsualStepLimit returns the step limit of a level that states none, by how many cells or states it has.
func UsualStepLimit(cells int) int {
	// Gymnasium allows 100 steps on its 4×4 lake, and 200 on the 64 cells of its 8×8.
	// Larger maps keep that ratio, which at over three steps a cell outlasts any path.
	const (
		smallLakeSteps = 100
		largeLakeSteps = 200
		largeLakeCells = 64
	)
	return max(smallLakeSteps, cells*largeLakeSteps/largeLakeCells)
}

// Slippery reports whether a step can go in another direction than was chosen.
func (r Rules) Slippery() bool { return r.SuccessRate < 1 }

// Slip is one direction that a step may really go in, and the chance that it does.
type Slip struct {
	Direction int
	Chance    float64
}

// SlipDirections returns the directions that a step may really go in, in Gymnasium's order: to one
// side, as chosen, and to the other side. Any of them may have a chance of 0.
func (r *Rules) SlipDirections(chosen int) [3]Slip {
	sideways := (1 - r.SuccessRate) / 2
	return [3]Slip{
		{Direction: (chosen + Directions - 1) % Directions, Chance: sideways},
		{Direction: chosen, Chance: r.SuccessRate},
		{Direction: (chosen + 1) % Directions, Chance: sideways},
	}
}

// WindAt returns how many rows the wind lifts a step from a column.
func (r Rules) WindAt(col int) int {
	if col < len(r.Wind) {
		return r.Wind[col]
	}
	return 0
}

// Equal reports whether two sets of rules play alike. A value that is left unstated equals
// its default.
func (r Rules) Equal(other Rules) bool {
	return r.sameMaps(other) && r.sameMovement(other) && r.sameTask(other) && r.sameSensing(other)
}

func (r Rules) sameMaps(other Rules) bool {
	return r.Grid.Equal(other.Grid) &&
		maps.EqualFunc(r.Legend, other.Legend, Meaning.Equal) &&
		slices.EqualFunc(r.Changes, other.Changes, Change.equal)
}

func (r Rules) sameMovement(other Rules) bool {
	for col := range r.Cols {
		if r.WindAt(col) != other.WindAt(col) {
			return false
		}
	}
	return r.SuccessRate == other.SuccessRate &&
		r.Partner == other.Partner &&
		r.Mechanics.ID() == other.Mechanics.ID()
}

func (r Rules) sameTask(other Rules) bool {
	return r.Rewards.Equal(other.Rewards) &&
		r.Endless == other.Endless &&
		r.StepLimit() == other.StepLimit()
}
