// Command mountain-car is Q-Maze with a world of its own, which is in the folder car.
package main

import (
	"github.com/qmaze/qmaze/examples/mountain-car/car"
	"github.com/qmaze/qmaze/game/cli"
)

func main() {
	cli.Program{Name: "mountain-car", World: &car.World, View: &car.View}.Main()
}
