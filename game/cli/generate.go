//go:build !js

package cli

import (
	"fmt"
	"os"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

type generateCmd struct {
	Size  int     `default:"8" placeholder:"N" help:"The rows, and the columns unless --cols is given."`
	Cols  *int    `placeholder:"N" help:"The columns."`
	Maze  bool    `help:"Carve a walled maze instead of a lake."`
	Holes float64 `default:"0.2" placeholder:"P" help:"The share of a lake that is holes."`
	Seed  *uint64 `placeholder:"N" help:"Fixes the map. Left out, one is picked and shown."`
}

func (c *generateCmd) Run() error {
	seed, cols := training.PickSeed(c.Seed), c.Size
	if c.Cols != nil {
		cols = *c.Cols
	}
	level, err := levels.RandomLake(c.Size, cols, c.Holes, seed)
	if c.Maze {
		level, err = levels.RandomMaze(c.Size, cols, seed)
	}
	if err != nil {
		return err
	}
	if c.Seed == nil {
		fmt.Fprintln(os.Stderr, "seed", seed)
	}
	printf("%s", level.MapText())
	return nil
}
