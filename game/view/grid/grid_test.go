package grid

import (
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

var board = ui.Rect{X: 10, Y: 10, W: 700, H: 600}

func momentOf(run *training.Run, overlay view.Overlay) *view.Moment {
	sight := workspace.Sight{
		Map:      workspace.Map{Level: run.Level, Description: run.World.Description},
		World:    run.World,
		Table:    &training.Snapshot{Q: run.Mind.Q, Visits: run.Mind.Visits},
		Settings: run.Mind.Settings,
	}
	return view.NewMoment(sight, overlay, run.World.LayerOf(run.Bot.State))
}

func draw(c *ui.Context, v *View, area ui.Rect, m *view.Moment) {
	c.Begin(ui.Rect{W: 1280, H: 800}, 1, ui.Event{})
	v.Draw(&c.Canvas, area, m)
}

func untrained(level levels.Level) *training.Run {
	return testkit.Must(training.Begin(level, levels.Recipe{}, 1))
}

func TestZoomKeepsItsPointAndPanToFindsAState(t *testing.T) {
	var c ui.Context
	run := untrained(testkit.Must(levels.RandomLake(32, 32, 0.2, 1)))
	v, m := New(), momentOf(run, view.Values)
	draw(&c, v, board, m)
	about := board.At(0.45, 0.55)
	before, _ := v.StateAt(about)
	v.Zoom(4, about)
	draw(&c, v, board, m)
	if after, _ := v.StateAt(about); after != before || !v.Zoomed() {
		t.Errorf("zooming moved state %d away, and %d there", before, after)
	}
	v.PanTo(0)
	draw(&c, v, board, m)
	if place, _ := v.PlaceOf(0); !v.Frame().Contains(place.Centre()) {
		t.Error("the corner is out of sight")
	}

	// The same View goes on after the level has been cut down.
	draw(&c, v, board, momentOf(untrained(testkit.Map("SG")), view.Values))
	if _, ok := v.PlaceOf(before); ok {
		t.Error("a state of the old map still has a place")
	}
}

func TestATapNextToThePlayerIsAMove(t *testing.T) {
	var c ui.Context
	v := New()
	draw(&c, v, board, momentOf(untrained(testkit.Map("S..G")), view.Nothing))
	next, _ := v.PlaceOf(1)
	if action, ok := v.ActionAt(next.Centre(), 0); !ok || action != world.Right {
		t.Errorf("a tap on the right is action %d", action)
	}
	far, _ := v.PlaceOf(2)
	if _, ok := v.ActionAt(far.Centre(), 0); ok {
		t.Error("a tap two cells away is a move")
	}
}

func TestMovesAreNarrated(t *testing.T) {
	run := untrained(testkit.Map("S.G"))
	for _, step := range []struct {
		action int
		want   string
	}{
		{world.Left, "Left. Bump. Reward 0."},
		{world.Right, "Right. Row 0, column 1. Reward 0."},
		{world.Right, "Right. You reached the gem. Reward +1."},
	} {
		run.Human.Step(step.action)
		move := training.PlayedMove{Move: run.Human.Last, By: training.Human, Direction: run.Human.Direction}
		if got := New().Narrate(run.Level, run.World, move); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
}

func largeMoment() *view.Moment {
	level := testkit.Must(levels.RandomLake(64, 64, 0.1, 1))
	m := momentOf(testkit.Trained(level, levels.Recipe{Episodes: new(50)}, 1), view.Values)
	// Where they stand makes no difference to the work, so one bot plays all 300.
	m.Crowd = view.NewCrowd([][]*training.Run{slices.Repeat([]*training.Run{untrained(level)}, 300)})
	return m
}

func TestAFrameAllocatesNothingForEachCellOrBot(t *testing.T) {
	var c ui.Context
	v, m := New(), largeMoment()
	const few = 20
	if allocations := testing.AllocsPerRun(5, func() { draw(&c, v, board, m) }); allocations > few {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func BenchmarkLargeMapWithACrowd(b *testing.B) {
	var c ui.Context
	v, m := New(), largeMoment()
	b.ReportAllocs()
	for b.Loop() {
		draw(&c, v, board, m)
	}
}
