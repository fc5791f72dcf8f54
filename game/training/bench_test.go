package training_test

import (
	"bytes"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

func BenchmarkMove(b *testing.B) {
	for name, recipe := range map[string]levels.Recipe{"tutorial": testkit.Builtin("lake").Bot, "untuned": {}, "term": testkit.Builtin("lake").Bot.With(levels.Recipe{Agent: "custom"})} {
		b.Run(name, func(b *testing.B) {
			run := testkit.Must(training.Begin(testkit.Builtin("lake8-slippery"), recipe, 1))
			b.ReportAllocs()
			b.ResetTimer()
			run.Train(b.N, never)
		})
	}
}

// BenchmarkHistory reports how much the heap grows from game 10,000 to game
// 10 million. One-move games get there quickly, and a snapshot's size depends
// only on the level's.
func BenchmarkHistory(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for _, side := range []int{8, 32, 64, 128} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			level := testkit.Must(levels.RandomLake(side, side, 0.2, 1))
			level.MaxSteps = 1
			for b.Loop() {
				run := testkit.Trained(level, levels.Recipe{Episodes: new(10_000)}, 1)
				before := heap()
				run.TrainUntil(run.HasPlayed(10_000_000), nil)
				b.ReportMetric(heap()-before, "MB-grown")
				runtime.KeepAlive(run)
			}
		})
	}
}

// BenchmarkLargest times the calls that cannot be paused, at the limit of states.
func BenchmarkLargest(b *testing.B) {
	level := testkit.Largest()
	run := testkit.Must(training.Begin(level, levels.Recipe{Agent: "q"}, 1))
	run.Train(20_000_000, never)
	saved, keyed := testkit.Must(run.Save()), level
	keyed.Legend = level.Legend.With(level.Legend.Letters()[0], world.Meaning{Kind: world.KindKey})
	for _, call := range []struct {
		name string
		do   func()
	}{
		{"Describe", func() { world.Describe(level.Rules) }},
		{"Paint", func() { testkit.Must(grid.Paint(level.Rules, 0, 5, world.KindWall, nil)) }},
		{"New", func() { world.New(level.Rules) }},
		{"Check", func() { testkit.Must(0, level.Check()) }},
		{"CheckWithKeys", func() { testkit.Must(0, keyed.Check()) }},
		{"PlanFor", func() { testkit.Must(training.PlanFor(level, levels.Recipe{})) }},
		{"Begin", func() { testkit.Must(training.Begin(level, levels.Recipe{Agent: "q"}, 1)) }},
		{"snapshot", func() { _, _ = run.Mind.Q.Clone(), slices.Clone(run.Mind.Visits) }},
		{"Save", func() { testkit.Must(run.Save()) }},
		{"Load", func() { testkit.Must(training.Load("bot.json", bytes.NewReader(saved))) }},
	} {
		b.Run(call.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				call.do()
			}
		})
	}
}

// BenchmarkLargestMemory reports all that the process has asked the system for,
// after it has trained, solved, saved and loaded at the limit of states. Run it
// alone, and one agent at a time.
func BenchmarkLargestMemory(b *testing.B) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(training.MemoryLimit)) // as in the browser
	for _, agent := range []string{"q", "planner"} {
		b.Run(agent, func(b *testing.B) {
			for b.Loop() {
				run := testkit.Must(training.Begin(testkit.Largest(), levels.Recipe{Agent: agent}, 1))
				run.Train(10_000_000, never)
				y := &coach.Yardsticks{World: run.World, Gamma: run.Mind.Settings.Gamma}
				pauses := 0
				y.Find(func() bool { pauses++; return pauses%50_000 != 0 }) // each job has its memory long before this stops it
				saved := testkit.Must(run.Save())
				testkit.Must(training.Load("bot.json", bytes.NewReader(saved)))

				var stats runtime.MemStats
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.Sys)/1e6, "MB-peak")
				b.ReportMetric(float64(len(saved))/1e6, "MB-saved")
				runtime.KeepAlive(run)
				runtime.KeepAlive(y)
			}
		})
	}
}
