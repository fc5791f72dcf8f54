// Command tictactoe shows package learner away from grids: it trains the first
// player of tic-tac-toe, and then plays it against every possible reply.
package main

import (
	"fmt"
	"log"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

const episodes = 200_000

// train returns the table of an agent that has played X against an O that moves at random.
func train(w *world.World, kind string, episodes int, seed uint64) (*learner.Table, error) {
	// ε stays high, as X must also learn the boards that good play seldom comes to.
	settings := learner.Settings{Alpha: 1, AlphaHold: 3, Gamma: 1, Epsilon: 1, EpsilonMin: 0.3, EpsilonDecay: 0.00002}
	agent, err := learner.New(kind, tictactoe.Boards, tictactoe.Squares, settings, seed)
	if err != nil {
		return nil, err
	}
	for board := range tictactoe.Boards {
		for square := range tictactoe.Squares {
			if !w.Legal(board, square) {
				agent.Mind().Forbid(board, square)
			}
		}
	}
	env := w.NewGame(learner.NewRand(seed, 1)) // stream 1, as the agent draws from stream 0
	for range episodes {
		learner.PlayGame(env, agent)
	}
	return agent.Mind().Q, nil
}

// countEndings plays out every game that can follow from a board, when X plays its best
// and O plays anything. It counts them by X's reward: 1, 0 or −1.
func countEndings(w *world.World, q *learner.Table, board int, counts map[float64]int) {
	for _, outcome := range w.AppendOutcomes(nil, board, q.Best(board)) {
		if outcome.Terminated {
			counts[outcome.Reward]++
		} else {
			countEndings(w, q, outcome.Next, counts)
		}
	}
}

func main() {
	w := world.New(tictactoe.NewRules())
	q, err := train(w, "q", episodes, 1)
	if err != nil {
		log.Fatal(err)
	}
	const emptyBoard = 0
	endings := map[float64]int{}
	countEndings(w, q, emptyBoard, endings)
	fmt.Printf("After %d games it opens with: %s.\n", episodes, w.ActionNames()[q.Best(emptyBoard)])
	fmt.Printf("Against every line of play: %d wins, %d draws, %d losses.\n", endings[1], endings[0], endings[-1])
}
