package grid_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTablesEqualGymnasiums(t *testing.T) {
	var lakes []struct {
		Map         string
		SuccessRate float64 `json:"success_rate"`
		Rewards     [3]float64
		Starts      []float64
		Outcomes    [][][4]float64 // by entry: chance, next, reward, terminated
	}
	if err := json.Unmarshal(testkit.Must(os.ReadFile("testdata/gymnasium.json")), &lakes); err != nil || len(lakes) == 0 {
		t.Fatal("no test data:", err)
	}
	for _, lake := range lakes {
		rules := testkit.Map(lake.Map).Rules
		rules.SuccessRate, rules.Rewards = lake.SuccessRate, world.Rewards{Goal: lake.Rewards[0], Hole: lake.Rewards[1], Step: lake.Rewards[2]}
		w := world.New(rules)

		starts := make([]float64, len(w.Tiles))
		for _, state := range w.Starts() {
			starts[state] = 1 / float64(len(w.Starts()))
		}
		if diff := cmp.Diff(lake.Starts, starts) + cmp.Diff(lake.Outcomes, testkit.OutcomesOf(w)); diff != "" {
			t.Errorf("%s at %v (-Gymnasium +ours):\n%s", lake.Map, lake.SuccessRate, diff)
		}
	}
}

func TestWallsWindAndCliffs(t *testing.T) {
	for _, test := range []struct {
		name, rows  string
		wind        []int
		action, end int
		reward      float64
	}{
		{"a wall stops a move", "S#G", nil, world.Right, 0, -1},
		{"a cliff pays and sends back", "SCG", nil, world.Right, 0, -100},
		{"the column being left lifts", "..G ... S..", []int{1, 2, 0}, world.Right, 4, -1},
		{"wind stops at the edge", "..G S..", []int{5, 0, 0}, world.Right, 1, -1},
		{"wind stops at a wall", ".#G ... S..", []int{2, 0, 0}, world.Right, 4, -1},
		{"wind carries over a hole", "..G .H. S..", []int{2, 0, 0}, world.Right, 1, -1},
		{"going down cancels one lift", "..G S..", []int{1, 0, 0}, world.Down, 3, -1},
	} {
		rules := testkit.Map(test.rows).Rules
		rules.Wind, rules.Rewards = test.wind, world.Rewards{Step: -1, Cliff: -100}
		if move := world.New(rules).NewGame(learner.Rand{}).Step(test.action); move.Next != test.end || move.Reward != test.reward || move.Over() {
			t.Errorf("%s: got %+v", test.name, move)
		}
	}
}

func TestAWinOnTheLastMoveIsNotTruncated(t *testing.T) {
	rules := testkit.Map("SG").Rules
	rules.MaxSteps = 1
	for action, wins := range map[int]bool{world.Right: true, world.Left: false} {
		if move := world.New(rules).NewGame(learner.Rand{}).Step(action); move.Terminated != wins || move.Truncated == wins {
			t.Errorf("got %+v", move)
		}
	}
}

// Stepping and solving read one table, so played games must match exact scores.
func TestPlayedGamesMatchTheExactScore(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		w := world.New(testkit.AnyWorld(t).Rules)
		states, actions := w.Size()
		policy, dice := make([]int, states), learner.NewRand(rapid.Uint64().Draw(t, "policy"), 0)
		for state := range policy {
			policy[state] = dice.IntN(actions)
		}
		if rapid.Bool().Draw(t, "follows the true values") {
			policy = testkit.Must(exact.Solve(w, 0.9, nil)).Policy
		}
		score := testkit.Must(exact.Evaluate(w, policy, w.StepLimit(), nil))

		game := w.NewGame(learner.NewRand(1, 1))
		var wins, returns, moves []float64
		for range 2000 {
			game.Reset()
			for over := false; !over; {
				over = game.Step(policy[game.State]).Over()
			}
			wins = append(wins, map[bool]float64{true: 1}[game.Won])
			returns, moves = append(returns, game.Return), append(moves, float64(game.Steps))
		}
		for i, want := range []float64{score.WinRate, score.Return, score.Moves} {
			// The slack is for endings too rare to turn up in this many games.
			if mean, deviation := stat.MeanStdDev([][]float64{wins, returns, moves}[i], nil); math.Abs(mean-want) > 5*deviation/math.Sqrt(2000)+[]float64{0.004, 0.3, 0.3}[i] {
				t.Fatalf("figure %d: played %v, exact %v", i, mean, want)
			}
		}
	})
}

func TestAPlayerIsToldAMapsFaultWithoutItsLetters(t *testing.T) {
	const door = "tiles.k.kind = 'key'\ntiles.d = {kind = 'door', key = 'k'}"
	for want, level := range map[string]levels.Level{
		"The map has no start.":                 testkit.Map("..G"),
		"The map has no goal.":                  testkit.Map("S.."),
		"No path leads from a start to a goal.": testkit.Map("S#G"),
		"The door at (0, 1) has no key.":        testkit.Level("SdG", door),
		"No path leads from a start to a goal, and none to the key of the door at (0, 1).": testkit.Level("SdkG", door),
		"After 5 moves the map changes. The map has no goal.":                              testkit.Level("S.G", "[[changes]]\nafter_moves = 5\nmap = 'S..'"),
	} {
		fault, ok := errors.AsType[world.PlayerError](level.Check())
		if !ok || fault.InPlayersWords() != want {
			t.Errorf("%v is not told as %q", level.Check(), want)
		}
	}
}
