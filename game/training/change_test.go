package training_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTheMapChangesAtExactlyItsMove(t *testing.T) {
	level := testkit.Builtin("shortcut-maze")
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	first := run.World
	run.PlayHuman(world.Up) // a person's moves do not count
	run.Train(2999, never)
	if run.World != first || run.MapIndex() != 0 {
		t.Fatal("it changed early")
	}
	run.Step()
	if run.World == first || !run.World.Equal(level.OnMap(1)) || !run.Level.Equal(level.Rules) ||
		!slices.Equal(run.History.Changes, []int{run.Episodes()}) || run.Last().By == training.Nobody {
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
	if run.Steps() <= 2_000_000 || run.Intervened() || score(run).Moves != 1 {
		t.Errorf("it stopped at move %d with %+v", run.Steps(), score(run))
	}
}

func TestTheTableOutlivesAddingAndRemovingCoins(t *testing.T) {
	level := testkit.Level("S..o.G", "tiles.o = {kind = 'coin', reward = 1}")
	run := testkit.Trained(level, levels.Recipe{}, 1)
	row := func(cell, layer int) []float64 { return slices.Clone(run.Mind.Q.Row(run.World.StateAt(cell, layer))) }
	without, with := row(2, 0), row(2, 1)

	more := level
	more.Rules = testkit.Must(grid.Paint(level.Rules, 0, 1, world.KindCoin, nil)) // which takes the first bit
	if run.SetLevel(more); slices.Equal(without, with) || !slices.Equal(row(2, 1), without) || !slices.Equal(row(2, 3), with) {
		t.Errorf("%v and %v became %v and %v", without, with, row(2, 1), row(2, 3))
	}
	if run.SetLevel(level); !slices.Equal(row(2, 0), without) || !slices.Equal(row(2, 1), with) {
		t.Errorf("%v and %v came back as %v and %v", without, with, row(2, 0), row(2, 1))
	}
}

func TestTheTotalRewardCountsGamesThatWereNeverFinished(t *testing.T) {
	level := testkit.Map("S.......G")
	level.Rewards = world.Rewards{Goal: -1, Step: -1}
	run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
	for run.Steps() < 300 {
		run.TrainUpTo(run.Steps()+30, never, nil)
		run.Abandon()
		run.Train(7, never)
		level.MaxSteps = 5 + run.Steps()%2*50 // the shorter limit ends the game in progress
		run.SetLevel(level)
		run = testkit.Must(training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save()))))
		if run.Steps()%37 != 0 || run.TotalReward() != -float64(run.Steps()) {
			t.Fatalf("%d moves at −1 each paid %v", run.Steps(), run.TotalReward())
		}
	}
}

func TestAChangeOfMapTellsTheAgentNothing(t *testing.T) {
	for _, kind := range learner.Kinds() {
		level := testkit.Map("S.G H.H")
		level.SuccessRate = 0.8
		run := testkit.Trained(level, levels.Recipe{Agent: kind.Name, Episodes: new(30)}, 1)
		before := document(testkit.Must(run.Save()))["memory"]
		level.Grid = level.With(1, world.Wall).With(3, world.Goal)
		run.SetLevel(level)
		if diff := cmp.Diff(before, document(testkit.Must(run.Save()))["memory"]); diff != "" {
			t.Errorf("%s: %s", kind.Name, diff)
		}
	}
}

func TestManyStartsAndManyCliffsCostLittle(t *testing.T) {
	level := testkit.Level(strings.Repeat(strings.Repeat("SC", 64)+" ", 127)+strings.Repeat("G", 128), "success_rate = 0.8")
	run := testkit.Must(training.Begin(level, levels.Recipe{Agent: "q"}, 1))
	run.Train(10_000, never)
	if truth, err := exact.Solve(run.World, 0.9, nil); err != nil || truth.Q.Max(126*128) <= 0 {
		t.Errorf("with 8,128 of each: %v", err)
	}
}

func TestGrowingTheMapLosesNothingThatWasLearned(t *testing.T) {
	for _, kind := range learner.Kinds() {
		level := testkit.Map("S.G H.H")
		level.SuccessRate = 0.8
		level.MaxSteps = 100
		run := testkit.Trained(level, levels.Recipe{Agent: kind.Name, Episodes: new(30)}, 1)
		visitsToCorner := run.Mind.VisitsTo(4)
		before := document(testkit.Must(run.Save()))["memory"].(map[string]any)

		larger := level
		larger.Grid = level.Resized(4, 5)
		run.SetLevel(larger)
		if got := run.Mind.VisitsTo(6); got != visitsToCorner || got == 0 { // the same cell, by its new number
			t.Errorf("%s: %d visits became %d", kind.Name, visitsToCorner, got)
		}

		run.SetLevel(level)
		after := document(testkit.Must(run.Save()))["memory"].(map[string]any)
		if !kind.Plans && kind.Name != "double-q" {
			delete(before, "own") // which is only about the episode in progress
			delete(after, "own")
		}
		if diff := cmp.Diff(before, after); diff != "" {
			t.Errorf("%s, after growing and shrinking again: %s", kind.Name, diff)
		}
	}
}

func TestABotGoesOnLearningAndSavingAfterAnyResize(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := testkit.Level("S.o.. ..G.. ..... .....", "success_rate = 0.8\ntiles.o = {kind = 'coin', reward = 1}")
		kind := rapid.SampledFrom(learner.Kinds()).Draw(t, "kind")
		run := testkit.Trained(level, levels.Recipe{Agent: kind.Name, Episodes: new(10)}, 1)
		level.Grid = level.Resized(rapid.IntRange(2, 6).Draw(t, "rows"), rapid.IntRange(3, 6).Draw(t, "columns"))
		if rapid.Bool().Draw(t, "another coin") {
			level.Grid = level.With(1, 'o')
		}
		run.SetLevel(level)
		loaded := testkit.Must(training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save()))))
		run.Train(200, never)
		loaded.Train(200, never)
		if diff := cmp.Diff(run.Mind.Q.Rows(), loaded.Mind.Q.Rows()); diff != "" {
			t.Fatalf("%s and its saved copy part ways: %s", kind.Name, diff)
		}
	})
}
