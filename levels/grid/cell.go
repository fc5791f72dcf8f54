package grid

import "github.com/qmaze/qmaze/levels/world"

// noTarget is the target of a cell that is not a portal, or of a portal that leads nowhere yet.
const noTarget = -1

// noKey is the key of a door that has not been given one.
const noKey world.Tile = 0

// cellInfo is what a cell's tile does, worked out once so that a step need not consult the
// level's legend, which says what each letter on the map means.
//
// Its methods take held, the set of coins and keys in hand. Each coin or key on the map has
// one bit in that set.
type cellInfo struct {
	kind world.Kind
	// reward is for entering the cell or, if it is a portal, for leaving it.
	reward float64
	// ownReward is whether the tile states that reward, rather than taking its kind's.
	ownReward bool
	// pickupBit is the bit of the coin or key in this cell, or 0 if there is none.
	pickupBit int
	// keyBits are, for a door, the bits of the keys that open it.
	keyBits int
	// target is the cell that a portal leads to, or noTarget.
	target int
	// pair is a number, from 1, that a key shares with its doors, or that a portal has to
	// itself. It picks their colour.
	pair int
	// arrival is the pair of a portal that leads to this cell, or 0 if none does.
	arrival int
}

// taken reports whether the cell has a coin or key that has been picked up.
func (c *cellInfo) taken(held int) bool { return held&c.pickupBit != 0 }

// unlocked reports whether the cell is a door whose key is in hand.
func (c *cellInfo) unlocked(held int) bool { return held&c.keyBits != 0 }

// blocks reports whether the cell cannot be entered.
func (c *cellInfo) blocks(held int) bool {
	if c.kind == world.KindDoor {
		return !c.unlocked(held)
	}
	return c.kind == world.KindWall
}

// standable reports whether the player can be in the cell with a step still to take.
func (c *cellInfo) standable(held int) bool {
	if c.kind == world.KindGoal || c.kind == world.KindHole || c.kind == world.KindCliff {
		return false
	}
	if c.pickupBit != 0 {
		return c.taken(held) // entering the cell picks it up
	}
	return !c.blocks(held)
}

// describeCells returns what each cell of a map does, and which cells have coins and keys. A
// map that is still being edited may have more of those than the limits allow, and the extra
// ones get no bit.
func describeCells(rules world.Rules) (cells []cellInfo, pickups []int) {
	cells = make([]cellInfo, len(rules.Tiles))
	bitsOfLetter := map[world.Tile]int{}
	for cell, tile := range rules.Tiles {
		meaning := rules.Meaning(tile)
		cells[cell] = cellInfo{
			kind:      meaning.Kind,
			reward:    rules.RewardOf(tile),
			ownReward: meaning.Reward != nil,
			target:    noTarget,
		}
		if meaning.Kind.IsPickup() && checkPickupCount(rules, len(pickups)+1) == nil {
			bit := 1 << len(pickups)
			cells[cell].pickupBit = bit
			bitsOfLetter[tile] |= bit
			pickups = append(pickups, cell)
		}
	}
	linkDoorsAndPortals(rules, cells, bitsOfLetter)
	return cells, pickups
}

// linkDoorsAndPortals ties each door to its keys and each portal to its target. One letter
// may stand for several keys, and bitsOfLetter has the bits of them all.
func linkDoorsAndPortals(rules world.Rules, cells []cellInfo, bitsOfLetter map[world.Tile]int) {
	pairs := numberLetters(rules.Legend)
	for cell, tile := range rules.Tiles {
		info := &cells[cell]
		switch info.kind {
		case world.KindKey:
			info.pair = pairs[tile]
		case world.KindDoor:
			key := rules.Legend[tile].Key
			if rules.Meaning(key).Kind == world.KindKey {
				info.pair = pairs[key]
				info.keyBits = bitsOfLetter[key]
			}
		case world.KindPortal:
			info.pair = pairs[tile]
			if target, ok := targetOf(rules, rules.Legend[tile]); ok {
				info.target = target
				cells[target].arrival = info.pair
			}
		}
	}
}

// numberLetters numbers a legend's letters from 1, with a separate count for each kind.
func numberLetters(legend world.Legend) map[world.Tile]int {
	numbers := map[world.Tile]int{}
	counts := map[world.Kind]int{}
	for _, letter := range legend.Letters() {
		kind := legend[letter].Kind
		counts[kind]++
		numbers[letter] = counts[kind]
	}
	return numbers
}

// targetOf returns the cell that a portal leads to, and whether it has one on the map.
func targetOf(rules world.Rules, portal world.Meaning) (cell int, ok bool) {
	if portal.To == nil { // the editor has yet to give it a target
		return 0, false
	}
	return rules.CellAt(portal.To[0], portal.To[1])
}
