package grid

import (
	"fmt"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// Check implements [world.Mechanics]. A map needs a start and tiles that all work and, unless
// the level is endless (judged by its return alone), a path to a goal.
func (Mechanics) Check(rules world.Rules) error {
	if err := checkOwnTiles(rules); err != nil {
		return err
	}
	if !rules.Has(world.Start) {
		return &world.MapError{Cause: "the map has no start (S)", Sentence: say.Text("The map has no start.")}
	}
	if rules.Endless {
		return nil
	}
	if !rules.HasKind(world.KindGoal) {
		return &world.MapError{Cause: "the map has no goal (G)", Sentence: say.Text("The map has no goal.")}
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
			place := w.CellName(cell)
			return &world.CellError{Cell: cell, MapError: world.MapError{
				Cause:    fmt.Sprintf("%s, and none to the key of the door at %s", noPath, place),
				Sentence: say.Text("No path leads from a start to a goal, and none to the key of the door at %s.", place),
			}}
		}
	}
	return &world.MapError{Cause: noPath, Sentence: say.Text("No path leads from a start to a goal.")}
}

// checkOwnTiles returns a [world.CellError] for the first coin, key, door or portal that
// cannot work. The checks below word each Cause to follow "the door at (1, 2)".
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
		place := rules.CellName(cell)
		var fault *world.MapError
		switch meaning.Kind {
		case world.KindCoin, world.KindKey:
			pickups++
			fault = checkPickupCount(rules, pickups)
		case world.KindDoor:
			checkedDoors[tile] = true
			fault = checkDoor(rules, meaning, place)
		case world.KindPortal:
			fault = checkPortal(rules, meaning, place)
		}
		if fault != nil {
			fault.Cause = fmt.Sprintf("the %s at %s %s", meaning.Kind, place, fault.Cause)
			return &world.CellError{Cell: cell, MapError: *fault}
		}
	}
	return nil
}

// checkPickupCount returns a fault if the map has no room for that many coins and keys.
func checkPickupCount(rules world.Rules, count int) *world.MapError {
	if count > world.MaxPickups {
		return &world.MapError{
			Cause:    fmt.Sprintf("is one too many: a level has at most %d coins and keys", world.MaxPickups),
			Sentence: say.Text("A level has at most %d coins and keys.", world.MaxPickups),
		}
	}
	states := len(rules.Tiles) << count // each coin or key is either held or not
	if states > world.MaxStates {
		return &world.MapError{
			Cause: fmt.Sprintf("makes too many states: each coin or key doubles them, here to %d, and the limit is %d",
				states, world.MaxStates),
			Sentence: say.Text("Each coin or key doubles the states, here to %d, and the limit is %d.", states, world.MaxStates),
		}
	}
	return nil
}

func checkDoor(rules world.Rules, door world.Meaning, place string) *world.MapError {
	var cause string
	switch {
	case door.Key == noKey:
		cause = "has no key"
	case rules.Meaning(door.Key).Kind != world.KindKey:
		cause = fmt.Sprintf(`has no key: %q is not a tile of the kind "key"`, door.Key)
	case !rules.Has(door.Key):
		cause = fmt.Sprintf("has no key: %q is not on the map", door.Key)
	default:
		return nil
	}
	return &world.MapError{Cause: cause, Sentence: say.Text("The door at %s has no key.", place)}
}

func checkPortal(rules world.Rules, portal world.Meaning, place string) *world.MapError {
	if portal.To == nil {
		return &world.MapError{Cause: "has no target", Sentence: say.Text("The portal at %s has no target.", place)}
	}
	target, onMap := targetOf(rules, portal)
	if !onMap {
		return &world.MapError{
			Cause: fmt.Sprintf("leads off the %d×%d map, to (%d, %d); rows and columns count from 0",
				rules.Rows, rules.Cols, portal.To[0], portal.To[1]),
			Sentence: say.Text("The portal at %s leads off the map.", place),
		}
	}
	kind := rules.Meaning(rules.Tiles[target]).Kind
	targetPlace := rules.CellName(target)
	cause := fmt.Sprintf("leads into the %s at %s", kind, targetPlace)
	switch kind {
	case world.KindWall:
		return &world.MapError{Cause: cause, Sentence: say.Text("The portal at %s leads into the wall at %s.", place, targetPlace)}
	case world.KindDoor:
		return &world.MapError{Cause: cause, Sentence: say.Text("The portal at %s leads into the door at %s.", place, targetPlace)}
	default:
		return nil
	}
}
