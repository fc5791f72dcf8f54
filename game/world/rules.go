package world

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// The limits on a level's numbers.
const (
	MaxStepLimit = 1_000_000
	MaxReward    = 1_000_000
	MaxWind      = 9
)

// Rewards are what entering each kind of cell pays.
type Rewards struct {
	Goal  float64 `toml:"goal"`
	Hole  float64 `toml:"hole"`
	Step  float64 `toml:"step"`
	Cliff float64 `toml:"cliff"`
}

// RewardKey is one of the Rewards, and its key in a level file.
type RewardKey struct {
	Key  string
	Tile Tile
	Of   func(*Rewards) *float64
}

// RewardKeys lists the Rewards.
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
	Grid
	Rewards Rewards
	// SuccessRate is the chance that a move goes as intended. The two sideways
	// moves share the rest.
	SuccessRate float64
	// MaxSteps is the stated step limit, or 0; see StepLimit.
	MaxSteps int
	// Wind lifts a move by the entry of the column being left. It may be nil.
	Wind []int
}

// NewRules returns FrozenLake's rules for a map, on ice that does not slip.
func NewRules(grid Grid) Rules {
	return Rules{Grid: grid, Rewards: Rewards{Goal: 1, Cliff: -1}, SuccessRate: 1}
}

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

// Windy reports whether any column has wind.
func (r Rules) Windy() bool {
	return slices.ContainsFunc(r.Wind, func(lift int) bool { return lift > 0 })
}

// Lift returns the wind in a column.
func (r Rules) Lift(col int) int {
	if col < len(r.Wind) {
		return r.Wind[col]
	}
	return 0
}

// Pays returns the reward for entering a tile.
func (r Rules) Pays(tile Tile) float64 {
	switch tile {
	case Goal:
		return r.Rewards.Goal
	case Hole:
		return r.Rewards.Hole
	case Cliff:
		return r.Rewards.Cliff
	default:
		return r.Rewards.Step
	}
}

// Equal reports whether two sets of rules make the same game.
func (r Rules) Equal(other Rules) bool {
	for col := range r.Cols {
		if r.Lift(col) != other.Lift(col) {
			return false
		}
	}
	return r.Grid.Equal(other.Grid) && r.Rewards == other.Rewards &&
		r.SuccessRate == other.SuccessRate && r.StepLimit() == other.StepLimit()
}

// KeyError is a value that cannot be used, and its key in a level file.
type KeyError struct{ Key, Cause string }

func (e *KeyError) Error() string { return e.Key + " " + e.Cause }

// Refuse returns a KeyError.
func Refuse(key, format string, args ...any) error {
	return &KeyError{key, fmt.Sprintf(format, args...)}
}

// CheckNumbers names the first number that is out of range.
func (r Rules) CheckNumbers() error {
	switch {
	case !(r.SuccessRate >= 0 && r.SuccessRate <= 1):
		return Refuse("success_rate", "is %v; it must be from 0 to 1 (80%% is 0.8)", r.SuccessRate)
	case r.MaxSteps < 0 || r.MaxSteps > MaxStepLimit:
		return StepLimitError(r.MaxSteps)
	case len(r.Wind) > 0 && len(r.Wind) != r.Cols:
		return Refuse("wind", "has %d entries; it needs one for each of the %d columns", len(r.Wind), r.Cols)
	case len(r.Wind) > 0 && (slices.Min(r.Wind) < 0 || slices.Max(r.Wind) > MaxWind):
		return Refuse("wind", "must be from 0 to %d in every column", MaxWind)
	}
	for _, key := range RewardKeys() {
		if reward := *key.Of(&r.Rewards); !(math.Abs(reward) <= MaxReward) {
			return Refuse(key.Key, "is %v; a reward must be a number within ±%d", reward, MaxReward)
		}
	}
	return nil
}

// StepLimitError describes a step limit that is out of range.
func StepLimitError(limit int) error {
	return Refuse("max_steps", "is %d; it must be from 1 to %d", limit, MaxStepLimit)
}

// Check reports why these rules are not a game that can be won.
func (r Rules) Check() error {
	if err := r.CheckNumbers(); err != nil {
		return err
	}
	switch {
	case !r.Has(Start):
		return errors.New("the map has no start (S)")
	case !r.Has(Goal):
		return errors.New("the map has no goal (G)")
	case New(r).FewestMoves() == 0:
		return errors.New("no path leads from a start (S) to a goal (G)")
	}
	return nil
}
