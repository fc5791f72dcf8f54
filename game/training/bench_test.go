package training_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func BenchmarkMove(b *testing.B) {
	for name, recipe := range map[string]levels.Recipe{"tutorial": testkit.Builtin("lake").Bot, "untuned": {}} {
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
				run.Finish(run.Reached(10_000_000), nil)
				b.ReportMetric(heap()-before, "MB-grown")
				runtime.KeepAlive(run)
			}
		})
	}
}
