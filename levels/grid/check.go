package grid

import (
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/levels/world"
)

// Check implements [world.Mechanics]: a map must be one that can be won, unless it
// is endless.
func (Mechanics) Check(r world.Rules) error {
	if err := checkTiles(r); err != nil {
		return err
	}
	switch {
	case !r.Has(world.Start):
		return errors.New("the map has no start (S)")
	case r.Endless:
		return nil
	case !r.HasKind(world.KindGoal):
		return errors.New("the map has no goal (G)")
	}
	w := world.New(r.WithoutCoins())
	if w.FewestSteps() > 0 {
		return nil
	}
	return whyNoPath(w)
}

// whyNoPath blames a door if no game can fetch its key.
func whyNoPath(w *world.World) error {
	const noPath = "no path leads from a start (S) to a goal (G)"
	everHeld := 0
	for _, state := range w.Reachable() {
		everHeld |= w.LayerOf(state)
	}
	for cell := range w.Tiles {
		if look := w.Look(cell, everHeld); look.Kind == world.KindDoor && !look.Open {
			return &world.CellError{Cell: cell, Cause: fmt.Sprintf("%s, and none to the key of the door at %s", noPath, w.CellName(cell))}
		}
	}
	return errors.New(noPath)
}

func checkTiles(r world.Rules) error {
	pickups, checked := 0, map[world.Tile]bool{}
	for cell, tile := range r.Tiles {
		if !tile.Definable() {
			continue
		}
		meaning, fault := r.Legend[tile], ""
		if meaning.Kind.Pickup() {
			pickups++
			fault = pickupFault(r, pickups)
		} else if !checked[tile] {
			checked[tile], fault = true, tileFault(r, meaning)
		}
		if fault != "" {
			return &world.CellError{Cell: cell, Cause: fmt.Sprintf("the %s at %s %s", meaning.Kind, r.CellName(cell), fault)}
		}
	}
	return nil
}

// pickupFault says why a map has no room for its nth coin or key.
func pickupFault(r world.Rules, n int) string {
	switch states := len(r.Tiles) << n; {
	case n > world.MaxPickups:
		return fmt.Sprintf("is one too many: a level has at most %d coins and keys", world.MaxPickups)
	case states > world.MaxStates:
		return fmt.Sprintf("makes too many states: each coin or key doubles them, here to %d, and the limit is %d", states, world.MaxStates)
	default:
		return ""
	}
}

// tileFault says why a door or a portal cannot work.
func tileFault(r world.Rules, m world.Meaning) string {
	switch {
	case m.Kind == world.KindDoor && m.Key == 0:
		return "has no key"
	case m.Kind == world.KindDoor && r.Meaning(m.Key).Kind != world.KindKey:
		return fmt.Sprintf("has no key: %q is not a tile of the kind \"key\"", m.Key)
	case m.Kind == world.KindDoor && !r.Has(m.Key):
		return fmt.Sprintf("has no key: %q is not on the map", m.Key)
	case m.Kind != world.KindPortal:
		return ""
	case m.To == nil:
		return "has no target"
	}
	target, onMap := r.At(m.To[0], m.To[1])
	if !onMap {
		return fmt.Sprintf("leads off the %d×%d map, to (%d, %d); rows and columns count from 0", r.Rows, r.Cols, m.To[0], m.To[1])
	}
	if kind := r.Meaning(r.Tiles[target]).Kind; kind == world.KindWall || kind == world.KindDoor {
		return fmt.Sprintf("leads into the %s at %s", kind, r.CellName(target))
	}
	return ""
}
