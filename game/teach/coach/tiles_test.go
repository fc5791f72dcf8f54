package coach_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTheCoachBlamesALevelsOwnTiles(t *testing.T) {
	for want, level := range map[string]levels.Level{
		"the floor at (1, 0) pays +2 at every pass": testkit.Builtin("race-track"),
		"the portal at (0, 0) pays +2":              testkit.Level("pS.G", "tiles.p = {kind = 'portal', to = [0, 1], reward = 2}"),
		"a bump pays +1":                            testkit.Level("S.G", "rewards.bump = 1"),
		"a fall pays +5":                            testkit.Level("xS.G", "tiles.x = {kind = 'hole', reward = 5}"),
		"the goal pays −2":                          testkit.Level("S.a", "tiles.a = {kind = 'goal', reward = -2}"),
		"the floor at (0, 1) costs 4":               testkit.Level("SmG", "tiles.m = {kind = 'floor', reward = -4}"),
	} {
		run := testkit.Must(training.Begin(level, levels.Recipe{}, 1))
		advice := measure(run).Flaw()
		fixed := testkit.Must(advice.Apply(run))
		fixed.TrainUntil(fixed.Trained, nil)
		if !strings.Contains(advice.Line, want) || !strings.Contains(advice.TerminalText(), " under [") || scoreOf(fixed).WinRate != 1 {
			t.Errorf("want %q: after %q it wins %v", want, advice.TerminalText(), scoreOf(fixed).WinRate)
		}
	}
}

func TestAnEndlessLevelIsJudgedByScoreAlone(t *testing.T) {
	for _, games := range []int{1, 600} {
		run := testkit.Trained(testkit.Builtin("gridworld"), levels.Recipe{Episodes: &games}, 1)
		y := measure(run)
		advice := y.Advise(run, scoreOf(run), true)
		said := y.StandingText(scoreOf(run)) + y.PerfectPlayText() + advice.Line
		if strings.Contains(said, "win") || strings.Contains(said, "goal") || strings.Contains(said, "finish") || (advice.Trouble == coach.Healthy) != (games == 600) {
			t.Errorf("after %d games: %s", games, said)
		}
	}
}

func TestWherePerfectPlayNeverEndsStarsFollowTheScore(t *testing.T) {
	for _, name := range []string{"gridworld", "race-track"} {
		run := testkit.Must(training.Begin(testkit.Builtin(name), levels.Recipe{}, 1))
		var stars []int
		for _, wasted := range []int{0, 4, run.World.StepLimit()} {
			stars = append(stars, rate(run, func(state, move int) int {
				if move < wasted {
					return world.Left
				}
				return testkit.PerfectMove(run.World, state, move)
			}).Stars)
		}
		if !slices.Equal(stars, []int{3, 2, 0}) {
			t.Errorf("%s: %v", name, stars)
		}
	}
}

func TestAPreviewSaysWhatPerfectPlayDoes(t *testing.T) {
	for want, level := range map[string]levels.Level{
		"Perfect play wins in 7 moves.":                     testkit.Builtin("maze"),
		"Perfect play wins 74%.":                            testkit.Builtin("lake-slippery"),
		"Perfect play takes the near exit and wins 80%.":    testkit.Builtin("bridge"),
		"Perfect play takes the far exit.":                  testkit.Must(testkit.Builtin("bridge").Override(new(1.0), nil)),
		"Perfect play never finishes.":                      testkit.Builtin("race-track"),
		"It collects 3 of 4 coins.":                         testkit.Builtin("coins"),
		"It fetches the key.":                               testkit.Builtin("locked-door"),
		"It takes a portal.":                                testkit.Builtin("portals"),
		"Perfect play scores 97.8. It takes a portal.":      testkit.Builtin("gridworld"),
		"Perfect play falls in on purpose. It scores 2.00.": testkit.Level("HS.G", "rewards.hole = 2"),
		"Perfect play wins only as the moves run out.":      testkit.Level("S.G", "rewards.step = 0.1"),
	} {
		if got := testkit.Must(coach.FindPreview(world.New(level.Rules), nil)).Line; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPreviewOnIceGoesStraightToTheGoalAndCanBeStopped(t *testing.T) {
	w := world.New(testkit.Builtin("lake8-slippery").Rules)
	route := testkit.Must(coach.FindPreview(w, nil)).Route
	if route[0] != 0 || route[len(route)-1] != 63 || len(route) > 20 {
		t.Errorf("got %v", route)
	}
	if _, err := coach.FindPreview(w, func() bool { return false }); !errors.Is(err, exact.ErrStopped) {
		t.Error(err)
	}
}

func TestWalkingPerfectPlaysRouteEarnsItsScore(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rules := testkit.AnyWorld(t).Rules
		rules.SuccessRate = 1
		for _, start := range rules.Find(world.Start)[1:] {
			rules.Grid = rules.With(start, world.Floor)
		}
		w := world.New(rules)
		route, game := testkit.Must(exact.PerfectRoute(w, w.StepLimit(), nil)), w.NewGame(learner.Rand{})
		for _, next := range route.States[1:] {
			var best *mdp.Game
			for action := range world.Directions {
				try := *game
				if try.Step(action).Next == next && (best == nil || try.Return > best.Return) {
					best = &try
				}
			}
			if best == nil {
				t.Fatalf("no move leads from %d to %d", game.State, next)
			}
			game = best
		}
		if !game.Last.Over() || math.Abs(game.Return-route.Score.Return) > 1e-9 {
			t.Fatalf("%v scores %v, and perfect play %v", route.States, game.Return, route.Score.Return)
		}
	})
}

func TestEveryAgentFindsTheShortcutOrHearsWhyNot(t *testing.T) {
	missed := 0
	for _, kind := range testkit.Players() {
		run := testkit.Trained(testkit.Builtin("shortcut-maze"), levels.Recipe{Agent: kind.Name}, 1)
		if scoreOf(run).Moves == 10 {
			continue
		}
		missed++
		advice := measure(run).Advise(run, scoreOf(run), true)
		fixed := testkit.Must(advice.Apply(run))
		fixed.TrainUntil(fixed.Trained, nil)
		if !strings.Contains(advice.Line, "The map has changed") || advice.HasFix() && scoreOf(fixed).Moves != 10 {
			t.Errorf("%s hears %q, and then has %+v", kind.Name, advice.TerminalText(), scoreOf(fixed))
		}
	}
	if missed == 0 {
		t.Error("no agent missed it, so the level has lost its point")
	}
}

func TestALargeGameThatPaysNothingScoresNothing(t *testing.T) {
	level := testkit.Level("S"+strings.Repeat(strings.Repeat(".", 39)+" .", 39)+strings.Repeat(".", 39), "endless = true\nsuccess_rate = 0.5")
	if got := testkit.Must(coach.FindPerfectPlay(world.New(level.Rules), nil)).Return; got != 0 {
		t.Errorf("got %v", got)
	}
}
