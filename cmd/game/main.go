// Command game is Q-Maze: the window, and the commands of the terminal. Built for
// a browser, it is only the window.
package main

import "github.com/qmaze/qmaze/game/cli"

// version is stamped by the release build.
var version string

func main() {
	cli.Main(version)
}
