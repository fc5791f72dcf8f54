package training_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTheMapChangesAtExactlyItsMove(t *testing.T) {
	level := testkit.Builtin("shortcut-maze")
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	first := run.World
	run.Play(world.Up) // a person's moves do not count
	run.Train(2999, never)
	if run.World != first || run.MapIndex() != 0 {
		t.Fatal("it changed early")
	}
	run.StepBest()
	if run.World == first || !run.World.Equal(level.OnMap(1)) || !run.Level.Equal(level.Rules) ||
		!slices.Equal(run.History.Changes, []int{run.Games()}) || run.Last().By != training.Exploited {
		t.Errorf("the map is\n%vwith changes at %v, after %+v", run.World, run.History.Changes, run.Last())
	}
}

func TestARunIsTheSameAtAnySpeed(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		fast := anyRun(t)
		slow := testkit.Must(fast.Clone())
		fast.Train(700, never)
		for range 700 {
			slow.Step()
		}
		if !bytes.Equal(testkit.Must(fast.Save()), testkit.Must(slow.Save())) || !fast.World.Equal(fast.Level.OnMap(len(fast.Level.Changes))) {
			t.Fatal("they differ, or the last map is not in force")
		}
	})
}

func TestARunWaitsForItsLastChange(t *testing.T) {
	level := testkit.Level("S.G", "[[changes]]\nafter_moves = 2_000_000\nmap = 'GS.'")
	run := testkit.Trained(level, levels.Recipe{}, 1)
	if run.Moves() <= 2_000_000 || run.Steered() || score(run).Moves != 1 {
		t.Errorf("it stopped at move %d with %+v", run.Moves(), score(run))
	}
}

func TestTheTableOutlivesAddingAndRemovingCoins(t *testing.T) {
	level := testkit.Level("S..o.G", "tiles.o = {kind = 'coin', reward = 1}")
	run := testkit.Trained(level, levels.Recipe{}, 1)
	row := func(cell, layer int) []float64 { return slices.Clone(run.Mind.Q.Row(run.World.StateAt(cell, layer))) }
	without, with := row(2, 0), row(2, 1)

	more := level
	more.Rules = testkit.Must(level.Paint(0, 1, world.KindCoin, nil)) // which takes the first bit
	if err := run.SetLevel(more); err != nil || slices.Equal(without, with) || !slices.Equal(row(2, 1), without) || !slices.Equal(row(2, 3), with) {
		t.Errorf("%v: %v and %v became %v and %v", err, without, with, row(2, 1), row(2, 3))
	}
	if err := run.SetLevel(level); err != nil || !slices.Equal(row(2, 0), without) || !slices.Equal(row(2, 1), with) {
		t.Errorf("%v: %v and %v came back as %v and %v", err, without, with, row(2, 0), row(2, 1))
	}
}

func TestDynaQEarnsTheBooksRewardOnTheChangingMazes(t *testing.T) {
	const seeds = 100
	for _, want := range []struct {
		level, agent           string
		moves, mean, deviation float64
	}{
		{"blocking-maze", "dyna-q", 3000, 78, 40}, {"blocking-maze", "dyna-q-plus", 3000, 133, 13},
		{"shortcut-maze", "dyna-q", 6000, 287, 32}, {"shortcut-maze", "dyna-q-plus", 6000, 365, 8},
	} {
		name, mean := want.agent+" on "+want.level, 0.0
		for seed := range uint64(seeds) {
			run := testkit.Must(training.Begin(testkit.Builtin(want.level), levels.Recipe{Agent: want.agent}, seed))
			run.Train(int(want.moves), never)
			mean += run.TotalReward() / seeds
		}
		t.Logf("%s: %.1f", name, mean)
		if math.Abs(mean-want.mean) > 3*want.deviation*math.Sqrt(1.0/seeds+1.0/300) {
			t.Errorf("%s: the total reward is %.1f, want %v", name, mean, want.mean)
		}
	}
}

func TestTheTotalRewardCountsGamesThatWereNeverFinished(t *testing.T) {
	level := testkit.Map("S.......G")
	level.Rewards = world.Rewards{Goal: -1, Step: -1}
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	for run.Moves() < 300 {
		run.FinishAt(run.Moves()+30, never, nil)
		run.Abandon()
		run.Train(7, never)
		level.MaxSteps = 5 + run.Moves()%2*50 // the shorter limit ends the game in progress
		if err := run.SetLevel(level); err != nil {
			t.Fatal(err)
		}
		run = testkit.Must(training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save()))))
		if run.Moves()%37 != 0 || run.TotalReward() != -float64(run.Moves()) {
			t.Fatalf("%d moves at −1 each paid %v", run.Moves(), run.TotalReward())
		}
	}
}

func TestTheDefaultBotDrivesTheTaxi(t *testing.T) {
	taxi := testkit.Builtin("taxi")
	if passed := tally(20, func(seed uint64) bool { return score(testkit.Trained(taxi, levels.Recipe{}, seed)).Return > 7.5 }); passed < 20 {
		t.Errorf("%d of 20 seeds score over 7.5", passed)
	}
}

func TestABotAtTheLimitOfStatesIsSavedAndLoaded(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Largest(), levels.Recipe{Agent: "q"}, 1))
	run.Train(10_000, never)
	loaded := testkit.Must(training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save()))))
	if loaded.Mind.Q.States() != world.MaxStates || !slices.EqualFunc(loaded.Mind.Q.Rows(), run.Mind.Q.Rows(), slices.Equal) {
		t.Error("its table changed")
	}
}
