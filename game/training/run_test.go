package training_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func never() bool { return false }

func anyRun(t *rapid.T) *training.Run {
	recipe := levels.Recipe{Agent: rapid.SampledFrom(learner.Kinds()).Draw(t, "agent").Name, Values: levels.Values{"epsilon": 0.5, "planning": 3}}
	level := rapid.OneOf(rapid.Custom(testkit.AnyLevel), rapid.Custom(testkit.AnyWorld)).Draw(t, "level")
	return testkit.Must(training.Begin(level, recipe, rapid.Uint64().Draw(t, "seed")))
}

func TestAMoveDoesNotAllocate(t *testing.T) {
	for _, kind := range learner.Kinds() {
		run := testkit.Trained(testkit.Builtin("lake-slippery"), levels.Recipe{Agent: kind.Name, Episodes: new(50_000)}, 1)
		if allocs := testing.AllocsPerRun(2, func() { run.Train(2000, never) }); allocs > 0 {
			t.Errorf("%s allocates %v times in 2,000 moves", kind.Name, allocs)
		}
	}
}

func TestRowsThatNobodyStandsOnStayZero(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		if len(run.Level.Changes) > 0 {
			t.Skip("a cell that is walled up keeps its values")
		}
		for _, action := range rapid.SliceOf(rapid.IntRange(0, 3)).Draw(t, "a person's moves") {
			run.PlayHuman(action)
			run.Train(20, never)
		}
		for state := range run.Mind.Q.States() {
			if row := run.Mind.Q.Row(state); !run.World.Playable(state) && !slices.Equal(row, make([]float64, 4)) || math.IsNaN(slices.Max(row)) {
				t.Fatalf("state %d (%c) has %v", state, run.World.TileOf(state), row)
			}
		}
	})
}

func TestAPersonsMovesTeachTheBot(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Map("S.G"), levels.Recipe{Values: levels.Values{"alpha": 1.0, "gamma": 0.5, "initial": 0.0}}, 1))
	for range 4 {
		run.PlayHuman(world.Right)
	}
	if got := run.Mind.Q.At(0, world.Right); got != 0.5 || run.HumanEpisodes != 2 || run.Episodes() != 0 {
		t.Errorf("the first move is worth %v after %d games taught and %d played", got, run.HumanEpisodes, run.Episodes())
	}
}

func TestATestEpisodeFollowsTheTableAndLeavesTheRunAlone(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("lake-slippery"), levels.Recipe{Episodes: new(300)}, 1)
	before := testkit.Must(run.Save())
	test := run.TestEpisode(run.Mind.Q)
	for range 500 {
		test.Step()
		if test.Last.Action != run.Mind.Q.Best(test.Last.State) {
			t.Fatalf("it played %+v", test.Last)
		}
		if test.Over() {
			test.Restart()
		}
	}
	if !bytes.Equal(before, testkit.Must(run.Save())) {
		t.Error("the test changed the run")
	}
}

func TestABotLearnsFromAMoveThatIsChosenForIt(t *testing.T) {
	settings := levels.Values{"alpha": 1.0, "initial": 0.0}
	run := testkit.Must(training.Begin(testkit.Map("SG"), levels.Recipe{Values: settings}, 1))
	run.StepWith(world.Right)
	if value := run.Mind.Q.At(0, world.Right); value != 1 || run.Episodes() != 1 {
		t.Errorf("the move is worth %v after %d episodes", value, run.Episodes())
	}
}

func TestEveryAgentFindsANewWayWhenBlocked(t *testing.T) {
	for _, kind := range testkit.Players() {
		level := testkit.Map("S.G .#. ...")
		run := testkit.Trained(level, levels.Recipe{Agent: kind.Name}, 1)
		kept := run.Mind.Q.At(0, world.Right)
		level.Grid = level.With(1, world.Wall).Resized(4, 4)
		run.SetLevel(level)
		if run.Mind.Q.At(0, world.Right) != kept {
			t.Fatalf("%s lost its table", kind.Name)
		}
		run.TrainUntil(run.Trained, nil)
		if score(run).WinRate != 1 || score(run).Moves != 6 {
			t.Errorf("%s: %+v", kind.Name, score(run))
		}
	}
}

func TestHistoryThinsOutButKeepsThePowersOfTen(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("maze"), levels.Recipe{Episodes: new(100_000)}, 1)
	for _, games := range []int{100, 1000, 10_000} {
		i := slices.IndexFunc(run.History.Marks, func(m training.Mark) bool { return m.Episodes == games })
		then := testkit.Trained(run.Level, levels.Recipe{Episodes: &games}, 1)
		if i < 0 || !cmp.Equal(run.History.Marks[i].Snapshot.Q.Rows(), then.Mind.Q.Rows()) {
			t.Errorf("game %d has no true snapshot", games)
		}
	}
	if len(run.History.Marks) > 5*35 {
		t.Errorf("%d marks", len(run.History.Marks))
	}
}
