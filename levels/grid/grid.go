// Package grid is the world of a walker on a map of tiles. Its rules are those of
// Gymnasium's FrozenLake, so that Q-tables pass between the two unchanged.
//
//   - State: row × columns + column, + cells × the coins and keys held.
//   - Actions: 0 Left, 1 Down, 2 Right, 3 Up.
//   - Rewards: paid on entering a cell. A bump has its own.
//   - Start: one of the S cells, at random.
//   - End: a hole or a goal terminates a game; the step limit truncates it.
package grid

import "github.com/qmaze/qmaze/levels/world"

// Mechanics is this kind of world.
type Mechanics struct{}

// NewRules returns FrozenLake's rules for a map, on ice that does not slip.
func NewRules(tiles world.Grid) world.Rules {
	return world.Rules{Mechanics: Mechanics{}, Grid: tiles, Rewards: world.Rewards{Goal: 1, Cliff: -1}, SuccessRate: 1}
}

// ID implements [world.Mechanics]. A level file that names no world is this one.
func (Mechanics) ID() string { return "" }

// Slips implements [world.Mechanics].
func (Mechanics) Slips() bool { return true }

// Lay implements [world.Mechanics].
func (Mechanics) Lay(rules world.Rules) world.Layout {
	spots, pickups := layOut(rules)
	return &walk{rules, spots, pickups}
}
