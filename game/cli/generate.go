//go:build !js

package cli

import (
	"fmt"
	"os"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// generateCmd is `game generate`, which prints a random map that can be won.
type generateCmd struct {
	Size  int     `default:"8" placeholder:"N" help:"The rows, and the columns unless --cols is given."`
	Cols  *int    `placeholder:"N" help:"The columns."`
	Maze  bool    `help:"Carve a walled maze instead of a lake."`
	Holes float64 `default:"0.2" placeholder:"P" help:"The share of a lake that is holes."`
	Seed  *uint64 `placeholder:"N" help:"Fixes the map. Left out, one is picked and shown."`
}

func (c *generateCmd) Run() error {
	seed := training.PickSeed(c.Seed)
	level, err := c.generate(seed)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		fmt.Fprintln(os.Stderr, "seed", seed) // not to standard output, which may be going into a file
	}
	printf("%s", level.MapText())
	return nil
}

func (c *generateCmd) generate(seed uint64) (levels.Level, error) {
	cols := c.Size
	if c.Cols != nil {
		cols = *c.Cols
	}
	if c.Maze {
		return levels.RandomMaze(c.Size, cols, seed)
	}
	return levels.RandomLake(c.Size, cols, c.Holes, seed)
}
