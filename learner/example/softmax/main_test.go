package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
)

func TestAnOutsideAgentLearnsAndResumesExactly(t *testing.T) {
	maze := newMaze()
	first, second := testkit.Must(newAgent(maze)), testkit.Must(newAgent(maze))
	testkit.Must(train(first, maze, 20))
	if err := learner.Load(second, testkit.Must(learner.Save(first))); err != nil {
		t.Fatal(err)
	}
	for _, agent := range []learner.Agent{first, second} {
		if score := testkit.Must(train(agent, maze, 500)); score.WinRate != 1 || score.Moves != 7 {
			t.Errorf("it ends at %+v", score)
		}
	}
	if diff := cmp.Diff(first.Mind().Q.Rows(), second.Mind().Q.Rows()); diff != "" {
		t.Error(diff)
	}
}
