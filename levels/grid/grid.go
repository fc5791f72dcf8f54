// Package grid is the world of a walker on a map of tiles. Its rules are those of
// Gymnasium's FrozenLake, so that Q-tables pass between the two unchanged.
//
//   - State: the cell, which is row × columns + column. With coins or keys it is
//     cell + cells × held, where bit i of held is set once the ith has been picked up.
//   - Actions: 0 Left, 1 Down, 2 Right, 3 Up.
//   - Rewards: paid on entering a cell. A step that is blocked pays the bump reward.
//   - Start: one of the S cells, at random.
//   - End: a hole or a goal terminates an episode; the step limit truncates it.
package grid

import "github.com/qmaze/qmaze/levels/world"

// Mechanics is the [world.Mechanics] of a map of tiles.
type Mechanics struct{}

// NewRules returns FrozenLake's rules for a map, on ice that does not slip.
func NewRules(tiles world.Grid) world.Rules {
	return world.Rules{
		Mechanics:   Mechanics{},
		Grid:        tiles,
		Rewards:     world.Rewards{Goal: 1, Cliff: -1},
		SuccessRate: 1,
	}
}

// ID implements [world.Mechanics]. It is empty because a level file names no world to get
// this one.
func (Mechanics) ID() string { return "" }

// Slips implements [world.Mechanics]. On a map, the level's success rate can make steps go
// astray.
func (Mechanics) Slips() bool { return true }

// NewLayout implements [world.Mechanics].
func (Mechanics) NewLayout(rules world.Rules) world.Layout { return newLayout(rules) }
