// Package testkit is what the tests of several packages share.
package testkit

import (
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// Must returns a value, and panics, which fails the test, on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// WantError fails unless an error mentions everything in want.
func WantError(t testing.TB, err error, want ...string) {
	t.Helper()
	for _, part := range want {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

// Need finds one of some programs. Without any it skips the test, except in CI,
// which installs them all.
func Need(t testing.TB, names ...string) (path string) {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", names[0])
	}
	t.Skipf("this test needs %s, which is not installed", names[0])
	return ""
}

// Builtin returns a built-in level.
func Builtin(name string) levels.Level { return Must(levels.Open(name)) }

// Map returns a level from rows written with spaces between, and no checks.
func Map(rows string) levels.Level { return Level(rows, "") }

// Level returns a level from rows as Map takes them and more of its file, and no
// checks.
func Level(rows, more string) levels.Level {
	return Must(levels.ParseDraft(`map = "`+strings.ReplaceAll(rows, " ", `\n`)+"\"\n"+more, "test"))
}

// Trained returns a run after its default length.
func Trained(level levels.Level, recipe levels.Recipe, seed uint64) *training.Run {
	run := Must(training.Begin(level, recipe, seed))
	run.TrainUntil(run.Trained, nil)
	return run
}

// PerfectMove returns perfect play's choice in a state, after so many moves.
func PerfectMove(w *world.World, state, moves int) int {
	scores := Must(exact.Prospects(w, []exact.Moment{{State: state, StepsLeft: w.StepLimit() - moves}}, nil))[0]
	return slices.Index(scores, slices.MaxFunc(scores, exact.Score.Compare))
}

// AnyLevel draws a small level that can be won, of the tiles that need no legend.
func AnyLevel(t *rapid.T) levels.Level {
	rows, cols := rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(2, 6).Draw(t, "cols")
	tiles := rapid.SliceOfN(rapid.SampledFrom([]world.Tile("......SHG#C")), rows*cols, rows*cols).Draw(t, "tiles")
	tiles[0], tiles[len(tiles)-1] = world.Start, world.Goal
	level := levels.Level{Theme: levels.ThemeIce, Rules: grid.NewRules(world.Grid{Rows: rows, Cols: cols, Tiles: tiles})}
	reward := rapid.Float64Range(-2, 2)
	level.Rewards = world.Rewards{Goal: reward.Draw(t, "goal"), Hole: reward.Draw(t, "hole"), Step: reward.Draw(t, "step"), Cliff: reward.Draw(t, "cliff")}
	level.SuccessRate = rapid.SampledFrom([]float64{1, 0.8, 1.0 / 3, 0}).Draw(t, "success")
	level.MaxSteps = rapid.IntRange(0, 30).Draw(t, "limit")
	if rapid.Bool().Draw(t, "windy") {
		level.Wind = rapid.SliceOfN(rapid.IntRange(0, 2), cols, cols).Draw(t, "wind")
	}
	if level.Check() != nil {
		t.Skip("it cannot be won")
	}
	return level
}

// AnyDraft paints over AnyLevel as the editor would, with every kind of tile and
// changes of map. It may fail Check.
func AnyDraft(t *rapid.T) levels.Level {
	level := AnyLevel(t)
	reward := rapid.Ptr(rapid.Float64Range(-2, 2), true)
	level.Rewards.Bump, level.Endless = reward.Draw(t, "bump"), rapid.Bool().Draw(t, "endless")
	for change := range rapid.IntRange(0, 2).Draw(t, "changes") {
		level.Rules = Must(grid.AddChange(level.Rules, 300*change+rapid.IntRange(1, 300).Draw(t, "after")))
	}
	for range rapid.IntRange(1, 8).Draw(t, "strokes") {
		index, cell := rapid.IntRange(0, level.Maps()-1).Draw(t, "map"), rapid.IntRange(1, len(level.Tiles)-1).Draw(t, "cell")
		kind, other := rapid.SampledFrom(world.LegendKinds()).Draw(t, "kind"), rapid.IntRange(0, len(level.Tiles)-1).Draw(t, "key or target")
		if kind == world.KindDoor && other > 0 {
			level.Rules = Must(grid.Paint(level.Rules, index, other, world.KindKey, nil))
		}
		level.Rules = Must(grid.Paint(level.Rules, index, cell, kind, reward.Draw(t, "reward")))
		if kind == world.KindPortal {
			level.Rules = Must(grid.SetTarget(level.Rules, index, cell, other))
		}
	}
	return level
}

// AnyWorld draws a small level that passes Check, with every kind of rule.
func AnyWorld(t *rapid.T) levels.Level {
	level := AnyDraft(t)
	if level.Check() != nil {
		t.Skip("it cannot be played")
	}
	return level
}

// Largest returns a 32×32 level on ice with eight coins, which has the most
// states that a level may.
func Largest() levels.Level {
	level := Must(levels.RandomLake(32, 32, 0.02, 1))
	level.SuccessRate = 0.8
	for coin := range world.MaxPickups {
		level.Rules = Must(grid.Paint(level.Rules, 0, 33*(1+coin), world.KindCoin, new(0.1)))
	}
	return level
}

// OutcomesOf lays a world out as Gymnasium's P, by entry.
func OutcomesOf(w *world.World) [][][4]float64 {
	states, actions := w.Size()
	outcomes := make([][][4]float64, states*actions)
	for entry := range outcomes {
		for _, o := range w.AppendOutcomes(nil, entry/actions, entry%actions) {
			outcomes[entry] = append(outcomes[entry], [4]float64{o.Chance, float64(o.Next), o.Reward, map[bool]float64{true: 1}[o.Terminated]})
		}
	}
	return outcomes
}

// WantLearned trains the default bot, and holds it to the true values' score.
func WantLearned(t rapid.TB, level levels.Level) {
	run := Must(training.Begin(level, levels.Recipe{}, 1))
	best := Must(coach.FindTrueValues(run.World, run.Mind.Settings.Gamma, nil)).Score
	// Where the best score is near 0, a tenth of it is no margin at all.
	r := level.Rewards
	margin := 0.1 * max(math.Abs(best.Return), math.Abs(r.Goal), math.Abs(r.Hole), math.Abs(r.Step))
	run.TrainUntil(run.Trained, nil)
	if got := Must(coach.ScoreOf(run.World, run.Mind.Q, nil)); got.Return < best.Return-margin {
		t.Fatalf("it ends at %+v, and the true values at %+v, on\n%s", got, best, level.Text())
	}
}

// MapNames lists the built-in levels that have a map.
func MapNames() []string {
	return slices.DeleteFunc(levels.BuiltinNames(), func(name string) bool { return !Builtin(name).HasMap() })
}

// Players lists the agents that try to play well.
func Players() []learner.Kind {
	return slices.DeleteFunc(learner.Kinds(), func(k learner.Kind) bool { return k.Predicts })
}
