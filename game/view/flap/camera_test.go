package flap

import (
	"testing"

	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner"
	rules "github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/world"
)

// touches reports whether a bird's head, as it is drawn, is on a wall, the ground or the top of the sky.
func touches(c camera, e *rules.Episode) bool {
	head := ui.Around(c.at(c.now, e.Height), c.birdWidth, c.birdHeight)
	for opening := range c.walls(e) {
		abreast := head.Right() > opening.X && head.X < opening.Right()
		if abreast && (head.Y < opening.Y || head.Bottom() > opening.Bottom()) {
			return true
		}
	}
	return head.Y < c.area.Y || head.Bottom() > c.ground()
}

func TestABirdTouchesAWallJustWhenItCrashes(t *testing.T) {
	for _, area := range []ui.Rect{{W: 374, H: 260}, {W: 374, H: 600}, {W: 1280, H: 740}} {
		for _, clearance := range []float64{0.05, 0.12, 0.3} {
			form := rules.NewRules()
			form.Options = world.Options{"clearance": clearance, "gusts": 0.02}
			game := world.New(form).NewGame(learner.NewRand(1, 0))
			dice := learner.NewRand(2, 0)
			c := newCamera(area, area)
			crashes := 0
			for range 5000 {
				e := world.EpisodeOf(game.Simulation).(*rules.Episode)
				action := rules.Glide
				if e.Offset() < dice.Between(-0.3, 0.2) {
					action = rules.Flap
				}
				game.Step(action)
				c.now = float64(e.Steps())
				if touches(c, e) != e.Crashed {
					t.Fatalf("in %v, a bird %v above the gap with %d steps left: crashed is %v", area, e.Offset(), e.StepsLeft, e.Crashed)
				}
				if e.Crashed {
					crashes++
				}
				if game.Last.Over() {
					game.Reset()
				}
			}
			if crashes == 0 {
				t.Errorf("no bird crashed with a clearance of %v", clearance)
			}
		}
	}
}

func TestABirdIsDrawnWhereItReallyWas(t *testing.T) {
	game := world.New(rules.NewRules()).NewGame(learner.NewRand(1, 0))
	e := world.EpisodeOf(game.Simulation).(*rules.Episode)
	heights := []float64{e.Height}
	for e.Gaps < 2 && !e.Crashed {
		action := rules.Glide
		if e.Offset() < 0 {
			action = rules.Flap
		}
		game.Step(action)
		heights = append(heights, e.Height)
		for steps := max(0, e.Steps()-rules.PastSteps); steps <= e.Steps(); steps++ {
			if got := heightAt(e, float64(steps)); got != heights[steps] {
				t.Fatalf("after %d steps, step %d is at %v, want %v", e.Steps(), steps, got, heights[steps])
			}
		}
	}
	if e.Crashed {
		t.Error("it crashed before its second gap")
	}
}
