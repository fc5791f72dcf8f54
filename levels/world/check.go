package world

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// KeyError is a value that cannot be used, and its key in a level file.
type KeyError struct {
	Key, Cause string
	// Tile is the letter whose table holds the key, and Change the change whose
	// table does, from 1. Either may be 0.
	Tile   Tile
	Change int
}

func (e *KeyError) Error() string {
	if e.Tile != 0 {
		return fmt.Sprintf("tiles.%c.%s %s", e.Tile, e.Key, e.Cause)
	}
	return e.Key + " " + e.Cause
}

// Refuse returns a KeyError.
func Refuse(key, format string, args ...any) error {
	return &KeyError{Key: key, Cause: fmt.Sprintf(format, args...)}
}

// CellError is a tile that cannot be played, and where it is.
type CellError struct {
	Map, Cell int
	Cause     string
}

func (e *CellError) Error() string { return e.Cause }

// CheckNumbers names the first number that is out of range.
func (r Rules) CheckNumbers() error {
	switch {
	case !(r.SuccessRate >= 0 && r.SuccessRate <= 1):
		return Refuse("success_rate", "is %v; it must be from 0 to 1 (80%% is 0.8)", r.SuccessRate)
	case r.Slippery() && !r.Mechanics.Slips():
		return Refuse("success_rate", "is %v, but only a map of tiles can slip", r.SuccessRate)
	case r.Partners() == nil && r.Partner != "":
		return Refuse("partner", "is %.20q, but this level has no second player", r.Partner)
	case r.Partners() != nil && !slices.Contains(r.Partners(), r.Partner):
		return Refuse("partner", "is %.20q; it must be %s", r.Partner, strings.Join(r.Partners(), " or "))
	case !r.HasMap() && !r.Rewards.Equal(Rewards{}):
		return Refuse("rewards", "are for a level with a map; this one's are in its rules")
	case r.MaxSteps < 0 || r.MaxSteps > MaxStepLimit:
		return StepLimitError(r.MaxSteps)
	case len(r.Wind) > 0 && len(r.Wind) != r.Cols:
		return Refuse("wind", "has %d entries; it needs one for each of the %d columns", len(r.Wind), r.Cols)
	case len(r.Wind) > 0 && (slices.Min(r.Wind) < 0 || slices.Max(r.Wind) > MaxWind):
		return Refuse("wind", "must be from 0 to %d in every column", MaxWind)
	}
	for _, key := range RewardKeys() {
		if err := CheckReward(0, key.Key, key.Of(&r.Rewards)); err != nil {
			return err
		}
	}
	for _, letter := range r.Legend.Letters() {
		if err := CheckReward(letter, "reward", r.Legend[letter].Reward); err != nil {
			return err
		}
	}
	if err := CheckReward(0, "bump", r.Rewards.Bump); err != nil {
		return err
	}
	return r.CheckChanges()
}

// CheckReward refuses a reward that is out of range. The tile may be 0.
func CheckReward(tile Tile, key string, reward *float64) error {
	if reward == nil || math.Abs(*reward) <= MaxReward {
		return nil
	}
	return &KeyError{Key: key, Tile: tile, Cause: fmt.Sprintf("is %v; a reward must be a number within ±%d", *reward, MaxReward)}
}

// StepLimitError describes a step limit that is out of range.
func StepLimitError(limit int) error {
	return Refuse("max_steps", "is %d; it must be from 1 to %d", limit, MaxStepLimit)
}

// Check reports why these rules are not a game that can be played on each of
// its maps, and won unless it is endless.
func (r Rules) Check() error {
	if err := r.CheckNumbers(); err != nil {
		return err
	}
	for index := range r.Maps() {
		err := r.Mechanics.Check(r.OnMap(index))
		if at, ok := errors.AsType[*CellError](err); ok {
			at.Map = index
		}
		if err != nil && index > 0 {
			return fmt.Errorf("after %d moves, %w", r.Changes[index-1].AfterMoves, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
