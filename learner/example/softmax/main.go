// Command softmax trains the agent of examples/softmax on the maze, with a loop of its own
// and no window.
package main

import (
	"fmt"
	"log"

	softmax "github.com/qmaze/qmaze/examples/softmax/agent"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const episodes = 500

func newMaze() *world.World {
	level, _ := levels.Builtin("maze")
	return world.New(level.Rules)
}

func newAgent(maze *world.World) (learner.Agent, error) {
	states, actions := maze.Size()
	return softmax.Softmax.New(states, actions, learner.Settings{Alpha: 0.5, Gamma: 0.9}, 1) // 1 is the seed
}

// train lets the agent play, and returns the exact score of its greedy policy.
func train(agent learner.Agent, maze *world.World, episodes int) (exact.Score, error) {
	game := maze.NewGame(learner.NewRand(1, 1)) // seed 1, and another stream than the agent's, which is 0
	for range episodes {
		learner.PlayGame(game, agent)
	}
	return exact.Evaluate(maze, agent.Mind().Q.Greedy(), maze.StepLimit(), nil)
}

func main() {
	maze := newMaze()
	agent, err := newAgent(maze)
	if err != nil {
		log.Fatal(err)
	}
	score, err := train(agent, maze, episodes)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("After %d games it wins %.0f%% of games, in %.0f moves.\n", episodes, 100*score.WinRate, score.Moves)
}
