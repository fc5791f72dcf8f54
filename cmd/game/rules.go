package main

import (
	"fmt"

	"github.com/qmaze/qmaze/game/files/tables"
)

type rulesCmd struct {
	Level string `arg:"" help:"A built-in name or a file."`
	worldFlags
}

func (c *rulesCmd) Run() error {
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	data, err := tables.Rules(level)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Level, err)
	}
	printf("%s", data)
	return nil
}
