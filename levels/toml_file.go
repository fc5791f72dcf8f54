package levels

import "github.com/qmaze/qmaze/levels/world"

// levelFile is a level in the shape of its TOML file. docs/reference/level-files.md explains each key. A small
// one is:
//
//	name = "Pond"
//	success_rate = 0.8
//	map = """
//	SFF
//	FHG
//	"""
//
//	[rewards]
//	hole = -1
//
// World names a built-in game, such as "taxi", in place of a map, and Partner says how its
// second player plays. Senses and Options are for a world that has them, such as "snake".
// Tiles defines extra letters for the map, and Bot suggests how to train.
type levelFile struct {
	Name        string        `toml:"name"`
	Hint        string        `toml:"hint,omitempty"`
	World       string        `toml:"world,omitempty"`
	Partner     string        `toml:"partner,omitempty"`
	Senses      any           `toml:"senses,omitempty"`
	Theme       string        `toml:"theme"`
	Fog         bool          `toml:"fog,omitempty"`
	Endless     bool          `toml:"endless,omitempty"`
	SuccessRate float64       `toml:"success_rate"`
	MaxSteps    *int          `toml:"max_steps,omitempty"`
	Wind        []int         `toml:"wind,omitempty"`
	Map         string        `toml:"map,multiline,omitempty"`
	Rewards     world.Rewards `toml:"rewards"`
	Options     optionsTable  `toml:"options,omitempty"`
	Tiles       tileTables    `toml:"tiles,omitempty"`
	Changes     []changeTable `toml:"changes,omitempty"`
	Bot         botTable      `toml:"bot,omitempty"`
}

// changeTable is one of a file's [[changes]]. Its map replaces the level's once training has
// taken AfterMoves steps.
type changeTable struct {
	AfterMoves int    `toml:"after_moves"`
	Map        string `toml:"map,multiline"`
}
