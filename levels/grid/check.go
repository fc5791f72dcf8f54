package grid

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/levels/world"
)

// Check implements [world.Mechanics]. A map needs a start and tiles that all work and, unless
// the level is endless (judged by its return alone), a path to a goal.
func (Mechanics) Check(rules world.Rules) error {
	if err := checkOwnTiles(rules); err != nil {
		return err
	}
	if !rules.Has(world.Start) {
		return errors.New("the map has no start (S)")
	}
	if rules.Endless {
		return nil
	}
	if !rules.HasKind(world.KindGoal) {
		return errors.New("the map has no goal (G)")
	}
	// Coins open no path, and each would double the states to search.
	w := world.New(rules.WithoutCoins())
	canBeWon := w.FewestSteps() > 0 // it is 0 if no episode can be won
	if !canBeWon {
		return noPathError(w)
	}
	return nil
}

// noPathError says that no goal can be reached. If there is a door whose key cannot be
// reached either, it points to that door.
func noPathError(w *world.World) error {
	const noPath = "no path leads from a start (S) to a goal (G)"
	// A state's layer is the set of keys in hand, with a bit for each. So this gathers every key
	// that can be had.
	reachableKeys := 0
	for _, state := range w.Reachable() {
		reachableKeys |= w.LayerOf(state)
	}
	for cell := range w.Tiles {
		look := w.Look(cell, reachableKeys) // the cell as it is with all those keys in hand
		if look.Kind == world.KindDoor && !look.Open {
			cause := fmt.Sprintf("%s, and none to the key of the door at %s", noPath, w.CellName(cell))
			return &world.CellError{Cell: cell, Cause: cause}
		}
	}
	return errors.New(noPath)
}

// checkOwnTiles returns a [world.CellError] for the first coin, key, door or portal that
// cannot work. The checks below word their errors to follow "the door at (1, 2)".
//
// A level defines the letters of such tiles for itself, in its Legend. Standard tiles, such as
// S and #, are not Definable and need no check.
func checkOwnTiles(rules world.Rules) error {
	pickups := 0
	// Doors of one letter are all alike, and checking one searches the map for its key.
	checkedDoors := map[world.Tile]bool{}
	for cell, tile := range rules.Tiles {
		if !tile.Definable() || checkedDoors[tile] {
			continue
		}
		meaning := rules.Legend[tile]
		var err error
		switch meaning.Kind {
		case world.KindCoin, world.KindKey:
			pickups++
			err = checkPickupCount(rules, pickups)
		case world.KindDoor:
			checkedDoors[tile] = true
			err = checkDoor(rules, meaning)
		case world.KindPortal:
			err = checkPortal(rules, meaning)
		}
		if err != nil {
			cause := fmt.Sprintf("the %s at %s %v", meaning.Kind, rules.CellName(cell), err)
			return &world.CellError{Cell: cell, Cause: cause}
		}
	}
	return nil
}

// checkPickupCount returns an error if the map has no room for that many coins and keys.
func checkPickupCount(rules world.Rules, count int) error {
	if count > world.MaxPickups {
		return fmt.Errorf("is one too many: a level has at most %d coins and keys", world.MaxPickups)
	}
	states := len(rules.Tiles) << count // each coin or key is either held or not
	if states > world.MaxStates {
		return fmt.Errorf("makes too many states: each coin or key doubles them, here to %d, and the limit is %d",
			states, world.MaxStates)
	}
	return nil
}

func checkDoor(rules world.Rules, door world.Meaning) error {
	if door.Key == noKey {
		return errors.New("has no key")
	}
	if rules.Meaning(door.Key).Kind != world.KindKey {
		return fmt.Errorf(`has no key: %q is not a tile of the kind "key"`, door.Key)
	}
	if !rules.Has(door.Key) {
		return fmt.Errorf("has no key: %q is not on the map", door.Key)
	}
	return nil
}

func checkPortal(rules world.Rules, portal world.Meaning) error {
	if portal.To == nil {
		return errors.New("has no target")
	}
	target, onMap := targetOf(rules, portal)
	if !onMap {
		return fmt.Errorf("leads off the %d×%d map, to (%d, %d); rows and columns count from 0",
			rules.Rows, rules.Cols, portal.To[0], portal.To[1])
	}
	kind := rules.Meaning(rules.Tiles[target]).Kind
	if kind == world.KindWall || kind == world.KindDoor {
		return fmt.Errorf("leads into the %s at %s", kind, rules.CellName(target))
	}
	return nil
}
