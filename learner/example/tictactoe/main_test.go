package main

import (
	"testing"

	"github.com/qmaze/qmaze/learner"
)

func losses(t *testing.T, q *learner.Table) (lost int) {
	t.Helper()
	everyGame(q, 0, func(end board) {
		if end.wonBy(nought) {
			lost++
		}
	})
	return lost
}

func TestTrainedFirstPlayerNeverLoses(t *testing.T) {
	for seed := range uint64(3) {
		q, err := train("q", games, seed)
		if err != nil {
			t.Fatal(err)
		}
		if lost := losses(t, q); lost > 0 {
			t.Errorf("seed %d loses %d lines of play", seed, lost)
		}
	}
	if untrained, _ := train("q", 0, 0); losses(t, untrained) == 0 {
		t.Error("the search finds no loss even for an untrained player")
	}
}

func TestEveryAgentMarksOnlyEmptyCells(t *testing.T) {
	for _, kind := range learner.Kinds() {
		q, err := train(kind.Name, 2000, 1)
		if err != nil {
			t.Fatal(err)
		}
		// Trying a taken cell would have made its −Inf a NaN.
		for b := range board(boards) {
			for cell, value := range q.Row(int(b)) {
				if allowed := value >= lossReward; allowed != (b.at(cell) == empty) || !allowed && !(value < lossReward) {
					t.Fatalf("%s values cell %d at %v on\n%v", kind.Name, cell, value, b)
				}
			}
		}
	}
}
