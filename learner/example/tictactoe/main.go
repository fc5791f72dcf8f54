// Command tictactoe shows package learner away from grids: it trains the first
// player of tic-tac-toe, and then plays it against every possible reply.
package main

import (
	"fmt"
	"log"

	"github.com/qmaze/qmaze/learner"
)

const games = 200_000

func train(kind string, games int, seed uint64) (*learner.Table, error) {
	settings := learner.Settings{Alpha: 1, AlphaHold: 3, Gamma: 1, Epsilon: 1, EpsilonMin: 0.3, EpsilonDecay: 0.00002}
	agent, err := learner.New(kind, boards, cells, settings, seed)
	if err != nil {
		return nil, err
	}
	for b := range board(boards) {
		for cell := range cells {
			if b.at(cell) != empty {
				agent.Mind().Forbid(int(b), cell)
			}
		}
	}
	env := &match{dice: learner.NewRand(seed, 1)}
	for range games {
		learner.PlayGame(env, agent)
	}
	return agent.Mind().Q, nil
}

// everyGame calls visit with the last board of every game that can follow from
// b, when X plays its best and O plays anything.
func everyGame(q *learner.Table, b board, visit func(board)) {
	if b = b.with(q.Best(int(b)), cross); b.wonBy(cross) || len(b.free()) == 0 {
		visit(b)
		return
	}
	for _, cell := range b.free() {
		if next := b.with(cell, nought); next.wonBy(nought) {
			visit(next)
		} else {
			everyGame(q, next, visit)
		}
	}
}

func main() {
	q, err := train("q", games, 1)
	if err != nil {
		log.Fatal(err)
	}
	var wins, draws, losses int
	everyGame(q, 0, func(end board) {
		switch {
		case end.wonBy(cross):
			wins++
		case end.wonBy(nought):
			losses++
		default:
			draws++
		}
	})
	fmt.Printf("After %d games it opens with\n\n%v\n", games, board(0).with(q.Best(0), cross))
	fmt.Printf("Against every line of play: %d wins, %d draws, %d losses.\n", wins, draws, losses)
}
