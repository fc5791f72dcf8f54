package view_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func winningMotion() *view.Motion {
	run := testkit.Must(training.Begin(testkit.Map("SG"), levels.Recipe{}, 1))
	run.Human.Step(world.Right)
	var motion view.Motion
	motion.Begin(training.PlayedMove{Move: run.Human.Last, By: training.Human, Direction: world.Right, Won: true}, run.World, 0.16)
	return &motion
}

func TestAWinIsHeldUntilTheNextMoveIsWaiting(t *testing.T) {
	held := winningMotion()
	held.Advance(1.5)
	if !held.ShowsEnd() {
		t.Error("the win is gone after a second and a half")
	}

	hurried := winningMotion()
	hurried.Advance(0.2)
	hurried.CutShort()
	if !hurried.ShowsEnd() {
		t.Error("the win is gone before it was seen")
	}
	hurried.Advance(0.4)
	hurried.CutShort()
	if hurried.Busy() {
		t.Error("the next move is still kept waiting")
	}
}
