// Command softmax is Q-Maze with an agent of its own, which is in the folder agent. Its window
// opens on that agent beside Q-learning. For the same over many seeds:
//
//	go run ./examples/softmax compare cliff --agents softmax,q
package main

import (
	"github.com/qmaze/qmaze/examples/softmax/agent"
	"github.com/qmaze/qmaze/game/cli"
	"github.com/qmaze/qmaze/learner"
)

func main() {
	cli.Program{Name: "softmax", Agents: []learner.Kind{agent.Softmax}}.Main()
}
