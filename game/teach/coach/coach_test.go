package coach_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func measure(run *training.Run) *coach.Yardsticks {
	y := &coach.Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma}
	y.Find(nil)
	return y
}

func truthOf(run *training.Run) *coach.TrueValues { return measure(run).True }

func scoreOf(run *training.Run) exact.Score {
	return testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil))
}

func TestHealthyRunsHearNothingAndSucceed(t *testing.T) {
	for _, name := range testkit.MapNames() {
		level := testkit.Builtin(name)
		if name == "race-track" || name == "shortcut-maze" {
			continue // the coach's line is their point
		}
		if name == "dyna-maze" || name == "back-door" {
			level.Bot = levels.Recipe{} // their own recipes are meant to earn a line about the path
		}
		for seed := range uint64(3) {
			run := testkit.Must(training.Begin(level, levels.Recipe{}, seed))
			y := measure(run)
			for !run.Trained() {
				run.TrainUntil(run.HasPlayed(run.Episodes()*11/10+1), nil)
				if y.World != run.World {
					y = measure(run)
				}
				if advice := y.Advise(run, scoreOf(run), run.Trained()); advice.Trouble != coach.Healthy {
					t.Fatalf("%s, seed %d, game %d: %s", name, seed, run.Episodes(), advice.Line)
				}
			}
			if score := scoreOf(run); !y.True.Learned(run.Mind.Q, score) || !level.Endless && score.WinRate < 0.7 {
				t.Errorf("%s, seed %d: %s", name, seed, y.StandingText(score))
			}
		}
	}
}

func TestTheCoachBlamesTheRewardThatIsToBlame(t *testing.T) {
	for _, test := range []struct {
		rows    string
		rewards world.Rewards
		want    string
	}{
		{"S.H..G ......", world.Rewards{Goal: 1, Step: -1, Hole: 2}, "falls in on purpose: a fall pays +2"},
		{"S.G", world.Rewards{Goal: 1, Step: 0.1, Cliff: 5}, "every move pays +0.1"},
		{"CS.G", world.Rewards{Goal: 1, Step: -0.1, Cliff: 5}, "the cliff pays +5"},
		{"S.G", world.Rewards{Goal: -1, Cliff: 5}, "the goal pays −1"},
	} {
		level := testkit.Map(test.rows)
		level.Rewards = test.rewards
		run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
		advice := measure(run).Flaw()
		fixed := testkit.Must(advice.Apply(run))
		if fixed.TrainUntil(fixed.Trained, nil); !strings.Contains(advice.Line, test.want) || scoreOf(fixed).WinRate != 1 {
			t.Errorf("%+v: after %q, %q, it wins %v", test.rewards, advice.Line, advice.Fix, scoreOf(fixed).WinRate)
		}
	}
}

func rate(run *training.Run, choose func(state, move int) int) coach.Rating {
	return testkit.Must(coach.Rate(run.World, play(run, choose), nil))
}

func TestHoldingOneKeyUntilTimeRunsOutEarnsNoStars(t *testing.T) {
	for name, action := range map[string]int{"lake-slippery": world.Up, "two-ways": world.Left, "four-by-three": world.Left, "maze": world.Up} {
		run := testkit.Must(training.Begin(testkit.Builtin(name), levels.Recipe{}, 1))
		for range 50 {
			if rating := rate(run, func(int, int) int { return action }); rating.Stars != 0 {
				t.Fatalf("%s: %+v", name, rating)
			}
		}
	}
}

// play makes a person's game, choosing each move from its state and number.
func play(run *training.Run, choose func(state, move int) int) (game []training.PlayedMove) {
	for len(game) == 0 || !game[len(game)-1].Over() {
		run.PlayHuman(choose(run.Human.State, len(game)))
		game = append(game, run.Last())
	}
	return game
}

func TestStarsRateChoicesAndNotDice(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("lake-slippery"), levels.Recipe{}, 1))
	unlucky, lucky := 0, 0
	for range 300 {
		perfect := rate(run, func(state, move int) int { return testkit.PerfectMove(run.World, state, move) })
		reckless := rate(run, func(_, move int) int { return []int{world.Right, world.Down}[move%2] })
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
		rating := rate(run, func(_, move int) int { return strings.IndexByte("LDRU", moves[move]) })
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
	if with.Episodes != 0 || without.Episodes < 10 || !with.Reached || !without.Reached {
		t.Errorf("taught %+v, untaught %+v", with, without)
	}
}

