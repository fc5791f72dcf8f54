package coach_test

import (
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func truthOf(run *training.Run) *coach.Truth {
	return testkit.Must(coach.FindTruth(run.World, run.Mind.Settings.Gamma, nil))
}

func advise(run *training.Run, truth *coach.Truth) coach.Advice {
	return coach.Advise(run, testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil)), truth)
}

func TestEachLineIsEarnedAndItsFixWorks(t *testing.T) {
	paid, short := testkit.Map("S.. .H. ..G"), testkit.Builtin("maze")
	paid.Rewards.Step, short.MaxSteps = 0.1, 5
	tutorial := testkit.Builtin("lake").Bot
	for want, run := range map[coach.Trouble]*training.Run{
		coach.NoReward:      testkit.Trained(testkit.Must(levels.RandomLake(16, 16, 0.2, 1)), tutorial, 1),
		coach.ShortSighted:  testkit.Trained(testkit.Builtin("lake8-slippery"), levels.Recipe{Gamma: new(0.9)}, 1),
		coach.AlphaTooHigh:  testkit.Trained(testkit.Builtin("lake8-slippery"), levels.Recipe{Alpha: new(0.9), Episodes: new(2000)}, 1),
		coach.WorsePath:     testkit.Trained(testkit.Builtin("back-door"), levels.Recipe{}, 2),
		coach.NeverFinishes: testkit.Trained(paid, levels.Recipe{Episodes: new(10)}, 1),
		coach.OutOfMoves:    testkit.Trained(short, levels.Recipe{}, 1),
	} {
		advice := advise(run, truthOf(run))
		if advice.Trouble != want {
			t.Errorf("want trouble %d, got %d: %s", want, advice.Trouble, advice.Line)
			continue
		}
		fixed := testkit.Must(advice.Apply(run))
		fixed.Finish(fixed.Reached(fixed.Games()+20_000), nil)
		fixed.Finish(fixed.Trained, nil)
		truth := truthOf(fixed)
		if score := testkit.Must(coach.ScoreOf(fixed.World, fixed.Mind.Q, nil)); !truth.Matches(score) || score.WinRate < 0.5 {
			t.Errorf("after %q: %s", advice.Fix, truth.Standing(score))
		}
	}
}

func TestHealthyRunsHearNothingAndSucceed(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		level := testkit.Builtin(name)
		if name == "dyna-maze" || name == "back-door" {
			// Their own recipes win, but are meant to earn a line about the path.
			if run := testkit.Trained(level, levels.Recipe{}, 1); testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil)).WinRate != 1 {
				t.Errorf("%s is not won", name)
			}
			level.Bot = levels.Recipe{}
		}
		for seed := range uint64(3) {
			run := testkit.Must(training.Begin(level, levels.Recipe{}, seed))
			truth := truthOf(run)
			for !run.Trained() {
				if advice := advise(run, truth); advice.Trouble != coach.Healthy {
					t.Fatalf("%s, seed %d, game %d: %s", name, seed, run.Games(), advice.Line)
				}
				run.Finish(run.Reached(run.Games()*11/10+1), nil)
			}
			if score := testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil)); !truth.Matches(score) || score.WinRate < 0.7 {
				t.Errorf("%s, seed %d: %s", name, seed, truth.Standing(score))
			}
		}
	}
}

// play makes a person's game, choosing each move from its state and number.
func play(run *training.Run, choose func(state, move int) int) (game []training.Step) {
	for len(game) == 0 || !game[len(game)-1].Over() {
		run.Play(choose(run.Human.State, len(game)))
		game = append(game, run.Last())
	}
	return game
}

func TestStarsRateChoicesAndNotDice(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("lake-slippery"), levels.Recipe{}, 1))
	truth, unlucky, lucky := truthOf(run), 0, 0
	for range 300 {
		perfect := truth.Rate(play(run, func(state, _ int) int { return truth.Policy[state] }))
		reckless := truth.Rate(play(run, func(_, move int) int { return []int{world.Right, world.Down}[move%2] }))
		if perfect.Stars != 3 || reckless.Stars == 3 {
			t.Fatalf("perfect play: %+v; reckless play: %+v", perfect, reckless)
		}
		if perfect.Fell {
			unlucky++
		}
		if reckless.Won {
			lucky++
		}
	}
	if unlucky == 0 || lucky == 0 {
		t.Errorf("the dice never misled: %d and %d", unlucky, lucky)
	}
}

func TestStarsOnFirmGround(t *testing.T) {
	for moves, want := range map[string]int{"RRDDDRD": 3, "URRDDDRD": 2, "UUURRDDDRD": 1, "RDD": 0} {
		run := testkit.Must(training.Begin(testkit.Builtin("maze"), levels.Recipe{}, 1))
		rating := truthOf(run).Rate(play(run, func(_, move int) int { return strings.IndexByte("LDRU", moves[move]) }))
		if rating.Stars != want || (want == 3) != (len(rating.Mistakes) == 0) {
			t.Errorf("%s: %+v", moves, rating)
		}
	}
}

func TestTeachingSavesTheBotGames(t *testing.T) {
	begin := func() *training.Run { return testkit.Must(training.Begin(testkit.Builtin("lake"), levels.Recipe{}, 1)) }
	taught := begin()
	truth := truthOf(taught)
	for range 6 {
		play(taught, func(state, _ int) int { return truth.Policy[state] })
	}
	with, without := testkit.Must(truth.TrainToMastery(taught, nil)), testkit.Must(truth.TrainToMastery(begin(), nil))
	if with.Games != 0 || without.Games < 10 || !with.Reached || !without.Reached {
		t.Errorf("taught %+v, untaught %+v", with, without)
	}
}
