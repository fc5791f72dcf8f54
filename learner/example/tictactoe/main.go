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

const games = 200_000

func train(w *world.World, kind string, games int, seed uint64) (*learner.Table, error) {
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
	env := w.NewGame(learner.NewRand(seed, 1))
	for range games {
		learner.PlayGame(env, agent)
	}
	return agent.Mind().Q, nil
}

// everyGame counts, by its reward, each game that can follow from a board when X plays
// its best and O plays anything.
func everyGame(w *world.World, q *learner.Table, board int, ends map[float64]int) map[float64]int {
	for _, o := range w.AppendOutcomes(nil, board, q.Best(board)) {
		if o.Terminated {
			ends[o.Reward]++
		} else {
			everyGame(w, q, o.Next, ends)
		}
	}
	return ends
}

func main() {
	w := world.New(tictactoe.NewRules())
	q, err := train(w, "q", games, 1)
	if err != nil {
		log.Fatal(err)
	}
	ends := everyGame(w, q, 0, map[float64]int{})
	fmt.Printf("After %d games it opens with: %s.\n", games, w.ActionNames()[q.Best(0)])
	fmt.Printf("Against every line of play: %d wins, %d draws, %d losses.\n", ends[1], ends[0], ends[-1])
}