func TestAConvergedRunIsNeverToldToTrainMore(t *testing.T) {
	for _, agent := range []string{"sarsa", "expected-sarsa"} {
		for _, values := range []levels.Values{nil, {"epsilon": 0.1}} {
			run := testkit.Trained(testkit.Builtin("cliff"), levels.Recipe{Agent: agent, Values: values, Episodes: new(3000)}, 1)
			score := scoreOf(run)
			if advice := measure(run).Advise(run, score, true); score.Return == -13 || advice.HasFix() || !strings.Contains(advice.Line, "no fault") {
				t.Errorf("%s with %v scores %v, and hears %q", agent, values, score.Return, advice.TerminalText())
			}
		}
	}
	// It heads for ever for a move that no game has time to try.
	run := testkit.Must(training.Begin(testkit.Must(levels.Open("../../training/testdata/hard-defaults/tight-limit.toml")), levels.Recipe{Values: levels.Values{"initial": 11, "epsilon": 0.1}}, 1))
	run.TrainUntil(run.Quiet, nil)
	advice := measure(run).Advise(run, scoreOf(run), true)
	if run.Settled() && scoreOf(run).WinRate == 0 || !advice.NewTable {
		t.Errorf("converged: %v, with %+v, and it hears %q", run.Settled(), scoreOf(run), advice.TerminalText())
	}
	if fixed := testkit.Must(advice.Apply(run)); !fixed.TrainUntil(fixed.Trained, nil) || scoreOf(fixed).WinRate != 1 {
		t.Errorf("after %q it has %+v", advice.TerminalText(), scoreOf(fixed))
	}
}

func TestAShortRunWithNoMapIsToldItsUsualLength(t *testing.T) {
	for name, want := range map[string]int{"blackjack": 500_000, "tic-tac-toe": 200_000, "gambler": 100_000} {
		run := testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: new(60)}, 1)
		advice := measure(run).Advise(run, scoreOf(run), true)
		if games := testkit.Must(advice.Apply(run)).Plan().Episodes; games != want || !strings.HasSuffix(advice.TerminalText(), fmt.Sprintf("Try --episodes %d.", want)) {
			t.Errorf("%s hears %q, and its button asks for %d games", name, advice.TerminalText(), games)
		}
	}
}

func TestALevelsOwnDefaultGammaIsNeverCalledShortSighted(t *testing.T) {
	behind := 0
	for seed := range uint64(12) {
		level := testkit.Must(levels.RandomLake(12, 12, 0.2, seed))
		level.SuccessRate = 0.8
		y := measure(testkit.Must(training.Begin(level, levels.Recipe{}, 1)))
		if !coach.Near(y.World, y.True.Score, y.Perfect.Score) {
			behind++
		}
		if strings.Contains(y.Flaw().Line, "short-sighted") {
			t.Errorf("seed %d: %s", seed, y.Flaw().Line)
		}
	}
	if behind == 0 {
		t.Error("the true values were near perfect on every lake, so γ was never in question")
	}
}

func TestALuckyTieIsNotLearning(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("bridge"), levels.Recipe{}, 1))
	truth := truthOf(run)
	if score := scoreOf(run); !coach.Near(run.World, score, truth.Score) || truth.Learned(run.Mind.Q, score) || !truth.Learned(truth.Q, truth.Score) {
		t.Errorf("an empty table scores %+v, and counts as learned, or the true one does not", score)
	}
}

func TestABanditIsNotToldToPlan(t *testing.T) {
	greedy := levels.Recipe{Values: levels.Values{"epsilon": 0}}
	behind := 0
	for seed := range uint64(5) {
		run := testkit.Trained(testkit.Builtin("bandit"), greedy, seed)
		advice := measure(run).Advise(run, scoreOf(run), true)
		if advice.Trouble == coach.NeedsPlanning {
			t.Errorf("seed %d: %s", seed, advice.Line)
		}
		if advice.Trouble == coach.FallsShort {
			behind++
		}
	}
	if behind == 0 {
		t.Error("no greedy bot fell short, so the agent was never in question")
	}
}

func TestALoadedTableIsNotToldThatItHasNoValues(t *testing.T) {
	hopeless := levels.Recipe{Values: levels.Values{"initial": 0, "epsilon": 0}, Episodes: new(1)}
	run := testkit.Trained(testkit.Builtin("lake8-slippery"), hopeless, 1)
	yardsticks := measure(run)
	own := yardsticks.Advise(run, scoreOf(run), true)
	run.History.Imported = true
	loaded := yardsticks.Advise(run, scoreOf(run), true)
	if own.Trouble != coach.NoReward || loaded.Trouble == coach.NoReward || strings.Contains(loaded.Line, "No reward") {
		t.Errorf("its own table hears %q, and a loaded one %q", own.Line, loaded.Line)
	}
}

func TestGammaOneIsBlamedOnlyWhereAPlayerCanWait(t *testing.T) {
	recipe := levels.Recipe{Values: levels.Values{"gamma": 1}, Episodes: new(20)}
	for name, want := range map[string]bool{"lake-slippery": true, "gambler": false} {
		run := testkit.Trained(testkit.Builtin(name), recipe, 1)
		advice := measure(run).Advise(run, scoreOf(run), true)
		if (advice.Trouble == coach.GammaOne) != want {
			t.Errorf("%s hears %q", name, advice.Line)
		}
	}
}
