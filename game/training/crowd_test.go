package training_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func TestEachOfACrowdLearnsAsItWouldAloneHoweverItIsAdvanced(t *testing.T) {
	const size, moves = 3, 400
	property.Check(t, func(t *rapid.T) {
		like := anyRun(t)
		crowd := testkit.Must(training.NewCrowd(like.Level, like.Plan(), 7, size))
		train := func(bot *training.Run) ([]byte, error) {
			bot.Train(moves, never)
			return bot.Save()
		}
		onCores := testkit.Must(training.Measure(crowd, nil, train))
		inSlices := testkit.Must(training.Measure(crowd, func() bool { return true }, train))
		experiment := testkit.Must(training.NewExperiment(like.Level, like.Plan(), nil, 7, size))
		experiment.Train(moves, 0)
		for i, bot := range experiment.Sides[0] {
			alone := testkit.Must(training.New(like.Level, like.Plan(), uint64(7+i)))
			want := testkit.Must(train(alone))
			if !bytes.Equal(testkit.Must(bot.Save()), want) || !bytes.Equal(onCores[i], want) || !bytes.Equal(inSlices[i], want) {
				t.Fatalf("bot %d differs from a run of its seed", i)
			}
			if bot.World != experiment.Sides[0][0].World {
				t.Fatalf("bot %d has a map of its own", i)
			}
		}
	})
}

func TestCopiesKnowWhatTheBotDoesAndThenGoTheirOwnWays(t *testing.T) {
	run := testkit.Trained(testkit.Builtin("lake-slippery"), levels.Recipe{Episodes: new(50)}, 1)
	before := testkit.Must(run.Save())
	crowd := testkit.Must(run.Copies(1, 2))
	bots := crowd.Bots()
	same := func(a, b *training.Run) bool { return slices.EqualFunc(a.Mind.Q.Rows(), b.Mind.Q.Rows(), slices.Equal) }
	if !same(bots[0], run) || !same(bots[1], run) {
		t.Error("the copies have other tables")
	}
	for range 500 {
		bots[0].Step()
		bots[1].Step()
	}
	if same(bots[0], bots[1]) || !bytes.Equal(before, testkit.Must(run.Save())) {
		t.Error("the copies went one way, or changed the bot")
	}
	if _, err := training.Measure(crowd, never, func(*training.Run) (int, error) { return 0, nil }); !errors.Is(err, job.ErrStopped) {
		t.Errorf("a stopped measure gave %v", err)
	}
}
