package compare_test

import (
	"math"
	"testing"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestEachBotIsTrainedAndTestedWithItsOwnSenses(t *testing.T) {
	const seed, runs, episodes = 4, 3, 40
	level := testkit.Builtin("snake")
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{}))
	bots := []compare.Bot{{Plan: plan}, {Plan: plan, Senses: world.Picks{{Name: "smell"}}}, {Plan: plan, Senses: world.Picks{}}}
	c := &compare.Comparison{Level: level, Runs: runs, Seed: seed, Episodes: episodes, SummariseAll: true, Metric: compare.Score}
	if err := c.Run(t.Context(), bots, func() {}); err != nil {
		t.Fatal(err)
	}
	for i, senses := range []string{"ahead,sides,smell", "smell", "none"} {
		sensing := testkit.Must(level.WithSenses(testkit.Must(world.ParsePicks(senses))))
		var inTraining, tested, rowsTried float64
		for run := range uint64(runs) {
			bot := testkit.Trained(sensing, levels.Recipe{Episodes: new(episodes)}, seed+run)
			inTraining += bot.History.Score / episodes / runs
			tested += testkit.Must(bot.Score(bot.Mind.Q, nil)).Mean / runs
			rowsTried += float64(bot.Coverage().Tried) / runs
		}
		got := c.Results[i]
		difference := math.Abs(got.Summary[compare.Score].Mean-inTraining) + math.Abs(got.Tested.Mean-tested) + math.Abs(got.RowsTried.Mean-rowsTried)
		if difference > 1e-9 {
			t.Errorf("%s: got %v, %v and %v, want %v, %v and %v",
				senses, got.Summary[compare.Score], got.Tested, got.RowsTried, inTraining, tested, rowsTried)
		}
	}
}

func TestBetweenEndingsACurveByStepsKeepsTheLatestScore(t *testing.T) {
	level := testkit.Builtin("crawler")
	length := level.StepLimit() // every episode has so many steps
	c := runComparison(&compare.Comparison{Level: level, Runs: 2, Steps: 2 * length, Metric: compare.Score}, levels.Recipe{})
	scoreAfter := func(steps int) *compare.Estimate { return c.Results[0].Curve[steps-1].Of(compare.Score) }
	if scoreAfter(length-1) != nil {
		t.Error("there is a score before any episode has ended")
	}
	if *scoreAfter(length) != *scoreAfter(2*length - 1) || *scoreAfter(length) == *scoreAfter(2 * length) {
		t.Errorf("the scores are %v, %v and %v", scoreAfter(length), scoreAfter(2*length-1), scoreAfter(2*length))
	}
}
