//go:build !js

package cli

import (
	"fmt"

	"github.com/qmaze/qmaze/levels"
)

// levelsCmd is `game levels`, which lists the built-in levels or prints one as a file.
type levelsCmd struct {
	Level string `arg:"" optional:"" help:"Print this level as a .toml file instead, with any senses and options that its world has."`
	worldFlags
}

func (c *levelsCmd) Run() error {
	if c.Level == "" {
		if err := c.refuseLegendAndSenses("the list of levels"); err != nil {
			return err
		}
		printBuiltinLevels()
		return nil
	}
	level, err := c.open(c.Level)
	if err != nil {
		return err
	}
	if level.HasSenses() {
		printSensesAndOptions(level)
	}
	printf("%s", level.Text())
	return nil
}

func printBuiltinLevels() {
	for i, group := range levels.Groups() {
		if i > 0 {
			printf("\n")
		}
		printf("%s. %s\n", group.Title, group.About)
		for _, name := range group.Names {
			level, _ := levels.Builtin(name) // a group names only levels that exist
			size := ""
			if level.HasMap() {
				size = fmt.Sprintf("%d×%d", level.Rows, level.Cols)
			}
			// The columns have room for the longest name, and for a size such as 12×12.
			printf("%-17s %-5s %s\n", name, size, level.Hint)
		}
	}
	printf("\nTo print a level as a file, with any senses and options that its world has: %s levels LEVEL\n", commandName())
}
