// Command game is Q-Maze, a game for understanding Q-learning. It opens a window, or runs a
// command such as `game train` in the terminal. Built for a browser, it has no commands.
package main

import "github.com/qmaze/qmaze/game/cli"

// version is set by the linker in a release build, and is empty in any other.
var version string

func main() {
	cli.Main(version)
}
