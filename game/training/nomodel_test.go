package training_test

import (
	"bytes"
	"errors"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
)

// underWay returns a run with no Model, in which both the bot and a person are in mid-episode.
func underWay(agent string) *training.Run {
	run := testkit.Must(training.Begin(testkit.NoModel(), levels.Recipe{Agent: agent}, 1))
	run.TrainUntil(run.HasPlayed(20), nil)
	run.Train(3, never)
	run.PlayHuman(testkit.Tap)
	run.PlayHuman(testkit.Wait)
	return run
}

func ballOf(simulation mdp.Simulation) *testkit.Ball { return simulation.(*testkit.Ball) }

func TestTheDefaultBotLearnsWithNoModel(t *testing.T) {
	const bots = 10
	level := testkit.NoModel()
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	crowd := testkit.Must(training.NewCrowd(level, plan, 1, bots))
	meanReturn := func() float64 {
		tests := training.NewTestEpisodes(crowd.Bots())
		for !tests.Over() {
			tests.Step()
		}
		sum := 0.0
		for _, episode := range tests.Episodes {
			sum += episode.Return
		}
		return sum / bots
	}
	before := meanReturn()
	training.TrainEach(crowd.Bots(), 1_000_000, 500)
	after := meanReturn()
	if plan.Agent != "q" || before > 20 || after < 40 {
		t.Errorf("%s scored %v of 50 at first, and then %v", plan.Agent, before, after)
	}
}

func TestACopyOrASavedBotGoesOnExactlyWithNoModel(t *testing.T) {
	for _, kind := range learner.Kinds() {
		run := underWay(kind.Name)
		clone := testkit.Must(run.Clone())
		loaded := testkit.Must(training.Load("bot.json", bytes.NewReader(testkit.Must(run.Save()))))
		var files []string
		for _, r := range []*training.Run{run, clone, loaded} {
			r.PlayHuman(testkit.Tap)
			r.Train(200, never)
			files = append(files, string(testkit.Must(r.Save())))
		}
		if files[1] != files[0] || files[2] != files[0] {
			t.Errorf("%s went another way", kind.Name)
		}
		if ballOf(loaded.Human.Simulation).Height != ballOf(run.Human.Simulation).Height {
			t.Errorf("%s: the person's ball is elsewhere", kind.Name)
		}
	}
}

func TestCopiesBeginWhereTheRunWasWithNoModel(t *testing.T) {
	run := underWay("q")
	want := ballOf(run.Bot.Simulation).Height
	copies := testkit.Must(run.Copies(7, 2))
	run.Train(500, never) // the copies are made only after this
	for _, bot := range copies.Bots() {
		bot = testkit.Must(bot.Clone())
		if got := ballOf(bot.Bot.Simulation).Height; got != want {
			t.Errorf("the ball was at %v, and a copy's is at %v", want, got)
		}
	}
}

func TestAnEpisodeThatReplaysOtherwiseRestartsOnLoading(t *testing.T) {
	run := underWay("q")
	replayAt := regexp.MustCompile(`"return":[0-9]+,("dice":"?\w+"?,"replay")`)
	altered := replayAt.ReplaceAll(testkit.Must(run.Save()), []byte(`"return":-1,$1`))
	loaded := testkit.Must(training.Load("bot.json", bytes.NewReader(altered)))
	if loaded.Bot.Steps != 0 || loaded.Human.Steps != 0 || loaded.Steps() != run.Steps() {
		t.Errorf("it is at %+v, after %d of %d steps", loaded.Bot.Position, loaded.Steps(), run.Steps())
	}
	if diff := cmp.Diff(run.Mind.Q.Rows(), loaded.Mind.Q.Rows()); diff != "" {
		t.Error(diff)
	}
}

func TestADamagedReplayIsRefused(t *testing.T) {
	run := underWay("q")
	for _, actions := range [][]int{{0, 2}, {0, -1}, {0}} {
		position := run.Human.Position
		position.Replay.Actions = actions
		err := run.Human.Resume(position)
		if err == nil || errors.Is(err, mdp.ErrReplayDiffers) {
			t.Errorf("%v: %v", actions, err)
		}
	}
}

func TestAPersonTeachesWithNoModelAndTheEndingCanBeDrawn(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.NoModel(), levels.Recipe{}, 1))
	pace, realTime := run.World.Pace()
	if !realTime {
		t.Fatal("it waits for the player")
	}
	start := run.Human.State
	for run.HumanEpisodes == 0 {
		run.PlayHuman(pace.Idle)
	}
	last := run.Last()
	if !last.Terminated || last.Won || ballOf(last.Simulation).Height > 0 || ballOf(run.Human.Simulation).Height < 0.5 {
		t.Errorf("doing nothing ended in %+v", last)
	}
	if run.Mind.Q.At(start, pace.Idle) <= 0 || run.Steps() != 0 {
		t.Error("the bot learned", run.Mind.Q.Row(start))
	}
}

func TestTheStepLimitCutsASimulationShort(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Must(testkit.NoModel().Override(nil, new(3))), levels.Recipe{}, 1))
	test := run.TestEpisode(run.Mind.Q)
	test.Finish()
	if !test.Last.Truncated || test.Game.Steps != 3 {
		t.Errorf("%+v", test.Last)
	}
}

func TestAPairSharesItsEpisodesWithNoModel(t *testing.T) {
	level := testkit.NoModel()
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	contrast := &training.Contrast{Agent: "sarsa", SameEpisodes: true}
	experiment := testkit.Must(training.NewExperiment(level, plan, contrast, 1, 3))
	if !experiment.Train(10_000, 20) {
		t.Fatal("it did not finish")
	}
	for _, pair := range experiment.Pairs {
		first, second := pair.Runs[0], pair.Runs[1]
		if first.TotalReward() != second.TotalReward() || cmp.Equal(first.Mind.Q.Rows(), second.Mind.Q.Rows()) {
			t.Errorf("they earned %v and %v, or learned alike", first.TotalReward(), second.TotalReward())
		}
	}
}
