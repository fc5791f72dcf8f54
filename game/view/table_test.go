package view_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

func TestEveryTiedBestMoveHasAnArrowAndAnUnknownCellNone(t *testing.T) {
	for row, want := range map[[4]float64][4]bool{
		{0, 0, 0, 0}: {}, {1, 1, 1, 1}: {}, {0, 2, 2, 1}: {false, true, true, false}, {0, -1, 0, 0}: {true, false, true, true},
	} {
		m := view.Moment{Sight: workspace.Sight{Table: &training.Snapshot{Q: learner.NewTable(1, 4, 0)}}}
		var got [4]bool
		for action, value := range row {
			m.Table.Q.Set(0, action, value)
		}
		for action := range got {
			got[action] = m.HasArrow(0, action)
		}
		if got != want {
			t.Errorf("%v has arrows %v", row, got)
		}
	}
}

func TestColoursScaleToTheRewards(t *testing.T) {
	small, large := testkit.Map("SHG"), testkit.Map("SHG")
	small.Rewards, large.Rewards = world.Rewards{Goal: 1, Hole: -1}, world.Rewards{Goal: 500, Hole: -20}
	a, b := view.ColorsFor(small, nil), view.ColorsFor(large, nil)
	if a.Of(0.5) != b.Of(250) || a.Of(-0.5) != b.Of(-10) || a.Of(0.5) == a.Of(1) {
		t.Error("the same share of the rewards has another colour")
	}
}
