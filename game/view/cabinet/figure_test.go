package cabinet

import (
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestAnEndIsActedOutEvenlyInItsOwnEpisode(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("flap"), levels.Recipe{}, 1))
	for run.Episodes() == 0 {
		run.Step()
	}
	var c Cabinet
	var motion view.Motion
	motion.Begin(run.Last(), run.World, 1)
	for _, share := range []float64{0, 0.25, 0.5, 0.75} {
		f := c.figureOf(&view.Moment{}, &motion, run.Bot.Simulation)
		if f.Episode != world.EpisodeOf(run.Last().Simulation) || f.Share != share || !f.Failed {
			t.Errorf("at %v it is %+v", share, f)
		}
		motion.Advance(0.25)
	}
	motion.Advance(longAgo)
	f := c.figureOf(&view.Moment{}, &motion, run.Bot.Simulation)
	if f.Episode != world.EpisodeOf(run.Bot.Simulation) || f.Ended {
		t.Errorf("in the next game it is %+v", f)
	}
}

func TestNothingIsLaidOverAGameThatMayNotBeCovered(t *testing.T) {
	for _, area := range []ui.Rect{{W: 374, H: 260}, {W: 374, H: 600}, {W: 700, H: 700}, {W: 1280, H: 740}} {
		for _, needs := range []Needs{{}, {Table: true}, {Gauges: 2, Crowd: true}, {Table: true, Gauges: 3, Crowd: true}} {
			l := Beside(area, needs, 1)
			parts := []ui.Rect{l.Play, l.Score, l.Gauges, l.Table}
			for i, part := range parts {
				for _, other := range parts[:i] {
					if view.Overlap(part, other) {
						t.Errorf("in %v with %+v, %v covers %v", area, needs, part, other)
					}
				}
			}
		}
	}
}
