// Command bench takes the measurements in docs/reference/performance.md, and prints them
// as Markdown. Run it from the repository's root.
package main

import (
	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Speed    speedCmd    `cmd:"" help:"Time Q-learning beside Gymnasium, Numba and C."`
		Senses   sensesCmd   `cmd:"" help:"Time game train on the worlds with senses, beside Gymnasium's CartPole."`
		Car      carCmd      `cmd:"" help:"Time train in examples/mountain-car, beside Gymnasium's MountainCar."`
		Solve    solveCmd    `cmd:"" help:"Time game solve beside SciPy."`
		Ice      iceCmd      `cmd:"" help:"Train the default bot on generated slippery lakes."`
		Firm     firmCmd     `cmd:"" help:"Train the default bot on generated levels that do not slip."`
		Kinds    kindsCmd    `cmd:"" help:"Train the default bot on random levels of each kind that the editor can paint."`
		Agents   agentsCmd   `cmd:"" help:"Train every agent, with nothing stated, on every built-in level."`
		Frames   framesCmd   `cmd:"" help:"Time the Watch screen's frames. It needs a display."`
		Sweeping sweepingCmd `cmd:"" help:"Count the moves that prioritised sweeping and Q-learning need."`
		Arcade   arcadeCmd   `cmd:"" help:"Time a try of 30 bots in each challenge of the Arcade."`
	}
	ctx := kong.Parse(&commands)
	ctx.FatalIfErrorf(ctx.Run())
}
