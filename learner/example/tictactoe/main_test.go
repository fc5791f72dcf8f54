package main

import (
	"math"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTrainedFirstPlayerNeverLoses(t *testing.T) {
	w := world.New(tictactoe.NewRules())
	losses := func(episodes int, seed uint64) int {
		endings := map[float64]int{}
		countEndings(w, testkit.Must(train(w, "q", episodes, seed)), 0, endings)
		return endings[-1]
	}
	for seed := range uint64(3) {
		if lost := losses(episodes, seed); lost > 0 {
			t.Errorf("seed %d loses %d lines of play", seed, lost)
		}
	}
	if losses(0, 0) == 0 {
		t.Error("the search finds no loss even for an untrained player")
	}
}

func TestEveryAgentMarksOnlyEmptySquares(t *testing.T) {
	w := world.New(tictactoe.NewRules())
	for _, kind := range learner.Kinds() {
		q := testkit.Must(train(w, kind.Name, 2000, 1))
		for _, board := range w.Reachable() {
			for square, value := range q.Row(board) {
				if math.IsNaN(value) || math.IsInf(value, -1) == (tictactoe.Board(board).At(square) == tictactoe.Empty) {
					t.Fatalf("%s values square %d at %v on %v", kind.Name, square, value, tictactoe.Board(board))
				}
			}
		}
	}
}
