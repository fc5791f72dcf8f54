package car

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/own"
	"github.com/qmaze/qmaze/levels/world"
)

func newLevel(t *testing.T) levels.Level {
	rules := testkit.Must(World.Rules(func(err error) { t.Fatal(err) }))
	return levels.Level{Rules: rules, Bot: levels.Recipe{Values: World.Settings}}
}

// gymnasiumEpisode is an episode of MountainCar-v0, as python/write_test_data.py recorded it.
type gymnasiumEpisode struct {
	// Actions has a digit for each step.
	Actions string
	// States has the position and the speed at the start, and then after each step.
	States                [][2]float64
	Return                float64
	Terminated, Truncated bool
}

func TestWholeEpisodesAreGymnasiums(t *testing.T) {
	const tolerance = 1e-9 // the states are rounded to twelve places, and an error grows along the way
	var episodes []gymnasiumEpisode
	testkit.Must(0, json.Unmarshal(testkit.Must(os.ReadFile("testdata/gymnasium.json")), &episodes))
	var wins, cutShort, stepsAtTheWall int
	for i, want := range episodes {
		game := world.New(newLevel(t).Rules).NewGame(learner.NewRand(1, 0))
		c := world.EpisodeOf(game.Simulation).(*own.Episode).Game.(*car)
		c.position = want.States[0][0]
		for step, digit := range want.Actions {
			if game.Last.Over() {
				t.Fatalf("episode %d is over before step %d", i, step)
			}
			game.Step(int(digit - '0'))
			state := want.States[step+1]
			if math.Abs(c.position-state[0]) > tolerance || math.Abs(c.speed-state[1]) > tolerance {
				t.Fatalf("episode %d, step %d: got %+v, want %v", i, step, *c, state)
			}
			if c.position == wall {
				stepsAtTheWall++
			}
		}
		// Gymnasium's wrapper calls the last step truncated even if it wins, which none of these does.
		if game.Last.Terminated != want.Terminated || game.Last.Truncated != want.Truncated || game.Return != want.Return {
			t.Errorf("episode %d ends with %+v, and a return of %v", i, game.Last, game.Return)
		}
		if want.Terminated {
			wins++
		} else {
			cutShort++
		}
	}
	if wins == 0 || cutShort == 0 || stepsAtTheWall == 0 {
		t.Errorf("the episodes have %d wins, %d cut short and %d steps at the wall", wins, cutShort, stepsAtTheWall)
	}
}

func TestABotLearnsToReachTheFlag(t *testing.T) {
	const seeds = 5
	mean := 0.0
	for seed := range uint64(seeds) {
		run := testkit.Must(training.Begin(newLevel(t), levels.Recipe{}, seed))
		run.TrainUntil(run.HasPlayed(World.Episodes), nil)
		mean += testkit.Must(run.Score(run.Mind.Q, nil)).Mean / seeds
	}
	if mean < -180 {
		t.Errorf("the bots score %v, and never arriving scores −200", mean)
	}
}
