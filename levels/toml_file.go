package levels

import "github.com/qmaze/qmaze/levels/world"

// levelFile is a level in the shape of its TOML file. docs/files.md explains each key.
type levelFile struct {
	Name        string        `toml:"name"`
	Hint        string        `toml:"hint,omitempty"`
	World       string        `toml:"world,omitempty"`
	Partner     string        `toml:"partner,omitempty"`
	Theme       string        `toml:"theme"`
	Fog         bool          `toml:"fog,omitempty"`
	Endless     bool          `toml:"endless,omitempty"`
	SuccessRate float64       `toml:"success_rate"`
	MaxSteps    *int          `toml:"max_steps,omitempty"`
	Wind        []int         `toml:"wind,omitempty"`
	Map         string        `toml:"map,multiline,omitempty"`
	Rewards     world.Rewards `toml:"rewards"`
	Tiles       tileTables    `toml:"tiles,omitempty"`
	Changes     []changeTable `toml:"changes,omitempty"`
	Bot         botTable      `toml:"bot,omitempty"`
}

// changeTable is one of a file's [[changes]].
type changeTable struct {
	AfterMoves int    `toml:"after_moves"`
	Map        string `toml:"map,multiline"`
}
