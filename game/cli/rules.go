//go:build !js

package cli

import (
	"fmt"

	"github.com/qmaze/qmaze/levels/rulesfile"
)

// rulesCmd is `game rules`, which prints every state, action and outcome of a level as
// JSON. The Python package makes its Gymnasium environments from that.
type rulesCmd struct {
	Level string `arg:"" help:"A built-in name or a file."`
	seededFlags
}

func (c *rulesCmd) Run() error {
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	if err := requireModel(c.Level, level); err != nil {
		return err
	}
	data, err := rulesfile.Write(level.Name, level.Rules)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Level, err)
	}
	printf("%s", data)
	return nil
}
