package training_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

func trained(name string, contrast training.Contrast, seed uint64, size, games int) *training.Experiment {
	level := testkit.Builtin(name)
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{Agent: "q"}))
	experiment := testkit.Must(training.NewExperiment(level, plan, &contrast, seed, size))
	experiment.Train(math.MaxInt, games)
	return experiment
}

func trainedPair(name string, contrast training.Contrast, seed uint64, games int) *training.Pair {
	return trained(name, contrast, seed, 1, games).Pairs[0]
}

func TestEachOfAPairLearnsAsItWouldAlone(t *testing.T) {
	for _, same := range []bool{false, true} {
		for side, run := range trainedPair("cliff", training.Contrast{Agent: "sarsa", SameEpisodes: same}, 3, 40).Runs {
			alone := testkit.Must(training.New(run.Level, run.Plan(), 3))
			alone.TrainUntil(alone.HasPlayed(40), nil)
			choosesItsOwnMoves := !same || side == 0
			learnedAsAlone := reflect.DeepEqual(run.Mind.Q, alone.Mind.Q)
			if learnedAsAlone != choosesItsOwnMoves {
				t.Errorf("same games %v, side %d", same, side)
			}
		}
	}
}

func TestSharedGamesAreTheSameOnIceInATaxiAndAcrossAChangeOfMap(t *testing.T) {
	for _, name := range []string{"lake-slippery", "taxi", "blocking-maze"} {
		for _, kind := range learner.Kinds() {
			runs := trainedPair(name, training.Contrast{Agent: kind.Name, SameEpisodes: true}, 1, 60).Runs
			sameTotals := runs[0].History.Totals == runs[1].History.Totals
			samePosition := reflect.DeepEqual(runs[0].Bot.Position, runs[1].Bot.Position)
			if !sameTotals || !samePosition || runs[1].StepsToLastChange() > 0 {
				t.Errorf("%s, %s: %+v against %+v", name, kind.Name, runs[0].History.Totals, runs[1].History.Totals)
			}
			if kind.Name == "q" && !reflect.DeepEqual(runs[0].Mind.Q, runs[1].Mind.Q) {
				t.Errorf("%s: one rule made two tables of the same games", name)
			}
		}
	}
}

func TestSharedGamesChartEachBotsOwnBestPlay(t *testing.T) {
	p := trained("cliff", training.Contrast{Agent: "sarsa", SameEpisodes: true}, 1, 1, 500)
	first, second := p.Bands(0), p.Bands(1)
	if last := first[len(first)-1]; last.Episodes != 500 || last.Return.Median != -13 || slices.Equal(first, second) {
		t.Errorf("the curves end at %+v and %+v", last, second[len(second)-1])
	}
}

func TestBandsAreTheMiddleOfThirtySeparateRuns(t *testing.T) {
	contrast := training.Contrast{Setting: "epsilon", Value: 0.3}
	var scores []float64
	for seed := range uint64(30) {
		curve := trainedPair("cliff", contrast, 5+seed, 20).Runs[1].Curve(10)
		scores = append(scores, curve[len(curve)-1].Return)
	}
	slices.Sort(scores)
	bands := trained("cliff", contrast, 5, 30, 20).Bands(1)
	if got, want := bands[19].Return, (training.Band{Low: scores[3], Median: (scores[14] + scores[15]) / 2, High: scores[26]}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestALongTestGameIsSpreadOverManySteps(t *testing.T) {
	level := testkit.Level("S..G", "max_steps = 50000")
	plan := testkit.Must(training.PlanFor(level, levels.Recipe{Agent: "q", Values: levels.Values{"initial": 0, "epsilon": 1}}))
	experiment := testkit.Must(training.NewExperiment(level, plan, &training.Contrast{Agent: "sarsa", SameEpisodes: true}, 1, 1))
	p := experiment.Pairs[0]
	steps := 0
	for ; p.Episodes() < 1; steps++ {
		p.Step()
	}
	// After one game its best move at the start is still into the wall.
	if waited := steps - p.Runs[0].Steps(); waited < 40 || p.Runs[0].Episodes() != 1 || experiment.Bands(1)[0].Steps.Median != 50000 {
		t.Errorf("it waited %d steps for %+v", waited, experiment.Bands(1))
	}
}

// On The Cliff each move costs 1 and each fall 99 more, so a score tells the falls.
func TestFallsAreThoseThatTheScoresShow(t *testing.T) {
	experiment := trained("cliff", training.Contrast{Agent: "sarsa"}, 1, 30, 2)
	experiment.Train(20, 0)
	for side, bots := range experiment.Sides {
		want := 0
		for _, bot := range bots {
			want += (int(-bot.TotalReward()) - bot.Steps()) / 99
		}
		if falls, soFar := experiment.Falls(side); falls != want || !soFar || want == 0 {
			t.Errorf("side %d has %d falls, want %d so far", side, falls, want)
		}
	}
}

func TestACrowdTooLargeForItsLevelIsRefused(t *testing.T) {
	level := testkit.Must(levels.RandomLake(128, 128, 0.1, 1))
	_, err := training.NewExperiment(level, testkit.Must(training.PlanFor(level, levels.Recipe{})), nil, 1, 300)
	testkit.WantError(t, err, "room for 64")
}
