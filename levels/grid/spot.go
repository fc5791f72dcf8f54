package grid

import "github.com/qmaze/qmaze/levels/world"

// spot is a cell's tile, worked out so that a move needs no look-up.
type spot struct {
	kind world.Kind
	// reward is for entering it, or for leaving a portal; own is whether the tile
	// states that itself.
	reward float64
	own    bool
	// bit is a coin's or key's own in what is held, and keys are those that open
	// a door.
	bit, keys int
	// target is the cell that a portal leads to, or -1.
	target int
	// pair numbers a key with its doors, or a portal; arrival is the number of a
	// portal that leads here.
	pair, arrival int
}

func (s *spot) shut(held int) bool {
	return s.kind == world.KindWall || s.kind == world.KindDoor && held&s.keys == 0
}

// standable reports whether a move can be made from here with these things held.
func (s *spot) standable(held int) bool {
	return !s.shut(held) && held&s.bit == s.bit && s.kind != world.KindGoal && s.kind != world.KindHole && s.kind != world.KindCliff
}

// layOut returns a map's spots, and the cells of its coins and keys. In a draft,
// those past the limits are left out of the latter.
func layOut(r world.Rules) (spots []spot, pickups []int) {
	spots = make([]spot, len(r.Tiles))
	bits := map[world.Tile]int{}
	for cell, tile := range r.Tiles {
		meaning := r.Meaning(tile)
		spots[cell] = spot{kind: meaning.Kind, reward: r.Pays(tile), own: meaning.Reward != nil, target: -1}
		if meaning.Kind.Pickup() && pickupFault(r, len(pickups)+1) == "" {
			spots[cell].bit = 1 << len(pickups)
			bits[tile] |= spots[cell].bit
			pickups = append(pickups, cell)
		}
	}
	pairs, counts := map[world.Tile]int{}, map[world.Kind]int{}
	for _, letter := range r.Legend.Letters() {
		counts[r.Legend[letter].Kind]++
		pairs[letter] = counts[r.Legend[letter].Kind]
	}
	for cell, tile := range r.Tiles {
		switch s := &spots[cell]; s.kind {
		case world.KindKey:
			s.pair = pairs[tile]
		case world.KindDoor:
			if key := r.Legend[tile].Key; r.Meaning(key).Kind == world.KindKey {
				s.pair, s.keys = pairs[key], bits[key]
			}
		case world.KindPortal:
			s.pair = pairs[tile]
			if target, ok := targetOf(r, r.Legend[tile]); ok {
				s.target, spots[target].arrival = target, s.pair
			}
		default:
		}
	}
	return spots, pickups
}

// targetOf returns the cell that a portal leads to, if that is on the map.
func targetOf(r world.Rules, portal world.Meaning) (cell int, ok bool) {
	if portal.To == nil {
		return 0, false
	}
	return r.At(portal.To[0], portal.To[1])
}
