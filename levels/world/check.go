package world

import (
	"errors"
	"fmt"
	"math"
	"slices"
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
	case r.Taxi && r.Slippery():
		return Refuse("success_rate", "is %v, but the taxi never slips", r.SuccessRate)
	case r.MaxSteps < 0 || r.MaxSteps > MaxStepLimit:
		return StepLimitError(r.MaxSteps)
	case len(r.Wind) > 0 && len(r.Wind) != r.Cols:
		return Refuse("wind", "has %d entries; it needs one for each of the %d columns", len(r.Wind), r.Cols)
	case len(r.Wind) > 0 && (slices.Min(r.Wind) < 0 || slices.Max(r.Wind) > MaxWind):
		return Refuse("wind", "must be from 0 to %d in every column", MaxWind)
	}
	for _, key := range RewardKeys() {
		if err := checkReward(0, key.Key, key.Of(&r.Rewards)); err != nil {
			return err
		}
	}
	for _, letter := range r.Legend.Letters() {
		if err := checkReward(letter, "reward", r.Legend[letter].Reward); err != nil {
			return err
		}
	}
	if err := checkReward(0, "bump", r.Rewards.Bump); err != nil {
		return err
	}
	return r.checkChanges()
}

func checkReward(tile Tile, key string, reward *float64) error {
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
	if err := r.CheckNumbers(); err != nil || r.Taxi {
		return err
	}
	for index := range r.Maps() {
		err := r.OnMap(index).checkMap()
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

func (r Rules) checkMap() error {
	if err := r.checkTiles(); err != nil {
		return err
	}
	switch {
	case !r.Has(Start):
		return errors.New("the map has no start (S)")
	case r.Endless:
		return nil
	case !r.HasKind(KindGoal):
		return errors.New("the map has no goal (G)")
	}
	w := New(r.WithoutCoins())
	if w.FewestMoves() > 0 {
		return nil
	}
	return w.whyNoPath()
}

// whyNoPath blames a door if no game can fetch its key.
func (w *World) whyNoPath() error {
	const noPath = "no path leads from a start (S) to a goal (G)"
	everHeld := 0
	for _, state := range w.Reachable() {
		everHeld |= w.LayerOf(state)
	}
	for cell := range w.Tiles {
		if look := w.Look(cell, everHeld); look.Kind == KindDoor && !look.Open {
			return &CellError{Cell: cell, Cause: fmt.Sprintf("%s, and none to the key of the door at %s", noPath, w.CellName(cell))}
		}
	}
	return errors.New(noPath)
}

func (r Rules) checkTiles() error {
	pickups, checked := 0, map[Tile]bool{}
	for cell, tile := range r.Tiles {
		if !tile.Definable() {
			continue
		}
		meaning, fault := r.Legend[tile], ""
		if meaning.Kind.Pickup() {
			pickups++
			fault = r.pickupFault(pickups)
		} else if !checked[tile] {
			checked[tile], fault = true, r.fault(meaning)
		}
		if fault != "" {
			return &CellError{Cell: cell, Cause: fmt.Sprintf("the %s at %s %s", meaning.Kind, r.CellName(cell), fault)}
		}
	}
	return nil
}

// pickupFault says why a map has no room for its nth coin or key.
func (r Rules) pickupFault(n int) string {
	switch states := len(r.Tiles) << n; {
	case n > MaxPickups:
		return fmt.Sprintf("is one too many: a level has at most %d coins and keys", MaxPickups)
	case states > MaxStates:
		return fmt.Sprintf("makes too many states: each coin or key doubles them, here to %d, and the limit is %d", states, MaxStates)
	default:
		return ""
	}
}

// fault says why a door or a portal cannot work.
func (r Rules) fault(m Meaning) string {
	switch {
	case m.Kind == KindDoor && m.Key == 0:
		return "has no key"
	case m.Kind == KindDoor && r.Meaning(m.Key).Kind != KindKey:
		return fmt.Sprintf("has no key: %q is not a tile of the kind \"key\"", m.Key)
	case m.Kind == KindDoor && !r.Has(m.Key):
		return fmt.Sprintf("has no key: %q is not on the map", m.Key)
	case m.Kind != KindPortal:
		return ""
	case m.To == nil:
		return "has no target"
	}
	target, onMap := r.At(m.To[0], m.To[1])
	if !onMap {
		return fmt.Sprintf("leads off the %d×%d map, to (%d, %d); rows and columns count from 0", r.Rows, r.Cols, m.To[0], m.To[1])
	}
	if kind := r.Meaning(r.Tiles[target]).Kind; kind == KindWall || kind == KindDoor {
		return fmt.Sprintf("leads into the %s at %s", kind, r.CellName(target))
	}
	return ""
}
