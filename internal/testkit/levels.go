package testkit

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// Builtin returns a built-in level.
func Builtin(name string) levels.Level { return Must(levels.Open(name)) }

// MapNames lists the built-in levels that have a map.
func MapNames() []string {
	return slices.DeleteFunc(levels.BuiltinNames(), func(name string) bool { return !Builtin(name).HasMap() })
}

// Map returns a level from its rows with spaces between, as in "S.. ..G". The level is
// not checked, so it may be one that cannot be played.
func Map(rows string) levels.Level { return Level(rows, "") }

// Level is Map with more lines of the level's TOML file, such as "rewards.step = -1".
func Level(rows, moreTOML string) levels.Level {
	mapLine := `map = "` + strings.ReplaceAll(rows, " ", `\n`) + `"`
	return Must(levels.ParseDraft(mapLine+"\n"+moreTOML, "test"))
}

// Largest returns a level with the most states allowed: 32×32 cells of slippery ice, with
// eight coins down the diagonal.
func Largest() levels.Level {
	const side = 32
	const holeChance = 0.02
	const seed = 1
	level := Must(levels.RandomLake(side, side, holeChance, seed))
	level.SuccessRate = 0.8
	for i := 1; i <= world.MaxPickups; i++ {
		level.Rules = Must(grid.Paint(level.Rules, world.FirstMap, i*side+i, world.KindCoin, new(0.1)))
	}
	return level
}

// AnyLevel generates, for a property test, a small random level that passes its Check. It
// has only the standard tiles: floor (.), start (S), hole (H), goal (G), wall (#) and cliff
// (C).
func AnyLevel(t *rapid.T) levels.Level {
	rows := rapid.IntRange(1, 5).Draw(t, "rows")
	cols := rapid.IntRange(2, 6).Draw(t, "cols")
	mostlyFloor := rapid.SampledFrom([]world.Tile("......SHG#C"))
	tiles := rapid.SliceOfN(mostlyFloor, rows*cols, rows*cols).Draw(t, "tiles")
	tiles[0] = world.Start
	tiles[len(tiles)-1] = world.Goal

	level := levels.Level{Theme: levels.ThemeIce, Rules: grid.NewRules(world.Grid{Rows: rows, Cols: cols, Tiles: tiles})}
	reward := rapid.Float64Range(-2, 2)
	level.Rewards = world.Rewards{
		Goal:  reward.Draw(t, "goal"),
		Hole:  reward.Draw(t, "hole"),
		Step:  reward.Draw(t, "step"),
		Cliff: reward.Draw(t, "cliff"),
	}
	level.SuccessRate = rapid.SampledFrom([]float64{1, 0.8, 1.0 / 3, 0}).Draw(t, "success")
	level.MaxSteps = rapid.IntRange(0, 30).Draw(t, "limit") // 0 stands for the default
	if rapid.Bool().Draw(t, "windy") {
		level.Wind = rapid.SliceOfN(rapid.IntRange(0, 2), cols, cols).Draw(t, "wind")
	}
	if level.Check() != nil {
		t.Skip("it cannot be won")
	}
	return level
}

// AnyDraft paints over AnyLevel as the editor would, with every kind of tile, and may add
// maps that replace the first during a run. The result is a draft: a level that has not been
// checked, and may be unplayable.
func AnyDraft(t *rapid.T) levels.Level {
	level := AnyLevel(t)
	optionalReward := rapid.Ptr(rapid.Float64Range(-2, 2), true)
	level.Rewards.Bump = optionalReward.Draw(t, "bump")
	level.Endless = rapid.Bool().Draw(t, "endless")

	// Each change of map comes in a span of steps of its own, which keeps them in order.
	const span = 300
	for change := range rapid.IntRange(0, 2).Draw(t, "changes") {
		afterSteps := span*change + rapid.IntRange(1, span).Draw(t, "after")
		level.Rules = Must(grid.AddChange(level.Rules, afterSteps))
	}

	lastCell := len(level.Tiles) - 1
	for range rapid.IntRange(1, 8).Draw(t, "strokes") {
		mapIndex := rapid.IntRange(0, level.MapCount()-1).Draw(t, "map")
		cell := rapid.IntRange(1, lastCell).Draw(t, "cell") // cell 0 is the start
		kind := rapid.SampledFrom(world.LegendKinds()).Draw(t, "kind")
		otherCell := rapid.IntRange(0, lastCell).Draw(t, "key or target")
		if kind == world.KindDoor && otherCell > 0 { // give the door a key, but not on the start
			level.Rules = Must(grid.Paint(level.Rules, mapIndex, otherCell, world.KindKey, nil))
		}
		level.Rules = Must(grid.Paint(level.Rules, mapIndex, cell, kind, optionalReward.Draw(t, "reward")))
		if kind == world.KindPortal {
			level.Rules = Must(grid.SetTarget(level.Rules, mapIndex, cell, otherCell))
		}
	}
	return level
}

// AnyWorld is AnyDraft, but only gives levels that can be played.
func AnyWorld(t *rapid.T) levels.Level {
	level := AnyDraft(t)
	if level.Check() != nil {
		t.Skip("it cannot be played")
	}
	return level
}

// OutcomesOf lays a world out like P, the table of transitions in the Python library
// Gymnasium. At the index state × actions + action is a list of outcomes, each as its
// chance, next state, reward, and 1 if it terminates.
func OutcomesOf(w *world.World) [][][4]float64 {
	states, actions := w.Size()
	all := make([][][4]float64, states*actions)
	for entry := range all {
		for _, outcome := range w.AppendOutcomes(nil, entry/actions, entry%actions) {
			terminated := 0.0
			if outcome.Terminated {
				terminated = 1
			}
			all[entry] = append(all[entry], [4]float64{outcome.Chance, float64(outcome.Next), outcome.Reward, terminated})
		}
	}
	return all
}
