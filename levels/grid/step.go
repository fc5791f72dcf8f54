package grid

import "github.com/qmaze/qmaze/levels/world"

// step returns the cell that a step in a direction ends in, and its reward. Any slip on
// ice has happened already: direction is where the step really goes. held is the set of
// coins and keys in hand.
func (l *layout) step(from, held, direction int) (to int, reward float64) {
	origin := &l.cells[from]
	rewards := &l.rules.Rewards

	if origin.target != noTarget {
		to = origin.target // every step from a portal leads to its target
	} else {
		var blocked bool
		to, blocked = l.travel(from, held, direction)
		if blocked {
			return from, rewards.BumpReward()
		}
	}

	if origin.kind == world.KindPortal && origin.ownReward {
		return to, origin.reward
	}
	// Three cases count as plain floor: staying put, a portal, which pays only when it is
	// left, and a coin or key that is gone.
	destination := &l.cells[to]
	if to == from || destination.kind == world.KindPortal || destination.taken(held) {
		return to, rewards.Step
	}
	return to, destination.reward
}

// travel adds a step and the wind, which blows some rows upwards in each column. It follows
// the sum first across, and then up or down. It stops at walls, shut doors and edges, and
// passes over everything else. blocked is whether a wall, door or edge kept it from moving at all.
func (l *layout) travel(from, held, direction int) (to int, blocked bool) {
	cols := l.rules.Cols
	col := from % cols
	down, across := world.Offset(direction)
	if col < len(l.rules.Wind) { // a level with no wind has an empty list
		down -= l.rules.Wind[col]
	}

	to = from
	staysInRow := col+across >= 0 && col+across < cols
	if across != 0 && staysInRow && l.canEnter(to+across, held) {
		to += across
	}
	if down > 0 && l.canEnter(to+cols, held) {
		to += cols
	}
	for lift := -down; lift > 0 && l.canEnter(to-cols, held); lift-- {
		to -= cols
	}

	// A step down into a wind of 1 goes nowhere, but has hit nothing.
	triedToMove := across != 0 || down != 0
	return to, triedToMove && to == from
}

// canEnter reports whether a cell is on the map, and is not a wall or a shut door.
func (l *layout) canEnter(cell, held int) bool {
	onMap := cell >= 0 && cell < len(l.cells)
	return onMap && !l.cells[cell].blocks(held)
}
