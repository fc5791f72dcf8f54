package training_test

import (
	"bytes"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func trainedCrowd(name string, size, episodes int) []*training.Run {
	level := testkit.Builtin(name)
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	bots := testkit.Must(training.NewCrowd(level, plan, 1, size)).Bots()
	for !training.TrainEach(bots, 100, episodes) {
		continue
	}
	return bots
}

func finish(crowd *training.CrowdEpisodes) {
	for !crowd.Over() {
		crowd.Step()
	}
}

func TestACrowdsTestsAreEachBotsOwnTestAndChangeNoBot(t *testing.T) {
	bots := trainedCrowd("lake-slippery", 5, 200)
	var before [][]byte
	for _, bot := range bots {
		before = append(before, testkit.Must(bot.Save()))
	}
	crowd := training.NewTestEpisodes(bots)
	finish(crowd)
	for i, bot := range bots {
		alone := bot.TestEpisode(bot.Mind.Q)
		alone.Finish()
		got := crowd.Of(bot)
		if got.Last != alone.Last || got.Steps != alone.Game.Steps || got.Return != alone.Game.Return {
			t.Errorf("bot %d played %+v, and alone %+v", i, got, alone.Game.Position)
		}
		if !bytes.Equal(before[i], testkit.Must(bot.Save())) {
			t.Errorf("the test changed bot %d", i)
		}
	}
}

func TestACrowdsTrainingEpisodesCountAsTraining(t *testing.T) {
	bots := trainedCrowd("cliff", 3, 2)
	finish(training.NewTrainingEpisodes(bots))
	for i, bot := range bots {
		if bot.Episodes() != 3 {
			t.Errorf("bot %d has finished %d episodes", i, bot.Episodes())
		}
	}
}

func TestStepsAreIdleOnceABotGoesRoundInCircles(t *testing.T) {
	bot := testkit.Must(training.Begin(testkit.Level("S..G", "max_steps = 10"), levels.Recipe{}, 1))
	// Right twice, and then to and fro between the two middle cells.
	q := learner.NewTable(4, world.Directions, 0)
	q.Set(0, world.Right, 1)
	q.Set(1, world.Right, 1)
	q.Set(2, world.Left, 1)

	crowd := training.NewTestOfTable(bot, q)
	finish(crowd)
	if landings := crowd.Of(bot).Landings; crowd.IdleSteps != 8 || landings[1] != 5 || landings[2] != 5 {
		t.Errorf("%d steps were idle, with the landings %v", crowd.IdleSteps, landings)
	}
}
