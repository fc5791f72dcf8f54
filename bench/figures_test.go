//go:build sweeps

package main

import (
	"math"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/stat"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/batch"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// tally counts the seeds, from 0, that pass.
func tally(seeds int, passes func(seed uint64) bool) (passed int) {
	for _, ok := range testkit.Must(batch.Map(seeds, func(i int) (bool, error) { return passes(uint64(i)), nil })) {
		if ok {
			passed++
		}
	}
	return passed
}

func TestMazeRecipe(t *testing.T) {
	maze := testkit.Builtin("maze")
	early := tally(1000, func(seed uint64) bool {
		return score(testkit.Trained(maze, levels.Recipe{Episodes: new(50)}, seed)).WinRate == 1
	})
	shortest := tally(1000, func(seed uint64) bool {
		s := score(testkit.Trained(maze, levels.Recipe{}, seed))
		return s.WinRate == 1 && s.Moves == 7
	})
	if t.Logf("of 1,000 seeds, %d win after 50 games and %d end on the 7-move path", early, shortest); min(early, shortest) < 990 {
		t.Fail()
	}
}

func TestLakeRecipeGivesItsPublishedTable(t *testing.T) {
	lake := testkit.Builtin("lake")
	var wholeRow atomic.Int64
	passed := tally(100, func(seed uint64) bool {
		run := testkit.Trained(lake, levels.Recipe{}, seed)
		q, near := run.Mind.Q, cmpopts.EquateApprox(0, 0.005)
		ends := slices.Concat(q.Row(5), q.Row(7), q.Row(11), q.Row(12), q.Row(15))
		if cmp.Equal(q.Row(14), []float64{0.98, 0.99, 1, 0.98}, near) {
			wholeRow.Add(1)
		}
		return run.Episodes() == 10_000 && score(run).Moves == 6 && cmp.Equal(q.Max(0), 0.95, near) &&
			cmp.Equal(q.Row(14)[1:3], []float64{0.99, 1}, near) && slices.Min(ends) == 0 && slices.Max(ends) == 0
	})
	// Row 14's moves back are only as settled as the cell that they lead to,
	// which may lie off the run's favourite path.
	if passed < 100 || wholeRow.Load() < 95 {
		t.Errorf("%d of 100 seeds, and %d with all of row 14", passed, wholeRow.Load())
	}
}

func TestTheDefaultBotPassesGymnasiumsMarks(t *testing.T) {
	for name, mark := range map[string]float64{"lake8": 1, "lake-slippery": 0.70, "lake8-slippery": 0.85} {
		level := testkit.Builtin(name)
		if passed := tally(100, func(seed uint64) bool { return score(testkit.Trained(level, levels.Recipe{}, seed)).WinRate >= mark }); passed < 95 {
			t.Errorf("%s: %d of 100 seeds reach %v", name, passed, mark)
		} else {
			t.Logf("%s: %d of 100 seeds reach %v", name, passed, mark)
		}
	}
}

func TestSarsaKeepsAwayFromTheCliff(t *testing.T) {
	cliff := testkit.Builtin("cliff")
	cliff.Bot.Agent = "" // the book gives both the same settings
	for agent, want := range map[string]struct{ mean, edge float64 }{"q": {-49.7, 100}, "sarsa": {-26.9, 0}} {
		var mean, edge float64
		for seed := range uint64(100) {
			run := testkit.Trained(cliff, levels.Recipe{Agent: agent, Episodes: new(400)}, seed)
			before := run.History.Return
			run.TrainUntil(run.HasPlayed(500), nil)
			if mean += (run.History.Return - before) / 100 / 100; score(run).Return == -13 {
				edge++
			}
		}
		if math.Abs(mean-want.mean) > 3 || math.Abs(edge-want.edge) > 2 {
			t.Errorf("%s: mean return %.1f with %v runs on the edge, want %+v", agent, mean, edge, want)
		}
	}
}

func TestPlanningSpeedsDynaUp(t *testing.T) {
	for planning, want := range map[int][2]int{0: {22, 30}, 5: {4, 7}, 50: {2, 3}} {
		var runs []*training.Run
		for seed := range uint64(50) {
			runs = append(runs, testkit.Must(training.Begin(testkit.Builtin("dyna-maze"), levels.Recipe{Agent: "dyna-q", Values: levels.Values{"planning": float64(planning)}}, seed)))
		}
		game := 0
		for moves := math.MaxInt; moves >= 25*len(runs) && game < 100; {
			game, moves = game+1, 0
			for _, run := range runs {
				before := run.Steps()
				run.TrainUntil(run.HasPlayed(game), nil)
				moves += run.Steps() - before
			}
		}
		if game < want[0] || game > want[1] {
			t.Errorf("with %d planning steps the mean game first drops under 25 moves at game %d, want %v", planning, game, want)
		}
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
			run.Train(int(want.moves), func() bool { return false })
			mean += run.TotalReward() / seeds
		}
		t.Logf("%s: %.1f", name, mean)
		if math.Abs(mean-want.mean) > 3*want.deviation*math.Sqrt(1.0/seeds+1.0/300) {
			t.Errorf("%s: the total reward is %.1f, want %v", name, mean, want.mean)
		}
	}
}

func TestTheDefaultBotDrivesTheTaxi(t *testing.T) {
	taxi := testkit.Builtin("taxi")
	if passed := tally(20, func(seed uint64) bool { return score(testkit.Trained(taxi, levels.Recipe{}, seed)).Return > 7.5 }); passed < 20 {
		t.Errorf("%d of 20 seeds score over 7.5", passed)
	}
}

func score(run *training.Run) exact.Score {
	return testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil))
}

func TestUntoldTheDynasWinTheBooksGamesAfterTheWallMoves(t *testing.T) {
	const seeds = 200
	level := testkit.Builtin("blocking-maze")
	for agent, want := range map[string]float64{"dyna-q": 36, "dyna-q-plus": 72} {
		crowd := testkit.Must(training.NewCrowd(level, testkit.Must(training.PlanFor(level, levels.Recipe{Agent: agent})), 1, seeds))
		mean := stat.Mean(testkit.Must(training.Measure(crowd, nil, func(bot *training.Run) (float64, error) {
			bot.Train(1000, func() bool { return false })
			before := bot.History.Wins
			bot.Train(2000, func() bool { return false })
			return float64(bot.History.Wins - before), nil
		})), nil)
		if t.Logf("%s: %.1f", agent, mean); math.Abs(mean-want) > 8 {
			t.Errorf("%s wins %.1f games, want about %v", agent, mean, want)
		}
	}
}
