package flap_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/flap"
	"github.com/qmaze/qmaze/levels/world"
)

func begin(options world.Options, seed uint64) (*mdp.Game, *flap.Episode) {
	rules := flap.NewRules()
	rules.Options = options
	game := world.New(rules).NewGame(learner.NewRand(seed, 0))
	return game, world.EpisodeOf(game.Simulation).(*flap.Episode)
}

// flyByOffset flaps whenever the bird is under the middle of the gap.
func flyByOffset(game *mdp.Game, e *flap.Episode) {
	for !game.Last.Over() {
		action := flap.Glide
		if e.Read(flap.SenseOffset) < 0 {
			action = flap.Flap
		}
		game.Step(action)
	}
}

func TestTwoRowsFlyTheFirstFormButNotANarrowOne(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		game, e := begin(nil, seed)
		flyByOffset(game, e)
		if game.Score() != 200 || game.Return != 200 || !game.Last.Truncated {
			t.Fatalf("it passed %v gaps, for %v", game.Score(), game.Return)
		}
		game, e = begin(world.Options{"clearance": 0.06}, seed)
		flyByOffset(game, e)
		if !e.Crashed || game.Return != game.Score()-1 || math.Abs(e.Offset()) <= 0.06 || e.StepsLeft >= flap.WallSteps {
			t.Fatalf("in narrow gaps it ended as %+v", e)
		}
	})
}

func TestAFlapSetsTheClimbAndAGlideFallsToTheGround(t *testing.T) {
	game, e := begin(nil, 1)
	game.Step(flap.Flap)
	want := 0.035
	for !game.Last.Over() {
		if math.Abs(e.Read(flap.SenseClimb)-want) > 1e-12 {
			t.Fatalf("after %d steps it climbs by %v, want %v", game.Steps, e.Climb, want)
		}
		game.Step(flap.Glide)
		want = max(want-0.009, -0.06)
	}
	if e.Height >= 0 || game.Return != -1 {
		t.Errorf("it ended at %v, with %v", e.Height, game.Return)
	}
}

func TestTheWeatherDoesNotDependOnTheMoves(t *testing.T) {
	storm := world.Options{"wind": 0.01, "gusts": 0.02}
	flapping, one := begin(storm, 1)
	gliding, other := begin(storm, 1)
	for range 5 {
		flapping.Step(flap.Flap)
		gliding.Step(flap.Glide)
		if one.Gust == 0 || one.Gust != other.Gust || one.Walls != other.Walls {
			t.Fatalf("two birds of one seed met %+v and %+v", one, other)
		}
	}
}
