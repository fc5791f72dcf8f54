// Command bench takes the measurements in docs/performance.md, and prints them
// as Markdown. Run it from the repository's root.
package main

import (
	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Speed    speedCmd    `cmd:"" help:"Time Q-learning beside Gymnasium, Numba and C."`
		Levels   levelsCmd   `cmd:"" help:"Train the untuned bot, and the tutorial recipe, on generated levels."`
		Frames   framesCmd   `cmd:"" help:"Time the Watch screen's frames. It needs a display."`
		Sweeping sweepingCmd `cmd:"" help:"Count the moves that prioritised sweeping and Q-learning need."`
	}
	ctx := kong.Parse(&commands)
	ctx.FatalIfErrorf(ctx.Run())
}
