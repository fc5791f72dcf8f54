//go:build !js

package cli

import (
	"fmt"

	"github.com/qmaze/qmaze/levels"
)

type levelsCmd struct {
	Level string `arg:"" optional:"" help:"Print this level as a .toml file instead."`
}

func (c *levelsCmd) Run() error {
	if c.Level != "" {
		level, err := worldFlags{}.open(c.Level)
		if err == nil {
			printf("%s", level.Text())
		}
		return err
	}
	for i, group := range levels.Groups() {
		if i > 0 {
			printf("\n")
		}
		printf("%s. %s\n", group.Title, group.About)
		for _, name := range group.Names {
			level, _ := levels.Builtin(name)
			size := ""
			if level.HasMap() {
				size = fmt.Sprintf("%d×%d", level.Rows, level.Cols)
			}
			printf("%-17s %-5s %s\n", name, size, level.Hint)
		}
	}
	return nil
}
