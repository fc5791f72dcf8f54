package pole_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/pole"
	"github.com/qmaze/qmaze/levels/world"
)

// newGame begins a game with some options.
func newGame(options world.Options) *mdp.Game {
	rules := pole.NewRules()
	rules.Options = options
	return world.New(rules).NewGame(learner.NewRand(1, 0))
}

func episodeOf(game *mdp.Game) *pole.Episode { return world.EpisodeOf(game.Simulation).(*pole.Episode) }

// numbers is a posture in the order of Gymnasium's state.
type numbers [4]float64

func (n numbers) posture() pole.Posture {
	return pole.Posture{Position: n[0], Speed: n[1], Angle: n[2], Spin: n[3]}
}

func numbersOf(p pole.Posture) numbers { return numbers{p.Position, p.Speed, p.Angle, p.Spin} }

// gymnasiumEpisode is an episode of CartPole-v1, as python/write_test_data.py recorded it.
type gymnasiumEpisode struct {
	// Actions has a digit for each step.
	Actions string
	// Postures has the first one, and then one for each step.
	Postures              []numbers
	Terminated, Truncated bool
}

// An upright pole doubles any error every few steps, so each step begins from Gymnasium's own posture.
func TestEachStepAndEndingIsGymnasiums(t *testing.T) {
	const tolerance = 2e-10 // the postures before and after are both rounded to ten places
	var episodes []gymnasiumEpisode
	if err := json.Unmarshal(testkit.Must(os.ReadFile("testdata/gymnasium.json")), &episodes); err != nil {
		t.Fatal(err)
	}
	var falls, offTrack, truncated int
	for i, want := range episodes {
		game := newGame(nil)
		episode := episodeOf(game)
		for step, digit := range want.Actions {
			episode.Posture = want.Postures[step].posture()
			move := game.Step(int(digit - '0'))
			for k, got := range numbersOf(episode.Posture) {
				if math.Abs(got-want.Postures[step+1][k]) > tolerance {
					t.Fatalf("episode %d, step %d: got %+v, want %v", i, step, episode.Posture, want.Postures[step+1])
				}
			}
			isLast := step == len(want.Actions)-1
			if move.Terminated != (isLast && want.Terminated) || move.Truncated != (isLast && want.Truncated) {
				t.Fatalf("episode %d, step %d of %d: %+v", i, step, len(want.Actions), move)
			}
		}
		if game.Score() != float64(len(want.Actions)) { // Gymnasium pays 1 for every step
			t.Errorf("episode %d scores %v in %d steps", i, game.Score(), len(want.Actions))
		}
		switch {
		case want.Truncated:
			truncated++
		case math.Abs(episode.Position) > episode.Track:
			offTrack++
		default:
			falls++
		}
	}
	if falls == 0 || offTrack == 0 || truncated == 0 {
		t.Errorf("an ending is untested: %d falls, %d off the track, %d at the step limit", falls, offTrack, truncated)
	}
}

func TestStartsFillGymnasiumsRange(t *testing.T) {
	game := newGame(nil)
	var lowest, highest numbers
	for range 1000 {
		game.Reset()
		for k, number := range numbersOf(episodeOf(game).Posture) {
			lowest[k] = min(lowest[k], number)
			highest[k] = max(highest[k], number)
		}
	}
	for k := range lowest {
		if lowest[k] < -0.05 || lowest[k] > -0.049 || highest[k] < 0.049 || highest[k] > 0.05 {
			t.Errorf("number %d starts from %v to %v", k, lowest[k], highest[k])
		}
	}
}

// pushUntilOver pushes right from an upright pole at rest, until the game ends.
func pushUntilOver(game *mdp.Game) {
	episodeOf(game).Posture = pole.Posture{}
	for {
		move := game.Step(pole.PushRight)
		if move.Over() {
			return
		}
	}
}

func TestOnlyAFallPaysUnlessTheOptionsSayOtherwise(t *testing.T) {
	usual := newGame(nil)
	pushUntilOver(usual)
	if usual.Return != -1 {
		t.Errorf("the return is %v", usual.Return)
	}
	varied := newGame(world.Options{"fall": -100, "step": 1})
	pushUntilOver(varied)
	if want := float64(varied.Steps-1) - 100; varied.Return != want {
		t.Errorf("the return is %v, want %v", varied.Return, want)
	}
}

func TestAShorterPoleFallsSooner(t *testing.T) {
	short := newGame(world.Options{"length": 0.2})
	long := newGame(world.Options{"length": 3})
	pushUntilOver(short)
	pushUntilOver(long)
	if short.Steps >= long.Steps {
		t.Errorf("the short one lasts %d steps, and the long one %d", short.Steps, long.Steps)
	}
}

func TestAShorterTrackEndsSooner(t *testing.T) {
	for track, wantOver := range map[float64]bool{0.5: true, 0.6: false} {
		game := newGame(world.Options{"track": track})
		episodeOf(game).Posture = pole.Posture{Position: -0.49, Speed: -1}
		if move := game.Step(pole.PushRight); move.Terminated != wantOver {
			t.Errorf("on a track of %v: %+v", track, move)
		}
	}
}

func TestWindLastsAGameAndAGustOneStep(t *testing.T) {
	const strongestWind, strongestGust = 5, 2
	game := newGame(world.Options{"wind": strongestWind, "gusts": strongestGust})
	episode := episodeOf(game)
	wind := episode.Wind
	calm := newGame(nil)
	for range 20 {
		gustBefore := episode.Gust
		episode.Posture = pole.Posture{}
		episodeOf(calm).Posture = pole.Posture{}
		game.Step(pole.PushRight)
		calm.Step(pole.PushRight)
		if episode.Wind != wind || episode.Gust == gustBefore || math.Abs(episode.Gust) > strongestGust {
			t.Fatalf("the wind is %v, and the gust %v", episode.Wind, episode.Gust)
		}
		// From rest, the speed that is gained is in proportion to the force. A push is 10 N.
		want := episodeOf(calm).Speed * (10 + wind + episode.Gust) / 10
		if math.Abs(episode.Speed-want) > 1e-12 {
			t.Fatalf("the speed is %v, want %v", episode.Speed, want)
		}
	}
	game.Reset()
	if next := episodeOf(game).Wind; next == wind || math.Abs(next) > strongestWind {
		t.Errorf("the wind is %v, and then %v", wind, next)
	}
}

func TestTheStateIsTheBinsOfTheAngleAndThenTheSpin(t *testing.T) {
	game := newGame(nil)
	for posture, want := range map[pole.Posture]int{
		{Angle: -0.2, Spin: -9}:    0,
		{Angle: -0.01, Spin: 0.01}: 1*4 + 2,
		{Angle: 0.11, Spin: -0.7}:  3*4 + 1,
		{Angle: 0.3, Spin: 9}:      15,
	} {
		episodeOf(game).Posture = posture
		if got := game.Simulation.State(); got != want {
			t.Errorf("%+v is state %d, want %d", posture, got, want)
		}
	}
}
