package world

import (
	"maps"
	"slices"
)

// The limits on a level's numbers.
const (
	MaxStepLimit = 1_000_000
	MaxReward    = 1_000_000
	MaxWind      = 9
	// MaxPickups is for coins and keys together.
	MaxPickups = 8
	MaxStates  = 1 << 18
)

// Rewards are what entering each kind of cell pays.
type Rewards struct {
	Goal  float64 `toml:"goal"`
	Hole  float64 `toml:"hole"`
	Step  float64 `toml:"step"`
	Cliff float64 `toml:"cliff"`
	// Bump is for a move that stays put at a wall, a door or the edge. It may be
	// nil; see OfBump.
	Bump *float64 `toml:"bump,omitempty"`
}

// OfBump returns what a bump pays, which unless stated is the step reward.
func (r *Rewards) OfBump() float64 {
	if r.Bump != nil {
		return *r.Bump
	}
	return r.Step
}

// Equal reports whether two sets of rewards pay the same.
func (r *Rewards) Equal(other Rewards) bool {
	return r.Goal == other.Goal && r.Hole == other.Hole && r.Step == other.Step && r.Cliff == other.Cliff && r.OfBump() == other.OfBump()
}

// RewardKey is one of the Rewards, and its key in a level file.
type RewardKey struct {
	Key  string
	Tile Tile
	Of   func(*Rewards) *float64
}

// RewardKeys lists the Rewards that every level has.
func RewardKeys() []RewardKey {
	return []RewardKey{
		{"goal", Goal, func(r *Rewards) *float64 { return &r.Goal }},
		{"hole", Hole, func(r *Rewards) *float64 { return &r.Hole }},
		{"step", Floor, func(r *Rewards) *float64 { return &r.Step }},
		{"cliff", Cliff, func(r *Rewards) *float64 { return &r.Cliff }},
	}
}

// Rules are everything that decides how a game goes.
type Rules struct {
	Mechanics Mechanics
	// Grid is empty in a world with no map.
	Grid
	Rewards Rewards
	// SuccessRate is the chance that a move goes as intended. The two sideways
	// moves share the rest.
	SuccessRate float64
	// MaxSteps is the stated step limit, or 0; see StepLimit.
	MaxSteps int
	// Wind lifts a move by the entry of the column being left. It may be nil.
	Wind []int
	// Legend defines the letters that are the level's own. It may be nil.
	Legend Legend
	// Endless is whether the game needs no goal, and is judged by its score.
	Endless bool
	// Partner is how the second player plays, in a world that has one.
	Partner string
	// Changes are the later maps, in order of time.
	Changes []Change
}

// HasMap reports whether the world is drawn on a grid.
func (r Rules) HasMap() bool { return len(r.Tiles) > 0 }

// StepLimit returns how many moves a game may last. Unstated, it is over three
// moves a cell, so longer than any path, and Gymnasium's at 4×4 and 8×8.
func (r Rules) StepLimit() int {
	if r.MaxSteps > 0 {
		return r.MaxSteps
	}
	return max(100, len(r.Tiles)*25/8)
}

// Slippery reports whether moves can go astray.
func (r Rules) Slippery() bool { return r.SuccessRate < 1 }

// Slip is one direction that an action may really go in.
type Slip struct {
	Direction int
	Chance    float64
}

// Slips returns the directions of an action, in Gymnasium's order. Some may
// have no chance.
func (r *Rules) Slips(action int) [3]Slip {
	aside := (1 - r.SuccessRate) / 2
	return [3]Slip{{(action + 3) % Actions, aside}, {action, r.SuccessRate}, {(action + 1) % Actions, aside}}
}

// Windy reports whether any column has wind.
func (r Rules) Windy() bool {
	return slices.ContainsFunc(r.Wind, func(lift int) bool { return lift > 0 })
}

// WindAt returns the wind in a column.
func (r Rules) WindAt(col int) int {
	if col < len(r.Wind) {
		return r.Wind[col]
	}
	return 0
}

// Pays returns the reward for entering a tile, or for leaving a portal.
func (r Rules) Pays(tile Tile) float64 {
	meaning := r.Meaning(tile)
	if meaning.Reward != nil {
		return *meaning.Reward
	}
	switch meaning.Kind {
	case KindGoal:
		return r.Rewards.Goal
	case KindHole:
		return r.Rewards.Hole
	case KindCliff:
		return r.Rewards.Cliff
	default:
		return r.Rewards.Step
	}
}

// Equal reports whether two sets of rules make the same game.
func (r Rules) Equal(other Rules) bool {
	for col := range r.Cols {
		if r.WindAt(col) != other.WindAt(col) {
			return false
		}
	}
	return r.Grid.Equal(other.Grid) && r.Rewards.Equal(other.Rewards) &&
		r.Endless == other.Endless && r.Partner == other.Partner && r.Mechanics.ID() == other.Mechanics.ID() && maps.EqualFunc(r.Legend, other.Legend, Meaning.Equal) &&
		slices.EqualFunc(r.Changes, other.Changes, func(a, b Change) bool { return a.AfterMoves == b.AfterMoves && a.Grid.Equal(b.Grid) }) &&
		r.SuccessRate == other.SuccessRate && r.StepLimit() == other.StepLimit()
}
