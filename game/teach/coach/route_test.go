package coach_test

import (
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestAGreedyRouteIsTheGameThatTheTablePlays(t *testing.T) {
	for _, name := range []string{"taxi", "two-keys", "portals", "windy"} {
		run := testkit.Trained(testkit.Builtin(name), levels.Recipe{}, 1)
		test := run.TestEpisode(run.Mind.Q)
		route := coach.GreedyRoute(run.World, run.Mind.Q, test.Game.State)
		cells, wins := route.Cells, route.Last.Won
		for i, cell := range cells[1:] {
			test.Step()
			if step := test.Last; run.World.CellOf(step.Next) != cell || step.Won != (i == len(cells)-2) {
				t.Fatalf("%s: move %d is not as in %v", name, i, cells)
			}
		}
		if !wins {
			t.Errorf("%s: %v does not win", name, cells)
		}
	}
}
